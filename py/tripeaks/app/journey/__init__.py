"""The Journey: a hundred levels with three stars each, played with Practice's undo and hints."""

from collections.abc import Mapping
from typing import NamedTuple

from tripeaks.app.core import Play, Scene, State, Store, Tab, add_feature, change_settings
from tripeaks.app.core.play import is_unfinished
from tripeaks.app.journey import levels, words
from tripeaks.app.journey.levels import LAST_LEVEL, STARS, Stars, all_levels, level_of
from tripeaks.app.practice import Practice
from tripeaks.app.storage import games
from tripeaks.app.table import CLASSIC, placing
from tripeaks.game import QUOTED, Aces, Game, Move, TriPeaksError
from tripeaks.language import Words, _, lazy, sentence


class Progress(NamedTuple):
    stars: Stars
    # The goes at the level on the table that were lost or given up.
    failures: int


class Journey(Practice):
    name = goes_in = "journey"
    code, link_words, has_tools, controls = "", ("level",), False, "new-game"
    tools = "tools hint open-map goals star-total game-entries"

    def title(self) -> str:
        return _("Journey")

    def new_game_words(self) -> str:
        return _("Start again")

    def describe(self, play: Play) -> str:
        return _("Journey, level {level}").format(level=level_of(play).level)

    def has_deal(self, play: Play) -> bool:
        level = levels.levels_by_deal().get(play.number)
        return level is not None and level.game == play.game.start

    def find(self, store: Store, tab: Tab, link: Mapping[str, str]) -> Play:
        if "level" in link:
            wanted = _parse_level(link["level"])
        elif here := games.table_game(store, self, tab.tables.get(self.name)):
            return here
        else:
            wanted = min(levels.uncleared(store.load(STARS) or frozenset()), default=LAST_LEVEL)
        level = all_levels()[wanted - 1]
        goes = games.goes_at(store, level.game, self.name)
        # One that had a hint and no move isn't worth its lost stars.
        waiting = [go for go in goes if is_unfinished(go) or not (go.begun or go.helped)]
        fresh = self.play(level.game, level.number, store.entropy())
        return max(waiting, key=lambda go: (go.begun, go.played), default=fresh)

    def arrived(self, state: State, link: Mapping[str, str]) -> State:
        return state

    def link(self, play: Play) -> str:
        return f"#level={level_of(play).level}"

    def new_game(self, state: State, store: Store, aces: Aces) -> State:
        play = self.second_go(state.play, state.play.game.start, store.entropy())
        return placing.advise(placing.put(state, store, play, "replace"), store)

    def second_go(self, first: Play, game: Game, entropy: int) -> Play:
        """Moves that came of a hint, or of the review's best line, bring their help along."""
        own = not first.helped and game.moves == first.game.moves[: len(game.moves)]
        return self.play(game, first.number, entropy)._replace(helped=bool(game.moves) and not own)

    def cost_of_help(self, state: State) -> Words | None:
        level = level_of(state.play).level
        if state.play.helped or {(level, 2), (level, 3)} <= state.stored.own.stars:
            return None
        return lazy("After a hint, this go can earn only the first star.")

    def helped(self, state: State, store: Store) -> State:
        games.save_game(store, play := state.play._replace(helped=True))
        return state._replace(play=play)

    def settle(self, state: State, store: Store) -> State:
        play, had = state.play, store.load(STARS) or frozenset()
        if (stars := had | levels.earned_by(play)) != had:
            from tripeaks.app.journey.view import with_moment

            store.save(STARS, stars)
            state = with_moment(state, had, stars)
        goes = games.goes_at(store, play.game, self.name)
        failures = sum(go.abandoned or go.game.state == "lost" for go in goes)
        return state._replace(stored=state.stored._replace(own=Progress(stars, failures)))

    def after_any_win(self, state: State, store: Store) -> State:
        if state.play.mode is not CLASSIC or state.stored.settings.told_of_journey:
            return state
        change_settings(store, told_of_journey=True)
        said = state.said._replace(words=words.INVITATION, offer="try-journey")
        return state if store.has(STARS) else state._replace(said=said).saying(words.INVITATION())

    def tap(self, state: State, store: Store, move: Move) -> State:
        after = super().tap(state, store, move)
        return after.saying(*news) if (news := words.news(state.play, after.play)) else after

    def caption(self, play: Play) -> str:
        return words.caption(play)

    def scene(self, state: State) -> Scene:
        from tripeaks.app.journey.view import level_scene

        return level_scene(state, super().scene(state))

    def spoken(self, state: State) -> str:
        return f"{words.briefing(state.play)} {super().spoken(state)}"


def _parse_level(text: str) -> int:
    if text.isdecimal() and 1 <= int(text) <= LAST_LEVEL:
        return int(text)
    why = sentence("The levels are 1 to {last}, not “{text}”.", last=LAST_LEVEL, text=text[:QUOTED])
    raise TriPeaksError(why)


JOURNEY = Journey()
_PARTS = f"{JOURNEY.tools} stars-won level-on next-step show-line postcard try-journey"
add_feature(__name__, "map view", JOURNEY, _PARTS, sets=[STARS])

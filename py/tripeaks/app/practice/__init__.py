"""Practice: undo, hints and the choice of a deal. Any deal can have a second go here."""

from collections.abc import Mapping
from functools import lru_cache

from tripeaks.app.core import UNFINISHED_LIMIT, Elements, Play, Said, Scene, State, Store, Tab
from tripeaks.app.core.features import MODES, add_feature
from tripeaks.app.storage import games, results
from tripeaks.app.table import CLASSIC, GameMode, keys, speech
from tripeaks.app.table.layouts import layout_name
from tripeaks.app.table.position import Mark, Marks, game_scene, small_face
from tripeaks.game import LAST_NUMBER, PEAKS, QUOTED, Deal, Layout, TriPeaksError, parse_number
from tripeaks.game.rules import ACES_SETTINGS, Aces, Game, Move
from tripeaks.language import Words, _, lazy, sentence

_OFFERS = "show-me go-back start-again hint-anyway"


class Practice(GameMode):
    name, code = "practice", "p"
    link_words: tuple[str, ...] = "deal", "cards"
    has_tools, shared, limit = True, False, UNFINISHED_LIMIT
    tools = "tools hint can-win choose restart face-up-entry track-entry game-entries"

    def title(self) -> str:
        return _("Practice")

    def describe(self, play: Play) -> str:
        numbered = _("Practice, deal {number}").format(number=play.number)
        return _on_layout(numbered if play.number else _("Practice, a deal with no number"), play)

    def deal(self, entropy: int, aces: Aces = "wrap", layout: Layout = PEAKS) -> Play:
        number = 1 + entropy % LAST_NUMBER
        return self.play(Game(Deal.numbered(number), aces, layout), number, entropy)

    def find(self, store: Store, tab: Tab, link: Mapping[str, str]) -> Play:
        if (word := next(iter(link), "")) not in self.link_words:
            return super().find(store, tab, link)
        number = parse_number(link[word]) if word == "deal" else None
        deal = Deal.numbered(number) if number else Deal.from_code(link[word])
        if (aces := link.get("aces", "wrap")) not in ACES_SETTINGS:
            # Translators: wrap and strict are a link's words, and stay as they are.
            why = sentence("Aces can be wrap or strict, not “{text}”.", text=aces[:QUOTED])
            raise TriPeaksError(why)
        return go_at(store, Game(deal, aces, link.get("layout", PEAKS)), number)

    def arrived(self, state: State, link: Mapping[str, str]) -> State:
        if self.name in link or not state.play.game.moves:
            return state
        words = lazy("You had begun this deal, so it goes on from where you left it.")
        return state._replace(said=Said(words, offer="start-again")).saying(words())

    def link(self, play: Play) -> str:
        return play.deal_link

    def new_game(self, state: State, store: Store, aces: Aces) -> State:
        from tripeaks.app.practice.dealing import deal_of_level

        if level := state.play.level:
            return deal_of_level(state, store, level, aces, state.play.game.layout, "replace")
        return super().new_game(state, store, aces)

    def change_aces(self, state: State, store: Store, aces: Aces, *, offered: bool) -> State:
        from tripeaks.app.practice.dealing import same_deal
        from tripeaks.app.practice.tools import can_win

        if offered:
            return can_win(same_deal(state, store, aces), store)
        return (same_deal if state.play.chosen else self.new_game)(state, store, aces)

    def settle(self, state: State, store: Store) -> State:
        return self.helped(state, store) if state.face_up and not state.play.over else state

    def second_go(self, first: Play, game: Game, entropy: int) -> Play:
        """From a position of a finished game, or of its best line."""
        go = self.play(game, first.number, entropy)
        return go._replace(wanted=True, chosen=True, counts=False)

    def cost_of_help(self, state: State) -> Words | None:
        """What the player must agree to before a hint."""
        return None

    def helped(self, state: State, store: Store) -> State:
        """What is learned of a deal helps in every go at it."""
        for go in games.goes_at(store, state.play.game):
            games.save_game(store, go._replace(helped=True))
        return state._replace(play=state.play._replace(helped=True))

    def caption(self, play: Play) -> str:
        caption = {
            None: _("Deal {number}") if play.number else _("A deal with no number"),
            "easy": _("Deal {number}, easy"),
            "medium": _("Deal {number}, medium"),
            "hard": _("Deal {number}, hard"),
        }[play.level]
        return _on_layout(caption.format(number=play.number), play)

    def tap(self, state: State, store: Store, move: Move) -> State:
        after = super().tap(state, store, move)
        if after.play is state.play or not after.play.guide:
            return after
        return after.saying(speech.advised(after.play.game, _guided_move(after.play)))

    def key(self, state: State, store: Store, name: str, focus: Move | None) -> State:
        from tripeaks.app.practice.tools import hint, redo, undo

        return keys.press(state, store, name, focus, {"u": undo, "r": redo, "h": hint})

    def scene(self, state: State) -> Scene:
        play, hinted, guided = state.play, state.said.move, _guided_move(state.play)
        marks: Marks = {} if guided is None else {guided: "best"}
        marks = marks if hinted is None else _hint_marks(play.game, hinted, state.said.run)
        scene = game_scene(state, marks)
        note, shown = remark(state), f"{scene.shown} {self.tools}"
        if guided is not None and not note:  # After an undo, a better line may be open.
            score = _score_of(play.game.start, play.guide)
            note = _("Follow the marks to win with {score} points.").format(score=score)
        if not play.over:
            tracks = self.has_tools and state.stored.settings.tracker
            shown += " tracker" * tracks + " caption" * (not note)
        view = _view(state, self.caption(play))
        return scene._replace(view=[*scene.view, view], shown=shown, note=note)


PRACTICE = Practice()
add_feature(__name__, "tools dealing", PRACTICE, f"{PRACTICE.tools} {_OFFERS} tracker")


def go_mode(play: Play) -> Practice:
    """The one with the tools for a go at this game's deal."""
    return play.mode if isinstance(play.mode, Practice) else PRACTICE


def go_at(store: Store, game: Game, number: int | None) -> Play:
    """The last played of a deal's unfinished games, or else a new go at it."""
    goes = games.goes_at(store, game)
    waiting = [go for go in goes if go.game.start == game and not (go.over or go.abandoned)]
    if waiting:
        play = max(waiting, key=lambda go: (go.begun, go.played))
        return play._replace(wanted=True, chosen=True, number=play.number or number)
    found = (results.result_of(store, mode.play(game, number)) for mode in MODES.values())
    earlier = [each for each in found if each and each.cards in ("", game.deal.code)]
    classic = games.load_game(store, CLASSIC.play(game).id)
    # It counts unless the deal has had its try under this setting.
    spent = any(each.finished for each in earlier) or (classic and classic.game.aces == game.aces)
    known = earlier or classic or any(go.line or go.helped for go in goes)
    play = PRACTICE.play(game, number, store.entropy())
    counts = not (spent and game.layout == PEAKS)
    return play._replace(wanted=True, chosen=True, counts=counts, helped=bool(known))


def remark(state: State) -> str:
    if state.face_up and state.said.move is not None and not state.said.rebuff:
        return " ".join([state.remark, _("The hint goes by the free cards only.")])
    return state.remark


def _hint_marks(game: Game, move: Move, run: tuple[int, ...]) -> Marks:
    """The move, the rest of its run, and the cards that they turn over."""
    free = game.layout.free_slots(game.board.difference(run or (move,)))
    marks: dict[Move | None, Mark] = {at: "turns" for at in free if at not in game.free}
    marks |= dict.fromkeys(run, "then")
    return {**marks, move: "hint"}


def _guided_move(play: Play) -> Move | None:
    """The next move of the guide, whenever the game is on it."""
    guide, moves = play.guide, play.game.moves
    return guide[len(moves)] if guide and guide[:-1][: len(moves)] == moves else None


@lru_cache(maxsize=1)
def _score_of(start: Game, moves: tuple[Move, ...]) -> int:
    return start.play(*moves).score


def _view(state: State, caption: str) -> Elements:
    play, game = state.play, state.play.game
    can = {"undo": game.moves, "redo": play.undone, "hint": not play.over, "can-win": game.board}
    view: Elements = {name: {"aria-disabled": None if on else "true"} for name, on in can.items()}
    if state.stored.settings.tracker:
        seen = game.seen
        if state.face_up:
            seen = seen._replace(free={at: game.deal.cards[at] for at in seen.board})
        rows = [
            {"name": {"text": small_face(rank)}, "figure": {"text": left, "data-left": left}}
            for rank, left in enumerate(seen.unseen)
        ]
        view["unseen"] = {"rows": rows}
    return view | {"caption": {"text": caption}}


def _on_layout(words: str, play: Play) -> str:
    if play.game.layout == PEAKS:
        return words
    # Translators: such as "Deal 12 (Crown)".
    return _("{deal} ({layout})").format(deal=words, layout=layout_name(play.game.layout))

"""The list of unfinished games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tripeaks.app.core import UNFINISHED_LIMIT, Elements, Job, Panel, State, Store, command, does
from tripeaks.app.core.features import own_command
from tripeaks.app.core.play import Play, is_unfinished
from tripeaks.app.storage import games, results
from tripeaks.app.table import placing
from tripeaks.app.table.layouts import outline
from tripeaks.app.table.position import small_face
from tripeaks.app.table.upkeep import at_once
from tripeaks.game import SLOTS, SUIT_LETTERS
from tripeaks.language import _, counted, in_order, time_ago

_CARDS_SHOWN = 5


@dataclass(frozen=True, eq=False)
class Unfinished(Panel):
    name = "unfinished"
    now: int = 0
    plays: Sequence[Play] | None = None
    # Those that the bin has taken since the panel opened.
    deleted: tuple[Play, ...] = ()

    def refreshed(self, state: State, store: Store) -> State:
        def job() -> Job:
            plays = yield from games.load_games(store, results.open_game_ids(store))
            listed = [play for play in plays if is_unfinished(play) and play.id != state.play.id]
            shown = replace(self, now=store.device.now(), plays=listed)
            return lambda now, _: now._replace(panel=shown)

        return at_once(state._replace(panel=self), store, "panel", job())

    @own_command
    def delete_game(self, state: State, store: Store, game: str) -> State:
        play = games.load_game(store, game)
        if not (play and is_unfinished(play)) or play.mode.fixed or game == state.play.id:
            return self.refreshed(state, store)
        placing.give_up(store, play, counting=not play.mode.has_tools)
        tables = {mode: each for mode, each in state.tab.tables.items() if each != game}
        state = state._replace(tab=state.tab._replace(tables=tables)).saying(_deleted_words(play))
        return replace(self, deleted=(*self.deleted, play)).refreshed(state, store)

    @own_command
    def undelete(self, state: State, store: Store) -> State:
        if not self.deleted:
            return state
        play = self.deleted[-1]
        if not (now := games.load_game(store, play.id)) or now.abandoned:
            games.save_game(store, play)
            state = state if play.mode is state.play.mode else placing.offer(state, store, play)
        state = state.saying(_("Brought back: {game}.").format(game=play.mode.describe(play)))
        return replace(self, deleted=self.deleted[:-1]).refreshed(state, store)

    def view(self) -> Elements:
        limit = _(
            "Deleting a Classic game abandons it. There is room for {limit} games, and every Daily."
        ).format(limit=UNFINISHED_LIMIT)
        return {
            "unfinished-games": {"rows": [_row(play, self.now) for play in self.plays or ()]},
            "none-unfinished": {"hidden": self.plays != []},
            "unfinished-limit": {"text": limit, "hidden": not self.plays},
            "deleted": {"hidden": not self.deleted},
            "deleted-game": {"text": "".join(map(_deleted_words, self.deleted[-1:]))},
        }


def _deleted_words(play: Play) -> str:
    return _("Deleted: {game}.").format(game=play.mode.describe(play))


def _row(play: Play, now: int) -> Elements:
    title, game = play.mode.describe(play), play.game
    faces = [_face(play, slot) for slot in game.layout.first_free[:_CARDS_SHOWN]]
    taken, when = sum(game.runs), time_ago(now - play.played if play.played else None)
    moves = counted("{count} move", "{count} moves", len(game.moves))
    cards = _("{taken} of {cards} cards taken").format(taken=taken, cards=len(SLOTS))
    terms = [_("Aces do not wrap.")] * (game.aces == "strict")
    terms += [_("A second go: it doesn't count.")] * (not play.counts)
    return {
        "open": {"data-command": does("open_game", game=play.id)},
        "board": {"d": outline(game.layout, game.board)},
        "title": {"text": title},
        "cards": {"text": " ".join([*faces, "…"])},
        "progress": {"text": in_order([moves, cards, when])},
        "terms": {"text": " ".join(terms)},
        "delete": {
            "hidden": play.mode.fixed,
            "aria-label": _("Delete: {game}").format(game=title),
            "data-command": does("delete_game", game=play.id),
        },
    }


def _face(play: Play, slot: int) -> str:
    """Of a game in another app, only some ranks are known."""
    rank, suit = play.game.deal.cards[slot]
    if play.own:
        return small_face(rank if slot in play.own.notes.known else None)
    return small_face(rank, SUIT_LETTERS[suit])


@command
def unfinished(state: State, store: Store) -> State:
    return Unfinished().refreshed(state.then(open="unfinished"), store)

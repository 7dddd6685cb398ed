"""The helper: a game in another app, known only by what the player has entered."""

from collections.abc import Iterable

from tripeaks.app.core import Elements, Job, Play, Scene, State, Store, add_feature
from tripeaks.app.core.mode import UNFINISHED_LIMIT
from tripeaks.app.helper import session, words
from tripeaks.app.table import GameMode, placing
from tripeaks.app.table.keys import RANK_BY_KEY
from tripeaks.game import PEAKS, Aces, Layout, Move
from tripeaks.helper.notes import card_entry
from tripeaks.language import _

_AWAY: Elements = {
    **{name: {"hidden": True} for name in ("pad", "plan-done", "restarted")},
    "rewind": {"hidden": True, "data-moves": None},
    "plan": {"hidden": True, "data-moves": None, "data-asks": None},
}


class Helper(GameMode):
    name, shared, limit, away = "helper", False, UNFINISHED_LIMIT, _AWAY
    dump = staticmethod(session.dump)

    def title(self) -> str:
        return _("Helper")

    def describe(self, play: Play) -> str:
        return _("A game in another app")

    def deal(self, entropy: int, aces: Aces = "wrap", layout: Layout = PEAKS) -> Play:
        return session.new_play(self, entropy, [aces])

    def parse(self, game_id: str, data: object) -> Play:
        return session.parse(self, game_id, data)

    def new_game(self, state: State, store: Store, aces: Aces) -> State:
        # Its cards took long to enter, so only the bin gives it up.
        return placing.put(state, store, self.deal(store.entropy(), aces), "visit")

    def change_aces(self, state: State, store: Store, aces: Aces, *, offered: bool) -> State:
        from tripeaks.app.helper.commands import enter, take_back

        # Changing straight back restores any moves that the change had cost.
        if state.play.made[1:][-1:] == (state.play.game.aces,):
            return take_back(state, store).then(focus="table")
        return enter(state, store, aces).then(focus="table")

    def follow_up(self, play: Play) -> tuple[object, Job | None]:
        from tripeaks.app.helper.commands import advise

        waits = play.own.notes.asked is not None or play.over
        return play.own.question, None if waits else advise(play.own)

    def tap(self, state: State, store: Store, move: Move) -> State:
        from tripeaks.app.helper.commands import made_move

        return made_move(state, store, move)

    def key(self, state: State, store: Store, name: str, focus: Move | None) -> State:
        from tripeaks.app.helper.commands import rank_key, take_back

        if name == "u":
            return take_back(state, store)
        told = name in RANK_BY_KEY and rank_key(state, store, RANK_BY_KEY[name])
        return told or super().key(state, store, name, focus)

    def scene(self, state: State) -> Scene:
        from tripeaks.app.helper.view import helper_scene

        return helper_scene(state, state.play.own)

    def spoken(self, state: State) -> str:
        own = state.play.own
        return words.reached(own) if own.over else words.situation(own.notes)


HELPER = Helper()
_PARTS = """helper-tools towards-goal earned carry-on next-deal whole-stock paste
    started-over started-over-entry"""
add_feature(__name__, "commands", HELPER, _PARTS, away=[_AWAY])


def typed_in(state: State, store: Store, aces: Aces, ranks: Iterable[int | None]) -> State:
    """Cards that have been typed, as far as they are known. A deal that has none yet gets them."""
    from tripeaks.app.helper.commands import enter

    cards = [card_entry(at, rank) for at, rank in enumerate(ranks) if rank is not None]
    if state.play.mode is HELPER and state.play.own.notes.is_blank:
        return enter(state, store, aces, *cards).then(open="", focus="table")
    play = session.new_play(HELPER, store.entropy(), [aces, *cards])
    return placing.put(state, store, play, "visit")

"""Format 1 had one slot for Classic and two for Practice. Its other records are still in use.

The slots are copied and never changed, since a tab on that build may be playing in them. Each is
merged again whenever it changes, and noted as done only once its game is stored.
"""

from functools import partial
from typing import Any

from tripeaks.app.modes import CLASSIC, PRACTICE, Mode, Play, is_unfinished
from tripeaks.app.modes.mode import fingerprint
from tripeaks.app.storage import games
from tripeaks.app.storage.records import Record, text_record
from tripeaks.app.storage.store import Store
from tripeaks.steps import finish


def _parse_slot(mode: Mode, data: dict[str, Any]) -> Play:
    play = games.parse_play(mode, "", None, data)
    if mode is CLASSIC:
        return CLASSIC.play(play.game)
    # The same game gets the same id, whichever slot or device it is in.
    game_id = PRACTICE.go(play.game, None, (play.game.aces, play.counts)).id
    return play._replace(id=game_id, chosen=play.level is None)


# Of the two Practice slots, the one that was on the table comes last.
_MODES = {"previous": PRACTICE, "game.practice": PRACTICE, "game.classic": CLASSIC}
SLOTS = {name: Record(1, name, partial(_parse_slot, mode), str) for name, mode in _MODES.items()}


def adopt_old_games(store: Store) -> None:
    for name, slot in SLOTS.items():
        text, done = store.text(slot.key), text_record(2, f"adopted.{name}")
        if text and store.load(done) != fingerprint(text) and (play := store.load(slot)):
            # A slot that has changed since it was last seen is being played in now.
            _adopt(store, name, play._replace(played=store.device.now() if store.has(done) else 0))
            store.save(done, fingerprint(text))


def _adopt(store: Store, name: str, play: Play) -> None:
    from tripeaks.app.storage.merging import merge_steps  # Most starts have nothing to merge.

    # Its last copy gives way unless that has been played on, or each undo would leave a game.
    note = text_record(3, f"copy.{name}")
    copy_id, _, played = (store.load(note) or "").partition(" ")
    copy = games.load_game(store, copy_id)
    same_deal = copy and (copy.game.deal, copy.game.aces) == (play.game.deal, play.game.aces)
    if copy and same_deal and str(copy.played) == played:
        store.remove(games.game_record(copy_id))
    changed = [new for new, _ in finish(merge_steps(store, {name: play})).games]
    for copy in (*changed, games.load_game(store, play.id)):
        if copy and copy.game == play.game and not copy.abandoned:
            store.save(note, f"{copy.id} {copy.played}")
            busy = is_unfinished(games.load_game(store, games.latest_id(store, play.mode)))
            if copy.mode is play.mode and (play.line or not play.played or not busy):
                games.make_latest(store, copy)

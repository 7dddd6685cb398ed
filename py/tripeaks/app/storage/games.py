"""Games, each under its id, and the game on each mode's table."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial

from tripeaks.app.core import LAST_MOMENT, MODES, Mode, Play, Store
from tripeaks.app.core.records import GAMES, Record, one_of, text_record
from tripeaks.game import Game, Steps

_GAMES_PER_STEP = 8


def _parse(game_id: str, data: object) -> Play:
    return MODES[one_of(game_id.partition(".")[0], MODES)].parse(game_id, data)


@lru_cache
def game_record(game_id: str) -> Record[Play]:
    return Record(f"game.{game_id}", partial(_parse, game_id), lambda it: it.mode.dump(it), GAMES)


def load_game(store: Store, game_id: str | None) -> Play | None:
    return store.load(game_record(game_id)) if game_id else None


def save_game(store: Store, play: Play) -> None:
    store.save(game_record(play.id), play)


def next_moment(store: Store, play: Play) -> int:
    """Now. But of two copies with one line the later must stand, whatever the clock says."""
    before = load_game(store, play.id)
    least = before.played + 1 if before and before.line == play.line else 0
    return min(max(store.device.now(), least), LAST_MOMENT)


@cache
def table_record(mode: Mode) -> Record[str]:
    return text_record(f"table.{mode.name}")


def latest_id(store: Store, mode: Mode) -> str | None:
    game_id = store.load(table_record(mode))
    return game_id if game_id and game_id.startswith(f"{mode.name}.") else None


def make_latest(store: Store, play: Play) -> None:
    store.save(table_record(play.mode), play.id)


def table_game(store: Store, mode: Mode, here: str | None = None) -> Play | None:
    """The game on a mode's table, for a tab that last had `here` on it."""
    latest = latest_id(store, mode)
    play = (None if mode.shared else load_game(store, here)) or load_game(store, latest)
    # What another tab has replaced stays on this tab's own table.
    return None if play and play.abandoned and play.id == latest else play


def game_ids(store: Store) -> list[str]:
    """Of all but the fixed games, which are kept for good."""
    fixed = tuple(f"{name}." for name, mode in MODES.items() if mode.fixed)
    return [each for each in store.names("game.") if not each.startswith(fixed)]


def goes_at(store: Store, game: Game, mode: str = "practice") -> list[Play]:
    """That mode's games of this deal, under any aces and on any layout."""
    start = MODES[mode].play(game).id
    return [*filter(None, (load_game(store, start + end) for end in store.names(f"game.{start}")))]


def load_games(store: Store, ids: Iterable[str]) -> Steps[list[Play]]:
    """The last played comes first. A time that is still to come was a wrong clock's."""
    plays = []
    for count, game_id in enumerate(ids, 1):
        plays.append(load_game(store, game_id))
        if count % _GAMES_PER_STEP == 0:
            yield
    now = store.device.now()
    return sorted(filter(None, plays), key=lambda play: (play.played > now, -play.played))

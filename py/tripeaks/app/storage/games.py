"""Games, each under its id, and the game on each mode's table. Loading replays the moves."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache, partial

from tripeaks.app.modes import DAILY, HELPER, MODES, PRACTICE, Mode
from tripeaks.app.modes.play import AnyGame, HelperGame, Play, Replaced, is_unfinished
from tripeaks.app.storage.records import (
    GAMES,
    Record,
    checked,
    one_of,
    require,
    row,
    text_record,
    with_defaults,
    within,
)
from tripeaks.app.storage.store import Store
from tripeaks.game import CLEAR, DRAW, KINDS, LEVELS, SCORINGS, Deal, Game, Goal, Move, Steps
from tripeaks.helper.notes import notes_from

LAST_MOMENT = 253_402_300_799_999  # The end of the year 9999, past which there is no date.
LAST_TARGET = 999_999
_GAMES_PER_STEP = 8
# The fields of a stored game. One that has its default is left out.
_FLAGS = {"counts": True, "chosen": False, "wanted": False, "helped": False, "abandoned": False}
_PLAY = {"cards": "", "aces": "wrap", "moves": "", "undone": "", "guide": "", **_FLAGS}
_PLAY |= {"number": 0, "level": "", "played": 0, "replaced": []}
_HELPER = {"notes": "", "undone": "", "goal": [*CLEAR], "at_the_most": False, "midway": []}
_HELPER |= {"played": 0, "abandoned": False}


def dump_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves)).replace(DRAW, "d")


def parse_moves(text: str) -> tuple[Move, ...]:
    require(re.fullmatch(r"((d|[0-9]{1,2})( |$)){0,52}", text), "moves")
    return tuple(DRAW if word == "d" else int(word) for word in text.split())


def dump_game(play: AnyGame) -> dict[str, object]:
    data: dict[str, object] = {"played": play.played, "abandoned": play.abandoned}
    if isinstance(play, HelperGame):
        data |= {"notes": " ".join(play.notes.log), "undone": " ".join(play.undone)}
        data |= {"goal": [*play.goal], "at_the_most": play.at_the_most, "midway": [*play.midway]}
        return {name: value for name, value in data.items() if value != _HELPER[name]}
    data |= {
        "cards": play.game.deal.code,
        "aces": play.game.aces,
        "moves": dump_moves(play.game.moves),
        "undone": dump_moves(play.undone),
        "guide": dump_moves(play.guide),
        "number": play.number or 0,
        "level": play.level or "",
        "replaced": [*(play.replaced or ())],
        **{name: getattr(play, name) for name in _FLAGS},
    }
    return {name: value for name, value in data.items() if value != _PLAY[name]}


def _parse_play(mode: Mode, game_id: str, stored: object) -> Play:
    data = with_defaults(stored, _PLAY)
    start = Game(Deal.from_code(data["cards"]), data["aces"])
    game, undone = start.play(*parse_moves(data["moves"])), parse_moves(data["undone"])
    game.play(*undone)
    guide, number, level = parse_moves(data["guide"]), data["number"], data["level"]
    require(not guide or start.play(*guide).state == "won", "a guide that wins")
    require(not number or Deal.numbered(number) == game.deal, "the number of its cards")
    require(not level or (level in LEVELS and mode.has_tools), "a level")
    left = row(data["replaced"], 0, 2)
    play = Play(
        *(mode, game_id, game, number or None, mode.day_in(game_id.partition(".")[2])),
        level=level or None,
        undone=undone,
        guide=guide,
        played=within(data["played"], LAST_MOMENT),
        replaced=Replaced(checked(left[0], str), checked(left[1], int)) if left else None,
        **{name: data[name] for name in _FLAGS},
    )
    require(mode.is_own(play), "the game that its id names")
    return play


def _parse_helper_game(game_id: str, stored: object) -> HelperGame:
    data = with_defaults(stored, _HELPER)
    kind, scoring, target = row(data["goal"], 3)
    require(data["notes"], "notes")
    return HelperGame(
        *(HELPER, game_id, notes_from(data["notes"].split()), tuple(data["undone"].split())),
        played=within(data["played"], LAST_MOMENT),
        abandoned=data["abandoned"],
        goal=Goal(
            one_of(kind, KINDS),
            one_of(scoring, SCORINGS),
            None if target is None else within(target, LAST_TARGET),
        ),
        at_the_most=data["at_the_most"],
        midway=tuple(checked(length, int) for length in data["midway"]),
    )


def _parse_game(game_id: str, data: object) -> AnyGame:
    mode = MODES[one_of(game_id.partition(".")[0], MODES)]
    return _parse_helper_game(game_id, data) if mode is HELPER else _parse_play(mode, game_id, data)


@lru_cache
def game_record(game_id: str) -> Record[AnyGame]:
    return Record(f"game.{game_id}", partial(_parse_game, game_id), dump_game, GAMES)


def load_game(store: Store, game_id: str | None) -> AnyGame | None:
    return store.load(game_record(game_id)) if game_id else None


def save_game(store: Store, play: AnyGame) -> None:
    store.save(game_record(play.id), play)


def remove_game(store: Store, game_id: str) -> None:
    store.remove(game_record(game_id).key)


def stamped(store: Store, play: AnyGame) -> AnyGame:
    """Changed now. Of two copies with one line the later stands, whatever the clock says."""
    before = load_game(store, play.id)
    least = before.played + 1 if before and before.line == play.line else 0
    return play._replace(played=min(max(store.device.now(), least), LAST_MOMENT))


@cache
def table_record(mode: Mode) -> Record[str]:
    return text_record(f"table.{mode.name}")


def latest_id(store: Store, mode: Mode) -> str | None:
    game_id = store.load(table_record(mode))
    return game_id if game_id and game_id.startswith(f"{mode.name}.") else None


def make_latest(store: Store, play: AnyGame) -> None:
    store.save(table_record(play.mode), play.id)


def table_game(store: Store, mode: Mode, here: str | None, day: date) -> AnyGame | None:
    """The game on a mode's table, for a tab that last had `here` on it."""
    latest = latest_id(store, mode)
    play = load_game(store, mode.opens_on(load_game(store, here), latest, day))
    # What another tab has replaced stays on this tab's own table.
    return None if play and play.abandoned and play.id == latest else play


def game_ids(store: Store) -> list[str]:
    """Of all but the Dailies, which are kept for good."""
    return [each for each in store.names("game.") if not each.startswith(f"{DAILY.name}.")]


def daily_ids(store: Store) -> list[str]:
    return [f"{DAILY.name}.{day}" for day in store.names(f"game.{DAILY.name}.")]


def goes_at(store: Store, game: Game) -> list[Play]:
    """The Practice games of this deal."""
    start = PRACTICE.play(game).id
    goes = (load_game(store, start + end) for end in store.names(f"game.{start}"))
    return [go for go in goes if isinstance(go, Play)]


def load_games(store: Store, ids: Iterable[str]) -> Steps[list[AnyGame]]:
    """The last played comes first. A time that is still to come was a wrong clock's."""
    plays = []
    for count, game_id in enumerate(ids, 1):
        plays.append(load_game(store, game_id))
        if count % _GAMES_PER_STEP == 0:
            yield
    now = store.device.now()
    return sorted(filter(None, plays), key=lambda play: (play.played > now, -play.played))


def has_unfinished(store: Store, count: int) -> bool:
    ids = game_ids(store)
    return len(ids) >= count and sum(is_unfinished(load_game(store, id_)) for id_ in ids) >= count

"""Games, each under its id, and the game that each mode played last. Loading replays the moves."""

from collections.abc import Collection, Iterable
from datetime import date
from functools import cache, lru_cache, partial
from typing import Any

from tripeaks.app.modes import HELPER, MODES, PRACTICE, Mode
from tripeaks.app.modes.play import AnyGame, HelperGame, Left, Play, is_unfinished
from tripeaks.app.storage.records import GAMES, MALFORMED, Record, checked, text_record, within
from tripeaks.app.storage.store import Store
from tripeaks.deals import LEVELS, Deal
from tripeaks.goals import CLEAR, KINDS, SCORINGS, Goal
from tripeaks.helper.notes import notes_from
from tripeaks.rules import DRAW, Game, Move
from tripeaks.steps import Steps

LAST_MOMENT = 253_402_300_799_999  # The end of the year 9999, past which there is no date.
# So many untouched games stay, since another tab may be showing one. As many that have ended or
# been given up stay too, to tell another device so.
_SPENT_KEPT = 20
_GAMES_PER_STEP = 8
LAST_TARGET = 999_999


def dump_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves)).replace(DRAW, "d")


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(DRAW if word == "d" else int(word) for word in text.split())


def dump_game(play: AnyGame) -> dict[str, object]:
    if isinstance(play, HelperGame):
        # A tab on an older build takes a game without cards for damaged.
        shell = Play(play.mode, play.id, play.game, played=play.played, left=play.left)
        notes = {"notes": " ".join(play.notes.log), "taken_back": " ".join(play.undone)}
        aim = {"goal": play.goal, "at_the_most": play.at_the_most, "midway": play.midway}
        return dump_game(shell._replace(abandoned=play.abandoned)) | notes | aim
    return {
        "cards": play.game.deal.code,
        "aces": play.game.aces,
        "moves": dump_moves(play.game.moves),
        "undone": dump_moves(play.undone),
        "number": play.number,
        "level": play.level,
        "counts": play.counts,
        "played": play.played,
        "helped": play.helped,
        **({"guide": dump_moves(play.guide)} if play.guide else {}),
        **({"replaced": play.left} if play.left else {}),
        **{name: True for name in ("chosen", "typed", "abandoned") if getattr(play, name)},
    }


def parse_play(mode: Mode, game_id: str, day: date | None, data: dict[str, Any]) -> Play:
    deal = Deal.from_code(checked(data["cards"], str))
    game = Game(deal, data["aces"]).play(*parse_moves(data["moves"]))
    undone = parse_moves(data["undone"])
    game.play(*undone)
    guide = parse_moves(data.get("guide", ""))
    if guide and Game(deal, game.aces).play(*guide).state != "won":
        raise ValueError("the guide doesn't win")
    number, level, left = data["number"], data["level"], data.get("replaced")
    if number is not None and Deal.numbered(checked(number, int)) != deal:
        raise ValueError("the number is not that of the cards")
    if level is not None and not (level in LEVELS and mode.has_tools):
        raise ValueError("no such level")
    return Play(
        *(mode, game_id, game, number, day, level, undone),
        guide=guide,
        counts=checked(data["counts"], bool),
        # Format 1 kept no word of help, so it can't be ruled out.
        helped=checked(data.get("helped", mode.has_tools), bool),
        played=within(data.get("played", 0), LAST_MOMENT),
        left=Left(checked(left[0], str), checked(left[1], int)) if left else None,
        chosen=checked(data.get("chosen", False), bool),
        typed=checked(data.get("typed", False), bool),
        abandoned=checked(data.get("abandoned", False), bool),
    )


def _parse_helper_game(shell: Play, data: dict[str, Any]) -> HelperGame:
    kind, scoring, target = data.get("goal", CLEAR)
    if kind not in KINDS or scoring not in SCORINGS:
        raise ValueError("no such goal")
    notes, undone = notes_from(data["notes"].split()), data.get("taken_back", "").split()
    return HelperGame(
        *(shell.mode, shell.id, notes, tuple(undone), shell.played, shell.left, shell.abandoned),
        goal=Goal(kind, scoring, None if target is None else within(target, LAST_TARGET)),
        at_the_most=checked(data.get("at_the_most", False), bool),
        midway=tuple(checked(length, int) for length in data.get("midway", ())),
    )


def _parse_game(mode: Mode, game_id: str, day: date | None, data: dict[str, Any]) -> AnyGame:
    play = parse_play(mode, game_id, day, data)
    if mode is HELPER:
        return _parse_helper_game(play, data)
    if not mode.is_own(play):
        raise ValueError("the id is not that of the game")
    return play


@lru_cache
def game_record(game_id: str) -> Record[AnyGame]:
    """Raises one of MALFORMED if that is no id. A day's game has had its record since format 1."""
    name, tag = game_id.split(".", 1)
    day = MODES[name].day_in(tag)
    parse = partial(_parse_game, MODES[name], game_id, day)
    return Record(1 if day else 2, f"game.{game_id}", parse, dump_game, GAMES)


def load_game(store: Store, game_id: str | None) -> AnyGame | None:
    try:
        record = game_record(game_id) if game_id else None
    except MALFORMED:
        return None
    return store.load(record) if record else None


def save_game(store: Store, play: AnyGame) -> None:
    store.save(game_record(play.id), play)


def later_than(store: Store, play: AnyGame) -> int:
    """Now, unless the game comes from a device whose clock is ahead."""
    return min(max(store.device.now(), play.played + 1), LAST_MOMENT)


@cache
def _latest(mode: Mode) -> Record[str]:
    return text_record(2, f"table.{mode.name}")


def latest_id(store: Store, mode: Mode) -> str | None:
    game_id = store.load(_latest(mode))
    return game_id if game_id and game_id.startswith(f"{mode.name}.") else None


def make_latest(store: Store, play: AnyGame) -> None:
    store.save(_latest(play.mode), play.id)


def table_game(store: Store, mode: Mode, here: str | None, day: date) -> AnyGame | None:
    """The game on a mode's table, for a tab that last had `here` on it."""
    latest = latest_id(store, mode)
    play = load_game(store, mode.opens_on(load_game(store, here), latest, day))
    # What another tab has replaced stays on this tab's own table.
    return None if play and play.abandoned and play.id == latest else play


def game_ids(store: Store) -> list[str]:
    """Of all but the Dailies."""
    return store.names(2, "game.")


def daily_ids(store: Store) -> list[str]:
    return [name for name in store.names(1, "game.") if "." in name]  # The rest are format 1's.


def goes_at(store: Store, game: Game) -> list[Play]:
    """The Practice games of this deal."""
    start = PRACTICE.play(game).id
    goes = (load_game(store, start + end) for end in store.names(2, f"game.{start}"))
    return [go for go in goes if isinstance(go, Play)]


def load_games(store: Store, ids: Iterable[str]) -> Steps[list[AnyGame]]:
    """The last played comes first."""
    plays = []
    for count, game_id in enumerate(ids, 1):
        plays.append(load_game(store, game_id))
        if count % _GAMES_PER_STEP == 0:
            yield
    return sorted(filter(None, plays), key=lambda play: -play.played)


def has_unfinished(store: Store, count: int) -> bool:
    ids = game_ids(store)
    return len(ids) >= count and sum(is_unfinished(load_game(store, id_)) for id_ in ids) >= count


def sweep(store: Store, in_use: Collection[str]) -> Steps[None]:
    """Remove the oldest spent games. An unfinished game is never removed."""
    ids = game_ids(store)
    plays = yield from load_games(store, ids if len(ids) > _SPENT_KEPT else ())
    kept = {*in_use, *(latest_id(store, mode) for mode in MODES.values())}
    for begun in (False, True):
        spent = [each for each in plays if each.begun == begun and not is_unfinished(each)]
        for play in spent[_SPENT_KEPT:]:
            if play.id not in kept and load_game(store, play.id) == play:
                store.remove(game_record(play.id))

"""The one way into today's format, for storage and exports alike. Only this file knows the others.

Formats 1 to 3 share their records' names, and each added some. Their keys are `tripeaks.vN.NAME`,
and their values `{"version": N, "data": ...}`. `docs/saves.md` has today's.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tripeaks.app import core
from tripeaks.app.core import MODES, Record, Store, checked, is_unfinished, require, row
from tripeaks.app.storage import games, results
from tripeaks.app.storage.merging import merge_steps
from tripeaks.game import Deal, Game, Steps, TriPeaksError, finish

# These belong to one device, and an import passes over them.
OWN: list[Record[Any]] = [core.SETTINGS, core.LAST_PLACE]
OWN += map(games.table_record, MODES.values())
SINGLES: list[Record[Any]] = [results.BEST, *core.SETS.values()]
_NAMED = {record.name: record for record in SINGLES + OWN}
# What is worked out from other records, and what only tells how to read them.
_DERIVED = re.compile(r"recent|latest|ratings|copy\..*")
_NOTES = re.compile(r"unaided|numbers|adopted\..*")
# Format 1 had one game for Classic, and for Practice the one on the table and the one before.
_SLOTS = {"previous": "practice", "game.practice": "practice", "game.classic": "classic"}
_ONCE_NULL = "number", "level", "replaced"
# Enough to move the largest record, after which each move leaves more room than it takes.
_ROOM_TO_START = 4_000


class Arrived(NamedTuple):
    # By the key that each came from: its record of today, and its value.
    records: dict[str, tuple[Record[Any], Any]]
    unreadable: list[str]

    @property
    def values(self) -> dict[str, Any]:
        """As a merge takes them. Two copies of a game may have come."""
        named: dict[str, Any] = {}
        for key, (record, value) in self.records.items():
            named[key if record.name in named else record.name] = value
        return named


def origin_of(key: str) -> tuple[int, str]:
    """The format and the name of a key's record. For one set aside, those that it had."""
    found = re.fullmatch(r"(?s)tripeaks\.v([1-9])\.(?:damaged\.(?:v([1-9])\.)?(.+)\.\w+|(.+))", key)
    return (int(found[2] or found[1]), found[3] or found[4]) if found else (0, key)


def is_aside(key: str) -> bool:
    return bool(re.match(r"tripeaks\.v.\.damaged\.", key))


def read_steps(texts: Mapping[str, str]) -> Steps[Arrived]:
    """Texts of any format, by their keys, as today's records. There is a step for each."""
    arrived, origins = Arrived({}, []), {key: origin_of(key) for key in texts}
    notes: dict[str, Any] = {}
    for key, (_, name) in origins.items():
        if _NOTES.fullmatch(name) and not (is_aside(key) and name in notes):
            with suppress(TriPeaksError):
                notes[name] = _unwrapped(texts[key])
    unaided = notes.get("unaided")
    notes["unaided"] = set(unaided.split() if isinstance(unaided, str) else ())
    for key, (version, name) in origins.items():
        # Formats 2 and 3 left a slot in place once they had copied it.
        copied = name in _SLOTS and notes.get(f"adopted.{name}") == core.fingerprint(texts[key])
        if not (copied or _DERIVED.fullmatch(name) or _NOTES.fullmatch(name)):
            try:
                arrived.records[key] = _read(version, name, texts[key], notes)
            except TriPeaksError:
                arrived.unreadable.append(key)
        yield
    return arrived


def _read(version: int, name: str, text: str, notes: dict[str, Any]) -> tuple[Record[Any], Any]:
    require(1 <= version <= core.FORMAT_VERSION, "of a known format")
    if version == core.FORMAT_VERSION:
        data = core.parse_json(text)
    else:
        name, data = _upgraded(name, _unwrapped(text), notes)
    family, _, rest = name.partition(".")
    require(name in _NAMED or family in ("game", "result"), "under a known name")
    record_of = games.game_record if family == "game" else results.result_record
    record: Record[Any] = _NAMED.get(name) or record_of(rest)
    value = record.parse(data)
    if isinstance(value, results.Result) and value.cards:
        require(value.replay(), "a result that its moves lead to")
    return record, value


def _unwrapped(text: str) -> Any:
    """An export has no wrapping, and nor has a value that has been squeezed to make room."""
    data = core.parse_json(text)
    return data["data"] if isinstance(data, dict) and data.keys() == {"version", "data"} else data


def _upgraded(name: str, data: Any, notes: dict[str, Any]) -> tuple[str, Any]:
    if name.startswith("result."):
        return _upgraded_result(name.removeprefix("result."), data, notes)
    if name.startswith("game.helper."):
        return name, checked(data, dict) | {"undone": data.get("taken_back", "")}
    if name.startswith("game.") or name in _SLOTS:
        return _upgraded_game(name, checked(data, dict))
    return name, data


def _upgraded_result(old_id: str, data: object, notes: dict[str, Any]) -> tuple[str, Any]:
    """Its mode and aces move into its id, and its number and help come into it."""
    ended, kind, score, longest_run, *kept = row(data, 4, 6)
    require(re.fullmatch("[a-z]{3}", checked(kind, str)), "a kind of result")
    require(re.fullmatch(r"(?s).{,11}([ws][a-z]?)?", old_id), "under a result's id")
    if kept:
        numbers = notes.get("numbers")
        number = numbers.get(old_id, 0) if isinstance(numbers, dict) else 0
        helped = kept[0] and kind[0] == "p" and old_id not in notes["unaided"]
        kept += [number if type(number) is int else 0, int(bool(helped))]
    name = f"result.{kind[:2]}.{old_id[: core.FINGERPRINT_LENGTH]}"
    return name, [ended, kind[2], score, longest_run, *kept]


def _upgraded_game(name: str, old: dict[str, Any]) -> tuple[str, Any]:
    data = {it: old[it] for it in old if old[it] is not None or it not in _ONCE_NULL}
    if mode := _SLOTS.get(name):
        deal = core.with_defaults(data, {"cards": "", "aces": "wrap", "counts": True})
        game = Game(Deal.from_code(deal["cards"]), deal["aces"])
        # The same game gets the same id, whichever slot or device it is in.
        go = (game.aces, deal["counts"]) if mode == "practice" else None
        name = f"game.{MODES[mode].play(game, go=go).id}"
        data["chosen"] = bool(go) and "level" not in data
    # Format 1 kept no word of help, so it can't be ruled out.
    data.setdefault("helped", name.startswith("game.practice."))
    data["wanted"] = any(data.get(field) for field in ("chosen", "typed", "level"))
    if row(data.get("replaced", []), 0, 2)[1:] == [-1]:  # A way back, which is now the tab's.
        del data["replaced"]
    return name, data


def migrate(store: Store, keys: list[str]) -> None:
    """Merge in what these keys hold. Each goes only once its record of today is written."""
    texts = {key: store.text(key) or "" for key in keys}
    arrived = finish(read_steps(texts))
    if not store.device.has_room(_ROOM_TO_START):
        # Make room by dropping the wrapping of some values, each in one write.
        wrapped = [key for key in arrived.records if origin_of(key)[1] not in _SLOTS]
        for key in wrapped[: _ROOM_TO_START // 20]:
            store.save_text(key, core.compact_json(_unwrapped(texts[key])))
        store.commit()
    finish(merge_steps(store, arrived.values))
    _settle_in(store, arrived)
    for key in texts.keys() - arrived.unreadable:
        record, name = arrived.records.get(key, (None,))[0], origin_of(key)[1]
        if record and record.order == core.RESULTS:
            store.remove(key, core.RESULTS, after=record.key)
        elif _DERIVED.fullmatch(name):
            store.remove(key)
        else:
            store.remove(key, core.LAST, after="the rest" if _NOTES.fullmatch(name) else "")
    for key in arrived.unreadable:
        if not is_aside(key):
            store.set_aside(key)
        elif (home := key_aside(key, texts[key])) != key:
            store.save_text(home, texts[key])
            store.remove(key, core.LAST)


def key_aside(key: str, text: str) -> str:
    """Today's key for what any format has set aside."""
    return core.aside_key("v{}.{}".format(*origin_of(key)), text)


def _settle_in(store: Store, arrived: Arrived) -> None:
    """Take over the old settings and tables, except where today's are in use."""
    for key, (record, value) in arrived.records.items():
        name = origin_of(key)[1]
        if record in OWN and not store.has(record):
            store.save(record, value)
        game_id = value if name.startswith("table.") else None
        if name in _SLOTS and name != "previous":
            game_id = value.id
        if play := games.load_game(store, game_id):
            ours = games.load_game(store, games.latest_id(store, play.mode))
            if not ours or (is_unfinished(play) and not is_unfinished(ours)):
                games.make_latest(store, play)

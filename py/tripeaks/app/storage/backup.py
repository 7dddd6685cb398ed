"""The export file: writing it, and checking one before it is merged."""

import json
import re
from contextlib import suppress
from typing import Any

from tripeaks.app.storage import days, games, migrations, recent, results
from tripeaks.app.storage.merging import Merged, merge_steps
from tripeaks.app.storage.records import FORMAT_VERSION, MALFORMED, Record, checked, parse_json
from tripeaks.app.storage.store import Store
from tripeaks.steps import Steps
from tripeaks.words.importing import Refusal

FORMAT = "tripeaks-backup"
# Far more than the browser's storage can hold, and so more than any export.
LIMIT_MB = 8
_SINGLES: list[Record[Any]] = [
    results.BEST,
    recent.RECENT,
    recent.UNAIDED,
    recent.NUMBERS,
    days.SOLVED,
]
_NAMED = {record.name: record for record in (*_SINGLES, *migrations.SLOTS.values())}
_FAMILIES: dict[str, Any] = {
    "result": results.result_record,
    "game": games.game_record,
}
_SMALLEST_RESULT = 70
_MOST_OTHERS = 1000
_RESULTS_PER_STEP = 40
# The untouched game that an imported one takes the place of.
_ROOM_FREED = 400


class RefusedError(Exception):
    def __init__(self, why: Refusal, where: str = "") -> None:
        self.why, self.where = why, where


def export_steps(store: Store) -> Steps[str]:
    """Games that have ended go along, to tell the other device that its copy is older news."""
    records = {each.name: each.dump(it) for each in _SINGLES if (it := store.load(each))}
    plays = yield from games.load_games(store, games.game_ids(store) + games.daily_ids(store))
    records |= {f"game.{play.id}": games.dump_game(play) for play in plays if play.begun}
    for count, result in enumerate(results.all_results(store), 1):
        record = results.result_record(result.id)
        if result.cards and not result.replay():
            store.set_aside(record)
        else:
            records[record.name] = record.dump(result)
        if result.cards or count % _RESULTS_PER_STEP == 0:
            yield
    return json.dumps({"format": FORMAT, "version": FORMAT_VERSION, "records": records})


def import_steps(store: Store, records: dict[str, object]) -> Steps[tuple[Merged, int]]:
    """About two steps a record. Also returns how many were damaged. A refusal changes nothing."""
    values, needed = {}, 0
    # By counting alone, so that a file that can't fit isn't gone through first.
    _need_room(store, (len(records) - len(store.names(1, "")) - _MOST_OTHERS) * _SMALLEST_RESULT)
    for name, data in records.items():
        with suppress(*MALFORMED):
            record, values[name] = _checked(name, data)
            size, old = len(record.text_of(values[name])), store.text(record.key)
            needed += max(0, size - len(old)) if old else size + len(record.key)
        yield
    if records and not values:
        raise RefusedError("damaged", next(iter(records))[:40])
    _need_room(store, needed)
    return (yield from merge_steps(store, values)), len(records) - len(values)


def _need_room(store: Store, characters: int) -> None:
    if characters > 0 and not store.device.has_room(max(0, characters - _ROOM_FREED)):
        raise RefusedError("no room" if store.device.has_room(0) else "cannot save")


def records_in(text: str, size: int) -> dict[str, object]:
    if size > LIMIT_MB * 1_000_000:
        raise RefusedError("too large")
    try:
        file = parse_json(text)
        if file["format"] != FORMAT or checked(file["version"], int) < 1:
            raise ValueError("not ours")
        if file["version"] > FORMAT_VERSION:
            raise RefusedError("newer")
        return checked(file["records"], dict)
    except MALFORMED:
        ours = re.match(rf'\s*\{{\s*"format":\s*"{FORMAT}"', text)
        raise RefusedError("cut short" if ours else "not an export") from None


def _checked(name: str, data: object) -> tuple[Record[Any], object]:
    family, _, rest = name.partition(".")
    record = _NAMED.get(name) or _FAMILIES[family](rest)
    value = record.parse(data)
    if isinstance(value, results.Result) and value.cards and not value.replay():
        raise ValueError("the moves don't lead to the result")
    return record, value

"""The export file: writing it, and checking one before it is merged."""

import json
import re
from contextlib import suppress
from typing import Any

from tripeaks.app.core import DAMAGED, LAST_PLACE, MODES, Play, Store, with_defaults
from tripeaks.app.core.records import FORMAT_VERSION, checked, compact_json, parse_json, require
from tripeaks.app.storage import games, migration, results
from tripeaks.app.storage.merging import Merged, merge_steps
from tripeaks.app.storage.tidying import complete_results
from tripeaks.game import Steps, TriPeaksError
from tripeaks.language import sentence

FORMAT = "tripeaks-backup"
# Far more than the browser's storage can hold, and so more than any export.
LIMIT_MB = 8
_SMALLEST_RESULT = 50
_MOST_OTHERS = 1000
_RESULTS_PER_STEP = 40


def export_steps(store: Store) -> Steps[str]:
    """Games that have ended go along, to tell the other device that its copy is older news."""
    yield from complete_results(store)
    plays = yield from games.load_games(store, store.names("game."))
    records: dict[str, object] = {f"game.{it.id}": it.mode.dump(it) for it in plays if it.begun}
    for count, result in enumerate(results.all_results(store), 1):
        record = results.result_record(result.id)
        if result.cards and not result.replay():
            store.set_aside(record.key)
        else:
            records[record.name] = record.dump(result)
        if result.cards or count % _RESULTS_PER_STEP == 0:
            yield
    results.best_score(store)
    records |= {each.name: each.dump(it) for each in migration.SINGLES if (it := store.load(each))}
    aside = {key: store.text(key) for key in store.keys(DAMAGED)}
    file = {"format": FORMAT, "version": FORMAT_VERSION, "records": records, "storage": aside}
    return json.dumps(file, sort_keys=True)


def texts_in(text: str, size: int) -> dict[str, str]:
    """A file's records, as storage of its format would hold them."""
    if size > LIMIT_MB * 1_000_000:
        raise TriPeaksError(sentence("That file is over the limit of {limit} MB.", limit=LIMIT_MB))
    file: Any = {}
    with suppress(TriPeaksError):
        file = with_defaults(data := parse_json(text), {"format": "", "version": 0})
        if file["format"] == FORMAT and 0 < file["version"] <= FORMAT_VERSION:
            require(data.keys() & {"records", "storage"}, "an export")
            records, storage = with_defaults(data, {"records": {}, "storage": {}}).values()
            start = f"tripeaks.v{file['version']}."
            texts = {start + name: compact_json(each) for name, each in records.items()}
            return texts | {key: checked(each, str) for key, each in storage.items()}
    if file.get("format") == FORMAT and file["version"] > FORMAT_VERSION:
        why = sentence("That file is from a newer version of TriPeaks. Reload to update.")
    elif re.match(rf'\s*\{{\s*"format":\s*"{FORMAT}"', text):
        why = sentence("That export is cut short, or has been changed so that it can't be read.")
    else:
        why = sentence("That file isn't a TriPeaks export.")
    raise TriPeaksError(why)


def import_steps(store: Store, texts: dict[str, str]) -> Steps[tuple[Merged, int]]:
    """About two steps a record. Also returns how many were damaged. A refusal changes nothing."""
    # By counting alone, so that a file that can't fit isn't gone through first.
    least = (len(texts) - len(store.names("")) - _MOST_OTHERS) * _SMALLEST_RESULT
    if least > 0 and not store.device.has_room(least):
        raise _no_room(store)
    arrived = yield from migration.read_steps(texts)
    damaged = [key for key in arrived.unreadable if not migration.is_aside(key)]
    carried = filter(migration.is_aside, arrived.unreadable)
    if damaged and not arrived.records:
        where = migration.origin_of(damaged[0])[1][:40]
        raise TriPeaksError(sentence("That file is damaged, at “{where}”.", where=where))
    aside = {migration.key_aside(key, texts[key]): texts[key] for key in carried}
    for key, (record, value) in [*arrived.records.items()]:
        if record in migration.OWN or not getattr(value, "begun", True):
            del arrived.records[key]
    spare = _fit(store, arrived, aside)
    for key, text in aside.items():
        store.save_text(key, text)
    merged = yield from merge_steps(store, _with_results(arrived.values))
    for key in spare:
        store.remove(key)
    store.commit()
    return merged, len(damaged)


def _with_results(records: dict[str, Any]) -> dict[str, Any]:
    """A finished game that came without its result gives it. The first finish stands."""
    ended = [it for it in records.values() if isinstance(it, Play) and it.over and it.gives_result]
    for result in sorted(map(results.result_from, ended), key=lambda it: (it.ended, it.moves)):
        name = results.result_record(result.id).name
        if name not in records or not records[name].finished:
            records[name] = result
    return records


def _fit(store: Store, arrived: migration.Arrived, aside: dict[str, str]) -> list[str]:
    """Refuse what has no room. Returns the keys that must give way for the rest.

    A full device's export fits an empty one only without what that has stored to show its table.
    """

    def growth() -> int:
        texts = {record.key: record.text_of(value) for record, value in arrived.records.values()}
        return sum(max(0, len(key + it) - _size(store, key)) for key, it in (texts | aside).items())

    if not (needed := growth()) or store.device.has_room(needed):
        return []
    theirs = [it for _, it in arrived.records.values() if isinstance(it, results.Result)]
    told = {it.moves for it in theirs if it.cards}
    top = max([0, *(it.mode.towards_best(it.score) for it in theirs)])
    best = arrived.values.get(results.BEST.name, 0)
    for key, (record, it) in [*arrived.records.items()]:
        ended = isinstance(it, Play) and it.over and results.result_from(it).moves in told
        if ended or (record is results.BEST and best <= top):  # The results have all that it says.
            del arrived.records[key]
    spare = [LAST_PLACE.key]
    if max(results.best_score(store), best) <= top:
        spare.append(results.BEST.key)
    for mode in MODES.values():
        play = games.load_game(store, games.latest_id(store, mode))
        if play and not play.begun:
            spare += games.game_record(play.id).key, games.table_record(mode).key
    if not store.device.has_room(max(0, growth() - sum(_size(store, key) for key in spare))):
        raise _no_room(store)
    return spare


def _size(store: Store, key: str) -> int:
    return 0 if (text := store.text(key)) is None else len(key + text)


def _no_room(store: Store) -> TriPeaksError:
    if store.device.has_room(0):
        return TriPeaksError(sentence("That file holds more than this browser has room to keep."))
    return TriPeaksError(sentence("This browser's storage is full or turned off."))

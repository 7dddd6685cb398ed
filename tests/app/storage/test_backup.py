import json
import re
from pathlib import Path

import pytest

from games import LOST, WON
from pages import (
    Brimming,
    export,
    figures,
    import_text,
    new_tab,
    page_with,
    play,
    play_through,
    position,
    set_up,
    size_of,
    titles,
    visit,
)
from support.browser import saved
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game
from tripeaks.app.table import CLASSIC


@pytest.fixture
def file():
    """From a device with one win, and a game under way."""
    page = HeadlessPage(MemoryDevice(seed=5))
    play_through(page, WON)
    set_up(page, Game(Deal.numbered(2)).play("draw", "draw"))
    return export(page)


def carried(source):
    other = HeadlessPage(MemoryDevice(seed=8))
    import_text(other, export(source))
    return other


def test_an_untouched_table_takes_the_game_and_importing_again_changes_nothing(page, file):
    assert import_text(page, file) == (
        "Imported 1 result and 1 game.\n1 is on the Classic table.\n"
        "Your best score is now the file's."
    )
    assert (page["best"]["text"], page["stock-count"]["text"]) == (477, 21)
    before = dict(page.device.storage)
    assert import_text(page, file) == "That file adds nothing to what is here already."
    assert page.device.storage == before


def test_a_new_tab_opens_on_the_practice_game_last_imported(page):
    other = HeadlessPage(MemoryDevice(seed=8), link="#deal=8")
    play(other, "draw")
    visit(page, "#deal=1", "draw")
    import_text(page, export(other))
    assert page["caption"]["text"] == page.reloaded()["caption"]["text"] == "Deal 1"
    assert new_tab(page, "#practice")["caption"]["text"] == "Deal 8"


@pytest.mark.parametrize("link", ["#classic", "#daily"])
@pytest.mark.parametrize("dealt_again", [False, True])
def test_a_game_that_was_finished_on_the_old_device_ends_here_too(link, dealt_again):
    there = HeadlessPage(MemoryDevice(seed=3), link=link)
    play(there, "draw")
    here = carried(there)
    here.do("open_link", link=link)
    there.play_out()
    ended = position(there)
    if dealt_again:
        there.do("new_game")
    assert "1 game that was under way here has ended" in import_text(here, export(there))
    assert (position(here), figures(here), titles(here)) == (ended, figures(there), [])


def test_an_import_is_reported_with_a_review_open(page, file):
    play_through(page, LOST)
    page.do("review")
    assert "Imported 1 result and 1 game" in import_text(page, file)
    assert not page["notice"]["hidden"]
    assert not page["sides"]["hidden"]


def test_an_import_may_pass_the_limit(page, file, monkeypatch):
    monkeypatch.setattr(CLASSIC, "limit", 1)
    play(page, "draw")
    import_text(page, file)
    assert (titles(page), page["stock-count"]["text"]) == (["Classic"], 22)


@pytest.mark.parametrize("begun", [False, True])
def test_the_export_of_a_device_that_is_full_to_the_brim_imports_whole_on_an_empty_one(begun):
    storage = {f"tripeaks.v4.result.cw.{each:011x}": '[1,"l",0,0]' for each in range(200)}
    full = HeadlessPage(Brimming(storage | saved(Game(LOST.deal).play(26)) if begun else storage))
    device = Brimming({}, quota=full.device.quota)
    assert import_text(HeadlessPage(device), export(full)).startswith("Imported 200 results")
    again = HeadlessPage(device, link="#daily")
    assert figures(again, mode="classic")["Finished"] == "200"
    assert titles(again) == ["Classic"] * begun


def test_what_a_full_device_played_without_saving_fits_an_empty_one_too(page):
    play_through(page, LOST)
    page.do("new_game")
    full = HeadlessPage(Brimming(page.device.storage))
    full.play_out()
    device = Brimming({}, quota=full.device.quota)
    import_text(HeadlessPage(device), export(full))
    assert figures(HeadlessPage(device))["Finished"] == "2"


def test_storage_as_the_page_exports_it_after_a_fault_imports_without_its_settings(page):
    there = page_with(Game(LOST.deal))
    there.do("switch", setting="large", value=True)
    play(there, *LOST.moves)
    file = {"format": "tripeaks-backup", "version": 4, "storage": there.device.storage}
    assert "damaged" not in import_text(page, json.dumps(file))
    assert (figures(page), page["large"]["checked"]) == (figures(there), False)


@pytest.mark.parametrize("order", [1, -1])
def test_a_finished_daily_without_its_result_merges_alike_in_either_order(page, order):
    files = []
    for draws in (0, 23):
        there = HeadlessPage(MemoryDevice(), link="#daily")
        for _ in range(draws):
            play(there, "draw")
        there.play_out()
        files.append((there["score"]["text"], json.loads(export(there))))
    (top, better), (_, worse) = sorted(files, key=lambda each: -each[0])
    del better["records"]["result.dw.2026-12-25"]
    for file in (better, worse)[::order]:
        import_text(page, json.dumps(file))
    assert figures(page, mode="daily")["Top score"] == str(top)


def test_with_storage_turned_off_the_refusal_says_so(page, file):
    page.device.full = True
    assert import_text(page, file).startswith("This browser's storage is full or turned off.")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: with_record(file, "best", 478),
        lambda file: with_record(file, "glitter", {}),
        lambda file: file.replace('"w", 477', '"w", 476'),
    ],
)
def test_a_damaged_record_in_a_file_costs_only_itself(page, file, spoil):
    assert import_text(page, spoil(file)).endswith("\n1 damaged record was left out.")
    assert (figures(page)["Finished"], page["stock-count"]["text"]) == ("1", 21)


@pytest.mark.parametrize("damage", [("26 19", "26 18"), ("ADTH", "THAD"), ('"l"', "7")])
def test_a_damaged_result_in_storage_costs_only_itself(page, damage):
    play_through(page, LOST)
    play_through(page, WON)
    del page.device.storage["tripeaks.v4.game.classic.ad91874fef8"]
    key, storage = "tripeaks.v4.result.cw.ad91874fef8", page.device.storage
    storage[key] = damaged = storage[key].replace(*damage)
    other = carried(page)
    assert "set aside" in page.notice
    assert "damaged" not in other.notice
    assert damaged in {*storage.values()} & {*other.device.storage.values()}
    assert figures(other) == figures(page)
    assert figures(other)["Finished"] == "1"


def many_results(count):
    records = {f"result.{each:011x}": [1798200000000 + each, "cwl", 46, 4] for each in range(count)}
    return json.dumps({"format": "tripeaks-backup", "version": 1, "records": records})


@pytest.mark.parametrize("count", [1000, 10_000])
def test_a_file_with_no_room_is_refused_whole_and_at_once_if_it_is_far_too_large(page, count):
    page.device.quota = 50_000
    text, before = many_results(count), dict(page.device.storage)
    page.send("import_backup", text=text, size=len(text))
    assert page.send("work")["busy"] == (count == 1000)
    page.do("work")
    assert page.notice.endswith("has room to keep. Nothing was changed.")
    assert page.device.storage == before


def test_a_file_that_fits_shows_its_progress_while_play_goes_on(page):
    text, shown = many_results(3000), []
    page.send("import_backup", text=text, size=len(text))
    page.send("draw")
    while page.send("work")["busy"]:
        shown += map(int, re.findall(r"Importing… (\d+)%", page.notice))
    assert (shown == sorted(shown), len(set(shown)) > 20) == (True, True)
    assert page.notice.startswith("Imported 3,000 results.\n")
    assert (figures(page)["Finished"], page["best"]["text"]) == ("3,000", 46)


def with_record(file, name, data):
    parsed = json.loads(file)
    parsed["records"][name] = data
    return json.dumps(parsed)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: "", "isn't a TriPeaks export"),
        (lambda file: file[:-9], "cut short"),
        (lambda file: '{"format": "other", "version": 9}', "isn't a TriPeaks export"),
        (lambda file: '["]",' * 50_000 + "0" + "]" * 50_000, "isn't a TriPeaks export"),
        (lambda file: "[" * 100_000, "isn't a TriPeaks export"),
        (lambda file: file.replace('"version": 4', '"version": 5'), "newer version"),
        (lambda file: file + " " * 8_000_000, "limit of 8 MB"),
        (lambda file: with_record(many_results(0), "best", 478), "damaged, at “best”"),
        (lambda file: '"result.' * 100_000, "isn't a TriPeaks export"),
        (lambda file: many_results(1000).replace(": 1,", ": 9,", 1), "newer version"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(page, file, spoil, cause):
    before = dict(page.device.storage)
    assert cause in import_text(page, spoil(file))
    assert page.device.storage == before


@pytest.mark.parametrize("link", ["#classic", "#deal=1"])
def test_an_old_backup_brings_back_no_game_that_has_ended_since(page, link):
    visit(page, link, "draw")
    file = export(page)
    if link == "#deal=1":
        page.play_out()
    for _ in range(22):
        page.do("new_game")
        play(page, "draw")
    assert import_text(page, file) == "That file adds nothing to what is here already."
    assert titles(page) == []


def test_a_practice_result_never_takes_the_place_of_a_classic_game_in_play():
    here = page_with(Game(LOST.deal).play(26))
    there = HeadlessPage(MemoryDevice(seed=8), link=f"#cards={LOST.deal.code}")
    there.play_out()
    import_text(here, export(there))
    play(here, *LOST.moves[1:])
    assert [figures(here, mode=mode)["Finished"] for mode in ("classic", "practice")] == ["1", "1"]


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("result.2026-12-25", "result.20261225"),
        ("result.ad91874fef8", "result.AD91874FEF8"),
        ("result.ad91874fef8", "result.bd91874fef8"),
        ("game.daily.2026-12-25", "game.daily.2026-12-24"),
        ("game.daily.2026-12-25", "game.daily.9999-12-31"),
        ("game.classic.", "game.classic.x"),
    ],
)
def test_a_record_under_another_name_is_damage(page, name, other):
    file = (Path(__file__).parents[2] / "samples/saves-v2/export.json").read_text("utf-8")
    assert import_text(page, file.replace(name, other)).endswith("1 damaged record was left out.")


def test_an_export_is_named_after_its_day_and_holds_no_untouched_game(page):
    download = page.do("export_backup")["download"]
    assert download["name"] == "tripeaks-2026-12-25.json"
    empty = {"format": "tripeaks-backup", "version": 4, "records": {}, "storage": {}}
    assert json.loads(download["text"]) == empty


def test_results_that_are_here_already_need_no_room(page):
    import_text(page, file := many_results(1500))
    page.device.quota = size_of(page.device.storage)
    assert import_text(page, file) == "That file adds nothing to what is here already."

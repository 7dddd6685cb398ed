"""What players stored with a release must open, whole, in every later one. Never edit a sample."""

import json
import re
from pathlib import Path

import pytest

from pages import Brimming, export, figures, import_text, new_tab, position, press, titles
from support.headless import HeadlessPage, MemoryDevice

SAMPLES = Path(__file__).parents[2] / "samples"
OLD_CLASSIC = "tripeaks.v1.game.classic"


def stored(version):
    return json.loads((SAMPLES / f"saves-v{version}/storage.json").read_text(encoding="utf-8"))


def assert_whole(page, version):
    page.do("choose_mode", mode="classic")
    assert (page["best"]["text"], page["stock-count"]["text"]) == (142, 21)
    assert (figures(page)["Won"], figures(page)["Abandoned"]) == ("1", "1")
    page.click(page["games"]["rows"][0]["game"])
    assert page["verdict"]["data-verdict"] == "won"
    page.do("open_link", link="#daily=2026-12-25")
    assert page.state == "lost"
    assert_rest = {3: assert_rest_of_format_3, 4: assert_rest_of_format_4}
    assert_rest.get(version, assert_rest_of_formats_1_and_2)(page)


def assert_rest_of_formats_1_and_2(page):
    assert page["score"]["text"] == 65
    page.do("choose_mode", mode="practice")
    page.do("redo")
    assert (page["aces"]["value"], page["stock-count"]["text"]) == ("strict", 20)
    assert sorted(titles(page)) == ["Classic", "Practice, deal 2"]
    press(page, "open", "Practice, deal 2")
    assert (page["caption"]["text"], page["stock-count"]["text"]) == ("Deal 2", 22)


def assert_rest_of_format_3(page):
    assert page["daily-result"]["rows"][0]["fact"]["text"] == "Solved later."
    assert "Practice, a deal with no number" in titles(page)
    page.do("open_link", link="#deal=1")
    assert page["slot-19"]["data-mark"] == "best"
    page.do("open_link", link="#deal=3&aces=strict")
    page.do("redo")
    assert page["stock-count"]["text"] == 20
    page.do("open_link", link="#helper")
    assert (page["goal-line"]["text"], page["score"]["text"]) == ("Goal: 3 queens", 3)
    page.do("take_back")
    assert (page["score"]["text"], page["stock-count"]["text"]) == (0, 23)


def assert_rest_of_format_4(page):
    assert page["daily-result"]["rows"][0]["fact"]["text"] == "Solved later."
    page.do("open_link", link="#deal=5&layout=crown")
    assert (page["page"]["data-layout"], page["stock-count"]["text"]) == ("crown", 20)
    page.do("open_link", link="#level=2")
    assert (page["star-count"]["text"], page["score"]["text"]) == (2, 6)
    assert page["caption"]["text"].startswith("This go has had help")
    page.do("open_link", link="#helper")
    assert (page["goal-line"]["text"], page["so-far"]["text"]) == ("Goal: 90,000 points", 25_000)


def assert_opens_whole(page, version):
    assert (page["large"]["checked"], page["page"]["data-mode"]) == (True, "practice")
    assert_whole(page, version)


def old_keys(device):
    return [key for key in device.storage if not key.startswith("tripeaks.v4.")]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_every_format_opens_whole_from_storage_and_from_a_file(version):
    page = HeadlessPage(MemoryDevice(storage=stored(version)))
    assert page.notice == ""
    assert_opens_whole(page, version)
    page = HeadlessPage(MemoryDevice())
    said = import_text(page, (SAMPLES / f"saves-v{version}/export.json").read_text("utf-8"))
    assert said.startswith("Imported 3 results and" + " 3 games." * (version < 3))
    assert "damaged" not in said
    assert_whole(page, version)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_page_that_is_closed_at_any_write_of_the_migration_loses_nothing(version):
    states = []

    class Watched(MemoryDevice):
        def write(self, key, text):
            states.append(dict(self.storage))
            return super().write(key, text)

        def remove(self, key):
            states.append(dict(self.storage))
            super().remove(key)

    whole = HeadlessPage(device := Watched(storage=stored(version)))
    assert (old_keys(device), len(states) > 20) == ([], True)

    def holdings(page):  # A game may take its result's time, a millisecond later.
        file = re.sub(r'(, )?"played": \d+', "", export(page))
        return position(page), file, old_keys(page.device)

    expected = holdings(whole)
    for storage in states:
        assert holdings(HeadlessPage(MemoryDevice(storage=storage))) == expected


@pytest.mark.parametrize("version", [1, 2, 3])
def test_storage_that_takes_no_write_opens_whole_and_loses_nothing(version):
    device = MemoryDevice(storage=stored(version))
    device.full = True
    assert_opens_whole(HeadlessPage(device), version)
    assert_opens_whole(HeadlessPage(MemoryDevice(storage=device.storage)), version)


def test_storage_that_is_full_to_the_brim_makes_its_own_room():
    results = {f"tripeaks.v1.result.{at:011x}": wrapped([1, "psl", 1, 1]) for at in range(300)}
    device = Brimming(stored(3) | results)
    page = HeadlessPage(device)
    assert (page.notice, old_keys(device)) == ("", [])
    assert figures(page, mode="practice", aces="strict")["Finished"] == "300"
    assert_whole(page, 3)


def wrapped(data):
    return json.dumps({"version": 1, "data": data}, separators=(",", ":"))


def test_what_an_old_tab_writes_arrives_at_the_next_start_and_what_was_deleted_stays_so():
    page = HeadlessPage(MemoryDevice(storage=stored(1)))
    press(page, "delete", "Practice, deal 2")
    page.device.storage |= stored(1) | {
        OLD_CLASSIC: stored(1)[OLD_CLASSIC].replace('"d d"', '"d d d"'),
        "tripeaks.v1.best": wrapped(15),
        "tripeaks.v1.settings": wrapped({"large": False}),
    }
    page = new_tab(page, "#classic")
    assert (page["stock-count"]["text"], titles(page)) == (20, ["Practice, deal 3"])
    assert (page["best"]["text"], page["large"]["checked"]) == (142, True)
    assert old_keys(page.device) == []


def test_a_slot_that_format_2_had_copied_is_not_copied_again():
    slot = stored(1)["tripeaks.v1.previous"]
    note = f"{int.from_bytes(slot.encode()) % (2**44 - 17):011x}"
    storage = {"tripeaks.v1.previous": slot, "tripeaks.v2.adopted.previous": wrapped(note)}
    page = HeadlessPage(MemoryDevice(storage=storage))
    assert (titles(page), old_keys(page.device)) == ([], [])


def test_a_result_takes_in_its_number_and_whether_it_was_helped():
    old = json.loads(stored(3)["tripeaks.v1.result.ad91874fef8"])["data"]
    for unaided, helped in (("ad91874fef8w", 0), ("", 1)):
        storage = {
            "tripeaks.v1.result.ad91874fef8w": wrapped([old[0], "pww", *old[2:]]),
            "tripeaks.v2.unaided": wrapped(unaided),
            "tripeaks.v3.numbers": wrapped({"ad91874fef8w": 1}),
        }
        HeadlessPage(MemoryDevice(storage=storage))
        assert json.loads(storage["tripeaks.v4.result.pw.ad91874fef8"])[-2:] == [1, helped]


def test_what_format_3_set_aside_is_tried_again_and_otherwise_goes_into_the_export():
    storage = {
        key.replace(".game.", ".damaged.game.") + ".1798200000000" if ".game." in key else key: text
        for key, text in stored(3).items()
    }
    storage["tripeaks.v1.damaged.best.1798200000000"] = "{"
    assert_opens_whole(HeadlessPage(device := MemoryDevice(storage=storage)), 3)
    assert [*json.loads(export(HeadlessPage(device)))["storage"].values()] == ["{"]
    assert old_keys(device) == []


def test_a_finished_classic_game_of_format_1_stays_on_its_table():
    storage = stored(1)
    *_, cards, moves = json.loads(storage["tripeaks.v1.result.ad91874fef8"])["data"]
    slot = json.loads(storage[OLD_CLASSIC])
    slot["data"] |= {"cards": cards, "moves": moves}
    storage[OLD_CLASSIC] = json.dumps(slot)
    page = HeadlessPage(MemoryDevice(storage=storage), link="#classic")
    assert (page.state, page["score"]["text"], figures(page)["Won"]) == ("won", 142, "1")

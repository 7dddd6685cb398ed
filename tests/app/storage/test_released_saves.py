"""What players stored with a release must open, whole, in every later one. Never edit a sample."""

import json
from pathlib import Path

import pytest

from builder.headless import HeadlessPage, MemoryDevice
from pages import export, figures, import_text, listed, new_tab, play, press, titles
from tripeaks import Deal, Game

SAMPLES = Path(__file__).parents[2] / "samples"
OLD_CLASSIC = "tripeaks.v1.game.classic"


def stored(version):
    return json.loads((SAMPLES / f"saves-v{version}/storage.json").read_text(encoding="utf-8"))


def from_storage(version):
    page = HeadlessPage(MemoryDevice(storage=stored(version)))
    assert (page.notice, page["large"]["checked"]) == ("", True)
    assert page["page"]["data-mode"] == "practice"
    return page


def from_export(version):
    page = HeadlessPage(MemoryDevice())
    text = (SAMPLES / f"saves-v{version}/export.json").read_text(encoding="utf-8")
    assert import_text(page, text).startswith("Imported 3 results and 3 games.")
    return page


def assert_whole(page):
    page.do("choose_mode", mode="classic")
    assert (page["best"]["text"], page["stock-count"]["text"]) == (142, 21)
    assert (figures(page)["Won"], figures(page)["Abandoned"]) == ("1", "1")
    page.click(page["games"]["rows"][0]["game"])
    assert page["verdict"]["data-verdict"] == "won"

    page.do("open_link", link="#daily=2026-12-25")
    assert (page.state, page["score"]["text"]) == ("lost", 65)

    page.do("choose_mode", mode="practice")
    page.do("redo")
    assert (page["aces"]["value"], page["stock-count"]["text"]) == ("strict", 20)
    assert sorted(titles(page)) == ["Classic", "Practice, deal 2"]
    press(page, "open", "Practice, deal 2")
    assert (page["caption"]["text"], page["stock-count"]["text"]) == ("Deal 2", 22)


@pytest.mark.parametrize("opened", [from_storage, from_export])
@pytest.mark.parametrize("version", [1, 2])
def test_every_format_opens_whole(opened, version):
    assert_whole(opened(version))


@pytest.mark.parametrize("source", ["storage", "export"])
def test_format_3_opens_whole(source):
    page = HeadlessPage(MemoryDevice(storage=stored(3) if source == "storage" else {}))
    if source == "storage":
        assert (page.notice, page["large"]["checked"], page["face-up"]["checked"]) == (
            "",
            True,
            True,
        )
    else:
        said = import_text(page, (SAMPLES / "saves-v3/export.json").read_text(encoding="utf-8"))
        assert (said[:18], "damaged" in said) == ("Imported 3 results", False)
    page.do("choose_mode", mode="classic")
    assert (page["best"]["text"], page["stock-count"]["text"]) == (142, 21)
    assert (figures(page)["Won"], figures(page)["Abandoned"]) == ("1", "1")
    assert "Practice, a deal with no number" in titles(page)
    page.do("open_link", link="#daily=2026-12-25")
    assert (page.state, page["daily-result"]["rows"][0]["fact"]["text"]) == (
        "lost",
        "Solved later.",
    )
    page.do("open_link", link="#deal=1")
    assert page["note"]["text"] == "Follow the marks to win with 142 points."
    page.do("open_link", link="#deal=3&aces=strict")
    page.do("redo")
    assert page["stock-count"]["text"] == 20
    page.do("open_link", link="#helper")
    assert (page["goal-line"]["text"], page["score"]["text"]) == ("Goal: 3 queens", 3)
    page.do("take_back")
    assert (page["score"]["text"], page["stock-count"]["text"]) == (0, 23)


@pytest.mark.parametrize("writes", range(9))
def test_a_migration_that_is_cut_short_at_any_write_loses_nothing(writes):
    device = MemoryDevice(storage=stored(1))
    write, room = device.write, iter(range(writes))
    device.write = lambda key, text: next(room, None) is not None and write(key, text)
    assert_whole(HeadlessPage(device))
    assert_whole(HeadlessPage(MemoryDevice(storage=dict(device.storage))))


def test_the_old_builds_records_are_left_for_a_tab_that_still_runs_it():
    page = from_storage(1)
    play(page, "draw")
    old = {key: text for key, text in stored(1).items() if not key.endswith(("place", "settings"))}
    assert old.items() <= page.device.storage.items()


def test_what_that_tab_plays_afterwards_arrives_and_what_was_deleted_does_not_return():
    page = from_storage(1)
    press(page, "delete", "Practice, deal 2")
    storage = page.device.storage
    storage[OLD_CLASSIC] = storage[OLD_CLASSIC].replace('"d d"', '"d d d"')
    page = new_tab(page, "#classic")
    assert (page["stock-count"]["text"], titles(page)) == (20, ["Practice, deal 3"])


def old_tab_plays(page, slot, moves, undone=""):
    key = f"tripeaks.v1.game.{slot}"
    record = json.loads(page.device.storage[key])
    record["data"] |= {"moves": moves, "undone": undone}
    page.device.storage[key] = json.dumps(record)
    page.do("refresh")


@pytest.mark.parametrize("played_here_too", [False, True])
def test_undo_in_a_tab_on_the_old_build_leaves_no_further_game(played_here_too):
    page = from_storage(1)
    game = Game(Deal.numbered(3), "strict")
    if played_here_too:
        play(page, *["draw"] * 20)
    before = len(titles(page))
    for draws in range(15, 2, -1):
        if takes := game.play(*["draw"] * draws).takes:
            old_tab_plays(page, "practice", f"{'d ' * draws}{takes[0]}")
            old_tab_plays(page, "practice", "d " * draws, str(takes[0]))
    assert len(titles(page)) == before + played_here_too


@pytest.mark.parametrize("left_in", ["the old tab", "this one"])
def test_a_game_that_one_build_leaves_and_the_other_plays_on_is_unfinished_only(left_in):
    page = new_tab(from_storage(1), "#classic")
    if left_in == "this one":
        page.do("new_game")
        play(page, "draw")
        old_tab_plays(page, "classic", "d d d")
    else:
        play(page, "draw")
        abandonment = '{"version":1,"data":[1898200000000,"cwa",0,0]}'
        page.device.storage[f"tripeaks.v1.result.{page.place['tables'][0][-11:]}"] = abandonment
    other = HeadlessPage(MemoryDevice(seed=3))
    import_text(other, export(page))
    for each in (page, other):
        each.do("open_link", link="#deal=9")
        rows = [row["progress"]["text"][:7] for title, row in listed(each) if title == "Classic"]
        assert ("3 moves" in rows, figures(each, mode="classic")["Abandoned"]) == (True, "1")


def test_a_finished_classic_game_of_format_1_stays_on_its_table():
    storage = stored(1)
    *_, cards, moves = json.loads(storage["tripeaks.v1.result.ad91874fef8"])["data"]
    slot = json.loads(storage[OLD_CLASSIC])
    slot["data"] |= {"cards": cards, "moves": moves}
    page = HeadlessPage(
        MemoryDevice(storage=storage | {OLD_CLASSIC: json.dumps(slot)}), link="#classic"
    )
    assert (page.state, page["score"]["text"], figures(page)["Won"]) == ("won", 142, "1")

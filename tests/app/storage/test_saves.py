import json
from unittest.mock import Mock

import pytest

from games import LOST, WON
from pages import (
    Brimming,
    export,
    figures,
    import_text,
    listed,
    new_tab,
    page_with,
    play,
    play_through,
    position,
    press,
    set_up,
    size_of,
    visit,
)
from support.browser import saved
from support.headless import HeadlessPage, MemoryDevice
from support.history import long_history
from tripeaks import Game, IllegalMoveError
from tripeaks.app.storage.games import game_record
from tripeaks.app.table import CLASSIC

GAME_KEY = game_record(CLASSIC.play(LOST).id).key


def spoiled(text, **changes):
    return json.dumps(json.loads(text) | changes)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "",
        lambda text: "null",
        lambda text: "[" * 100_000,
        lambda text: spoiled(text, moves="0"),
        lambda text: spoiled(text, moves=None),
        lambda text: spoiled(text, aces=["wrap"]),
        lambda text: spoiled(text, cards="AS" * 52),
        lambda text: spoiled(text, number=7),
    ],
)
def test_a_damaged_game_is_set_aside_and_the_rest_loads(page, spoil):
    play_through(page, LOST)
    storage = page.device.storage
    storage[GAME_KEY] = damaged = spoil(storage[GAME_KEY])
    page = new_tab(page)
    assert "set aside" in page.notice
    assert [text for key, text in storage.items() if ".damaged." in key] == [damaged]
    assert (page.state, page["best"]["text"]) == ("playing", LOST.score)
    assert new_tab(page).notice == ""


@pytest.mark.parametrize("spoilt", ["9999", "{", None])
@pytest.mark.parametrize("erased", [False, True])
def test_best_never_falls_when_its_record_is_spoiled_during_a_game(page, spoilt, erased):
    play_through(page, WON)
    if erased:  # Then only the open page knows it.
        page.do("erase_statistics")
    set_up(page, Game(LOST.deal).play(*LOST.moves[:-1]))
    page.device.storage["tripeaks.v4.best"] = spoilt
    if spoilt is None:
        del page.device.storage["tripeaks.v4.best"]
    play(page, LOST.moves[-1])
    assert (page["best"]["text"], new_tab(page)["best"]["text"]) == (477, 477)
    assert page["new-best"]["hidden"]


def test_a_damaged_best_score_is_mended_from_the_results(page):
    play_through(page, WON)
    page.device.storage["tripeaks.v4.best"] = "9999"
    assert new_tab(page)["best"]["text"] == 477


@pytest.mark.parametrize("fault", [AttributeError, TypeError, KeyError, ValueError])
def test_a_fault_of_ours_surfaces_and_sets_nothing_aside(page, monkeypatch, fault):
    play(page, "draw")
    before = dict(page.device.storage)
    monkeypatch.setattr(Game, "play", Mock(side_effect=fault))
    with pytest.raises(fault):
        new_tab(page)
    assert page.device.storage == before


def test_what_was_set_aside_comes_back_once_it_can_be_read(page, monkeypatch):
    play(page, "draw", "draw")
    with monkeypatch.context() as faulty_build:
        faulty_build.setattr(Game, "play", Mock(side_effect=IllegalMoveError))
        assert "set aside" in new_tab(page).notice
    mended = new_tab(page, "#deal=1")
    press(mended, "open", "Classic")
    assert position(mended) == position(page)
    assert not [key for key in page.device.storage if "damaged" in key]


@pytest.mark.parametrize("link", ["#classic", "#deal=1", "#daily"])
@pytest.mark.parametrize("spoilt", [None, "{"])
def test_a_finished_game_gives_its_result_again(page, link, spoilt):
    page.do("open_link", link=link)
    page.play_out()
    mode, before = page["page"]["data-mode"], figures(page)
    page.do("open_link", link="#helper")
    [key] = (key for key in page.device.storage if ".result." in key)
    del page.device.storage[key]
    page.device.storage |= {key: spoilt} if spoilt else {}
    assert figures(page.reloaded(), mode=mode) == before


def test_the_calendar_and_the_streak_count_a_daily_whose_result_is_missing(page):
    page.do("open_link", link="#daily=2026-12-24")
    page.play_out()
    page.do("choose_mode", mode="classic")
    del page.device.storage["tripeaks.v4.result.dw.2026-12-24"]
    assert new_tab(page, "#daily")["caption"]["text"].startswith("1")


YEAR = 365 * 24 * 3_600_000


@pytest.mark.parametrize("abandon", [False, True])
def test_a_clock_that_was_a_year_ahead_leaves_the_results_in_order(page, abandon):
    page.device.clock += YEAR
    if abandon:
        play(page, "draw")
        page.do("new_game")
        play(page, "draw")
    else:
        play_through(page, LOST)
    old_file = export(page)
    page.device.clock -= YEAR
    play_through(page, WON)
    import_text(page, old_file)
    assert figures(page)["Win streak"] == "1"
    page.device.clock += YEAR + 60_000
    assert figures(page)["Win streak"] == "1"
    assert {row["game"]["text"].split(", ")[1] for row in page["games"]["rows"]} == {"365 days ago"}


def test_a_clock_that_was_a_year_ahead_leaves_the_games_in_order_and_no_daily_open(page):
    page.device.clock += YEAR
    page.device.day = "2027-12-25"
    for link in ("#daily", "#deal=1", "#deal=2"):
        page.do("open_link", link=link)
    page.device.clock -= YEAR
    page.device.day = "2026-12-25"
    for link in ("#deal=3", "#deal=1"):
        visit(page, link, "draw")
    page.do("open_link", link="#daily=2027-12-25")
    assert page["day"]["data-day"] == "2026-12-25"
    rows = [(title[-1], row["progress"]["text"].split(", ")[-1]) for title, row in listed(page)]
    assert rows == [("1", "just now"), ("3", "just now"), ("2", "some time ago")]


def test_a_clock_that_has_been_reset_redates_nothing(page):
    play_through(page, WON)
    before, page.device.clock = dict(page.device.storage), 0
    play_through(page, LOST)
    assert all(page.device.storage[key] == before[key] for key in before if ".result." in key)


def test_erasing_statistics_keeps_best_and_unfinished_games_and_an_export_undoes_it(page):
    play_through(page, WON)
    other = new_tab(page)
    for link in ("#daily", "#deal=1"):
        page.do("open_link", link=link)
        page.play_out()
    before, file = visit(page, "#deal=2", "draw"), export(page)
    page.do("erase_statistics")
    other.do("refresh")

    def finished():
        modes = "classic", "practice", "daily"
        return [figures(page.reloaded(), mode=mode)["Finished"] for mode in modes]

    assert (finished(), position(page), other["best"]["text"]) == (["0"] * 3, before, 477)
    import_text(page, file)
    assert finished() == ["1"] * 3


def test_erasing_statistics_is_the_way_out_of_full_storage():
    device = Brimming(long_history(30))
    page = HeadlessPage(device)
    play(page, "draw")
    assert (page["notice-erase"]["hidden"], page["notice-export"]["hidden"]) == (False, False)
    page.do("erase_statistics")
    assert (page["notice-erase"]["hidden"], position(new_tab(page))) == (True, position(page))


def test_a_damaged_save_stays_where_it_is_until_it_can_be_set_aside():
    device = MemoryDevice(storage=saved(LOST) | {GAME_KEY: "{"})
    device.full = True
    page = HeadlessPage(device)
    play(page, "draw")
    assert device.storage[GAME_KEY] == "{"
    device.full = False
    play(page, "draw")
    assert [text for key, text in device.storage.items() if ".damaged." in key] == ["{"]


def test_with_storage_full_the_game_plays_says_so_once_and_catches_up():
    page = page_with(Game(LOST.deal))
    page.device.full = True
    assert sum("won't let the game save" in play(page, move)["say"] for move in LOST.moves) == 1
    assert page.state == "lost"
    page.device.full = False
    page.do("new_game")
    assert figures(new_tab(page))["Top score"] == str(LOST.score)


def test_10000_results_are_small_and_never_gone_through_and_500_keep_their_moves():
    device = MemoryDevice(storage=(storage := long_history(10_000)))
    device.clock *= 2
    device.stored = Mock(wraps=device.stored)
    HeadlessPage(device).play_out()
    assert "result" not in str(device.stored.call_args_list)
    assert size_of(storage) < 1_000_000
    results = sorted(json.loads(text) for key, text in storage.items() if ".result." in key)
    assert [len(result) > 4 for result in results] == [False] * 9_501 + [True] * 500


def test_a_game_on_the_table_outlives_the_wiping_of_storage(page):
    play(page, "draw")
    page.device.storage.clear()
    play(page, "draw")
    assert new_tab(page)["stock-count"]["text"] == 21


def test_keeping_the_view_as_the_page_closes_changes_neither_storage_nor_the_address():
    page = page_with(Game(LOST.deal))
    page.device.storage[GAME_KEY] = "{"
    before = dict(page.device.storage)
    assert page.send("snapshot").keys() == {"busy", "snapshot"}
    assert page.device.storage == before

import json
from unittest.mock import Mock

import pytest

from games import LOST, PERFECT_DEAL, PERFECT_MOVES, WON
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
    titles,
)
from support.browser import saved
from support.headless import HeadlessPage, MemoryDevice
from support.history import first_move_game, long_history
from tripeaks import Deal, Game, IllegalMoveError
from tripeaks.app.storage.games import game_record
from tripeaks.app.table import CLASSIC

GAME_KEY = game_record(CLASSIC.play(LOST).id).key


def test_a_reload_resumes_the_exact_position():
    page = page_with(Game(Deal.numbered(1), "strict"))
    play(page, "draw", 19, 26)
    assert new_tab(page).elements == page.elements


def test_a_game_counts_once_whatever_is_new_tab(page):
    play_through(page, WON)
    page = page.reloaded().reloaded()
    page.do("new_game")
    assert figures(page) == {
        "Finished": "1",
        "Won": "1",
        "Abandoned": "0",
        "Win streak": "1",
        "Best streak": "1",
        "Top score": "477",
        "Longest run": "28",
    }
    assert figures(page, aces="strict")["Finished"] == "0"


def test_an_abandoned_game_ends_a_streak_and_its_score_counts_nowhere(page):
    won = next(
        game for n in range(1, 99) if (game := first_move_game(Deal.numbered(n))).state == "won"
    )
    play_through(page, won)
    page.do("new_game")
    page.do("new_game")
    assert (figures(page)["Abandoned"], figures(page)["Win streak"]) == ("0", "1")
    set_up(page, Game(PERFECT_DEAL).play(*PERFECT_MOVES[:27]))
    page.do("choose_aces", value="strict")
    play(page, "draw")
    after = figures(page, aces="wrap")
    assert (after["Abandoned"], after["Win streak"], after["Best streak"]) == ("1", "0", "1")
    assert after["Top score"] == str(won.score) == str(page["best"]["text"])


def test_two_tabs_share_one_game_and_one_best_score(page):
    other = new_tab(page)
    play_through(page, WON)
    play_through(other, LOST)
    page.do("refresh")
    assert page["best"]["text"] == other["best"]["text"] == 477
    assert (page.state, figures(page)["Finished"]) == ("lost", "2")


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
        page.do("open_link", link=link)
        play(page, "draw")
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
    page.do("open_link", link="#deal=2")
    play(page, "draw")
    before, file = position(page), export(page)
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


def test_10000_results_fit_in_a_million_characters_and_500_keep_their_moves():
    page = HeadlessPage(MemoryDevice(storage=long_history(10_000)))
    page.device.clock *= 2
    page.play_out()
    storage = page.device.storage
    assert sum(len(key) + len(text) for key, text in storage.items()) < 1_000_000
    results = [json.loads(text) for key, text in storage.items() if ".result." in key]
    results.sort()
    assert [len(result) > 4 for result in results] == [False] * 9_501 + [True] * 500


def test_a_start_and_a_game_never_go_through_the_results():
    device = MemoryDevice(storage=long_history(600))
    device.clock *= 2
    stored = device.stored
    device.stored = lambda *starts: (
        pytest.fail(starts[0]) if "result" in starts[0] else stored(*starts)
    )
    page = HeadlessPage(device)
    page.play_out()
    assert page.state != "playing"


def test_moves_that_found_no_room_are_stored_once_there_is_some_and_the_warning_goes(page):
    page.do("choose_mode", mode="daily")
    play(page, "draw")
    page.device.full = True
    play(page, *["draw"] * 5)
    daily = position(page)
    assert "won't let the game save" in page.notice
    page.device.full = False
    page.do("choose_mode", mode="classic")
    play(page, "draw")
    assert (page["notice"]["hidden"], position(new_tab(page, "#daily"))) == (True, daily)


def test_unsaved_moves_never_overwrite_another_tabs_and_are_kept_beside_them():
    page = page_with(Game(LOST.deal))
    other = new_tab(page)
    page.device.full = True
    play(page, 26, 19)
    page.device.full = False
    play(other, "draw")
    page.do("refresh")
    assert (position(page), titles(other)) == (position(other), ["Practice, a deal with no number"])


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

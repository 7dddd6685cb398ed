import json

import pytest

from builder.headless import HeadlessPage, MemoryDevice
from games import LOST, PERFECT_DEAL, PERFECT_MOVES, WON
from pages import figures, new_tab, page_with, play, play_through, position, set_up, titles
from tools.browser import saved
from tools.history import first_move_game, long_history
from tripeaks import Deal, Game
from tripeaks.app.modes import CLASSIC
from tripeaks.app.storage.games import game_record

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
    envelope = json.loads(text)
    return json.dumps({**envelope, "data": {**envelope["data"], **changes}})


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "",
        lambda text: "null",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"version":2', '"version":0'),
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


def test_a_damaged_best_score_is_mended_from_the_results(page):
    play_through(page, WON)
    page.device.storage["tripeaks.v1.best"] = '{"version":1,"data":9999}'
    assert new_tab(page)["best"]["text"] == 477


def test_a_damaged_save_stays_where_it_is_until_it_can_be_set_aside():
    device = MemoryDevice(storage=saved(LOST) | {GAME_KEY: "{"})
    device.full = True
    page = HeadlessPage(device)
    play(page, "draw")
    assert device.storage[GAME_KEY] == "{"
    device.full = False
    play(page, "draw")
    assert [text for key, text in device.storage.items() if ".damaged." in key] == ["{"]


def test_a_newer_save_is_never_overwritten_even_if_it_appears_during_play():
    page = page_with(Game(LOST.deal))
    newer = dict.fromkeys([GAME_KEY, "tripeaks.v1.best"], '{"version":3,"data":"?"}')
    page.device.storage.update(newer)
    assert "newer version" in page.do("draw")["say"]
    page.play_out()
    assert page["best"]["text"] == page["score"]["text"]
    assert newer.items() <= page.device.storage.items()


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
    results = [json.loads(text)["data"] for key, text in storage.items() if ".result." in key]
    results.sort()
    assert [len(result) > 4 for result in results] == [False] * 9_501 + [True] * 500


def test_a_start_and_a_game_never_go_through_the_results():
    device = MemoryDevice(storage=long_history(600))
    stored = device.stored
    device.stored = lambda prefix: pytest.fail(prefix) if "result" in prefix else stored(prefix)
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

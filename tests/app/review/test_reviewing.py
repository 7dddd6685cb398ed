import json
import re

import pytest

from games import LOST, WON
from pages import figures, new_tab, play, play_through
from support.headless import HeadlessPage, MemoryDevice
from support.history import long_history
from tripeaks.app.core import parse_moves
from tripeaks.game.rules import rewound


@pytest.fixture
def page(page):
    play_through(page, LOST)
    return page


def marks(page):
    return {
        look["data-mark"]: name for name, look in page.elements.items() if look.get("data-mark")
    }


def records(page):
    return {
        key: text for key, text in page.device.storage.items() if "result" in key or "best" in key
    }


def test_it_opens_just_before_the_turning_point_with_both_moves_marked(page):
    page.do("review")
    assert (page["verdict"]["data-verdict"], page["verdict"]["data-move"]) == ("missed", 24)
    assert page["waste"]["data-card"] == str(rewound(LOST, 23).waste)
    page.do("reveal")
    page.do("go_to", value=23)
    assert marks(page).keys() == {"played", "wins"}
    assert marks(page)["played"] == f"slot-{LOST.moves[23]}"
    assert page["timeline"]["aria-valuetext"].startswith("Move 24")


def test_keys_step_through_it_and_taps_change_nothing(page):
    page.do("review")
    before = dict(page.device.storage)
    for key, at in (("ArrowLeft", 22), ("Home", 0), ("ArrowLeft", 0), ("End", 50), ("Home", 0)):
        page.do("key", name=key)
        assert page["score"]["text"] == rewound(LOST, at).score
    play(page, 26, "draw")
    page.do("key", name="Escape")
    assert (page["score"]["text"], page.device.storage) == (LOST.score, before)
    assert page["verdict"]["data-verdict"] is None


def test_the_best_line_plays_out_with_its_beeps(page):
    page.do("review")
    reply, beeps = page.do("watch"), []
    while "later" in reply:
        reply = page.do("tick")
        beeps += [reply["beep"]] if "beep" in reply else []
    assert (page["score"]["text"], len(beeps), beeps[0]) == (142, 28, 465)


def test_the_best_line_goes_on_from_where_it_was_paused(page):
    for command in ("review", "watch", "tick"):
        page.do(command)
    assert page["play-on"]["hidden"] is True
    page.do("step", by=1)
    assert ("later" in page.do("tick"), page["play-on"]["hidden"]) == (False, False)
    assert ("later" in page.do("play_on"), page["play-on"]["hidden"]) == (True, True)
    assert page["step-caption"]["text"].startswith("The best line, after move 3 of")


def test_trying_again_starts_at_the_position_shown_and_changes_no_record(page):
    before = records(page)
    page.do("review")
    page.do("retry")
    assert (page["page"]["data-mode"], page["score"]["text"]) == (
        "practice",
        rewound(LOST, 23).score,
    )
    page.play_out()
    page.do("review")
    page.do("retry")
    page.do("new_game")
    assert records(page) == before


@pytest.mark.parametrize("steps", [0, 3, 40, 200])
def test_leaving_halfway_is_safe(page, steps):
    page.send("review")
    for _ in range(steps):
        page.send("work")
    page.do("new_game")
    assert (page.state, page["review-panel"]["hidden"], page["score"]["text"]) == (
        "playing",
        True,
        0,
    )


def test_a_recent_game_opens_from_the_statistics_and_leaves_the_game_in_progress(page):
    play_through(page, WON)
    page.do("new_game")
    play(page, "draw")
    figures(page)
    for row, verdict in zip(page["games"]["rows"], ("won", "missed"), strict=True):
        page.do("review", result=json.loads(row["game"]["data-command"])["result"])
        assert page["verdict"]["data-verdict"] == verdict
    assert page["which-game"]["text"].startswith("Classic: 46 points, ")
    assert page.do("close_review")["open"] == "statistics"
    assert (page.state, page["stock-count"]["text"], len(page["games"]["rows"])) == (
        "playing",
        22,
        2,
    )


def test_every_game_that_is_kept_can_be_reviewed():
    page = HeadlessPage(MemoryDevice(storage=long_history(30)))
    figures(page)
    page.click(page["games"]["rows"][29]["game"])
    assert (len(page["games"]["rows"]), page["verdict"]["data-move"]) == (30, 24)


def test_open_statistics_follow_a_game_that_ends_in_another_tab(page):
    figures(page)
    play_through(new_tab(page), WON)
    page.do("refresh", panel="statistics")
    assert len(page["games"]["rows"]) == 2


def test_statistics_are_counted_again_when_a_review_closes_to_them(page):
    figures(page)
    page.click(page["games"]["rows"][0]["game"])
    play_through(new_tab(page), WON)
    page.do("close_review")
    assert len(page["games"]["rows"]) == 2


def test_it_opens_with_the_answer_and_says_when_a_retry_cannot_be_won(page):
    page.do("review")
    assert (page["verdict"]["text"], page["retry"]["class"]) == ("You could have won", "primary")
    assert page["retry"]["text"] == "Try again from here"
    for at in range(len(LOST.moves)):
        page.do("go_to", value=at)
        assert len(marks(page)) <= 2
        assert ("can't be won" in page["retry"]["text"]) == (at > 23)
    page.do("retry")
    assert page["note"]["text"].startswith("No, it can't be won now")


def test_two_retries_of_one_game_are_two_games(page):
    goes = set()
    for _ in range(2):
        page.do("choose_mode", mode="classic")
        page.do("retry")
        play(page, "draw")
        goes.add(page.app.state.play.id)
    assert len(goes) == 2


def test_it_speaks_its_summary_and_each_step_and_a_step_on_is_a_move(page):
    assert page.do("review")["say"].startswith("You could have won. It could be won until move 24")
    assert page["game-skill"]["text"].startswith("Play like this")
    page.do("go_to", value=0)
    on, back = page.do("step", by=1), page.do("step", by=-1)
    assert (on["motions"][0], "motions" in back) == (["fly", "slot-26", ""], False)
    assert back["say"] == page["step-caption"]["text"]
    assert back["say"].startswith("Move 1 of 50: you took the 6 of clubs.")
    assert page.do("key", name="x")["ignored"] is True
    assert play(page, 26)["motions"] == [["shake", "slot-26", ""]]
    assert page["step-caption"]["text"].startswith("This is the review.")
    assert page.do("choose_language", catalogue={})["say"].startswith("This is the review.")
    assert page.do("close_review")["say"].startswith("Review closed. There are no moves left")


def test_a_position_chosen_while_it_fills_in_stays(page):
    page.send("review")
    while page["review-panel"]["hidden"]:
        page.send("work")
    page.do("go_to", value=5)
    assert (page["timeline"]["value"], page["verdict"]["data-busy"]) == ("5", False)


def test_the_best_line_starts_at_its_start_while_the_review_fills_in(page):
    page.send("review")
    while page.elements.get("watch", {}).get("aria-disabled", True):
        page.send("work")
    page.do("watch")
    assert page["step-caption"]["text"].startswith("The best line, after move 0 of")


def test_the_best_line_is_dealt_keeps_its_pace_and_leads_back_to_where_it_was_started(page):
    page.do("review")
    page.do("go_to", value=30)
    reply = page.do("watch")
    assert (reply["later"], reply["motions"]) == (["tick", 900], [["deal", "stock", ""]])
    assert (reply["say"][:22], page["retry"]["text"]) == (
        "Playing the best line.",
        "Try again from here",
    )
    assert page.do("tick")["later"] == ["tick", 450]
    assert "later" not in page.do("play_on")
    page.do("step", by=0)
    assert page.do("play_on")["focus"] == "watch"
    page.do("watch")
    assert (page["cursor"]["--at"], page["score"]["text"]) == (0.6, rewound(LOST, 30).score)


def test_the_first_sentence_the_board_and_a_retry_are_all_at_one_move():
    moves = "21 25 d 20 27 22 23 d 11 d 19 d d 24 14 d d d 10 d d d 4 d 12 d 13 d 15 d 5 d d 26 17"
    moves = parse_moves(f"{moves} 18 16 9 7 d 6 1 8 3 d d d d 0 d")
    page = HeadlessPage(MemoryDevice(), link="#deal=9")
    play(page, *moves)
    page.do("review")
    number, words = page["verdict"]["data-move"], page["why"]["text"]
    assert re.findall(r"move (\d+)|%", words) == [str(number)]
    assert page["details"]["aria-expanded"] == "false"
    page.do("step", by=1)
    assert re.findall(r"(?i)move (\d+)|%", page["why"]["text"]) == [str(number + 1)]
    page.do("details")
    assert (page["why"]["data-aside"], "%" in page["step-caption"]["text"]) == (True, True)
    page.do("step", by=-1)
    page.do("retry")
    assert page.app.state.play.game.moves == moves[: number - 1]

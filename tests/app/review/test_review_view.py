"""The review's chart and panel, and the drill's, from findings that are made up."""

import json
from dataclasses import replace

import pytest

from games import LOST, WON
from tripeaks import Solution
from tripeaks.app.core import Screen, State
from tripeaks.app.review.drilling import Drill
from tripeaks.app.review.reviewing import Reviewing
from tripeaks.app.review.view import review_view
from tripeaks.app.table import CLASSIC
from tripeaks.coach.reasons import Reason
from tripeaks.game.rules import positions_of
from tripeaks.review.findings import Review
from tripeaks.review.slips import Slip

# The game has 50 moves. Its first two take slots 26 and 19, and its third is a draw.
SLIP = Slip(2, "draw", Reason("only-take"), 1200, "wins")
CHANCES = [10_000, 7_500, 2_500] + [0] * 48


def missed(**others):
    return Review(LOST, "missed", 3, 24, "hidden", **{"slips": [SLIP], "chances": CHANCES} | others)


def view(findings, at=0, rebuff="", **others):
    shown = Reviewing(
        CLASSIC.play(findings.game), findings, positions_of(findings.game), at, None, 0
    )
    return Screen().changes_to(review_view(replace(shown, **others), rebuff))


def marks(page):
    return {name: look["data-mark"] for name, look in page.items() if look.get("data-mark")}


def test_the_chart_runs_from_the_first_move_to_the_last_with_certainty_at_its_top():
    page = view(missed(), at=10)
    line = page["chance-line"]["points"]
    assert line.startswith("0.0,0.0 2.0,25.0 4.0,75.0 6.0,100.0 ")
    assert line.endswith(" 100.0,100.0")
    assert page["chance-area"]["points"] == f"0,100 {line} 100,100"
    assert page["slip-marks"]["rows"] == [{"mark": {"--at": 1 / 50, "--chance": 0.75}}]
    assert page["turning-mark"] == {"hidden": False, "--at": 2 / 50}
    assert (page["cursor"], page["chart"]) == (
        {"hidden": False, "--at": 0.2},
        {"data-aside": False},
    )
    assert (page["timeline"]["max"], page["timeline"]["value"]) == (50, "10")


def test_a_review_that_has_found_nothing_yet_shows_nothing_and_is_busy():
    page = view(Review(LOST))
    assert (page["chance-area"]["points"], page["turning-mark"]) == (
        "",
        {"hidden": True, "--at": 0},
    )
    assert (page["verdict"]["text"], page["verdict"]["data-busy"]) == (
        "Looking through the game…",
        True,
    )
    assert [page[name]["text"] for name in ("which-game", "lesson", "why", "game-skill")] == [
        ""
    ] * 4
    assert (page["watch"]["aria-disabled"], page["drill"]["hidden"]) == ("true", True)
    assert page["retry"]["text"] == "Try again from here"


def test_a_finished_review_tells_the_skill_and_offers_the_best_line():
    page = view(missed(solution=Solution(True, 142, 28, (26,))), skill=0.4)
    assert (page["verdict"]["data-busy"], page["watch"]["aria-disabled"]) == (False, None)
    assert page["game-skill"]["text"] == "Play like this wins very roughly 40% of deals."
    assert view(missed(solution=Solution(False, None, 0, ())))["watch"]["aria-disabled"] == "true"


@pytest.mark.parametrize(
    ("findings", "main"),
    [(missed(), "retry"), (missed(slips=[]), "retry"), (Review(WON, "won", slips=[]), "watch")],
)
def test_there_is_one_main_action(findings, main):
    page = view(findings)
    assert [name for name in ("retry", "watch") if page[name]["class"] == "primary"] == [main]
    assert page["drill"]["hidden"] == page["reveal"]["hidden"] == (not findings.slips)


@pytest.mark.parametrize(("at", "current"), [(0, None), (1, "step"), (2, None)])
def test_a_slip_leads_to_the_position_before_it_and_is_current_there(at, current):
    [row] = view(missed(), at)["slips"]["rows"]
    assert (row["slip"]["text"], row["slip"]["aria-current"]) == ("Move 2: about −12%", current)
    assert json.loads(row["slip"]["data-command"]) == {"do": "go_to", "value": 1}


def test_the_move_played_is_marked_and_the_better_one_once_it_is_told():
    assert marks(view(missed(), 1)) == {"slot-19": "played"}
    assert marks(view(missed(), 1, told={2})) == {"slot-19": "played", "stock": "better"}
    assert marks(view(missed(), 2)) == {"stock": "played", "slot-24": "wins"}
    assert marks(view(missed(), 50)) == {}


def test_the_best_line_has_no_marks_and_leaves_the_chart_aside():
    page = view(missed(), 1, back=7)
    assert (marks(page), page["chart"], page["cursor"]) == (
        {},
        {"data-aside": True},
        {"hidden": True},
    )
    assert (page["watch"]["text"], page["slips"]["rows"][0]["slip"]["aria-current"]) == (
        "Your game",
        None,
    )
    assert [view(missed(), at, back=7)["play-on"]["hidden"] for at in (49, 50)] == [False, True]


def test_a_refusal_takes_the_captions_place():
    assert view(missed(), rebuff="No.")["step-caption"]["text"] == "No."


@pytest.mark.parametrize(
    ("progress", "marked", "said", "right"),
    [
        ({}, {}, "Tap a card, or the stock.", None),
        ({"answer": 19}, {"slot-19": "played"}, "Thinking…", None),
        (
            {"answer": 19, "fault": SLIP, "judged": True},
            {"slot-19": "played"},
            "There is a better move. A clue to it: “The only move left.”",
            "false",
        ),
        (
            {"answer": "draw", "judged": True, "solved": True},
            {"stock": "better"},
            "Right! The only move left.",
            "true",
        ),
        (
            {"answer": 19, "judged": True, "solved": True},
            {"slot-19": "played", "stock": "better"},
            "Right! That is about as good as Hint's move, drawing.",
            "true",
        ),
        (
            {"answer": 19, "solved": True},
            {"slot-19": "played", "stock": "better"},
            "Thinking…",
            None,
        ),
        ({"solved": True}, {"stock": "better"}, "Better: drawing. The only move left.", None),
    ],
)
def test_the_drill_shows_each_stage_of_an_answer(progress, marked, said, right):
    asked, state = Drill([(LOST, SLIP)], **progress), State(None, CLASSIC.play(LOST))
    page = Screen().changes_to(asked.scene(state).view)
    assert (marks(page), page["answer"]) == (marked, {"text": said, "data-right": right})
    assert page["show-answer"]["hidden"] == asked.solved != page["next-slip"]["hidden"]
    refused = Screen().changes_to(asked.scene(state.rebuffing(lambda: "No.")).view)
    assert refused["answer"] == {"text": "No.", "data-right": None}

"""What the helper says of a goal and of a plan, from advice that is made up."""

import pytest

from games import WON
from tripeaks.app.helper import plans, words
from tripeaks.app.helper import words as helper
from tripeaks.app.helper.session import Session
from tripeaks.game.goals import Goal
from tripeaks.helper.facts import Follow, Lost, Rewind
from tripeaks.helper.notes import notes_from

# The base and the waste of deal 1.
OPENING = [f"{at}={letter}" for at, letter in enumerate("Q5J9KQ32685", 18)]
START, PLAYED = notes_from(OPENING), notes_from([*OPENING, "26", "19", "d", "29=4"])
PLAY = "Play this in the other app"


@pytest.mark.parametrize(
    ("goal", "line", "progress", "reached"),
    [
        (Goal(), "clear the board", "28 of 28", ": the board is clear"),
        (Goal("score"), "the top score", "477 points", " with 477 points, the most"),
        (Goal("score", target=1), "1 point", "477 of 1", " with 477 points."),
        (Goal("K"), "the most kings", "2 kings", " with 2 kings, the most"),
        (Goal("7", target=2), "two 7s", "2 of two 7s", " with two 7s."),
    ],
)
def test_a_goal_is_named_before_during_and_after(goal, line, progress, reached):
    own = Session(START._replace(game=WON), goal)
    assert (words.goal_line(own), words.progress(goal, WON)) == (f"Goal: {line}", progress)
    assert words.reached(own).startswith(f"You won{reached}")


@pytest.mark.parametrize(
    ("goal", "aces", "most", "end"),
    [
        (Goal(), "strict", 27, " Aces do not wrap."),
        (Goal("K"), "wrap", None, ""),
        (Goal("K"), "strict", 0, " The most is 0 kings. Aces do not wrap."),
    ],
)
def test_a_goal_out_of_reach_names_the_aces_and_any_most(goal, aces, most, end):
    said = plans.counsel(START.after(aces), goal, Lost(most))
    assert said == f"With the cards you entered, the goal is out of reach.{end}"


@pytest.mark.parametrize(
    ("advice", "said"),
    [
        (Follow(True, (26,), None), f"{PLAY}. The goal is certain. Take the 6 (base, card 9)."),
        (
            Follow(False, ("draw", "draw"), 28),
            f"{PLAY}, then enter the last card drawn. Draw 2 cards.",
        ),
        (
            Follow(False, ("draw", 24, 25), 27),
            f"{PLAY}, then enter the card at the “?”. Draw, Take the 3 (base, card 7), "
            "Take the 2 (base, card 8). Which card is that (base, card 10)?",
        ),
    ],
)
def test_a_plan_is_spoken_step_by_step_and_ends_with_its_question(advice, said):
    assert plans.spoken_advice(START, Goal("K"), advice) == said


def test_a_plan_of_over_three_steps_says_how_long_it_is():
    said = plans.counsel(START, Goal(), Follow(False, (26, "draw", "draw", 24, 25), None))
    assert said == f"{PLAY}. 4 steps in all."


def test_moves_that_a_correction_cost_are_undone_with_those_of_a_rewind():
    assert plans.counsel(PLAYED._replace(dropped=2), Goal(), Rewind(2)) == (
        "Undo 4 moves in the other app. "
        "Stop at this waste card: 6, with 23 in the stock and 27 on the peaks. "
        "If undo costs or is missing, restart."
    )
    told = (
        "The last 2 moves no longer hold. Undo them in the other app. Go right back to the start."
    )
    notes = START._replace(dropped=2)
    assert plans.counsel(notes, Goal(), Follow(False, (26,), None)) == f"{told} {PLAY}."
    assert helper.situation(notes) == f"{told} Thinking…"


def test_an_earlier_draw_is_asked_for_by_its_number():
    notes = START._replace(moves=("draw", "draw"))
    assert helper.situation(notes) == "Which card was draw number 1?"

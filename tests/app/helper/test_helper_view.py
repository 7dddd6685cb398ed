"""The helper's table, from advice that is made up."""

import json
from datetime import date

import pytest

from tripeaks.app.core import Found, Screen, State, Tab
from tripeaks.app.helper import HELPER
from tripeaks.app.helper.session import new_play
from tripeaks.app.table.page import page_view
from tripeaks.game.goals import Goal
from tripeaks.helper.facts import Follow, Lost, Rewind

# The base and the waste of deal 1.
OPENING = ["wrap", *(f"{at}={letter}" for at, letter in enumerate("Q5J9KQ32685", 18))]


def view(entries, advice=None, **others):
    play = new_play(HELPER, 0, entries)
    play = play._replace(own=play.own._replace(**others))
    state = State(Tab("", date(2026, 12, 25), {}), play, found=Found(answer=advice))
    return Screen().changes_to(page_view(state, HELPER.scene(state)))


def having(page, hook):
    return {name: look[hook] for name, look in page.items() if look.get(hook)}


def sent(look):
    return json.loads(look["data-command"])


def test_the_pad_has_a_key_for_each_rank():
    page = view(["wrap"])
    keys = [row["rank"] for row in page["pad"]["rows"]]
    assert " ".join(key["text"] for key in keys) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert (keys[11]["aria-label"], sent(keys[11])) == ("queen", {"do": "tell_rank", "rank": 11})
    assert (page["take-back"]["aria-disabled"], page["none-told"]["hidden"]) == ("true", False)
    assert (page["run"]["hidden"], page["pad"]["data-waiting"]) == (True, False)


def test_the_cards_told_are_listed_the_latest_first_and_a_tap_forgets_one():
    page = view(OPENING[:3])
    rows = page["told"]["rows"]
    assert [(row["place"]["text"], row["rank"]["text"]) for row in rows] == [
        ("base, card 2", "5"),
        ("base, card 1", "queen"),
    ]
    assert sent(rows[0]["card"]) == {"do": "forget_card", "position": 19}
    assert (view(OPENING[:2])["take-back"]["aria-disabled"], page["none-told"]["hidden"]) == (
        None,
        True,
    )


def test_the_pad_waits_while_the_helper_thinks():
    page = view(OPENING)
    assert (page["pad"]["hidden"], page["pad"]["data-waiting"]) == (False, True)
    assert (page["note"]["text"], page["plan"]["hidden"]) == ("Thinking…", True)


@pytest.mark.parametrize(("asks", "named"), [(30, "waste"), (None, None)])
def test_a_plan_is_numbered_and_is_confirmed_by_the_pad_or_else_by_its_button(asks, named):
    page = view(OPENING, Follow(False, (26, "draw", "draw", 24, "draw"), asks))
    numbers = {"slot-26": "1", "stock": "2", "slot-24": "3"}
    assert (having(page, "data-step"), having(page, "data-mark")) == (numbers, {"slot-26": "hint"})
    assert (page["plan"]["data-asks"], page["plan"]["hidden"]) == (named, False)
    assert (page["pad"]["hidden"], page["plan-done"]["hidden"]) == (not asks, bool(asks))
    whole = {"do": "follow_plan", "entries": 12, "moves": 5}
    assert (sent(page["plan-done"]), sent(page["pad"]["rows"][2]["rank"])) == (
        whole,
        whole | {"rank": 2},
    )
    step = page["plan"]["rows"][1]["step"]
    assert (step["aria-label"], sent(step)) == (
        "Draw 2 cards: I have played up to here",
        whole | {"moves": 3},
    )


def test_every_card_that_a_plan_turns_over_is_marked_to_be_read_in_one_visit():
    page = view(OPENING, Follow(False, (26, 24, 25), 15))
    assert [name for name, it in having(page, "data-step").items() if it == "?"] == [
        "slot-15",
        "slot-16",
    ]
    assert (page["plan"]["data-asks"], "both" in page["note"]["text"]) == (15, True)


@pytest.mark.parametrize(("back", "restart_hidden"), [(1, False), (2, True)])
def test_a_rewind_to_the_start_needs_no_button_for_a_restart(back, restart_hidden):
    page = view([*OPENING, "26", "19"], Rewind(back))
    assert page["rewind"] == {"hidden": False, "data-moves": back}
    assert (page["restarted"]["hidden"], page["pad"]["hidden"]) == (restart_hidden, True)


@pytest.mark.parametrize("aces", ["wrap", "strict"])
def test_a_lost_deal_offers_wrapping_aces_only_where_they_are_off(aces):
    page = view([aces, *OPENING[1:]], Lost())
    assert (page["page"]["data-state"], page["wrap"]["hidden"]) == ("lost", aces == "wrap")
    assert (page["rewind"]["hidden"], page["restarted"]["hidden"]) == (True, True)


@pytest.mark.parametrize(
    ("goal", "hidden", "target"),
    [
        (Goal(), [True, True], ""),
        (Goal("K", target=3), [True, False], "3"),
        (Goal("score", "microsoft"), [False, False], ""),
    ],
)
def test_the_goals_panel_asks_only_what_the_goal_needs(goal, hidden, target):
    page = view(OPENING, goal=goal)
    assert [page[name]["hidden"] for name in ("scoring-choice", "target-choice")] == hidden
    fields = [page[name]["value"] for name in ("goal", "scoring", "target")]
    assert fields == [goal.kind, goal.scoring, target]
    choices = [tuple(row["kind"].values()) for row in page["goal"]["rows"]]
    assert choices[:3] == [
        ("clear", "Clear the board"),
        ("score", "Earn a score"),
        ("A", "Take aces"),
    ]


def test_a_goal_that_is_met_ends_the_game_with_cards_left():
    page = view([*OPENING, "26"], goal=Goal("6", target=1))
    assert [page[name]["text"] for name in ("ending-title", "ending-detail", "note")] == [
        "Goal reached!",
        "You won with one 6.",
        "",
    ]
    assert (page["page"]["data-state"], page["pad"]["hidden"]) == ("won", True)

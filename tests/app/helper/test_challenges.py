"""Challenges of several deals, and the ways to fewer trips between two apps."""

import pytest

from pages import export, import_text, play
from support.challenges import follow, helper_for, take_challenge
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game
from tripeaks.game import Goal

pytestmark = pytest.mark.usefixtures("hasty_coach")

GAME, UNWINNABLE = Game(Deal.numbered(1)), Game(Deal.numbered(106), "strict")
POINTS = Goal("score", "microsoft", 90_000)


def pasted(page, game=GAME):
    page.do("chooser")
    page.do("choose_typed", text=game.deal.code)
    return page


def opened():
    page = HeadlessPage(MemoryDevice(), link="#helper")
    for letter in "Q5J9KQ32685":
        page.do("key", name=letter)
    return page


@pytest.mark.parametrize(("goal", "brought"), [(Goal(target=2), 1), (Goal("K", target=9), 3)])
def test_a_challenge_goes_on_from_deal_to_deal_until_its_target(goal, brought):
    deals = (Game(Deal.numbered(number)) for number in range(2, 9))
    assert len(take_challenge(goal, iter([UNWINNABLE, *deals]), brought)) > 1


@pytest.mark.parametrize(
    ("brought", "aim", "total"),
    [
        (0, "a clear board", 24_700),
        (55_300, "the target", 90_000),
        (55_299, "a clear board", 79_999),
    ],
)
def test_it_gives_a_board_up_only_for_the_target_and_clears_it_richly(brought, aim, total):
    page = pasted(helper_for(POINTS, brought))
    assert page["note"]["text"].startswith(f"Aim: {aim}.")
    assert (bool(follow(page, GAME).board), page["so-far"]["text"]) == (total == 90_000, total)


def test_the_total_outlives_a_reload_an_export_a_restart_a_correction_and_undo():
    follow(page := pasted(helper_for(POINTS, 5)), GAME)
    for _ in range(2):  # A double tap skips no deal.
        page.do("carry_on")
    other = HeadlessPage(MemoryDevice(1), link="#helper")
    import_text(other, export(page))
    play(page := pasted(other.reloaded()), 26)
    assert page["so-far"]["text"] == 24_805
    page.do("rewind", restarted=True)
    page.do("forget_card", position=26)
    assert page["so-far"]["text"] == 24_705
    for kind, total in (("K", 1), ("score", 24_705)):
        page.do("choose_goal", value=kind)
        assert page["so-far"]["text"] == total
    for _ in range(5):
        page.do("take_back")
    assert (page["so-far"]["text"], page["carry-on"]["hidden"]) == (24_705, False)


def test_the_whole_stock_is_asked_for_in_order_and_then_a_restart():
    (page := opened()).do("whole_stock")
    assert (page["plan"]["data-moves"], page["plan"]["data-asks"]) == ("draw", "waste")
    for card in GAME.deal.cards[29:]:
        page.send("key", name=str(card)[0])  # Faster than it can think.
    page.do("refresh")
    assert (page["rewind"]["data-moves"], page["whole-stock"]["hidden"]) == (23, True)
    assert follow(page, GAME.play(*["draw"] * 23)).state == "won"


def test_a_player_can_say_at_any_time_that_they_have_restarted():
    play(page := opened(), "draw")
    assert (page["waste"]["data-asked"], page["started-over"]["hidden"]) == (True, False)
    page.do("rewind", restarted=True)
    assert (page["stock-count"]["text"], page["plan"]["hidden"]) == (23, False)


def test_after_a_correction_it_says_which_moves_count_and_where_to_stand():
    play(page := opened(), 26)
    page.do("forget_card", position=18)
    page.do("key", name="j")
    assert page["note"]["text"].startswith(
        "Only moves confirmed here count. Undo any others. "
        "Stop at this waste card: 6, with 23 in the stock and 27 on the peaks."
    )


def test_a_score_out_of_reach_names_the_scoring_and_a_target_of_0_is_answered():
    (page := opened()).do("choose_goal", value="score")
    page.do("choose_target", value="0")
    assert page["target-error"]["text"].startswith("A target of 0 is met already.")
    page.do("choose_target", value="90000")
    assert (page.state, page["note"]["text"].endswith("Classic's scoring.")) == ("lost", True)
    page.do("explain")
    assert page["note"]["text"].startswith("Every line of moves was tried")

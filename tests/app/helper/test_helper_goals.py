"""The helper's plans and goals, as the page shows them."""

import re

import pytest

from pages import export, import_text, new_tab, play, position, titles
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game
from tripeaks.app.table.position import move_element
from tripeaks.game.rules import rewound

pytestmark = pytest.mark.usefixtures("hasty_coach")

GAME = Game(Deal.numbered(1))
# It can be won only while aces wrap.
NEEDS_WRAP = Deal.numbered(3)


def typed(deal=GAME.deal, unknown=(0, 1), aces="wrap"):
    page = HeadlessPage(MemoryDevice(), link="#practice")
    page.do("chooser", value=aces)
    cards = ("?" if at in unknown else str(card) for at, card in enumerate(deal.cards))
    page.do("choose_typed", text=" ".join(cards))
    return page


def pad(page, card):
    return page.click(page["pad"]["rows"][card.rank]["rank"])


def plan_of(page):
    return [each if each == "draw" else int(each) for each in page["plan"]["data-moves"].split()]


def tap(page, game):
    """Do as it says in the other app, and then one tap here."""
    asked = [name for name, look in page.elements.items() if look.get("data-asked")]
    if asked:
        pad(page, game.waste if asked == ["waste"] else game.deal.cards[int(asked[0][5:])])
    elif back := page["rewind"]["data-moves"]:
        game = rewound(game, len(game.moves) - back)
        page.do("rewind")
    else:
        game, asks = game.play(*plan_of(page)), page["plan"]["data-asks"]
        assert (page["pad"]["hidden"], page["plan-done"]["hidden"]) == (
            asks is None,
            asks is not None,
        )
        if asks is None:
            page.click(page["plan-done"])
        else:
            assert asks == "waste" or asks in game.free
            pad(page, game.waste if asks == "waste" else game.deal.cards[asks])
    return game


def followed(page, game=GAME):
    while page.state == "playing":
        game = tap(page, game)
    return game


@pytest.fixture
def page():
    """With the eleven cards that show at the start."""
    return typed(unknown=[*range(18), *range(29, 52)])


def test_one_tap_for_each_plan_wins_in_fewer_taps_than_there_are_cards(page):
    game, taps = GAME, 0
    while page.state == "playing":
        game, taps = tap(page, game), taps + 1
    assert (game.state, page.state, page["towards"]["text"]) == ("won", "won", "28 of 28")
    assert taps < 52


def test_a_plan_is_numbered_on_the_board_and_listed_in_words():
    page = typed()
    plan, steps = plan_of(page), [row["step"] for row in page["plan"]["rows"]]
    takes = [move for move in plan if move != "draw"]
    assert (len(takes) > 5, f" {len(steps)} steps in all." in page["note"]["text"]) == (True, True)
    for slot in takes:
        words = steps[int(page[f"slot-{slot}"]["data-step"]) - 1]["text"]
        name = {0: "ace", 10: "jack", 11: "queen", 12: "king"}
        rank = GAME.deal.cards[slot].rank
        assert words == f"Take the {name.get(rank, rank + 1)}"
    draws = [each["text"].split()[1:2] or [1] for each in steps if each["data-draws"]]
    assert sum(int(count) for [count] in draws) == plan.count("draw")
    assert page[f"slot-{page['plan']['data-asks']}"]["data-step"] == "?"


def test_a_tap_on_a_step_catches_up_that_far_and_one_undo_takes_a_whole_tap_back():
    page = typed()
    before, plan = position(page), plan_of(page)
    reply = page.click(page["plan"]["rows"][4]["step"])
    made = list(page.app.state.play.game.moves)
    assert ("focus" in reply, reply["motions"]) == (True, [["fly", move_element(made[-1]), ""]])
    assert (len(made) >= 5, made + plan_of(page)) == (True, plan)
    middle = position(page)
    tap(page, GAME.play(*made))
    page = page.reloaded()
    for earlier in (middle, before):
        page.do("take_back")
        assert position(page) == earlier


def test_a_plan_that_is_out_of_date_is_never_played(page):
    key = page["pad"]["rows"][0]["rank"]
    page.click(key)
    after = position(page)
    page.click(key)
    assert position(page) == after
    key = page["pad"]["rows"][1]["rank"]
    new_tab(page, "#helper").do("choose_goal", value="K")
    page.click(key)
    assert len(page.app.state.play.own.notes.told) == 12


@pytest.mark.parametrize(
    ("goal", "scoring", "target", "state", "towards"),
    [
        ("A", "classic", "2", "won", "2 of 2 aces"),
        ("A", "classic", "", "won", "4 aces"),
        ("K", "classic", "2", "lost", "0 of 2 kings"),
        ("score", "classic", "", "won", "179 points"),
        ("score", "microsoft", "34700", "won", "34,700 of 34,700"),
    ],
)
def test_it_leads_to_a_goal_or_proves_that_none_does(goal, scoring, target, state, towards):
    page = typed(unknown=(50, 51))
    for name, value in (("goal", goal), ("scoring", scoring), ("target", target)):
        page.do(f"choose_{name}", value=value)
    followed(page)
    for each in (page, page.reloaded()):
        assert (each.state, each["towards"]["text"]) == (state, towards)
    assert ("the most" in page.elements.get("ending-detail", {}).get("text", "")) == (not target)
    page.do("choose_mode", mode="classic")
    assert titles(page) == ["A game in another app"] * (state == "lost")


def test_the_goal_changes_without_losing_a_card_and_goes_with_the_game(page):
    game = tap(page, tap(page, GAME))
    told = page["told"]["rows"]
    page.do("choose_goal", value="Q")
    page.do("choose_target", value="3")
    other = HeadlessPage(MemoryDevice(seed=2), link="#helper")
    import_text(other, export(page))
    for each in (page, page.reloaded(), other):
        assert (each["goal-line"]["text"], each["told"]["rows"]) == ("Goal: 3 queens", told)
        assert each["score"]["text"] == game.score
    page.do("choose_goal", value="K")
    assert page["target"]["value"] == "3"
    page.do("choose_goal", value="score")
    assert (page["target"]["value"], page["goal-line"]["text"]) == ("", "Goal: the top score")


def test_a_higher_goal_takes_a_game_up_again_after_its_end(page):
    page.do("choose_goal", value="score")
    page.do("choose_target", value="1")
    game = followed(page)
    assert (page.state, page["pad"]["hidden"], len(game.board)) == ("won", True, 27)
    page.do("choose_goal", value="clear")
    assert followed(page, game).state == "won"


@pytest.mark.parametrize("text", ["30.000", "-1", "1e3", "?", "1234567"])
def test_a_target_that_is_no_plain_number_is_refused(page, text):
    page.do("choose_goal", value="score")
    page.do("choose_target", value="50")
    page.do("choose_target", value=text)
    assert (page["goal-line"]["text"], page["target-error"]["text"][:19]) == (
        "Goal: 50 points",
        "That wasn't changed",
    )
    page.do("choose_target", value="50")
    assert (page["target-error"]["text"], "wasn't changed" in page["note"]["text"]) == ("", False)
    page.do("choose_target", value="999999")
    assert page["target"]["value"] == "999999"


def test_a_plan_takes_no_fifth_card_of_a_rank_and_a_clear_board_no_target():
    page = typed()
    before = position(page)
    assert pad(page, GAME.waste)["say"].startswith("All four of that rank")
    page.do("choose_target", value="3")
    assert (position(page), page["target"]["value"]) == (before, "")


def test_a_rewind_gives_a_landmark_and_a_restart_does_instead():
    page = typed()
    game = GAME.play(*plan_of(page)[:6])
    game = game.play(*["draw"] * game.stock)
    play(page, *game.moves)
    there = rewound(game, len(game.moves) - page["rewind"]["data-moves"])
    assert there.moves
    assert f"with {there.stock} in the stock and {len(there.board)} on" in page["note"]["text"]
    assert page["restarted"]["hidden"] is False
    assert page.do("rewind", restarted=True)["focus"] == "slot-27"
    assert (page["stock-count"]["text"], page["score"]["text"]) == (23, 0)


@pytest.mark.parametrize("unknown", [(), (50, 51)], ids=["in Practice", "in the helper"])
def test_a_deal_that_cannot_be_won_names_the_aces_and_offers_the_other_setting(unknown):
    page = typed(NEEDS_WRAP, unknown, "strict")
    assert re.search("ces (do not|don't) wrap", page["note"]["text"])
    assert not page["wrap"]["hidden"]
    page.do("choose_aces", value="wrap", offered=True)
    assert (page["aces"]["value"], page["wrap"]["hidden"], page.state) == ("wrap", True, "playing")
    assert page.app.state.play.game.deal.cards[5].rank == NEEDS_WRAP.cards[5].rank

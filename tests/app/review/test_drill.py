import pytest

from games import LOST
from pages import play, play_through
from tripeaks import Deal, Game
from tripeaks.game.rules import rewound
from tripeaks.review.findings import costliest_first

# Its player draws whenever that is allowed.
DRAWN = Game(Deal.numbered(1)).play(*["draw"] * 23)
while DRAWN.takes:
    DRAWN = DRAWN.play(DRAWN.takes[0])


@pytest.fixture
def page(page):
    play_through(page, DRAWN)
    page.do("review")
    return page


def marks(page):
    return {look["data-mark"] for look in page.elements.values() if look.get("data-mark")}


def slips(page):
    return costliest_first(page.app.state.lookback.findings)


def test_nothing_tells_a_better_move_until_it_is_asked_for_even_as_the_review_fills_in(page):
    page.do("close_review")
    play_through(page, LOST)
    seen, reply = set(), page.send("review")
    while reply["busy"] and page.elements.get("lesson", {}).get("text", "") == "":
        seen |= marks(page)
        reply = page.send("work")
    page.do("work")
    for slip in slips(page):
        said = page.do("go_to", value=slip.move - 1)["say"]
        assert (seen | marks(page), "Better" in said + page["step-caption"]["text"]) == (
            {"played"},
            False,
        )
    page.do("reveal")
    assert page["step-caption"]["text"].startswith(f"Move {slips(page)[0].move}. Better: ")


def test_it_asks_at_each_slip_costliest_first_and_changes_no_record(page):
    before, asked = dict(page.device.storage), slips(page)
    assert [each.cost for each in asked] == sorted((each.cost for each in asked), reverse=True)
    reply = page.do("drill")
    for slip in asked:
        position = rewound(DRAWN, slip.move - 1)
        assert (page["waste"]["data-card"], marks(page)) == (str(position.waste), set())
        assert (page["review-panel"]["hidden"], page["answer"]["data-right"]) == (True, None)
        assert reply["say"].startswith("What would you play here? Waste:")
        play(page, DRAWN.moves[slip.move - 1])
        assert (page["answer"]["data-right"], marks(page)) == ("false", {"played"})
        assert (page["next-slip"]["hidden"], "A clue" in page["answer"]["text"]) == (True, True)
        assert play(page, slip.better)["say"].startswith("Right!")
        assert (page["answer"]["data-right"], page["next-slip"]["hidden"]) == ("true", False)
        assert page["next-slip"]["text"] == ("Done" if slip is asked[-1] else "Next position")
        reply = page.do("next_slip")
    assert (page["review-panel"]["hidden"], page["drill-panel"]["hidden"]) == (False, True)
    assert ("Better" in page["step-caption"]["text"], page.device.storage) == (True, before)


def test_a_move_that_is_not_legal_is_no_answer(page):
    page.do("drill")
    play(page, 0)
    assert (page["answer"]["data-right"], marks(page)) == (None, set())
    assert page["answer"]["text"] != "Tap a card, or the stock."


def test_keys_answer_on_the_drills_own_position_and_escape_leads_back(page):
    page.do("drill")
    page.do("key", name="d")
    assert page["answer"]["data-right"] == "false"
    position = page.app.state.holder.position(page.app.state)
    assert page.do("key", name="ArrowRight")["focus"] == f"slot-{min(position.free)}"
    page.do("key", name="Escape")
    assert (page["review-panel"]["hidden"], marks(page)) == (False, {"played"})


def test_a_verdict_that_is_still_on_its_way_never_lands_on_the_next_position(page):
    page.do("drill")
    page.send("draw")
    page.do("next_slip")
    assert (page["drill-count"]["text"][:10], page["answer"]["data-right"]) == ("Position 2", None)


def test_it_keeps_the_focus_and_the_ending_and_closes_to_its_own_position(page):
    page.do("drill")
    assert page.state == "lost"
    assert page.do("choose_language", catalogue={})["say"].startswith("Waste: ")
    play(page, "draw")
    assert "say" not in play(page, "draw")
    assert play(page, 0)["motions"] == [["shake", "slot-0", ""]]
    shown = page.do("reveal")
    assert (shown["focus"], shown["say"][:7]) == ("question", "Better:")
    assert page.do("close_review")["focus"] == "verdict"
    assert page["timeline"]["value"] == str(slips(page)[0].move - 1)

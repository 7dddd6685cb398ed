"""What the Deals panel adds to the reader: its two switches, and its choice of aces."""

import pytest

from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal

FIRST, SECOND = Deal.numbered(1), Deal.numbered(2)
ON = {"rows": "on", "stock": "on"}


@pytest.fixture
def page():
    page = HeadlessPage(MemoryDevice())
    page.do("chooser")
    return page


def switches(page):
    return [page[name]["checked"] for name in ("flip-rows", "flip-stock")]


@pytest.mark.parametrize("played", [False, True])
def test_the_switches_do_not_carry_over_to_the_next_deal(page, played):
    page.do("choose_typed", text=FIRST.code, preview=True)
    page.do("choose_typed", text=FIRST.code, preview=not played, **ON)
    page.do("chooser")
    assert switches(page) == [True, True]
    page.do("choose_typed", text=SECOND.code, **ON)
    assert (switches(page), page.app.state.play.game.deal) == ([False, False], SECOND)


def test_the_switches_are_off_after_another_panel(page):
    page.do("choose_typed", text=FIRST.code, preview=True, **ON)
    page.do("statistics")
    page.do("chooser")
    assert (switches(page), page["as-read"]["hidden"]) == ([False, False], True)


def test_the_texts_own_aces_are_shown_and_played(page):
    text = f"Aces: strict\n{FIRST.code}"
    page.do("choose_typed", text=text, preview=True)
    assert (page["deal-aces"]["value"], page["typed-note"]["text"]) == (
        "strict",
        "Aces do not wrap.",
    )
    page.do("choose_typed", text=text)
    assert page["aces"]["value"] == "strict"


def test_a_choice_of_aces_that_contradicts_the_text_is_refused(page):
    text = f"Aces: strict\n{FIRST.code}"
    page.do("choose_typed", text=text, preview=True)
    page.do("chooser", value="wrap")
    page.do("choose_typed", text=text)
    assert "“Aces: strict” contradicts" in page["typed-error"]["text"]
    assert page["page"]["data-mode"] == "classic"

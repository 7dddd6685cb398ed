"""Every scene on every screen, at every text size, with Large cards on and off."""

import pytest

from games import LOST, WON
from languages import PSEUDO
from scenes import FULL_BOARD_LOST, SCENES, click, follow, long_hint, long_notice, open_review, say
from screens import (
    HANDHELD,
    MISFITS,
    SHOW_ART,
    WIDEST_BAND,
    across_the_grid,
    english_on,
    in_a_frame,
    misfits_of,
    unseen_answers,
)
from support.browser import selector_of
from tripeaks import Deal, Game
from tripeaks.game.layout import PICTURES


@pytest.fixture
def table(context, server):
    return in_a_frame(context.new_page(), server.url())


@pytest.mark.parametrize("scenes", SCENES)
def test_everything_fits_and_no_text_bypasses_the_catalogue(open_in, language, scenes):
    table, misfits = open_in(language, framed=True), {}
    for scene in scenes(table):
        assert language != PSEUDO or english_on(table.page) == set(), scene
        misfits |= {scene: found} if (found := misfits_of(table)) else {}
    assert language != PSEUDO or english_on(table.page, everywhere=True) == set()
    assert misfits == {}


def test_every_layout_fits_the_smallest_screens_and_its_sun_hides_no_card(table):
    follow(table, "#practice", "practice")
    measure = f"() => {{ run.hidden = false; return ({MISFITS})() }}"
    for layout in PICTURES:
        game = Game(Deal.numbered(1), layout=layout).play(*["draw"] * 23)
        while game.state == "playing":
            game = game.play(game.legal_moves[0])
        for scene in ("play", "ending", "review"):
            if scene == "review":
                click(table, "#review")
            else:
                table.set_up(
                    game if scene == "ending" else Game(game.deal, layout=layout), "practice"
                )
            assert table.page.get_attribute("body", "data-layout") == layout
            grid = across_the_grid(table, measure, sizes=(100,), screens=((320, 568), (568, 320)))
            assert {key: found for key, found in grid.items() if found} == {}, (layout, scene)


@pytest.mark.parametrize("game", [LOST, WON], ids=["lost", "won"])
def test_an_ending_comes_into_view_and_a_notice_hides_none_of_it(table, game):
    follow(table, "#practice", "practice")
    table.set_up(game, "practice")
    ends = ["#redo", "#ending", "#total", "#ending-detail"]
    assert unseen_answers(table, ["#undo"], ends) == []
    table.page.evaluate("update.hidden = false")
    assert unseen_answers(table, ["#undo"], ends) == []


def test_a_refusal_and_the_way_back_come_into_view_and_a_new_deal_shows_whole(table):
    refused = [selector_of(0), "#note"]
    dealt = ["#new-game", selector_of(0), selector_of(27)]
    assert unseen_answers(table, refused, dealt) == []
    # Where the way back and the peaks don't both fit, the way back comes first.
    assert unseen_answers(table, ["#stock"], ["#new-game", "#bring-back"]) == []


@pytest.mark.parametrize("mode", ["classic", "journey", "practice", "daily", "helper"])
def test_no_band_of_a_phone_or_a_tablet_lies_empty(table, mode):
    if mode != "classic":
        follow(table, "#level=3" if mode == "journey" else f"#{mode}", mode)
    bands = across_the_grid(table, WIDEST_BAND, sizes=(100,), screens=HANDHELD)
    assert {key: band for key, band in bands.items() if band > 0.18} == {}


def test_in_a_split_screen_the_plan_and_the_pad_are_in_view_with_no_scrolling(table):
    follow(table, "#helper", "helper")
    for ranks, shown in (("", "[data-asked]"), ("Q5J9KQ32685", "#plan"), ("4", "#plan")):
        click(table, *(f'[data-rank="{letter}"]' for letter in ranks))
        table.page.wait_for_selector(shown)
        found = across_the_grid(table, MISFITS, sizes=(100,), screens=[(390, 350)])
        assert not any(found.values())


def test_the_pad_and_the_asked_card_stay_in_view_from_step_to_step(table):
    follow(table, "#helper", "helper")
    taps = ('[data-rank="A"]', "[data-asked]", "#pad"), ("#take-back", "[data-asked]", "#pad")
    assert unseen_answers(table, *taps) == []


def test_the_focus_never_hides_under_the_heading_of_a_panel(table):
    click(table, "#open-menu")
    hidden = """() => [...document.querySelectorAll("#menu .entries button")].filter((each) => {
        if (!each.checkVisibility()) return false;
        menu.scrollTop += each.getBoundingClientRect().top - menu.getBoundingClientRect().top - 2;
        each.focus();
        const heading = menu.querySelector(".panel-head").getBoundingClientRect();
        return each.getBoundingClientRect().top < heading.bottom - 1;
    }).length"""
    assert set(across_the_grid(table, hidden, large=False).values()) == {0}


def places(table, selector):
    measure = f"""() => [...document.querySelectorAll("{selector}")].map((each) => {{
        const {{ x, y }} = each.getBoundingClientRect();
        return [Math.round(x + scrollX), Math.round(y + scrollY)];
    }})"""
    return across_the_grid(table, measure)


def moved(before, after):
    return [key for key in before if before[key] != after[key]]


def test_neither_a_message_nor_an_ending_moves_the_tools_or_the_cards(table):
    follow(table, "#deal=1", "practice")
    tools, cards = places(table, "#tools button"), places(table, ".card")
    say(table, long_hint(table), long_notice(table))
    table.page.evaluate("document.body.removeAttribute('data-labels')")
    assert [key for key in moved(cards, places(table, ".card")) if key[1] == 100] == []
    assert moved(tools, places(table, "#tools button")) == []
    say(table)
    for game in (FULL_BOARD_LOST, WON):
        table.set_up(game, "practice")
        assert moved(tools, places(table, "#tools button")) == []


def test_the_pad_stays_put_from_one_question_to_the_next(table):
    follow(table, "#helper", "helper")
    before = places(table, "#pad")
    click(table, '[data-rank="A"]')
    assert moved(before, places(table, "#pad")) == []


def test_the_step_buttons_stay_put(table):
    open_review(table)
    before = places(table, "#step-back, #step-on")
    click(table, "#step-on")
    assert moved(before, places(table, "#step-back, #step-on")) == []


def test_large_cards_make_every_rank_larger_and_the_wastes_largest(table):
    measure = """() => ["[data-face=up]", "#waste"].map((card) => {
        const { width, height } = document.querySelector(`${card} .rank`).getBoundingClientRect();
        return Math.min(width, height);
    })"""
    table.page.evaluate(SHOW_ART)
    for prepare in (lambda _: None, open_review):
        prepare(table)
        ranks = across_the_grid(table, measure, large=True)
        for (screen, size, large), (board, waste) in ranks.items():
            usual_board, usual_waste = ranks[screen, size, False]
            assert not large or (usual_board < board <= waste and usual_waste < waste), screen

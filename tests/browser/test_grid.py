"""Every scene on every screen, at every text size, with Large cards on and off."""

import pytest

from games import WON
from scenes import FULL_BOARD_LOST, SCENES, click, follow, long_hint, long_notice, open_review, say
from screens import SHOW_ART, across_the_grid, in_a_frame, misfits_of


@pytest.fixture
def table(context, server):
    return in_a_frame(context.new_page(), server.url())


@pytest.mark.parametrize("scenes", SCENES)
def test_everything_fits(open_in, language, scenes):
    table = open_in(language, framed=True)
    assert {scene: found for scene in scenes(table) if (found := misfits_of(table))} == {}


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

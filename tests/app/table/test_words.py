"""The table's words and its speech, each with the figures that belong in it."""

import re

import pytest

from games import LOST, WON, scripted
from pages import page_with
from tripeaks import Deal, Game
from tripeaks.app.table import speech
from tripeaks.game.layout import PEAKS
from tripeaks.language import cards, formats
from tripeaks.language.cards import RANK_NAMES

START = Game(Deal.numbered(1))


def played(runs):
    deal, moves = scripted(runs)
    return Game(deal).play(*moves)


def test_a_position_is_spoken_as_its_waste_its_free_cards_and_its_stock():
    assert speech.position(START) == (
        "Waste: 5 of clubs. Free: queen of spades, 5 of spades, jack of diamonds, 9 of spades, "
        "king of diamonds, queen of clubs, 3 of hearts, 2 of diamonds, 6 of clubs and "
        "8 of hearts. 23 in the stock."
    )
    assert speech.position(WON) == "You won, with 477 points."
    assert speech.position(LOST) == (
        "There are no moves left, with 1 card on the board and a score of 46."
    )


def test_a_move_is_spoken_with_what_came_of_it():
    assert speech.move(START.play("draw")) == "Drew the 4 of hearts. 22 in the stock."
    assert speech.move(START.play(26, 19)) == "Took the 5 of spades. Run 2, score 3."
    assert speech.move(START.play("draw", 24, 25)) == (
        "Took the 2 of diamonds. Turned over the 5 of hearts. Run 2, score 3."
    )


def test_advice_is_spoken_with_its_card_and_place():
    assert [speech.advised(START, move) for move in (None, "draw", 26)] == [
        "",
        "Draw.",
        "Take the 6 of clubs: base, card 9.",
    ]


def test_a_place_is_its_row_and_its_number_from_the_left():
    assert [PEAKS.place_name(slot) for slot in (0, 2, 3, 17, 27)] == [
        "top row, card 1",
        "top row, card 3",
        "second row, card 1",
        "third row, card 9",
        "base, card 10",
    ]


@pytest.mark.parametrize(
    ("game", "title", "figures"),
    [
        (WON, "won", [406, 25, 46]),
        (played([1] * 23 + [5]), "won", [38, 25]),
        (LOST, "So close", [1]),
    ],
)
def test_an_ending_adds_up_the_score_or_counts_the_cards_left(game, title, figures):
    page = page_with(game)
    assert title in page["ending-title"]["text"]
    assert [*map(int, re.findall(r"\d+", page["ending-detail"]["text"]))] == figures


def test_every_rank_has_each_of_its_forms():
    for rank, name in enumerate(RANK_NAMES):
        assert cards.the_rank(rank) == f"the {name}"
        assert cards.NONE_FREE[rank]() == f"No {name} is free."
        counted = [cards.counted_rank(rank, count) for count in (1, 9, 10)]
        assert counted == [f"one {name}", f"nine {name}s", f"10 {name}s"]
        assert (cards.counted_rank(rank, 0), cards.ranks_name(rank)) == (f"no {name}s", f"{name}s")


def test_a_share_is_a_number_from_1_to_99_in_100():
    shares = 0.0099, 0.01, 0.99, 0.9901
    assert [formats.percent(share) for share in shares] == ["under 1%", "1%", "99%", "over 99%"]
    estimates = ["probably under 1%", "about 1%", "about 99%", "probably over 99%"]
    assert [formats.estimate(share) for share in shares] == estimates
    assert (formats.percent(1), formats.estimate(1)) == ("100%", "probably over 99%")


@pytest.mark.parametrize(
    ("minutes", "just_before", "at"),
    [
        (1, "just now", "1 minute ago"),
        (60, "59 minutes ago", "1 hour ago"),
        (24 * 60, "23 hours ago", "1 day ago"),
        (1000 * 24 * 60, "999 days ago", "1,000 days ago"),
    ],
)
def test_a_time_is_told_in_its_largest_whole_unit(minutes, just_before, at):
    assert formats.time_ago(minutes * 60_000 - 1) == just_before
    assert formats.time_ago(minutes * 60_000) == at

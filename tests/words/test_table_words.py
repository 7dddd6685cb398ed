"""The table's words and its speech, each with the figures that belong in it."""

from datetime import date

import pytest

from games import LOST, WON, scripted
from tripeaks import Card, Deal, Game
from tripeaks.app.words import calendar, speech, table
from tripeaks.game.layout import place_name
from tripeaks.language import formats, ranks
from tripeaks.language.cards import RANK_NAMES

START = Game(Deal.numbered(1))
TEN = Card(rank=9, suit=2)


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
    assert speech.opened("Practice, deal 12") == "Practice, deal 12."


def test_a_place_is_its_row_and_its_number_from_the_left():
    assert [place_name(slot) for slot in (0, 2, 3, 17, 27)] == [
        "peaks, card 1",
        "peaks, card 3",
        "second row, card 1",
        "third row, card 9",
        "base, card 10",
    ]


def test_each_pile_and_slot_is_named_by_what_it_shows():
    assert table.slot(1, TEN, on_board=True) == "10 of hearts, peaks, card 2"
    assert table.slot(1, None, on_board=True) == "Face down, peaks, card 2"
    assert table.slot(1, None, on_board=False) == "Gone, peaks, card 2"
    assert table.waste(TEN) == "Waste: 10 of hearts"
    assert (table.stock(7), table.stock(0)) == ("Stock: draw, 7 left", "Stock: empty")


def test_a_mark_is_its_own_word_but_for_a_question():
    kinds = ["hint", "best", "played", "better", "wins"]
    assert [table.mark(kind) for kind in (*kinds, "asked")] == [*kinds, "?"]
    assert table.marked("10 of hearts", "wins") == "10 of hearts (wins)"


def test_whether_it_can_be_won_is_said_of_the_deal_or_of_the_position():
    assert table.can_be_won(begun=False) == "Yes, this deal can be won."
    assert table.can_be_won(begun=True) == "Yes, you can still win."
    assert table.lost_since(1) == "No, it can't be won now, but it could 1 move ago."
    assert table.lost_since(4) == "No, it can't be won now, but it could 4 moves ago."
    assert table.best_line(142) == "Follow the marks for the best win, 142 points."


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_is_named_while_it_is_sought_and_once_it_is_found(level):
    assert table.finding(level) == f"Finding a winnable {level} deal…"
    assert table.deal_caption(12, level) == f"Deal 12, {level}"


def test_a_caption_gives_the_deals_number_or_the_streak():
    assert table.deal_caption(12, None) == "Deal 12"
    assert table.deal_caption(None, None) == "A deal with no number"
    assert table.streak(3) == "3-day streak"


def test_an_ending_adds_up_the_score_or_counts_the_cards_left():
    assert table.ending_detail(WON) == (
        "406 for your runs, 25 for the peaks, 46 for the stock you saved."
    )
    assert table.ending_detail(played([1] * 23 + [5])) == "38 for your runs, and 25 for the peaks."
    assert table.ending_detail(LOST) == "1 card was left on the peaks."
    assert (table.ending_title(WON), table.review_offer(WON)) == ("You won!", "Review")
    assert table.ending_title(LOST) == "No moves left"
    assert table.review_offer(LOST) == "Could I have won?"


def test_only_a_win_with_the_best_score_is_called_the_best_possible():
    assert table.beside_the_best(WON, 477) == "477 is the best possible!"
    assert table.beside_the_best(WON, 480) == ""
    assert table.beside_the_best(LOST, LOST.score) == "The best win scores 46."
    assert table.beside_the_best(LOST, None) == "The best win scores …."


def test_every_rank_has_each_of_its_forms():
    for rank, name in enumerate(RANK_NAMES):
        assert ranks.the_rank(rank) == f"the {name}"
        assert ranks.none_free(rank) == f"No {name} is free."
        counted = [ranks.counted_rank(rank, count) for count in (1, 9, 10)]
        assert counted == [f"one {name}", f"nine {name}s", f"10 {name}s"]


def test_the_english_calendar_starts_on_monday_and_names_every_month():
    assert (calendar.first_weekday(), calendar.weekday(date(2026, 12, 28))) == (0, "Mon")
    for day in (date(2026, month, 5) for month in range(1, 13)):
        assert calendar.month(day) == f"{day:%B} 2026"
        assert formats.day_name(day) == f"5 {day:%B} 2026"


def test_a_day_is_spoken_with_its_status():
    alike = {status: status for status in ("won", "lost", "unfinished", "missed")}
    for status, said in (alike | {"open": "today", "to come": "not open yet"}).items():
        assert calendar.day(date(2026, 3, 5), status) == f"5 March 2026, {said}"


def test_a_share_is_a_number_from_1_to_99_in_100():
    shares = 0.0099, 0.01, 0.99, 0.9901
    assert [formats.percent(share) for share in shares] == ["under 1%", "1%", "99%", "over 99%"]
    assert [formats.estimate(share) for share in shares[1:3]] == ["about 1%", "about 99%"]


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

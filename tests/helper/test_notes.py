import pytest

from games import PERFECT_DEAL, PERFECT_MOVES
from tripeaks.app.helper import plans, words
from tripeaks.game.goals import Goal
from tripeaks.helper.facts import Follow, Lost, Rewind
from tripeaks.helper.notes import card_entry, move_entry, notes_from

# The base and the waste of deal 1.
OPENING = [f"{at}={letter}" for at, letter in enumerate("Q5J9KQ32685", 18)]


def after(*entries):
    return notes_from([*OPENING, *entries])


def test_it_asks_for_the_base_the_waste_and_then_each_card_that_turns_up():
    assert [notes_from(OPENING[:count]).asked for count in range(12)] == [*range(18, 29), None]
    assert after("d").asked == 29
    assert after("d", "29=4", "24", "25").asked == 15


def test_a_card_keeps_the_rank_that_it_was_told():
    notes = after("d", "29=4")
    assert "".join(str(card)[0] for card in notes.game.deal.cards[18:30]) == "Q5J9KQ326854"
    assert (notes.known, notes.log) == (set(range(18, 30)), (*OPENING, "d", "29=4"))


def test_the_last_unknown_card_fills_itself_in():
    entries = [card_entry(at, card.rank) for at, card in enumerate(PERFECT_DEAL.cards)]
    assert len(notes_from(entries[:50]).known) == 50
    assert len(notes_from(entries[:51]).known) == 52
    won = notes_from([*entries[:51], *map(move_entry, PERFECT_MOVES)])
    assert (won.asked, won.game.state) == (None, "won")


def test_a_rank_is_full_with_its_fourth_card():
    assert after("0=Q").full_ranks == set()
    assert after("0=Q", "1=Q").full_ranks == {11}
    with pytest.raises(ValueError, match="all four"):
        after("0=Q", "1=Q", "2=Q")


def test_a_rewind_takes_back_moves_and_keeps_the_cards():
    played = after("26", "19", "d", "29=4")
    assert (played.game.moves, played.rewound) == ((26, 19, "draw"), False)
    for back in (1, 2, 3):
        notes = played.after(f"<{back}")
        assert notes.moves == notes.game.moves == played.moves[:-back]
        assert (notes.known, notes.rewound) == (played.known, True)


def test_a_correction_drops_the_moves_that_no_longer_hold_once_it_is_made():
    doubted = after("26", "19", card_entry(19, None))
    assert (doubted.asked, doubted.moves) == (19, (26, 19))
    assert doubted.after("19=7").moves == (26, 19)
    assert doubted.after("19=9").moves == (26,)


def test_a_card_in_doubt_keeps_its_rank_while_another_is_corrected():
    notes = after("26", "19", "26=?", "18=?", "18=6")
    assert (notes.asked, notes.rank_at(26), notes.game.moves) == (26, 5, (26, 19))


def test_the_aces_can_be_set_at_any_time_and_the_moves_that_hold_are_kept():
    notes = after("26", "d", "29=A", "22")
    assert (notes.after("wrap").moves, notes.game.aces) == ((26, "draw", 22), "wrap")
    strict = notes.after("strict")
    assert (strict.moves, strict.game.aces) == ((26, "draw"), "strict")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        (["18"], "You need .*"),
        (["18=2"], "no such card is unknown"),
        (["52=2"], "no such card is unknown"),
        (["d", "d"], "a card is being asked for"),
        (["26", "<2"], "there are not so many moves"),
        (["26", "<0"], "there are not so many moves"),
    ],
)
def test_an_entry_that_cannot_follow_is_refused_with_its_cause(entries, cause):
    with pytest.raises(ValueError, match=f"^{cause}$"):
        after(*entries)


def test_the_log_holds_2000_entries():
    full = after()._replace(log=("wrap",) * 1999).after("wrap")
    with pytest.raises(ValueError, match=r"^too many entries$"):
        full.after("wrap")


def test_a_question_says_which_card_is_meant():
    for entries, meant in [
        (OPENING[:10], "the waste start"),
        ([*OPENING, "d"], "did you draw"),
        ([*OPENING, "d", "29=4", "d", "29=?"], "(draw number 1)"),
    ]:
        assert meant in words.situation(notes_from(entries))


def test_advice_says_what_to_do_in_the_other_app():
    for advice, said in [
        (Follow(False, ("draw",), 30), "last card drawn"),
        (Rewind(1), "waste card: 5, with 23 in the stock and 26"),
        (Rewind(3), "Restart"),
        (Lost(), "out of reach"),
    ]:
        assert said in plans.counsel(after("26", "19", "d", "29=4"), Goal(), advice)

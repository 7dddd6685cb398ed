import re
from typing import get_args

import pytest

from languages import Marked
from tripeaks import Deal, Game
from tripeaks.coach.advice import Advice
from tripeaks.coach.reasons import ByTheOdds, ForLeaving, Kind, Reason
from tripeaks.coach.words import advice_words, hint_words, reason_words
from tripeaks.language import using

# Slot 19 holds the only free 5, and slot 18 one of two queens.
SEEN = Game(Deal.numbered(1)).play("draw").seen
# The words that matter in each sentence, in their order.
REASONS = {
    Reason("clears-board", run=(0,)): "board\\.",
    Reason("clears-board", run=(0, 1) * 4 + (0,)): "(ace, 2, ){4}ace",
    Reason("clears-board", run=(0, 1) * 5): "this one first",
    Reason("only-take"): "only move",
    Reason("only-draw"): "Nothing.*draw",
    Reason("turns-over", "draw", 1, 0): "a card.*drawing.*none",
    Reason("turns-over", 19, 2, 0): "two cards.*the 5.*none",
    Reason("turns-over", 19, 2, 1): "two cards.*the 5.* one",
    Reason("run-turns-over", "draw", 3, run=(1, 2)): "2, 3 .*three cards.*drawing",
    Reason("run-turns-over", 19, 3, run=(9, 10)): "10, jack turns over more.*the 5",
    Reason("run-turns-over", 19, 3, run=(1, 2, 3, 4, 5)): "5 cards turns over more.*the 5",
    Reason("longer-run", "draw", run=(9, 10)): "10, jack .*drawing",
    Reason("longer-run", 19, run=(1, 2)): "2, 3 is longer.*the 5",
    Reason("longer-run", 19, run=(1, 2, 3, 4, 5)): "5 cards is longer.*the 5",
    Reason("scarce", "draw", 0): "no unseen.*drawing",
    Reason("scarce", "draw", 2): "two unseen.*drawing",
    Reason("scarce", 19, 0, 4): "no unseen.*four.*the 5",
    Reason("scarce", 19, 1, 4): "one unseen.*four.*the 5",
    Reason("spares-stock", "draw"): "spend the stock",
    Reason("next-draw", 19, 9, 4, 30): "9 of 30 .* 4 .*the 5",
    Reason("blocks-more", 19, 5, 1): "five cards.* one .*the 5",
    Reason("blocks-more", 19, 1, 0): "a card.*none.*the 5",
    Reason("keeps-link", 19, 6): "the 5 as a link.*six",
    Reason("keeps-peak", 19, 1): "the 5.*covers nothing.*one unseen",
    Reason("last-link", 19, 3): "the 5.*last of its rank.*three",
    Reason("close-call", "draw"): "close.*drawing",
    Reason("close-call", 19): "close.*the 5",
    Reason("odds", "draw"): "likelier.*drawing",
    Reason("odds", 19): "likelier.*the 5",
    Reason("exact-odds", "draw", other=0, total=6): "Drawing can't",
    Reason("exact-odds", 19, other=0, total=6): "the 5 can't",
    Reason("exact-odds", "draw", other=3, total=6): "Drawing.*50%",
    Reason("exact-odds", 19, other=2, total=6): "the 5.*1 in 3",
    Reason("more-points", "draw"): "Scores more.*drawing",
    Reason("more-points", 19): "Scores more.*the 5",
    Reason("just-as-good", "draw"): "Drawing.*as good",
    Reason("just-as-good", 18): "the queen of spades.*as good",
}


def test_every_kind_of_fact_has_a_sample_here():
    assert {fact.kind for fact in REASONS} == set(get_args(Kind))


@pytest.mark.parametrize(("reason", "words"), REASONS.items(), ids=repr)
def test_every_reason_has_a_sentence_from_the_catalogue(reason, words):
    assert re.search(words, reason_words(SEEN, reason))
    with using(Marked()):
        assert re.fullmatch("«.*»", reason_words(SEEN, reason))


def test_a_hint_gives_its_reason_and_the_chance_and_says_draw_once():
    for advice, words in [
        (Advice(19, 0.618, Reason("only-take")), "The only move.*about 62%"),
        (Advice("draw", 0.4, Reason("more-points", 19), (48, 120)), "Draw. Scores.*exactly 40%"),
        (Advice(19, 1 / 3, Reason("only-take"), (2, 6)), "The only move.*exactly 1 in 3"),
        (Advice("draw", 0, Reason("only-draw"), (0, 6)), "Nothing.*chance 0%"),
    ]:
        assert re.match(words, hint_words(SEEN, advice))


@pytest.mark.parametrize("reason", REASONS)
def test_a_plain_hint_has_16_words_at_most_and_no_odds(reason):
    longest = reason._replace(rival=18) if reason.rival == 19 else reason
    may_draw = reason.rival == 19 and reason.kind in (*get_args(ForLeaving), *get_args(ByTheOdds))
    advice = Advice("draw" if may_draw else 26, 0.5, longest, changes_plan=True)
    words = advice_words(SEEN, advice, plain=True)
    assert (len(words.split()) <= 16, "%" in words) == (True, False), words

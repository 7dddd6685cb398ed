import re
from typing import get_args

import pytest

from languages import Marked
from tripeaks import Deal, Game
from tripeaks.coach import facts
from tripeaks.coach.advice import Advice
from tripeaks.coach.words import hint_words, reason_words
from tripeaks.language import using

# Slot 19 holds the only free 5, and slot 18 one of two queens.
SEEN = Game(Deal.numbered(1)).play("draw").seen
# The words that matter in each sentence, in their order.
REASONS = {
    facts.ClearsBoard((0,)): "board\\.",
    facts.ClearsBoard((0, 1) * 4 + (0,)): "(ace, 2, ){4}ace",
    facts.ClearsBoard((0, 1) * 5): "this one first",
    facts.OnlyTake(): "only move",
    facts.OnlyDraw(): "Nothing.*draw",
    facts.TurnsOver("draw", 1, 0): "a card.*drawing.*none",
    facts.TurnsOver(19, 2, 0): "two cards.*the 5.*none",
    facts.TurnsOver(19, 2, 1): "two cards.*the 5.* one",
    facts.RunTurnsOver("draw", (1, 2), 3): "2, 3 .*three cards.*drawing",
    facts.RunTurnsOver(19, (9, 10), 3): "10, jack turns over more.*the 5",
    facts.RunTurnsOver(19, (1, 2, 3, 4, 5), 3): "5 cards turns over more.*the 5",
    facts.LongerRun("draw", (9, 10)): "10, jack .*drawing",
    facts.LongerRun(19, (1, 2)): "2, 3 is longer.*the 5",
    facts.LongerRun(19, (1, 2, 3, 4, 5)): "5 cards is longer.*the 5",
    facts.Scarce("draw", 0, None): "no unseen.*drawing",
    facts.Scarce("draw", 2, None): "two unseen.*drawing",
    facts.Scarce(19, 0, 4): "no unseen.*four.*the 5",
    facts.Scarce(19, 1, 4): "one unseen.*four.*the 5",
    facts.SparesStock(): "spend the stock",
    facts.KeepsDrawUseful(19, 9, 4, 30): "9 of 30 .* 4 .*the 5",
    facts.BlocksMore(19, 5, 1): "five cards.* one .*the 5",
    facts.BlocksMore(19, 1, 0): "a card.*none.*the 5",
    facts.KeepsLink(19, 6): "the 5 as a link.*six",
    facts.KeepsPeak(19, 1): "the 5.*covers nothing.*one unseen",
    facts.KeepsLastLink(19, 3): "the 5.*last of its rank.*three",
    facts.ByTheOdds("draw", True): "close.*drawing",
    facts.ByTheOdds(19, True): "close.*the 5",
    facts.ByTheOdds("draw", False): "likelier.*drawing",
    facts.ByTheOdds(19, False): "likelier.*the 5",
    facts.SurerWin("draw", 0, 6): "Drawing can't",
    facts.SurerWin(19, 0, 6): "the 5 can't",
    facts.SurerWin("draw", 3, 6): "Drawing.*50%",
    facts.SurerWin(19, 2, 6): "the 5.*1 in 3",
    facts.MorePoints("draw"): "Scores more.*drawing",
    facts.MorePoints(19): "Scores more.*the 5",
    facts.JustAsGood("draw"): "Drawing.*as good",
    facts.JustAsGood(18): "the queen of spades.*as good",
}


def test_every_kind_of_fact_has_a_sample_here_and_no_two_kinds_are_equal():
    assert {type(fact) for fact in REASONS} == set(get_args(facts.Reason))
    assert facts.MorePoints(1) != facts.JustAsGood(1)


@pytest.mark.parametrize(("reason", "words"), REASONS.items(), ids=repr)
def test_every_reason_has_a_sentence_from_the_catalogue(reason, words):
    assert re.search(words, reason_words(SEEN, reason))
    with using(Marked()):
        assert re.fullmatch("«.*»", reason_words(SEEN, reason))


def test_a_hint_gives_its_reason_and_the_chance_and_says_draw_once():
    for advice, words in [
        (Advice(19, 0.618, facts.OnlyTake()), "The only move.*about 62%"),
        (Advice("draw", 0.4, facts.MorePoints(19), (48, 120)), "Draw. Scores.*exactly 40%"),
        (Advice("draw", 0, facts.OnlyDraw(), (0, 6)), "Nothing.*chance 0%"),
    ]:
        assert re.match(words, hint_words(SEEN, advice))

import ast
import pickle
import re
from pathlib import Path
from typing import get_args

import pytest

from games import LOST
from tripeaks import Deal, Game, TriPeaksError, read_deal
from tripeaks.app import words
from tripeaks.coach import facts
from tripeaks.coach.advice import Advice
from tripeaks.coach.words import hint_words, reason_words
from tripeaks.game.cards import DECK
from tripeaks.game.seen import seen_in
from tripeaks.language.cards import card_name, the_card
from tripeaks.language.catalogue import Catalogue, using
from tripeaks.reading.typed import read_typed

ACE, TWO = DECK[:2]
SEEN = seen_in(Game(Deal.numbered(1)).play("draw"))
FIVE = "the 5"

MISTAKES = {
    "'high'": lambda: Game(LOST.deal, "high"),
    "not 28": lambda: Game(LOST.deal).play(28),
    "over": lambda: LOST.play("draw"),
    "queen of spades": lambda: Game(LOST.deal).play(18),
    "51": lambda: Deal(DECK[1:]),
    "2C is missing": lambda: Deal((ACE, ACE, *DECK[2:])),
    "104": lambda: Deal.from_code("AS"),
    "“{}”": lambda: Deal.from_code("{}" * 52),
    "9,999,999,999": lambda: Deal.numbered(0),
}
REASONS = {
    facts.ClearsBoard((0,)): "Clears the board.",
    facts.ClearsBoard((0, 1)): "Clears the board: ace, 2.",
    facts.OnlyTake(): "The only move left.",
    facts.OnlyDraw(): "Nothing can be taken, so draw.",
    facts.ClearsBoard((0, 1) * 5): "The cards in sight clear the board, this one first.",
    facts.TurnsOver("draw", 1, 0): "Turns over a card; drawing uncovers none.",
    facts.TurnsOver(19, 2, 1): f"Turns over two cards; taking {FIVE} turns over one.",
    facts.RunTurnsOver(19, (9, 10), 3): "The run 10, jack turns over more than any in sight "
    f"from {FIVE}.",
    facts.LongerRun("draw", (9, 10)): "You can take 10, jack in a row before drawing.",
    facts.Scarce("draw", 0, None): "It goes on no unseen card, so take it before drawing.",
    facts.Scarce(19, 1, 4): f"It goes on only one unseen card, against four for {FIVE}.",
    facts.SparesStock(): "Takes a card, where drawing would spend the stock.",
    facts.KeepsDrawUseful(19, 9, 4, 30): "9 of 30 possible draws fit a card in sight; "
    f"4 if you take {FIVE}.",
    facts.BlocksMore(19, 5, 1): f"It has five cards waiting behind it, against one for {FIVE}.",
    facts.BlocksMore(19, 1, 0): f"It has a card waiting behind it, against none for {FIVE}.",
    facts.KeepsLink(19, 6): f"Keeps {FIVE} as a link to six unseen cards.",
    facts.KeepsPeak(19, 1): f"Keeps {FIVE}, which covers nothing, as a link to one unseen card.",
    facts.KeepsLastLink(19, 3): f"Keeps {FIVE}, the last of its rank, "
    "as a link to three unseen cards.",
    facts.LongerRun(19, (1, 2, 3, 4, 5)): "Its run of 5 cards is longer than any in sight "
    f"from {FIVE}.",
    facts.RunTurnsOver(19, (1, 2, 3, 4, 5), 3): "Its run of 5 cards turns over more than any "
    f"in sight from {FIVE}.",
    facts.ByTheOdds(19, True): f"A close call: taking {FIVE} looks about as good.",
    facts.ByTheOdds("draw", False): "This looks likelier to win than drawing.",
    facts.SurerWin("draw", 0, 6): "Drawing can't win.",
    facts.SurerWin(19, 2, 6): f"Taking {FIVE} cuts the chance to 1 in 3.",
    facts.MorePoints("draw"): "Scores more on average than drawing.",
    facts.JustAsGood("draw"): "Drawing is just as good.",
    facts.JustAsGood(19): f"Taking {FIVE} is just as good.",
    facts.JustAsGood(18): "Taking the queen of spades is just as good.",
    facts.ClearsBoard((0,) * 9): f"Clears the board: {'ace, ' * 8}ace.",
    facts.TurnsOver("draw", 2, 0): "Turns over two cards; drawing uncovers none.",
    facts.TurnsOver(19, 1, 0): f"Turns over a card; taking {FIVE} turns over none.",
    facts.TurnsOver(19, 2, 0): f"Turns over two cards; taking {FIVE} turns over none.",
    facts.RunTurnsOver("draw", (1, 2), 1): "The run 2, 3 turns over a card; drawing uncovers none.",
    facts.RunTurnsOver("draw", (1, 2), 3): "The run 2, 3 turns over three cards; "
    "drawing uncovers none.",
    facts.LongerRun(19, (1, 2)): f"The run 2, 3 is longer than any in sight from {FIVE}.",
    facts.Scarce("draw", 1, None): "It goes on only one unseen card, so take it before drawing.",
    facts.Scarce("draw", 2, None): "It goes on only two unseen cards, so take it before drawing.",
    facts.Scarce(19, 0, 4): f"It goes on no unseen card, against four for {FIVE}.",
    facts.Scarce(19, 2, 4): f"It goes on only two unseen cards, against four for {FIVE}.",
    facts.KeepsDrawUseful(19, 1, 0, 9): "1 of 9 possible draws fits a card in sight; "
    f"0 if you take {FIVE}.",
    facts.ByTheOdds("draw", True): "A close call: drawing looks about as good.",
    facts.ByTheOdds(19, False): f"This looks likelier to win than taking {FIVE}.",
    facts.SurerWin(19, 0, 6): f"Taking {FIVE} can't win.",
    facts.SurerWin("draw", 3, 6): "Drawing cuts the chance to 50%.",
}


class Marked(Catalogue):
    """A language in which every message is the English one, in «marks»."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{one if count == 1 else many}»"

    def pgettext(self, context, message):
        return f"«{context}: {message}»"


def is_translated(sentence):
    return sentence.startswith("«") and sentence.endswith("»")


def test_every_kind_of_fact_has_a_sample_here():
    assert {type(fact) for fact in REASONS} == set(get_args(facts.Reason))


@pytest.mark.parametrize("cause", MISTAKES)
def test_an_error_has_words_in_the_language_in_use_and_english_that_survives_pickling(cause):
    with using(Marked()), pytest.raises(TriPeaksError, match=re.escape(cause)) as raised:
        MISTAKES[cause]()
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), str(error)) == (raised.type, error.words())
    with using(Marked()):
        assert is_translated(error.words())


@pytest.mark.parametrize(("reason", "english"), REASONS.items(), ids=repr)
def test_every_reason_has_a_sentence_from_the_catalogue(reason, english):
    assert reason_words(SEEN, reason) == english
    with using(Marked()):
        assert is_translated(reason_words(SEEN, reason))


def test_an_error_of_plain_text_has_no_fact_and_keeps_its_text():
    error = TriPeaksError("Plain.")
    with using(Marked()):
        assert (error.fact, str(error), error.words()) == (None, "Plain.", "Plain.")


def test_facts_of_different_kinds_are_never_equal():
    assert facts.MorePoints(1) != facts.JustAsGood(1)


def test_the_readers_warning_is_a_fact_and_pythons_warning_stays_english():
    text = Deal.numbered(1).code.replace("AD", "AC")
    with using(Marked()), pytest.warns(UserWarning, match="^AC is there more than once"):
        read_deal(text)
    with using(Marked()):
        assert is_translated(read_typed(text).remarks[0]())


def test_in_english_a_card_is_called_by_its_public_name():
    for card in DECK:
        assert card_name(card) == card.name
        assert the_card(card) == the_card(card, "after on") == f"the {card.name}"
        assert the_card(card, "subject") == f"The {card.name}"


def test_names_are_looked_up_when_they_are_needed():
    with using(Marked()):
        assert the_card(ACE) == "«direct object: the ace of «suit: clubs»»"


def test_a_hint_gives_its_reason_and_the_chance():
    advice = Advice(19, 0.618, facts.OnlyTake())
    assert hint_words(SEEN, advice) == "The only move left. Win chance about 62%."


def test_a_hint_to_draw_says_so_once():
    advice = Advice("draw", 0.4, facts.MorePoints(19), (48, 120))
    assert hint_words(SEEN, advice) == (
        f"Draw. Scores more on average than taking {FIVE}. Win chance exactly 40%."
    )
    advice = Advice("draw", 0, facts.OnlyDraw(), (0, 6))
    assert hint_words(SEEN, advice) == "Nothing can be taken, so draw. Win chance 0%."


def test_every_message_is_a_literal_that_can_be_extracted():
    literals = {"_": 1, "ngettext": 2, "pgettext": 2, "npgettext": 3}
    literals |= {"lazy": 1, "by_rank": 2, "counted_by_rank": 2}
    literals |= {"sentence": 1, "counted_sentence": 2}
    for file in Path(words.__file__).parents[1].rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                messages = node.args[: literals.get(node.func.id, 0)]
                assert all(isinstance(each, ast.Constant) for each in messages), ast.unparse(node)

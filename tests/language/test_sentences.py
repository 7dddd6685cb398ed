import ast
import pickle
import re
from pathlib import Path

import pytest

import tripeaks
from games import LOST
from languages import Marked
from tripeaks import Deal, Game, TriPeaksError, read_deal
from tripeaks.game.cards import DECK
from tripeaks.language.cards import card_name, the_card
from tripeaks.language.catalogue import using
from tripeaks.reading.typed import read_typed

ACE, TWO = DECK[:2]

MISTAKES = {
    "'high'": lambda: Game(LOST.deal, "high"),
    "not 28": lambda: Game(LOST.deal).play(28),
    "over": lambda: LOST.play("draw"),
    "You need a 4 or a 6": lambda: Game(LOST.deal).play(18),
    "51": lambda: Deal(DECK[1:]),
    "AC is there more than once, and 2C is missing": lambda: Deal((ACE, ACE, *DECK[2:])),
    "104 characters, not 2": lambda: Deal.from_code("AS"),
    "Card 1 of the code, “{}”": lambda: Deal.from_code("{}" * 52),
    "9,999,999,999": lambda: Deal.numbered(0),
    "from 1 to 9,999,999,999": lambda: Deal.numbered(10**10),
}


def is_translated(sentence):
    return sentence.startswith("«") and sentence.endswith("»")


@pytest.mark.parametrize("cause", MISTAKES)
def test_an_error_has_words_in_the_language_in_use_and_english_that_survives_pickling(cause):
    with using(Marked()), pytest.raises(TriPeaksError, match=re.escape(cause)) as raised:
        MISTAKES[cause]()
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), str(error)) == (raised.type, error.words())
    with using(Marked()):
        assert is_translated(error.words())


def test_an_error_of_plain_text_has_no_fact_and_keeps_its_text():
    error = TriPeaksError("Plain.")
    with using(Marked()):
        assert (error.fact, str(error), error.words()) == (None, "Plain.", "Plain.")


def test_the_readers_warning_is_a_fact_and_pythons_warning_stays_english():
    text = Deal.numbered(1).code.replace("AD", "AC")
    with using(Marked()), pytest.warns(UserWarning, match="^AC is there more than once"):
        read_deal(text)
    with using(Marked()):
        assert is_translated(read_typed(text).remarks[0]())


def test_in_english_a_card_is_called_by_its_public_name():
    for card in DECK:
        assert card_name(card) == card.name
        assert the_card(card) == f"the {card.name}"
    with using(Marked()):
        assert the_card(ACE) == "«direct object: the ace of «suit: clubs»»"


def test_every_message_is_a_literal_that_can_be_extracted():
    literals = {"_": 1, "ngettext": 2, "pgettext": 2, "npgettext": 3}
    literals |= {"lazy": 1, "by_rank": 2, "counted_by_rank": 2}
    literals |= {"sentence": 1, "counted_sentence": 2, "counted": 2}
    for file in Path(tripeaks.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                messages = node.args[: literals.get(node.func.id, 0)]
                assert all(isinstance(each, ast.Constant) for each in messages), ast.unparse(node)

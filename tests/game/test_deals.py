from collections import Counter
from itertools import islice
from math import factorial
from random import Random

import pytest

from tripeaks import Deal, DealError
from tripeaks.game.deals import numbers_from, parse_number, shuffled_deal

DEAL_1 = (
    "AD TH 8D TC AH 7D 9C 4S AC AS QD 7H 2H 4D 6H 5H 4C 9H QS 5S JD 9S KD QC 3H 2D 6C 8H 5C 4H 9D "
    "QH KS KH 7C JS 7S 6S 3D KC 3C 8C TS JC JH 2C 3S 6D 8S TD 5D 2S"
).replace(" ", "")


def test_deal_1_never_changes():
    assert Deal.numbered(1).code == DEAL_1
    assert Deal.from_code(DEAL_1.lower()) == Deal.numbered(1)


def test_every_pair_of_first_cards_comes_up_exactly_once_a_cycle():
    assert len({shuffled_deal(entropy).cards[:2] for entropy in range(52 * 51)}) == 52 * 51
    assert shuffled_deal(5 + factorial(52)) == shuffled_deal(5)


def test_the_last_card_is_as_well_shuffled_as_the_first():
    random = Random(1)
    counts = Counter(shuffled_deal(random.getrandbits(512)).cards[-1] for _ in range(5200))
    chi_square = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 52
    assert chi_square < 88  # The 99.9th percentile for 51 degrees of freedom.


def test_deal_numbers_go_round_from_the_last_to_1():
    assert list(islice(numbers_from(9_999_999_998), 4)) == [9_999_999_998, 9_999_999_999, 1, 2]
    assert parse_number("9 999 999 999") == 9_999_999_999


@pytest.mark.parametrize("text", ["0", "1,23", "10,000,000,000", "x"])
def test_what_is_no_deal_number_is_quoted_back(text):
    with pytest.raises(DealError) as raised:
        parse_number(text)
    assert "9,999,999,999" in raised.value.fact()

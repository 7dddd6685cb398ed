from collections import Counter
from math import factorial
from random import Random

import pytest

from tripeaks import Deal, DealError
from tripeaks.game.deals import shuffled_deal

DEAL_1 = (
    "AD TH 8D TC AH 7D 9C 4S AC AS QD 7H 2H 4D 6H 5H 4C 9H QS 5S JD 9S KD QC 3H 2D 6C 8H 5C 4H 9D "
    "QH KS KH 7C JS 7S 6S 3D KC 3C 8C TS JC JH 2C 3S 6D 8S TD 5D 2S"
).replace(" ", "")


def test_deal_1_never_changes():
    assert Deal.numbered(1).code == DEAL_1
    assert Deal.from_code(DEAL_1.lower()) == Deal.numbered(1)


@pytest.mark.parametrize("number", [0, -1, 10_000_000_000])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(DealError, match="1 to 9,999,999,999"):
        Deal.numbered(number)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (DEAL_1[:-2], "104 characters, not 102"),
        ("1X" + DEAL_1[2:], "Card 1 of the code"),
        ("TH" + DEAL_1[2:], "TH is there more than once, and AD is missing"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(DealError, match=cause):
        Deal.from_code(code)


def test_every_pair_of_first_cards_comes_up_exactly_once_a_cycle():
    assert len({shuffled_deal(entropy).cards[:2] for entropy in range(52 * 51)}) == 52 * 51
    assert shuffled_deal(5 + factorial(52)) == shuffled_deal(5)


def test_the_last_card_is_as_well_shuffled_as_the_first():
    random = Random(1)
    counts = Counter(shuffled_deal(random.getrandbits(512)).cards[-1] for _ in range(5200))
    chi_square = sum((count - 100) ** 2 / 100 for count in counts.values())
    assert len(counts) == 52
    assert chi_square < 88  # The 99.9th percentile for 51 degrees of freedom.

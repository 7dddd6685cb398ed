"""Deal 1 as text, and what the reader makes of a text."""

from pathlib import Path

import pytest

from tripeaks import Deal, DealError
from tripeaks.reading.typed import read_all

TYPED = Path(__file__).parent / "samples/typed"
DEAL = Deal.numbered(1)
WORDS = [str(card) for card in DEAL.cards]
LINE = " ".join(WORDS)
PEAKS, WASTE, STOCK = " ".join(WORDS[:28]), WORDS[28], " ".join(WORDS[29:])


def sample(name):
    return (TYPED / name).read_text(encoding="utf-8")


def cause_of(text):
    with pytest.raises(DealError) as raised:
        list(read_all(text.splitlines()))
    return str(raised.value)

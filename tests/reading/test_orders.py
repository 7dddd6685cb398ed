import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from tripeaks import Deal, DealError, read_deal
from tripeaks.game.cards import RANK_LETTERS, SUIT_NAMES
from tripeaks.reading.typed import read_all, read_typed

TYPED = Path(__file__).parents[1] / "samples/typed"
RANKS = tuple(card.rank for card in Deal.numbered(1).cards)
NAMES = "ace two three four five six seven eight nine ten jack queen king"
SPELLINGS = (
    lambda cards: " ".join(map(str, cards)),
    lambda cards: "".join(map(str, cards)).lower(),
    lambda cards: "".join(RANK_LETTERS[card.rank] for card in cards),
    lambda cards: " ".join(map(str, cards)).replace("T", "0").replace("A", "1"),
    lambda cards: ", ".join(f"{NAMES.split()[rank]} of {SUIT_NAMES[suit]}" for rank, suit in cards),
)
GROUPINGS = ("\n".join, "\t".join, "\t\t\r\n".join, json.dumps)
LABELS = {
    "peaks": ("Peaks", "board", "TABLEAU"),
    "waste": ("Waste", "discard pile", "foundation"),
    "stock": ("Stock", "deck", "pile", "talon"),
}
LABELLINGS = (
    lambda parts: "\n".join(f"{label}: " + "\n".join(rows) for label, rows in parts.items()),
    lambda parts: "\n".join("\n".join([label, *rows]) for label, rows in parts.items()),
    lambda parts: " ".join(f"{label} " + "\t".join(rows) for label, rows in parts.items()),
    lambda parts: json.dumps({"id": 10, **parts}),
    lambda parts: json.dumps(parts, indent=2),
)


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("waste-last", "the waste card last"),
        ("stock-first", "the stock first"),
        ("labels", "the stock first, then the waste card"),
        ("base-first-zero-for-ten", "the base row first"),
    ],
)
def test_another_order_is_read_and_named(name, remark):
    with pytest.warns(UserWarning, match=f"^Read with {remark}.$"):
        deal = read_deal((TYPED / f"orders/{name}.txt").read_text())
    assert tuple(card.rank for card in deal.cards) == RANKS


def test_ranks_and_suits_may_be_words():
    assert read_deal((TYPED / "orders/words.txt").read_text()) == Deal.numbered(1)


@pytest.mark.parametrize("unknown", ["?", "??", "XX", "xx", "0"])
def test_unknown_cards_keep_their_places(unknown):
    text = (TYPED / "refused/unknown-cards.txt").read_text().replace("??", unknown)
    typed = read_typed(text)
    assert (typed.deal, typed.ranks, typed.remarks) == (None, (None,) * 18 + RANKS[18:], ())
    with pytest.raises(DealError, match="There are five kings, but"):
        read_typed(text.replace(unknown, "K", 1))


def test_the_stocks_first_cards_are_named_if_known():
    assert read_typed(Deal.numbered(1).code).stock_words() == "The stock starts 4, 9, queen."
    assert read_typed("? " * 52).stock_words() == ""


def test_a_heading_gives_the_order_of_every_line():
    deal = Deal.numbered(1)
    row = f"{deal.code[56:58]},{deal.code[:56]},{deal.code[58:]}"
    assert [each.deal for each in read_all(["waste,peaks,stock", row, row])] == [deal, deal]


@pytest.mark.parametrize("seed", range(10))
def test_random_deals_in_every_shape_are_read_back(seed):
    random = Random(seed)
    for order in permutations(LABELS):
        cards = Deal.numbered(random.randint(1, 10**9)).cards
        rows = [cards[:3], cards[3:9], cards[9:18], cards[18:28]]
        for peaks in ([cards[:28]], rows, rows[::-1]):
            spell = random.choice(SPELLINGS)
            parts = {"peaks": peaks, "waste": [cards[28:29]], "stock": [cards[29:]]}
            spelled = {part: [spell(group) for group in parts[part]] for part in order}
            labelled = {random.choice(LABELS[part]): spelled[part] for part in order}
            texts = [write(labelled) for write in LABELLINGS]
            groups = [group for part in order for group in spelled[part]]
            texts += [write(groups) for write in GROUPINGS]
            for text in texts:
                typed = read_typed(text)
                ranks, remarks = typed.ranks, typed.remarks
                assert ranks == tuple(card.rank for card in cards), text
                assert len(remarks) == (order != tuple(LABELS)) + (peaks == rows[::-1]), text

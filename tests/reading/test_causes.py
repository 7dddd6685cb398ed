"""Sheets, JSON and numbers are read, and a refusal names its real cause."""

import json
from itertools import zip_longest
from pathlib import Path

import pytest

from command import refusal
from tripeaks import Deal, DealError
from tripeaks.reading.typed import read_all

TYPED = Path(__file__).parents[1] / "samples/typed"
DEAL = Deal.numbered(1)
CARDS = [str(card) for card in DEAL.cards]
PEAKS, WASTE, STOCK = " ".join(CARDS[:28]), CARDS[28], " ".join(CARDS[29:])
PARTS = {"peaks": PEAKS, "waste": WASTE, "stock": STOCK}
EMPTY = "The waste is empty, and games differ on how such a deal begins."


def sample(name):
    return (TYPED / name).read_text()


def columns(*lists):
    return "\n".join(",".join(map(str, row)) for row in zip_longest(*lists, fillvalue=""))


def deals_in(text):
    return [reading.deal for reading in read_all(text.splitlines())]


@pytest.mark.parametrize(
    "text",
    [
        sample("doubtful/keyed-by-slot.json"),
        json.dumps({"number": 9, "id": 3, "moves": [19, "draw"], **PARTS}),
        json.dumps([card.replace("D", "♦") for card in CARDS], indent=1),
        f'stock,waste,peaks\n"{STOCK.replace(" ", ",")}",{WASTE},"{PEAKS[:8]}\n{PEAKS[9:]}"',
        f"deal,peaks,waste,stock\n7,{PEAKS},{WASTE},{STOCK}",
        columns(["No.", *range(1, 29)], ["Peaks", *CARDS[:28]], ["Stock", *CARDS[28:]]),
        columns(["card", *CARDS], ["slot", *range(52)]),
        f"Peaks: {PEAKS}\nWaste/stock {WASTE} {STOCK}",
        f"# peaks, waste and stock, with no jokes\n{DEAL.code}",
        f"Tuesday\n\n{PEAKS}\nWaste\n{WASTE}\nStock\n{STOCK}",
    ],
)
def test_what_is_understood_is_read(text):
    assert deals_in(text) == [DEAL]


@pytest.mark.parametrize("value", [[PARTS] * 2, {"deals": [DEAL.code] * 2}])
def test_json_may_list_several_deals(value):
    assert deals_in(json.dumps(value, indent=2)) == [DEAL] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("refused/empty-waste.txt"), f"Line 2: {EMPTY}"),
        (f"# no waste card yet\n{DEAL.code}", EMPTY),
        (f"Waste: none\n{PEAKS}\n{WASTE} {STOCK}", EMPTY),
        (f"{PEAKS}\nStock: {WASTE} {STOCK}\nWaste:", EMPTY),
        (f"peaks,waste,stock\n{PEAKS},,{WASTE} {STOCK}", EMPTY),
        (json.dumps({"peaks": PEAKS, "waste": None, "stock": CARDS[28:]}), EMPTY),
        (json.dumps([CARDS[:28], [], CARDS[28:]]), EMPTY),
        (sample("doubtful/slots-out-of-order.txt"), "Line 11: The number 0 is out of order"),
        (f"{PEAKS} {WASTE}\nStock 2: {STOCK[36:]}\nStock 1: {STOCK[:36]}", "Line 3: The number 1"),
        (json.dumps([{"id": 52 - at, "card": card} for at, card in enumerate(CARDS)]), "number 51"),
        (columns(["", *range(28, 0, -1)], ["Peaks", *CARDS[:28]], ["Stock", *CARDS[28:]]), " 27 "),
        (sample("doubtful/columns-without-headings.csv"), "columns of different lengths"),
        (columns(CARDS[:28], CARDS[28:]).replace(",", " "), "columns of different lengths"),
        (columns(["Left", *CARDS[:26]], ["Right", *CARDS[26:]]), "Line 1: “Left,Right” may say"),
        (columns(["Peaks", *CARDS[:28]], ["Open", WASTE], ["Stock", *CARDS[29:]]), "“Open” may"),
        (sample("doubtful/waste-after-stock.txt"), "Line 2: “Stock and waste” may say"),
        (f"{PEAKS} stock/waste {STOCK} {WASTE}", "Line 1: “stock” may say"),
        (f"{PEAKS}\nStock & waste\n{STOCK} {WASTE}", "Line 2: “Stock & waste” may say"),
        (f"Lowest\n{PEAKS}\nWaste\n{WASTE}\nStock\n{STOCK}", "Line 1: “Lowest” may say"),
        (f"Stock reversed\n{DEAL.code}", "Line 1: “Stock reversed” may say"),
        (json.dumps({**PARTS, "direction": "rtl"}), "The key “direction” isn't understood"),
        ('{\n"waste": "5C"\n"peaks": []}', "Line 3: The JSON is broken at character 1."),
        ("[" * 5000 + '"AS"' + "]" * 4000, "1 card was found"),
    ],
)
def test_a_refusal_names_its_real_cause(text, cause):
    with pytest.raises(DealError) as raised:
        deals_in(text)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    ("talk", "wrong", "right"),
    [
        ("# bottom row first", "--stock-backwards", "--base-first"),
        ("Stock reversed", "--base-first", "--stock-backwards"),
    ],
)
def test_talk_of_the_order_is_answered_only_by_its_own_flag(talk, wrong, right):
    said = refusal("solve", "-", wrong, stdin=f"{talk}\n{DEAL.code}\n{DEAL.code}".encode())
    assert said.startswith("tripeaks: Line 1: ")
    assert said.endswith(f"Or give {right}.\n")


def test_a_flag_about_the_rows_says_nothing_of_where_the_waste_card_is():
    said = refusal("solve", TYPED / "doubtful/waste-after-stock.txt", "--base-first")
    assert "“Stock and waste” may say" in said

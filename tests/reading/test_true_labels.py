"""A random deal, in a random order and shape with true labels, is read back or refused."""

import csv
import io
import json
from collections import Counter
from itertools import zip_longest
from random import Random

from tripeaks import Deal, DealError
from tripeaks.reading.typed import read_typed

PEAKS, WASTE, STOCK = list(range(28)), [28], list(range(29, 52))
ROWS = {"Top": PEAKS[:3], "Second row": PEAKS[3:9], "Third row": PEAKS[9:18], "Base": PEAKS[18:]}
PILES = [
    {"Waste": WASTE, "Stock": STOCK},
    {"Discard": WASTE, "Stock reversed": STOCK[::-1]},
    {"Ablage": WASTE, "Stock 1": STOCK[:12], "Stock 2": STOCK[12:]},
    {"Waste and stock": WASTE + STOCK},
    {"Stock and waste": STOCK + WASTE},
    {"Stock/waste": STOCK + WASTE},
]
BOARDS = [
    {"Peaks": PEAKS},
    ROWS,
    {"Face up": PEAKS[18:], "Face down": PEAKS[:18]},
    {"Peaks, bottom row first": PEAKS[18:] + PEAKS[9:18] + PEAKS[3:9] + PEAKS[:3]},
]


def as_lines(random, parts, setting):
    form = random.choice(["{}: {}", "{}\n{}", "# {}\n{}\n", "{} {}", "{},{}"])
    between = random.choice([" ", ", ", "\n"])
    lines = [form.format(name, between.join(cards.values())) for name, cards in parts.items()]
    if setting:
        lines.insert(random.randint(0, len(lines)), f"Aces: {setting}")
    return "\n".join(lines)


def as_slots(random, parts, setting):
    form = random.choice(["{}: {}", "{}. {}", "{},{}", "{1};{0}", "Slot {}: {}"])
    lines = [form.format(*each) for cards in parts.values() for each in cards.items()]
    return "\n".join([f"Aces: {setting}"] * bool(setting) + lines)


def as_sheet(random, parts, setting):
    columns = [[name, *cards.values()] for name, cards in parts.items()]
    if random.random() < 0.3:
        columns = [[name, " ".join(cards)] for name, *cards in columns]
    quoting = random.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
    sheet = csv.writer(text := io.StringIO(), delimiter=random.choice(",;\t"), quoting=quoting)
    sheet.writerows([["Aces", setting]] * bool(setting) + list(zip_longest(*columns)))
    return text.getvalue()


def as_bare_columns(random, parts, setting):
    headless = as_sheet(random, parts, None).split("\n", 1)[1]
    # In one row, only the lost headings said which way a group runs.
    return f"Aces: {setting}\n" * bool(setting) + headless * (headless.count("\n") > 1)


def as_json(random, parts, setting):
    listed = random.choice(
        [
            lambda cards: list(cards.values()),
            lambda cards: " ".join(cards.values()),
            lambda cards: [{"rank": card[0], "suit": card[1]} for card in cards.values()],
        ]
    )
    slots = {str(slot): card for cards in parts.values() for slot, card in cards.items()}
    value = random.choice(
        [
            {name: listed(cards) for name, cards in parts.items()},
            {"cards": slots},
            {"cards": [{"slot": int(slot), "card": card} for slot, card in slots.items()]},
        ]
    )
    value |= {"aces": setting} if setting else {}
    return json.dumps(value, indent=random.choice([None, 1]), sort_keys=random.random() < 0.5)


def test_a_deal_with_true_labels_is_read_back_or_refused():
    random, read = Random(26), Counter()
    for _ in range(600):
        deal, setting = Deal.numbered(random.randint(1, 10**9)), random.choice([None, "strict"])
        named = [*random.choice(BOARDS).items(), *random.choice(PILES).items()]
        if random.random() < 0.7:
            random.shuffle(named)
        parts = {name: {slot: str(deal.cards[slot]) for slot in slots} for name, slots in named}
        write = random.choice([as_lines, as_slots, as_sheet, as_bare_columns, as_json])
        text = write(random, parts, setting)
        try:
            typed = read_typed(text)
        except DealError:
            continue
        assert (typed.deal, typed.aces) == (deal, setting), text
        read[write] += 1
    # Refusing everything would be no reader.
    assert all(read[write] >= 10 for write in (as_lines, as_slots, as_sheet, as_json)), read

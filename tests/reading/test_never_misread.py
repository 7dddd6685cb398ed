"""However a deal is written, it is read as it was meant, or refused."""

import json
import textwrap
from itertools import chain, permutations, zip_longest
from random import Random

import pytest

from tripeaks import Deal, DealError
from tripeaks.game.cards import RANK_LETTERS
from tripeaks.reading.notes import Flags
from tripeaks.reading.typed import read_all, read_typed

DEAL = Deal.numbered(2)
RANKS = tuple(card.rank for card in DEAL.cards)
CARDS = [str(card) for card in DEAL.cards]
TOP, SECOND, THIRD, BASE = ROWS = CARDS[:3], CARDS[3:9], CARDS[9:18], CARDS[18:28]
PEAKS, WASTE, STOCK = CARDS[:28], CARDS[28:29], CARDS[29:]
BASE_FIRST = BASE + THIRD + SECOND + TOP
BY_PEAK = [[[TOP[at]], SECOND[2 * at : 2 * at + 2], THIRD[3 * at : 3 * at + 3]] for at in range(3)]
PARTS = {"peaks": PEAKS, "waste": WASTE, "stock": STOCK}
NAMES = (
    "Peaks, Waste, Stock, second row, third row, base",
    "Die Gipfel, Ablage, Stapel, zweite Reihe, dritte Reihe, unterste Reihe",
    "Les pics, Défausse, Pioche, deuxième rangée, troisième rangée, base",
    "Los picos, Descarte, Mazo, segunda fila, tercera fila, base",
    "Os picos, Descarte, Monte, segunda fileira, terceira fileira, base",
)
UNKNOWN = {"peaks": "Mountains", "waste": "Open", "stock": "Reserve"}
SPELLINGS = (
    str,
    lambda card: RANK_LETTERS[card.rank].replace("T", "10"),
    lambda card: str(card.rank + 1),
    lambda card: "♣♦♥♠"[card.suit] + RANK_LETTERS[card.rank].replace("T", "10"),
)
LAYOUTS = (
    lambda label, groups: "\n".join([f"{label}: " * bool(label) + groups[0], *groups[1:]]) + "\n",
    lambda label, groups: "\n".join([label, *groups]) + "\n",
    lambda label, groups: "\n".join([f"# {label}", *groups]) + "\n",
    lambda label, groups: f"{label} {' | '.join(groups)} | ",
    lambda label, groups: "\n".join([label, *"\n\n".join(groups).split(" ")]) + "\n\n",
)


def lines(*groups, between="\n"):
    return between.join(group if isinstance(group, str) else " ".join(group) for group in groups)


def in_groups(*sizes, cards=CARDS):
    words = iter(cards)
    return lines(*([next(words) for _ in range(size)] for size in sizes))


def outcome(text, **flags):
    try:
        [reading] = read_all(text.splitlines(), Flags(**flags))
    except DealError as error:
        return str(error)
    return tuple(card.rank for card in reading.deal.cards)


@pytest.mark.parametrize("order", list(permutations(PARTS)), ids="-".join)
def test_every_order_with_known_unknown_or_no_labels_is_read_right_or_refused(order):
    random = Random(str(order))
    for _ in range(150):
        cards = Deal.numbered(random.randint(1, 10**9)).cards
        words = list(map(random.choice(SPELLINGS), cards))
        rows = [words[:3], words[3:9], words[9:18], words[18:28]]
        stock, cut = words[29:], random.randint(12, 20)
        groups = {
            "peaks": random.choice([[words[:28]], rows, rows[::-1], [words[:14], words[14:28]]]),
            "waste": [words[28:29]],
            "stock": random.choice([[stock], [stock[:cut], stock[cut:]]]),
        }
        known = dict(zip(PARTS, random.choice(NAMES).split(", "), strict=False))
        kinds = random.choice([[known], [{}], [known, {}], [known, UNKNOWN], [UNKNOWN]])
        write = random.choice(LAYOUTS)
        text = "".join(
            write(random.choice(kinds).get(part, ""), [*map(" ".join, groups[part])])
            for part in order
        )
        found = outcome(text)
        is_clear = kinds == [known] or (kinds == [{}] and write is LAYOUTS[0])
        if is_clear or not isinstance(found, str):
            assert found == tuple(card.rank for card in cards), text


@pytest.mark.parametrize("names", NAMES)
def test_rows_named_in_any_language_may_come_in_any_order(names):
    named = list(zip(names.split(", "), (TOP, WASTE, STOCK, SECOND, THIRD, BASE), strict=True))
    for order in Random(names).sample(list(permutations(named)), 10):
        assert outcome(lines(*([f"{name}:", *cards] for name, cards in order))) == RANKS


@pytest.mark.parametrize("sign", [",", ";", "\t", " | ", None])
def test_each_part_may_be_a_column(sign):
    for order in permutations(PARTS):
        table = zip_longest(*([part, *PARTS[part]] for part in order), fillvalue="")
        rows = [sign.join(row) if sign else "".join(f"{each:8}" for each in row) for row in table]
        assert outcome(lines("My deal", *rows)) == RANKS
        assert outcome(lines(*rows[:2], "", *rows[2:])) == RANKS
        swapped = rows[0].replace("peaks", "?").replace("stock", "peaks").replace("?", "stock")
        assert isinstance(outcome(lines(swapped, *rows[1:])), str)


def test_a_list_is_in_our_order_however_it_is_wrapped():
    for count in range(1, 51):
        assert outcome(in_groups(*[count] * (52 // count), 52 % count)) == RANKS, count
    for width in range(20, 140):
        assert outcome(textwrap.fill(lines(CARDS).replace("T", "10"), width)) == RANKS, width


@pytest.mark.parametrize("between", [" ", ", "])
def test_a_list_is_still_one_list_where_gaps_are_missing(between):
    for at in range(1, 52):
        assert outcome(between.join(CARDS[:at]) + between.join(CARDS[at:])) == RANKS, at
    assert outcome(DEAL.code.replace("H", "H" + between)) == RANKS


@pytest.mark.parametrize("slip", ["  ", "\n\n"])
def test_a_stray_gap_in_a_list_is_passed_over_unless_a_part_could_end_there(slip):
    refused = {
        at
        for at in range(1, 52)
        if (found := outcome(slip[0].join(CARDS[:at]) + slip + slip[0].join(CARDS[at:]))) != RANKS
        and "sizes of the groups" in found
    }
    assert refused == {1, 23, 24, 51}


@pytest.mark.parametrize(
    "text",
    [
        lines("Peaks 28", PEAKS, "Waste 1", WASTE, "Stock 23", STOCK),
        lines(["Stock: 23", *STOCK], ["1 waste", *WASTE], ["Peaks 28", *PEAKS]),
        *(
            lines(*([mark.format(at), *row] for at, row in enumerate([*ROWS, WASTE, STOCK], 1)))
            for mark in ("{}.", "{})", "{}:", "{},", "Row {}:", "Row {}", "R{}:", "-")
        ),
        lines(*(f"{at},{card}" for at, card in enumerate(CARDS))),
        lines(["First row:", *BASE], ["Second row:", *THIRD], SECOND, TOP, WASTE + STOCK),
        lines(PEAKS[:18], BASE, WASTE, STOCK),
        lines(PEAKS, WASTE, STOCK[:12], STOCK[12:]),
        lines("**Waste**", WASTE, "# checked twice", "**The peaks**", PEAKS, STOCK),
        lines(["Peaks and waste:", *PEAKS, *WASTE], STOCK),
        lines("# the peaks, the first waste card, then the stock", "My first deal", CARDS),
        *(lines(title, CARDS) for title in ("Monte Carlo", "Base game", "# stock has 23 cards")),
        lines(["Tuesday:", *TOP], *ROWS[1:], WASTE + STOCK),
        lines("Tuesday:", ["Stock:", *STOCK], ["Waste:", *WASTE], PEAKS),
        *(
            lines(PEAKS, WASTE, [label, *STOCK[::-1]])
            for label in ("Stock (reversed):", "Reversed deck", "Stapel rückwärts:")
        ),
        lines(PEAKS, ["Stock, backwards:", *STOCK[::-1], *WASTE]),
        json.dumps({"stockReversed": STOCK[::-1], "peaks": PEAKS, "waste": WASTE, "moves": []}),
        json.dumps([{"slot": at, "code": card} for at, card in enumerate(CARDS)]),
        lines([str(card.rank + 1 if card.rank else 14) for card in DEAL.cards]),
        "".join(card[::-1] for card in CARDS),
    ],
)
def test_what_has_one_reading_is_read(text):
    assert outcome(text) == RANKS


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (lines(*(chain(*peak) for peak in BY_PEAK), BASE, WASTE, STOCK), "(6, 6, 6, 10, 1, 23)"),
        (lines(*chain(*BY_PEAK), BASE, WASTE, STOCK), "(1, 2, 3, 1, 2, 3, 1, 2, 3, 10, 1, 23)"),
        *(
            (in_groups(*sizes), str(sizes))
            for sizes in ((10, 18, 24), (10, 9, 9, 24), (9, 9, 10, 24), (1, 51), (51, 1), (23, 29))
        ),
        (lines(["Base:", *BASE], PEAKS[:18], WASTE + STOCK), "(10, 18, 24)"),
        (lines(["Base:", *TOP], *ROWS[1:], WASTE + STOCK), "(3, 6, 9, 10, 24)"),
        (lines(PEAKS, ["Reserve:", *WASTE, *STOCK]), "Line 2: “Reserve” may say"),
        (lines(["Open:", *WASTE], ["Peaks:", *PEAKS], STOCK), "Line 1: “Open” may say"),
        (lines(PEAKS, "Reserve", WASTE + STOCK), "Line 2: “Reserve”"),
        (lines(PEAKS, WASTE, ["Stock (top last):", *STOCK]), "“Stock (top last)”"),
        (lines(["Peaks (reversed):", *PEAKS], WASTE + STOCK), "“Peaks (reversed)”"),
        (lines(["Peaks, stock, waste:", *CARDS]), "“Peaks, stock, waste”"),
        (lines("# bottom row first", CARDS), "“bottom row first”"),
        (lines("Stock, as it lies", STOCK, PEAKS, WASTE), "“Stock, as it lies”"),
        (lines(["Turned stock:", *STOCK], PEAKS, WASTE), "“Turned stock”"),
        (lines(PEAKS, WASTE, "# last card first", STOCK), "Line 3: “last card first”"),
        (lines("My deal with the stock reversed", CARDS), "“My deal with"),
        (lines("Written backwards", CARDS, CARDS), "Line 1: “Written backwards”"),
        (json.dumps({"table": PEAKS, "reserve": WASTE + STOCK}), "“table”"),
        (json.dumps({"order": "bottom-up", "cards": CARDS}), '“order: "bottom-up"”'),
        (
            lines(*(f"{52 - at}. {card}" for at, card in enumerate(CARDS))),
            "Line 2: The number 51 is out of order",
        ),
        (lines([str(rank) for rank in RANKS]), "eight 10s"),
    ],
)
def test_what_leaves_a_doubt_is_refused_with_the_word_or_the_sizes(text, named):
    assert named in outcome(text)


@pytest.mark.parametrize(
    ("groups", "base_first", "backwards"),
    [
        ([BASE_FIRST + WASTE + STOCK], True, False),
        ([WASTE, BASE, BASE_FIRST[10:], STOCK], True, False),
        ([PEAKS + STOCK[::-1] + WASTE], False, True),
        ([STOCK[::-1] + WASTE, *ROWS], False, True),
        ([PEAKS, WASTE, STOCK[::-1]], False, True),
        ([PEAKS + WASTE, STOCK[::-1]], False, True),
        ([PEAKS, STOCK[::-1], WASTE], False, True),
        ([PEAKS, ["Waste:", *WASTE, *STOCK[::-1]]], False, True),
        ([BASE_FIRST, STOCK[::-1] + WASTE], True, True),
    ],
)
def test_a_flag_or_a_flip_says_what_no_shape_can_show(groups, base_first, backwards):
    text = lines(*groups)
    assert outcome(text, base_first=base_first, stock_backwards=backwards) == RANKS
    if BASE not in groups:
        typed = read_typed(text)
        assert typed.ranks != RANKS
        assert typed.with_rows_flipped().with_rows_flipped() == typed
        assert typed.with_stock_flipped().with_stock_flipped() == typed
        typed = typed.with_rows_flipped() if base_first else typed
        assert (typed.with_stock_flipped() if backwards else typed).deal == DEAL


def test_a_flag_may_repeat_what_the_text_says_but_not_deny_it():
    said = lines("# base first", *ROWS[::-1], WASTE, ["Stock reversed:", *STOCK[::-1]])
    assert outcome(said, base_first=True, stock_backwards=True) == RANKS
    assert "base row isn't first" in outcome(lines(*ROWS, WASTE + STOCK), base_first=True)


@pytest.mark.parametrize(
    "text",
    [
        lines(BASE + WASTE),
        lines("Stuck here", BASE, WASTE),
        lines(WASTE, BASE),
        lines(["Waste:", *WASTE], ["Board:", *BASE]),
        lines("??? ?????? ?????????", BASE, WASTE, "?" * 23),
        "?" * 18 + "".join(card[0] for card in BASE + WASTE) + "?" * 23,
        "??" * 18 + "".join(BASE + WASTE) + "??" * 23,
    ],
)
def test_only_the_cards_in_sight_need_be_known(text):
    assert read_typed(text).ranks == (None,) * 18 + RANKS[18:29] + (None,) * 23


@pytest.mark.parametrize(
    ("text", "found"), [("??? ??????", 9), (f"??{DEAL.code[4:]}", 51), (lines(BASE + WASTE), 11)]
)
def test_unknown_cards_are_counted_as_they_were_meant(text, found):
    assert outcome(text).startswith(f"{found} cards were found")


@pytest.mark.parametrize("line", ["", "[", "# note", "Deal 7:", "52 cards", "peaks stock"])
def test_endless_lines_without_a_deal_are_refused_early(line):
    rest = iter([DEAL.code] * 2 + [line] * 30_000)
    with pytest.raises(DealError) as raised:
        list(read_all(rest))
    assert "characters with no deal" in str(raised.value)
    assert next(rest) == line

"""Each word that the reader knows beside the cards, in either case."""

import pytest

from tripeaks import Deal, DealError
from tripeaks.reading.lines import lines_in
from tripeaks.reading.prose import Prose
from tripeaks.reading.spelling import words_in
from tripeaks.reading.typed import read_all, read_typed

DEAL = Deal.numbered(1)
WORDS = [str(card) for card in DEAL.cards]
PEAKS, WASTE, STOCK = " ".join(WORDS[:28]), WORDS[28], " ".join(WORDS[29:])
ORDINALS = """first second third fourth 1st 2nd 3rd 4th middle erste zweite dritte vierte première
deuxieme troisième quatrième primera primeira segunda tercera terceira cuarta quarta"""
BACKWARDS = "reversed, backward, inversé, invertido, rueckwärts, umgekehrt, à l'envers, al revés"


def speaks_of_order(text):
    return Prose(1).talks(text)


def either_case(texts):
    return [case(text.strip()) for text in texts.split(",") for case in (str.lower, str.upper)]


@pytest.mark.parametrize(
    ("label", "texts"),
    [
        ("waste", "first waste, ablage, ablagestapel, défausse, defausse, descarte, my waste"),
        ("stock", "stapel, nachziehstapel, pioche, mazo, monte, der talon, el mazo, le talon"),
        ("peaks", "gipfel, das feld, pics, picos, tablero, la mesa, o tablero"),
        ("top", "top, top row, oberste reihe, sommets, top_row"),
        ("base", "base, bottom, bottom-row, unterste, rangée de la base, fileira da base"),
        ("row", ",".join(f"{each} row" for each in ORDINALS.split())),
        ("row", "erste reihe, 1st rangee, primera fila, primeira fileira"),
        ("backwards", ",".join(f"stock ({each.strip()}" for each in BACKWARDS.split(","))),
        ("backwards", "reversed stock, backwards_deck, draw pile: reversed"),
    ],
)
def test_a_label_is_known_in_each_language(label, texts):
    for text in either_case(texts):
        assert [word.label for word in words_in(text)] == [label], text


@pytest.mark.parametrize(
    "texts",
    [
        "upside down, last first, last card first, right to left, base up, back to front",
        "from the right, from the bottom, from the base, from the end, bottom_up",
        "waste first, stock last, base zuerst, stapel zuletzt, pioche en premier",
        "pioche en dernier, mazo primero, monte primeiro, descarte último, mazo ultimo",
        "stock and then peaks, stock then waste, base then top, stock (drawn upwards)",
    ],
)
def test_words_that_may_turn_the_cards_round_are_noticed(texts):
    assert [text for text in either_case(texts) if not speaks_of_order(text)] == []


def test_other_words_are_not():
    texts = "first try, peaks first, stock market, stock_market, peaks then stock, waste then stock"
    assert [text for text in either_case(texts) if speaks_of_order(text)] == []


def test_a_title_or_a_filler_before_a_colon_names_no_part():
    titles = "my puzzle, my deal, my game, my level, my solitaire, my tripeaks, my three peaks"
    fillers = "line 2, r2, rows in order, second and third, rank & suit, card + cards"
    for caption in either_case(f"{titles}, {fillers}"):
        assert read_typed(f"Peaks: {PEAKS}\n{caption}: {WASTE} {STOCK}").deal == DEAL, caption
    assert "“my cards” may say" in refusal(f"Peaks: {PEAKS}\nmy cards: {WASTE} {STOCK}")


@pytest.mark.parametrize("count", ["52 deals", "1 card", "Total 3 rows", "count: 52"])
def test_a_line_that_only_counts_is_passed_over(count):
    assert list(lines_in([count, count.upper()])) == []


@pytest.mark.parametrize(
    "label", ["Stock 23 cards", "STOCK (23 CARDS)", "Stock (3):", "Stock: (23)"]
)
def test_a_count_beside_a_label_is_no_card(label):
    [line] = lines_in([f"{label} AS"])
    assert [word.label or word.cards for word in line.words] == ["stock", "AS"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("three four five seven eight nine jack", "3 4 5 7 8 9 J"),
        ("7 c, 7 d, 7 diamond, 7 Spades", "7C 7D 7D 7S"),
        ("s10 h14 dQcK", "10S 14H QDKC"),
        ("A=2_3.4`5“6”7„8‘9’T«J»Q<K>A–2—3*4•5{6}7", "A 2 3 4 5 6 7 8 9 T J Q K A 2 3 4 5 6 7"),
    ],
)
def test_a_card_has_many_spellings_and_any_sign_parts_two(text, cards):
    assert " ".join(word.cards for word in words_in(text)) == cards


@pytest.mark.parametrize(
    "text",
    [
        f"Waste: {WASTE} {STOCK}\nPeaks: {PEAKS}",
        f"peaks,waste,stock\n{PEAKS} {WASTE} {STOCK}",
        f"{PEAKS}\n{WASTE}\n{STOCK}",
    ],
)
def test_a_waste_card_that_stands_apart_stays_when_the_stock_is_flipped(text):
    cards = read_typed(text).with_stock_flipped().deal.cards
    assert cards == (*DEAL.cards[:29], *DEAL.cards[:28:-1])


def refusal(text):
    with pytest.raises(DealError) as raised:
        list(read_all(text.splitlines()))
    return str(raised.value)


@pytest.mark.parametrize(("length", "end"), [(40, ""), (41, "…")])
def test_a_long_remark_is_quoted_by_its_start(length, end):
    remark = "reversed ".ljust(length, "z")
    assert refusal(f"# {remark}\n{DEAL.code}").startswith(f"Line 1: “{remark[:40]}{end}” may")


def test_25000_characters_may_pass_without_a_deal():
    assert len(list(read_all([DEAL.code, *[""] * 24_895, DEAL.code]))) == 2
    assert refusal("\n" * 25_001).startswith("By line 25,001, that is over the limit of 25,000")


def test_with_cards_unknown_only_a_rank_that_is_over_is_wrong():
    assert refusal("K" * 5 + "?" * 47).startswith("There are five kings, but")


def test_in_a_batch_a_note_on_the_order_is_never_passed_over():
    assert refusal(f"{DEAL.code}\n{DEAL.code}\nStock reversed\n{DEAL.code}").startswith(
        "Line 3: “Stock reversed” may"
    )


def test_only_numbers_that_count_the_lines_are_left_out():
    rows = f"5 {PEAKS}\n7 {WASTE}\n9 {STOCK}"
    assert refusal(rows) == "Line 1: “5” is not a card."

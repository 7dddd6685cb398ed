"""Each word, sign and limit that the reader knows."""

from itertools import product

import pytest

from tripeaks import read_deal
from tripeaks.reading.lines import lines_in
from tripeaks.reading.prose import Prose
from tripeaks.reading.spelling import plain, words_in
from tripeaks.reading.typed import read_all, read_typed
from typed_deals import DEAL, LINE, PEAKS, STOCK, WASTE, WORDS, cause_of

ORDINALS = """first second third fourth 1st 2nd 3rd 4th middle erste zweite dritte vierte première
deuxieme troisième quatrième primera primeira segunda tercera terceira cuarta quarta"""

BACKWARDS = "reversed, backward, inversé, invertido, rueckwärts, umgekehrt, à l'envers, al revés"


def either_case(texts):
    return [case(text.strip()) for text in texts.split(",") for case in (str.lower, str.upper)]


def kept(text):
    return [word.label or word.typed for line in lines_in([text]) for word in line.words]


def in_groups(*sizes):
    words = iter(WORDS)
    return "\n".join(" ".join(next(words) for _ in range(size)) for size in sizes)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# AS KS", []),
        ("Count: 52 cards", []),
        *((count, []) for count in ("4 rows", "52 DEALS", "1 card", "Total 3 rows", "count: 52")),
        *((f"Stock {count} AS", ["stock", "AS"]) for count in ("23 cards", "(23 CARDS)", "(3):")),
        ("Stock: (23) AS", ["stock", "AS"]),
        ("Stock (23) AS", ["stock", "AS"]),
        ("WASTE (1): AS", ["waste", "AS"]),
        ("Waste (10)", ["waste", "10"]),
        ("Game 7: AS", ["AS"]),
        ("7: AS", ["AS"]),
        ("AS 7: KS", ["AS", "7", "KS"]),
        ("1 stock: AS", ["1", "stock", "AS"]),
        ("My waste and stock: AS", ["waste", "AS"]),
        ("The board and waste: AS", ["peaks", "AS"]),
        ("The board and deck: AS", ["peaks", "AS"]),
        ("My deck: AS", ["deck", "AS"]),
        ("Board SOLITAIRE: AS", ["AS"]),
        ('{"id": 7, "note": "hello", "card": "AS", "won": true}', ["AS"]),
        ('{"rank": 7, "suit": "hearts"}', ["7"]),
        ('{"name": "A", "cards": "AS ZZ"}', ["AS", "ZZ"]),
        ('{"stock": "KS", "cards": "AS"}', ["stock", "KS", "AS"]),
        ('{"wasteCard": null, "theStockCards": ["AS"]}', ["waste", "stock", "AS"]),
    ],
)
def test_of_a_line_only_its_cards_and_labels_are_kept(text, words):
    assert kept(text) == words


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [(" ", ","), (" ", ";"), (",", "\t"), (";", '"'), ("\t", "|"), ("'", "/"), ("|", "\n")],
)
def test_a_stronger_sign_between_cards_parts_the_groups(weaker, stronger):
    groups = WORDS[29:], WORDS[28:29], WORDS[:28]
    typed = read_typed(stronger.join(weaker.join(group) for group in groups))
    assert typed.deal == DEAL
    assert typed.what_to_check().startswith("Read with the stock first, then the waste card. The")


def test_a_batch_gives_each_deal_its_line_and_may_end_with_its_count():
    readings = read_all(["Deals", LINE, "", LINE, "2"])
    assert [(each.deal, each.line) for each in readings] == [(DEAL, 2), (DEAL, 4)]
    assert [each.line for each in read_all(["Deals", LINE])] == [None]
    assert cause_of(f"{LINE}\n{LINE}\n3").startswith("Line 3: 1 card was")


def test_golf_and_pyramid_are_known_wherever_their_tableau_stands():
    for before, tableau in product([(), (1,), (16,), (17,)], [(7,) * 5, (5,) * 7]):
        assert "Golf" in cause_of(in_groups(*before, *tableau, 17 - sum(before)))
    for before, rows in product([(), (23,), (24,)], [range(1, 8), range(7, 0, -1)]):
        assert "Pyramid" in cause_of(in_groups(*before, *rows, 24 - sum(before)))


def test_the_first_repeated_card_gets_a_spare_suit_and_a_warning_that_points_at_the_caller():
    with pytest.warns(UserWarning, match="^AD is there more than once") as caught:
        assert read_deal(LINE.replace("AH", "AD").replace("2S", "2C")) == DEAL
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("label", "texts"),
    [
        ("waste", "first waste, ablage, ablagestapel, défausse, defausse, descarte, my waste"),
        ("stock", "stapel, nachziehstapel, pioche, mazo, monte, der talon, el mazo, le talon"),
        ("peaks", "gipfel, das feld, pics, picos, tablero, la mesa, o tablero"),
        ("waste", "waste, wastepile, discard, discards_card, foundation-cards, foundations pile"),
        ("stock", "stock, stockpile, talon pile, stock_card, talon-cards"),
        ("peaks", "peaks, board pile, tableau-cards"),
        ("deck", "deck, pile, draw, draw pile, deck_card"),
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
    assert [text for text in either_case(texts) if not Prose(1).talks(text)] == []


def test_other_words_are_not():
    texts = "first try, peaks first, stock market, stock_market, peaks then stock, waste then stock"
    assert [text for text in either_case(texts) if Prose(1).talks(text)] == []


def test_a_title_or_a_filler_before_a_colon_names_no_part():
    titles = "my puzzle, my deal, my game, my level, my solitaire, my tripeaks, my three peaks"
    fillers = "line 2, r2, rows in order, second and third, rank & suit, card + cards"
    for caption in either_case(f"{titles}, {fillers}"):
        assert read_typed(f"Peaks: {PEAKS}\n{caption}: {WASTE} {STOCK}").deal == DEAL, caption
    assert "“my cards” may say" in cause_of(f"Peaks: {PEAKS}\nmy cards: {WASTE} {STOCK}")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("three four five seven eight nine jack", "3 4 5 7 8 9 J"),
        ("7 c, 7 d, 7 diamond, 7 Spades", "7C 7D 7D 7S"),
        ("deuce deuces sixes twos", "2 2 6 2"),
        ("10s of hearts, ace of club, 9 s", "10H AC 9S"),
        ("AS hearts ? hearts XX hearts", "AS - ? - XX -"),
        ("of hearts", "- -"),
        ("A\ufe0e♠\ufe0f\ufeff\u200b\u200e\u200f\u2060K♢ Ａ２", "ASKD A2"),
        ("s10 h14 dQcK", "10S 14H QDKC"),
        ("A=2_3.4`5“6”7„8‘9’T«J»Q<K>A–2—3*4•5{6}7", "A 2 3 4 5 6 7 8 9 T J Q K A 2 3 4 5 6 7"),
    ],
)
def test_a_card_has_many_spellings_and_any_sign_parts_two(text, cards):
    assert " ".join(word.cards or "-" for word in words_in(plain(text))) == cards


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


def test_25000_characters_may_pass_without_a_deal():
    assert len(list(read_all([DEAL.code, *[""] * 24_895, DEAL.code]))) == 2
    assert cause_of("\n" * 25_001).startswith("By line 25,001, that is over the limit of 25,000")

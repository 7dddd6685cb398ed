"""Each word, sign and limit that the reader knows."""

import pytest

from tripeaks import Deal, DealError, read_deal
from tripeaks.reading.lines import lines_in
from tripeaks.reading.spelling import plain, words_in
from tripeaks.reading.typed import read_all, read_typed

DEAL = Deal.numbered(1)
WORDS = [str(card) for card in DEAL.cards]
LINE = " ".join(WORDS)
PEAKS, WASTE, STOCK = " ".join(WORDS[:28]), WORDS[28], " ".join(WORDS[29:])


def read(text):
    return [word.label or word.cards for word in words_in(plain(text))]


def kept(text):
    return [word.label or word.typed for line in lines_in([text]) for word in line.words]


def in_groups(*sizes):
    words = iter(WORDS)
    return "\n".join(" ".join(next(words) for _ in range(size)) for size in sizes)


def refusal(text):
    with pytest.raises(DealError) as raised:
        list(read_all(text.splitlines()))
    return str(raised.value)


@pytest.mark.parametrize(
    ("part", "labels"),
    [
        ("waste", "waste wastepile discard discards foundation foundations"),
        ("peaks", "peaks board tableau"),
        ("stock", "stock stockpile talon"),
        ("deck", "deck pile draw"),
    ],
)
def test_a_part_has_several_labels_and_each_may_have_an_ending(part, labels):
    for label in labels.split():
        for ending in ("", " pile", "_card", "-cards"):
            assert read(label.title() + ending) == [part]
        assert read(f"{label}, pile") == [part, "deck"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("deuce deuces sixes twos", ["2", "2", "6", "2"]),
        ("10s of hearts, ace of club, 9 s", ["10H", "AC", "9S"]),
        ("AS hearts ? hearts XX hearts", ["AS", "", "?", "", "XX", ""]),
        ("of hearts", ["", ""]),
        ("A\ufe0e♠\ufe0f\ufeff\u200b\u200e\u200f\u2060K♢", ["ASKD"]),
        ("Ａ２", ["A2"]),
    ],
)
def test_cards_may_be_words_signs_and_wide_letters(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# AS KS", []),
        ("Count: 52 cards", []),
        ("4 rows", []),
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


@pytest.mark.parametrize(
    "text",
    [
        f"Stock: {WASTE} {STOCK}\nPeaks: {PEAKS}",
        f"Deck: {WASTE} {STOCK}\n{PEAKS}",
        f"Deck: {STOCK}\n{WASTE}\n{PEAKS}",
        f"Deck\nPeaks: {PEAKS}\nWaste: {WASTE}\nDeck: {STOCK}",
        f"Deck: {PEAKS}\nWaste: {WASTE}\nStock: {STOCK}",
        f"Board: {LINE}",
        f"Board: {PEAKS} {WASTE} Stock: {STOCK}",
        f"{PEAKS} Stock: {WASTE} {STOCK}",
        f"deck,waste,peaks\n{STOCK} {WASTE} {PEAKS}",
        f"{WASTE} {STOCK} Peaks: {PEAKS}",
    ],
)
def test_a_few_labels_are_enough_to_tell_the_order(text):
    assert read_typed(text).deal == DEAL


@pytest.mark.parametrize("before", [(), (1,), (16,), (17,)])
@pytest.mark.parametrize("tableau", [(7,) * 5, (5,) * 7])
def test_golf_is_known_wherever_its_tableau_stands(before, tableau):
    after = [size for size in [17 - sum(before)] if size]
    assert (
        refusal(in_groups(*before, *tableau, *after)) == "This looks like Golf, and not TriPeaks."
    )


@pytest.mark.parametrize(("before", "after"), [((), (24,)), ((23,), (1,)), ((24,), ())])
def test_pyramid_is_known_before_or_after_its_stock(before, after):
    for rows in (range(1, 8), range(7, 0, -1)):
        assert (
            refusal(in_groups(*before, *rows, *after))
            == "This looks like Pyramid, and not TriPeaks."
        )


def test_eight_title_lines_and_four_counts_are_skipped_and_no_more():
    assert read_deal("My deal\n" * 8 + LINE) == DEAL
    assert read_deal(f"52\n28\n{PEAKS}\n1\n{WASTE}\n23\n{STOCK}") == DEAL
    assert refusal("Jack\n" * 9 + LINE) == "61 cards were found and 52 are needed."


def test_each_limit_is_10000_characters():
    assert read_deal(LINE.ljust(10_000)) == DEAL
    assert (
        refusal("\n" + LINE.ljust(10_001))
        == "Line 2: That is over the limit of 10,000 characters for one deal."
    )
    assert refusal(("A" + " " * 998 + "A\n") * 11).startswith(
        "By line 11, that is over the limit of 10,000"
    )


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("Z" * 12, f"“{'Z' * 12}”"),
        ("Z" * 41, f"“{'Z' * 40}…”"),
        ("asksqsjsZ9s8s", "“Z9”, at letter 9 of “asksqsjs…”,"),
        ("Z\a", "“Z\ufffd”"),
    ],
)
def test_a_bad_word_is_quoted_whole_if_short_and_else_at_its_fault(word, cause):
    assert refusal(f"{LINE} {word}") == f"Line 1: {cause} is not a card."


def test_a_batch_gives_each_deal_its_line_and_may_end_with_its_count():
    readings = read_all(["Deals", LINE, "", LINE, "2"])
    assert [(each.deal, each.line) for each in readings] == [(DEAL, 2), (DEAL, 4)]
    assert [each.line for each in read_all(["Deals", LINE])] == [None]
    assert refusal(f"{LINE}\n{LINE}\n3") == "Line 3: 1 card was found and 52 are needed."


def test_the_first_repeated_card_is_named_and_gets_a_spare_suit():
    typed = read_typed(LINE.replace("AH", "AD").replace("2S", "2C"))
    assert typed.deal == DEAL
    assert typed.what_to_check().startswith("AD is there more than once")


def test_a_warning_points_at_the_caller():
    with pytest.warns(UserWarning, match="more than once") as caught:
        read_deal(LINE.replace("AH", "AD"))
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ("stock peaks waste", "Read with the stock first and the waste card last."),
        ("waste peaks stock", "Read with the waste card first."),
    ],
)
def test_what_to_check_is_the_order_and_the_start_of_the_stock(order, said):
    parts = {"peaks": PEAKS, "waste": WASTE, "stock": STOCK}
    typed = read_typed("\n".join(parts[part] for part in order.split()))
    assert typed.what_to_check() == f"{said} The stock starts 4, 9, queen."

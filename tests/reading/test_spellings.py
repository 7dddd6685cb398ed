"""Each word, sign and limit that the reader knows."""

import pytest

from tripeaks import Deal, DealError, read_deal
from tripeaks.cards import CARD_BY_CODE
from tripeaks.reading import problems
from tripeaks.reading.batch import read_all
from tripeaks.reading.lines import lines_in
from tripeaks.reading.spelling import plain, words_in
from tripeaks.reading.typed import read_typed
from tripeaks.words.problems import problem_words
from tripeaks.words.reading import what_to_check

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
    return raised.value.fact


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
        ("My stock and waste: AS", ["stock", "AS"]),
        ("The board and waste: AS", ["peaks", "AS"]),
        ("The board and deck: AS", ["peaks", "AS"]),
        ("My deck: AS", ["deck", "AS"]),
        ("Board SOLITAIRE: AS", ["AS"]),
        ('{"id": 7, "note": "hello", "first": "AS", "won": true}', ["AS"]),
        ('{"rank": 7, "suit": "hearts"}', ["7"]),
        ('{"name": "A", "cards": "AS ZZ"}', ["AS", "ZZ"]),
        ('"cards": "AS ZZ",', ["AS", "ZZ"]),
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
    assert (typed.deal, typed.remarks) == (
        DEAL,
        (problems.OtherOrder(("stock", "waste", "peaks")),),
    )


@pytest.mark.parametrize(
    "text",
    [
        f"Stock: {WASTE} {STOCK}\nPeaks: {PEAKS}",
        f"Deck: {WASTE} {STOCK}\n{PEAKS}",
        f"Deck: {STOCK}\n{WASTE}\n{PEAKS}",
        f"Deck\nPeaks: {PEAKS}\nWaste: {WASTE}\nDeck: {STOCK}",
        f"Deck: {PEAKS}\nWaste: {WASTE}\nStock: {STOCK}",
        f"Board: {LINE}",
        f"Board: {PEAKS} {WASTE} Stock: {STOCK} Waste:",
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
    assert refusal(in_groups(*before, *tableau, *after)) == problems.OtherGame("Golf")


@pytest.mark.parametrize(("before", "after"), [((), (24,)), ((23,), (1,)), ((24,), ())])
def test_pyramid_is_known_before_or_after_its_stock(before, after):
    for rows in (range(1, 8), range(7, 0, -1)):
        assert refusal(in_groups(*before, *rows, *after)) == problems.OtherGame("Pyramid")


def test_eight_title_lines_and_four_counts_are_skipped_and_no_more():
    assert read_deal("My deal\n" * 8 + LINE) == DEAL
    assert read_deal(f"52\n28\n{PEAKS}\n1\n{WASTE}\n23\n{STOCK}") == DEAL
    assert refusal("Jack\n" * 9 + LINE) == problems.WrongCardCount(61)


def test_each_limit_is_10000_characters():
    assert read_deal(LINE.ljust(10_000)) == DEAL
    assert refusal("\n" + LINE.ljust(10_001)) == problems.LineTooLong(2, 10_000)
    assert refusal(("A" + " " * 998 + "A\n") * 11) == problems.TooLongByLine(11, 10_000)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("Z" * 12, problems.NotACard("Z" * 12)),
        ("Z" * 13, problems.NotACardInWord("ZZ", 1, "Z" * 8)),
        ("asksqsjsZ9s8s", problems.NotACardInWord("Z9", 9, "asksqsjs")),
        ("Z\a", problems.NotACard("Z\ufffd")),
    ],
)
def test_a_bad_word_is_quoted_whole_if_short_and_else_at_its_fault(word, cause):
    assert refusal(f"{LINE} {word}") == problems.OnLine(1, cause)


def test_a_batch_gives_each_deal_its_line_and_may_end_with_its_count():
    readings = read_all(["Deals", LINE, "", LINE, "2"])
    assert [(each.deal, each.line) for each in readings] == [(DEAL, 2), (DEAL, 4)]
    assert [each.line for each in read_all(["Deals", LINE])] == [None]
    assert refusal(f"{LINE}\n{LINE}\n3") == problems.OnLine(3, problems.WrongCardCount(1))


def test_the_first_repeated_card_is_named_and_gets_a_spare_suit():
    typed = read_typed(LINE.replace("AH", "AD").replace("2S", "2C"))
    assert (typed.deal, typed.remarks) == (DEAL, (problems.RepeatedCard(CARD_BY_CODE["AD"]),))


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
    remarks = [problems.OtherOrder(tuple(order.split()))]
    assert what_to_check(remarks, [None] * 52) == said
    assert what_to_check(remarks, [0] * 52) == f"{said} The stock starts ace, ace, ace."


@pytest.mark.parametrize("part", ["peaks come", "waste comes", "stock comes"])
def test_a_misplaced_label_is_told_with_its_line_and_place(part):
    for after, cards in ((1, "1 card"), (5, "5 cards")):
        said = problem_words(problems.MisplacedLabel(3, part.split()[0], after))
        assert said.startswith(f"Line 3: the {part} after {cards}. ")

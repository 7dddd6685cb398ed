from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripeaks import Deal, DealError, read_deal
from tripeaks.cli.text import picture
from tripeaks.reading.typed import read_all, read_typed

TYPED = Path(__file__).parents[1] / "samples/typed"
DEAL = Deal.numbered(1)
WORDS = [str(card) for card in DEAL.cards]
LINE = " ".join(WORDS)
RANKS = DEAL.code[::2]


@pytest.mark.parametrize("file", sorted(TYPED.glob("*.txt")), ids=lambda file: file.name)
def test_deal_1_in_the_shapes_that_people_type(file):
    typed = read_typed(file.read_text(encoding="utf-8"))
    deal, remarks = typed.deal, typed.remarks
    assert deal.code[::2] == RANKS
    assert (deal == DEAL) == (file.stem not in ("one-suit", "ranks-only"))
    assert bool(remarks) == (file.stem == "one-suit")


@pytest.mark.parametrize(
    "text",
    [
        picture(DEAL),
        f"Jack\n{LINE}",
        f"Foundation puzzle: {LINE}",
        f"Deal 27\n2026-12-25\n\n{LINE}",
        f"52\n{LINE}",
        *(
            f"{title}{LINE}"
            for title in ("Deck: ", "Deck 7: ", "Draw 3: ", "Deck 7\n", "Two Kings\n")
        ),
        *(f"{title}\n{picture(DEAL)}" for title in ("Tri Peaks", "Deck", "2026-01-10 10:30")),
        "Deck\n" + "\n".join(WORDS),
        *("\n".join(" ".join(WORDS[at : at + n]) for at in range(0, 52, n)) for n in (5, 7, 13)),
        f"peaks,waste,stock\n{LINE[:83]},5C,{LINE[87:]}",
        f"Peaks (28): {LINE[:83]}\nWaste pile\n5C\nStock (23 cards)\n{LINE[87:]}",
        f'{{\n "number": 1,\n "cards": "{DEAL.code}"\n}}',
        RANKS.replace("A", "1").replace("T", "0"),
        f"{LINE}\n52 cards",
        f"{LINE}\nTotal: 52",
        f"28,,\n{RANKS[:28]}\n24,,\n{RANKS[28:]}",
        "card\n" + "\n".join(WORDS),
        f"{LINE[:84]} waste: 5C stock: {LINE[87:]}",
        ":".join(WORDS),
        " ".join(f"{rank} {suit}" for rank, suit in WORDS),
        str(WORDS),
        f'{{"number": 1, "cards": "{DEAL.code}"}}',
    ],
)
def test_titles_counts_and_labels_are_no_cards(text):
    assert read_typed(text).deal.code[::2] == RANKS


def test_a_line_that_looks_like_a_count_is_cards_where_the_deck_needs_them():
    assert RANKS.endswith("52")
    assert read_typed(f"{RANKS[:-2]}\n52").deal.code[::2] == RANKS


def test_a_repeated_card_is_named_in_a_warning():
    with pytest.warns(UserWarning, match="AH is there more than once"):
        assert read_deal(LINE.replace("AD", "AH")).code[::2] == RANKS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((TYPED / "refused/one-short.txt").read_text(), "51 cards were found and 52 are needed"),
        ((TYPED / "refused/five-kings.txt").read_text(), "five kings and three aces"),
        ((TYPED / "refused/unknown-cards.txt").read_text(), "18 cards are unknown, and every card"),
        ("", "0 cards were found"),
        ("hello", "Line 1: “hello” is not a card"),
        ("Title\n" + LINE.replace("AD", "ZD"), "Line 2: “ZD” is not a card"),
        (picture(DEAL).replace("TH", "XH"), "Line 1: “XH” is not a card"),
        (DEAL.code.replace("8D", "8X"), "“XT”, at letter 6"),
        (f"AS KS\n{LINE}", "54 cards were found"),
        (f"Stock: {LINE[87:]}\n{LINE[:87]}", r"sizes of the groups \(23, 29\)"),
        (
            f"{LINE[:3]}\nWaste: {LINE[3:6]}\nStock: {LINE[6:]}",
            "Line 2: “Waste” comes after 1 card\\.",
        ),
        (LINE.replace("TH", "1H"), "five aces and three 10s"),
        ("AS?", "2 cards were found"),
        ((TYPED / "refused/golf.txt").read_text(), "looks like Golf, and not TriPeaks"),
        ((TYPED / "refused/pyramid.txt").read_text(), "looks like Pyramid, and not TriPeaks"),
        ("Tableau:\n" + (TYPED / "refused/pyramid.txt").read_text(), "Pyramid"),
        (f"Tableau: {LINE[:105]}\nStock: {LINE[105:]}", "Golf"),
        (f"{LINE}\n{LINE}", "several deals here"),
        ("A" * 10_001, "limit of 10,000 characters"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(text, cause):
    with pytest.raises(DealError, match=cause):
        read_deal(text)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([LINE.replace("8D", "ZZ"), LINE, LINE], "Line 1: “ZZ”"),
        ([DEAL.code.replace("8D", "ZZ"), LINE, LINE], "Line 1: “ZZ”"),
        ([LINE[:30], LINE, LINE], "Line 1: 10 cards"),
        ([DEAL.code[:31] + "Z", LINE, LINE], "Line 1: “Z”"),
        ([LINE, "", LINE[:-3], LINE], "Line 3: 51 cards"),
        ([LINE, "oops", LINE], "Line 2: “oops”"),
    ],
)
def test_no_line_of_a_batch_is_dropped_silently(lines, cause):
    with pytest.raises(DealError, match=cause):
        list(read_all(lines))


@given(
    st.lists(st.integers(1, 10**9).map(Deal.numbered), min_size=1, max_size=3),
    st.sampled_from(["", " ", "\t", ", ", ";", "\u00a0", '","', "][", "\u3000"]),
    st.sampled_from(["CDHS", "cdhs", "♣♦♥♠", "♧♢♡♤", ["♣️", "♦️", "♥️", "♠️"]]),
    st.sampled_from(["A23456789TJQK", ["a", *"23456789", "10", *"jqk"]]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["", "\ufeff", "My deals, 2nd try\n"]),
)
def test_whatever_is_written_is_read_back(deals, between, suits, ranks, newline, top):
    lines = [between.join(ranks[rank] + suits[suit] for rank, suit in deal.cards) for deal in deals]
    readings = read_all((top + newline.join(lines)).splitlines())
    assert [(reading.deal, reading.typed.remarks) for reading in readings] == [
        (deal, ()) for deal in deals
    ]


@given(st.text("AK2T10?dS♥ \n:,x"))
def test_any_other_text_gets_a_deal_error(text):
    with pytest.raises(DealError):
        read_deal(text)

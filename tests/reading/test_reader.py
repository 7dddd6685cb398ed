import json
import re
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripeaks import Deal, DealError, Game, read_deal
from tripeaks.cli.text import picture
from tripeaks.reading.typed import read_all, read_typed
from typed_deals import DEAL, LINE, PEAKS, STOCK, TYPED, WASTE, WORDS, cause_of, sample

RANKS = DEAL.code[::2]
PARTS = {"peaks": PEAKS, "waste": WASTE, "stock": STOCK}

EMPTY = "The waste is empty"


def columns(*lists):
    return "\n".join(",".join(map(str, row)) for row in zip_longest(*lists, fillvalue=""))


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
        picture(Game(DEAL)),
        f"Jack\n{LINE}",
        f"Foundation puzzle: {LINE}",
        f"Deal 27\n2026-12-25\n\n{LINE}",
        f"52\n{LINE}",
        *(
            f"{title}{LINE}"
            for title in ("Deck: ", "Deck 7: ", "Draw 3: ", "Deck 7\n", "Two Kings\n")
        ),
        *(f"{title}\n{picture(Game(DEAL))}" for title in ("Tri Peaks", "Deck", "2026-01-10 10:30")),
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
        *(write([STOCK, PEAKS, WASTE]) for write in (json.dumps, "\t\t\r\n".join)),
        json.dumps(
            {
                "talon": [STOCK],
                "TABLEAU": [PEAKS[54:], PEAKS[27:54], PEAKS[9:27], PEAKS[:9]],
                "discard pile": WASTE,
            }
        ),
        f'{{"number": 1, "cards": "{DEAL.code}"}}',
        sample("doubtful/keyed-by-slot.json"),
        json.dumps({"number": 9, "id": 3, "moves": [19, "draw"], **PARTS}),
        json.dumps([card.replace("D", "♦") for card in WORDS], indent=1),
        f'stock,waste,peaks\n"{STOCK.replace(" ", ",")}",{WASTE},"{PEAKS[:8]}\n{PEAKS[9:]}"',
        f"deal,peaks,waste,stock\n7,{PEAKS},{WASTE},{STOCK}",
        columns(["No.", *range(1, 29)], ["Peaks", *WORDS[:28]], ["Stock", *WORDS[28:]]),
        columns(["card", *WORDS], ["slot", *range(52)]),
        f"Peaks: {PEAKS}\nWaste/stock {WASTE} {STOCK}",
        f"# peaks, waste and stock, with no jokes\n{DEAL.code}",
        f"Tuesday\n\n{PEAKS}\nWaste\n{WASTE}\nStock\n{STOCK}",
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
        sample("orders/words.txt"),
        # Its last two cards look like a count.
        f"{RANKS[:-2]}\n52",
        "My deal\n" * 8 + LINE,
        f"52\n28\n{PEAKS}\n1\n{WASTE}\n23\n{STOCK}",
        LINE.ljust(10_000),
    ],
)
def test_a_deal_is_read_past_titles_counts_and_labels_and_from_sheets_and_json(text):
    code = read_typed(text).deal.code
    assert code == DEAL.code if re.search("(?i)AD|A♦|diamonds", text) else code[::2] == RANKS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sample("refused/one-short.txt"), "51 cards were found"),
        (sample("refused/five-kings.txt"), "five kings and three aces"),
        (sample("refused/unknown-cards.txt"), "18 cards are unknown, and every card"),
        ("", "0 cards were found"),
        ("hello", "Line 1: “hello” is not a card"),
        ("Title\n" + LINE.replace("AD", "ZD"), "Line 2: “ZD” is not a card"),
        (picture(Game(DEAL)).replace("TH", "XH"), "Line 1: “XH” is not a card"),
        (DEAL.code.replace("8D", "8X"), "“XT”, at letter 6"),
        (f"AS KS\n{LINE}", "54 cards were found"),
        (f"Stock: {LINE[87:]}\n{LINE[:87]}", "groups (23, 29)"),
        (
            f"{LINE[:3]}\nWaste: {LINE[3:6]}\nStock: {LINE[6:]}",
            "Line 2: “Waste” comes after 1 card.",
        ),
        (LINE.replace("TH", "1H"), "five aces and three 10s"),
        ("AS?", "2 cards were found"),
        (sample("refused/golf.txt"), "Golf"),
        (sample("refused/pyramid.txt"), "Pyramid"),
        ("Tableau:\n" + sample("refused/pyramid.txt"), "Pyramid"),
        (f"Tableau: {LINE[:105]}\nStock: {LINE[105:]}", "Golf"),
        (sample("refused/empty-waste.txt"), f"Line 2: {EMPTY}"),
        (f"# no waste card yet\n{DEAL.code}", EMPTY),
        (f"Waste: none\n{PEAKS}\n{WASTE} {STOCK}", EMPTY),
        (f"{PEAKS}\nStock: {WASTE} {STOCK}\nWaste:", EMPTY),
        (f"peaks,waste,stock\n{PEAKS},,{WASTE} {STOCK}", EMPTY),
        (json.dumps({"peaks": PEAKS, "waste": None, "stock": WORDS[28:]}), EMPTY),
        (json.dumps([WORDS[:28], [], WORDS[28:]]), EMPTY),
        (sample("doubtful/slots-out-of-order.txt"), "Line 11: The number 0 is out of order"),
        (f"{PEAKS} {WASTE}\nStock 2: {STOCK[36:]}\nStock 1: {STOCK[:36]}", "Line 3: The number 1"),
        (json.dumps([{"id": 52 - at, "card": card} for at, card in enumerate(WORDS)]), "number 51"),
        (columns(["", *range(28, 0, -1)], ["Peaks", *WORDS[:28]], ["Stock", *WORDS[28:]]), " 27 "),
        (sample("doubtful/columns-without-headings.csv"), "columns of different lengths"),
        (columns(WORDS[:28], WORDS[28:]).replace(",", " "), "columns of different lengths"),
        (columns(["Left", *WORDS[:26]], ["Right", *WORDS[26:]]), "Line 1: “Left,Right” may say"),
        (columns(["Peaks", *WORDS[:28]], ["Open", WASTE], ["Stock", *WORDS[29:]]), "“Open” may"),
        (sample("doubtful/waste-after-stock.txt"), "Line 2: “Stock and waste” may say"),
        (f"{PEAKS} stock/waste {STOCK} {WASTE}", "Line 1: “stock” may say"),
        (f"{PEAKS}\nStock & waste\n{STOCK} {WASTE}", "Line 2: “Stock & waste” may say"),
        (f"Lowest\n{PEAKS}\nWaste\n{WASTE}\nStock\n{STOCK}", "Line 1: “Lowest” may say"),
        (f"Stock reversed\n{DEAL.code}", "Line 1: “Stock reversed” may say"),
        (json.dumps({**PARTS, "direction": "rtl"}), "The key “direction” isn't understood"),
        ('{\n"waste": "5C"\n"peaks": []}', "Line 3: The JSON is broken at character 1."),
        ("[" * 5000 + '"AS"' + "]" * 4000, "1 card was found"),
        ("\n".join([LINE.replace("8D", "ZZ"), LINE, LINE]), "Line 1: “ZZ”"),
        ("\n".join([DEAL.code.replace("8D", "ZZ"), LINE, LINE]), "Line 1: “ZZ”"),
        ("\n".join([LINE[:30], LINE, LINE]), "Line 1: 10 cards"),
        ("\n".join([DEAL.code[:31] + "Z", LINE, LINE]), "Line 1: “Z”"),
        ("\n".join([LINE, "", LINE[:-3], LINE]), "Line 3: 51 cards"),
        ("\n".join([LINE, "oops", LINE]), "Line 2: “oops”"),
        (f"{LINE}\n{LINE}\nStock reversed\n{LINE}", "Line 3: “Stock reversed” may"),
        (f"5 {PEAKS}\n7 {WASTE}\n9 {STOCK}", "Line 1: “5” is not a card"),
        ("K" * 5 + "?" * 47, "are five kings, but"),
        ("Jack\n" * 9 + LINE, "61 cards"),
        ("\n" + LINE.ljust(10_001), "Line 2: That is over the limit of 10,000"),
        (("A" + " " * 998 + "A\n") * 11, "By line 11, that is over the limit of 10,000"),
        (f"{LINE} {'Z' * 12}", f"“{'Z' * 12}” is not"),
        (f"{LINE} {'Z' * 41}", f"“{'Z' * 40}…”"),
        (f"{LINE} asksqsjsZ9s8s", "“Z9”, at letter 9 of “asksqsjs…”"),
        (f"{LINE} Z\a", "“Z\ufffd”"),
        (f"# reversed {'z' * 31}\n{LINE}", f"“reversed {'z' * 31}” may"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(text, cause):
    assert cause in cause_of(text)


def test_the_api_takes_one_deal_of_a_limited_size():
    for text, cause in (f"{LINE}\n{LINE}", "several deals"), ("A\n" * 5001, "^That is over"):
        with pytest.raises(DealError, match=cause):
            read_deal(text)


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


def test_json_may_list_several_deals_and_a_heading_gives_the_order_of_every_line():
    sheet = "waste,peaks,stock" + f"\n{WASTE},{PEAKS},{STOCK}" * 2
    lists = [json.dumps(each, indent=2) for each in ([PARTS] * 2, {"deals": [DEAL.code] * 2})]
    for text in sheet, *lists:
        assert [each.deal for each in read_all(text.splitlines())] == [DEAL] * 2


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
        deal = read_deal(sample(f"orders/{name}.txt"))
    assert deal.code[::2] == RANKS


@pytest.mark.parametrize("unknown", ["?", "??", "XX", "xx", "0"])
def test_unknown_cards_keep_their_places(unknown):
    text = sample("refused/unknown-cards.txt").replace("??", unknown)
    typed = read_typed(text)
    assert (typed.deal, typed.remarks) == (None, ())
    assert typed.ranks == (None,) * 18 + tuple(card.rank for card in DEAL.cards[18:])
    with pytest.raises(DealError, match="There are five kings, but"):
        read_typed(text.replace(unknown, "K", 1))


def test_what_to_check_is_the_order_and_the_start_of_the_stock_if_known():
    said = read_typed(f"{STOCK}\n{PEAKS}\n{WASTE}").what_to_check()
    assert re.search("stock first and the waste card last.*starts 4, 9, queen", said)
    assert "waste card first" in read_typed(f"{WASTE}\n{PEAKS}\n{STOCK}").what_to_check()
    assert read_typed("? " * 52).what_to_check() == ""

from itertools import combinations
from textwrap import indent

import pytest

from tripeaks import Deal, Game, Layout, TriPeaksError
from tripeaks.game.layout import FULL_BOARD, PEAKS, SLOTS

CROWN = " #   #   #   #   #\n# # # # # # # # # #\n   # # # # # # #\n    # # # # # #"


def test_the_peaks_are_those_of_the_rules():
    assert PEAKS.places[::9] == ((0, 1.5), (2, 0.5), (3, 0), (3, 9))
    assert [*map(len, PEAKS.coverers)] == [2] * 18 + [0] * 10
    beneath = [{slot for slot in SLOTS if top in PEAKS.behind[slot]} for top in PEAKS.tops]
    assert [*map(len, beneath)] == [9, 9, 9]
    shared = {PEAKS.places[at] for one, other in combinations(beneath, 2) for at in one & other}
    assert shared == {(3, 3), (3, 6)}


def test_a_card_is_free_once_every_coverer_is_gone():
    assert 9 not in PEAKS.free_slots(FULL_BOARD - {18})
    assert 9 in PEAKS.free_slots(FULL_BOARD - {18, 19})
    assert PEAKS.freed_by(19, FULL_BOARD - {18, 20}) == (9, 10)
    crown = Game(Deal.numbered(1), layout="crown")
    assert crown.free == (5, 14, *range(22, 28))
    assert str(crown).splitlines()[1] == "7D  ##  ##  ##  ##  ##  ##  ##  ##  6H"
    assert Layout.named("castle").tops == {0, 1, 4}


def test_a_picture_reads_the_same_however_it_was_saved():
    saved = f"\ufeff{CROWN}", f"\n \n{CROWN}\n\n", indent(CROWN, "   "), indent(CROWN, "\t")
    ends = (CROWN.replace("\n", end) for end in ("\r\n", "\r", " \t\n", "\n\n"))
    assert {Layout.from_picture(text) for text in (*saved, *ends)} == {Layout.named("crown")}
    assert str(Layout.named("crown")) == CROWN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "with 0 of the 28"),
        (CROWN[:-2], "at row 4 with 27 of the 28"),
        (CROWN + " #", "Row 4 .* count of cards to 29"),
        (CROWN.replace("   # # #", "   # o #", 1), "Row 3 .* 'o'"),
        (CROWN.replace("    #", "\t#"), "Row 4 .* tab"),
        (CROWN.replace("# #", "## ", 1), "Row 2 .* overlap"),
        (CROWN.replace("\n", "\n\n", 1), "Row 2 .* blank"),
        (CROWN.replace("\n#", "\n  #"), "Row 2 .* 10 columns"),
        ("# # # #\n # # #\n" * 4, "Row 8 .* 7 rows"),
        ("# # # # # # #\n" * 4, "268,435,456, over the limit of 1,000,000"),
        (" " * 10_001, "limit of 10,000 characters"),
    ],
)
def test_a_bad_picture_is_refused_with_its_row_and_its_cause(text, cause):
    with pytest.raises(TriPeaksError, match=cause):
        Layout.from_picture(text)

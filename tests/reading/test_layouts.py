from itertools import accumulate, pairwise

import pytest

from command import objects, refusal, run
from tripeaks import Deal, DealError, Game, Layout, read_deal
from tripeaks.cli import text
from tripeaks.game.layout import PICTURES

DEAL = Deal.numbered(1)
PYRAMID = "\n".join(" " * (7 - size) + "# " * size for size in range(1, 8))


def grouped(*sizes):
    edges = pairwise(accumulate(sizes, initial=0))
    return "\n".join(" ".join(map(str, DEAL.cards[start:end])) for start, end in edges)


@pytest.mark.parametrize("picture", [*[*PICTURES.values()][1:], PYRAMID], ids=range(10))
def test_a_deal_is_one_list_or_that_layouts_rows_and_never_the_peaks(picture):
    layout = Layout.from_picture(picture)
    rows = [row.count("#") for row in picture.split("\n")]
    for sizes in [52], [13] * 4, [28, 24], [*rows, 1, 23], [*rows, 24]:
        assert read_deal(grouped(*sizes), layout) == DEAL
    assert read_deal(text.picture(Game(DEAL, layout=layout)), layout) == DEAL
    for sizes in {(3, 6, 9, 10), (10, 9, 6, 3)} - {tuple(rows)}:
        with pytest.raises(DealError, match=", ".join(map(str, rows))):
            read_deal(grouped(*sizes, 1, 23), layout)


def test_the_command_takes_a_layout_by_its_name_or_from_a_file(tmp_path):
    assert f"crown\n{PICTURES['crown']}\n" in run("layouts")[1]
    (file := tmp_path / "mine.txt").write_text(PICTURES["butterfly"], "utf-16", newline="\r\n")
    printed = run("deal", "--number", 2, "--layout", "Butterfly")[1].encode()
    assert objects("solve", "-", "--layout", file, stdin=printed)[0]["best_score"] == 126
    assert "row by row (3, 6, 9, 10)" in refusal("solve", "-", stdin=printed)
    solve = "solve", "--number", "1-9", "--layout"
    assert "only" in refusal(*solve, "wall", "--goal", "score", "--scoring", "microsoft")
    assert "wall, volcano" in refusal(*solve, "crwn")
    assert "No such file" in refusal(*solve, tmp_path / "none.txt")

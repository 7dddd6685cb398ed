"""What an import says that it did."""

import re

import pytest

from games import LOST
from tripeaks import Game
from tripeaks.app.records.files import _report
from tripeaks.app.storage.merging import Merged
from tripeaks.app.table import CLASSIC

ENDED = CLASSIC.play(LOST), CLASSIC.play(Game(LOST.deal).play("draw"))


def test_a_report_has_a_line_for_each_kind_of_news():
    lines = _report(Merged([ENDED] * 4, 7, 1200, True, False), 5, [CLASSIC] * 2, 6).splitlines()
    figures = [re.findall(r"\d[\d,]*", line) for line in lines]
    assert figures == [["1,200", "5"], ["2"], ["3"], ["7"], ["4"], [], ["6"]]


@pytest.mark.parametrize(
    ("merged", "games", "first"),
    [
        (Merged([], 0, 1, False, False), 0, "Imported 1 result."),
        (Merged([], 0, 0, False, False), 2, "Imported 2 games."),
        (Merged([ENDED], 0, 0, False, False), 0, "has ended"),
        (Merged([], 0, 0, True, False), 0, "best score"),
        (Merged([], 0, 0, False, False), 0, "adds nothing"),
    ],
)
def test_a_report_starts_with_its_main_news(merged, games, first):
    assert first in _report(merged, games, [], 1).splitlines()[0]

import pytest

from command import objects, refusal, run
from games import LOST
from tripeaks import Deal

CARDS = [str(card) for card in Deal.numbered(1).cards]
TURNED = " ".join(CARDS[18:28] + CARDS[9:18] + CARDS[3:9] + CARDS[:3] + CARDS[:27:-1]) + "\n"
FLAGS = "--base-first", "--stock-backwards"


@pytest.mark.parametrize(
    "command", [["solve"], ["coach"], ["review", "--moves", " ".join(map(str, LOST.moves))]]
)
def test_every_command_that_reads_deals_takes_the_flags(command):
    turned = objects(*command, "-", *FLAGS, stdin=TURNED.encode())
    assert turned == objects(*command, "--number", "1")


def test_the_flags_hold_for_every_line_of_a_batch():
    status, output, errors = run("solve", "-", "--quick", *FLAGS, stdin=TURNED.encode() * 2)
    assert (status, output.count("can be won"), errors) == (0, 2, "")


def test_a_numbered_deal_has_no_order_to_tell():
    assert "for a file" in refusal("solve", "--number", "1", "--base-first")

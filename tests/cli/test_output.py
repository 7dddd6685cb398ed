"""What each command prints, to the letter."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

from command import refusal, run
from games import LOST, PERFECT_DEAL, WON
from tripeaks import Deal, Game, solve
from tripeaks.cli import tripeaks
from tripeaks.cli.output import _in_ascii
from tripeaks.cli.text import line_in_words, picture

SAMPLES = Path(__file__).parents[1] / "samples"
DEAL = Deal.numbered(1)
LINE = " ".join(map(str, DEAL.cards))
LOST_MOVES = " ".join(map(str, LOST.moves))
TABLE = """\
      AD          TH          8D
    TC  AH      7D  9C      4S  AC
  AS  QD  7H  2H  4D  6H  5H  4C  9H
QS  5S  JD  9S  KD  QC  3H  2D  6C  8H
Waste: 5C
Stock: 4H 9D QH KS KH 7C JS 7S 6S 3D KC 3C 8C TS JC JH 2C 3S 6D 8S TD 5D 2S
"""


def printed(*arguments, stdin=""):
    done = CliRunner().invoke(tripeaks, arguments, stdin, catch_exceptions=False)
    assert (done.exit_code, done.stderr) == (0, "")
    return done.stdout


def objects(*arguments):
    return [json.loads(line) for line in printed(*arguments, "--json").splitlines()]


def test_the_help_describes_every_command_and_option():
    asked = [["--help"], *([name, "-h"] for name in tripeaks.commands)]
    helps = [CliRunner().invoke(tripeaks, each, terminal_width=80).output for each in asked]
    assert "\n".join(helps) == (SAMPLES / "help.txt").read_text()


def test_one_deal_is_drawn_as_a_table_and_several_as_a_line_each():
    assert printed("deal", "--number", "1") == f"Deal 1:\n{TABLE}"
    last, first = printed("deal", "--number", "9999999999", "--count", "2").splitlines()
    assert (last[:17], first) == ("Deal 9999999999: ", f"Deal 1: {LINE}")


def test_a_deal_with_no_number_is_any_from_the_first_to_the_last(monkeypatch):
    for pick, number in ((min, 1), (max, 9_999_999_999)):
        monkeypatch.setattr("secrets.randbelow", lambda limit, pick=pick: pick(0, limit - 1))
        assert objects("deal") == [{"number": number, "cards": Deal.numbered(number).code}]


def test_a_line_has_a_numbered_step_for_each_run_with_the_draws_before_it():
    moves = 26, 19, "draw", 24, 25, "draw", "draw", 20, 23, "draw"
    assert line_in_words(DEAL, moves).splitlines() == [
        "  1. Take 6C, 5S.",
        "  2. Draw 4H. Take 3H, 2D.",
        "  3. Draw 2 cards, to QH. Take JD, QC.",
        "  4. Draw KS.",
    ]
    first, second = line_in_words(PERFECT_DEAL, WON.moves).splitlines()
    assert (len(first), second[:8]) == (77, "     6D,")


@pytest.mark.parametrize(
    ("number", "verdict"),
    [
        (1, "can be won. The best winning score is 142:"),
        (106, "cannot be won. At most 27 of the 28 cards can be taken:"),
    ],
)
def test_a_solution_is_the_table_the_verdict_and_the_line(number, verdict):
    deal = Deal.numbered(number)
    line = line_in_words(deal, solve(Game(deal)).moves)
    said = printed("solve", "--number", str(number))
    assert said == f"{picture(deal)}\n\nDeal {number} {verdict}\n{line}\n\n"


def test_a_quick_answer_shows_the_table_only_of_one_typed_deal():
    said = printed("solve", "--number", "105–106", "--quick")
    assert said == "Deal 105 can be won.\nDeal 106 cannot be won.\n"
    assert printed("solve", "-", "--quick", stdin=LINE) == f"{TABLE}\nThe deal can be won.\n"


@pytest.mark.parametrize(("game", "ending"), [(WON, "won"), (LOST, "lost with 1 card left")])
def test_the_coachs_game_is_told_with_its_ending_and_its_line(monkeypatch, game, ending):
    monkeypatch.setattr(import_module("tripeaks.cli.coaching"), "coached", lambda _: (game, []))
    assert printed("coach", "--number", "7") == (
        f"{picture(game.deal)}\n\nDeal 7: the coach {ending}, and scored {game.score}:\n"
        f"{line_in_words(game.deal, game.moves)}\n\n"
    )
    assert objects("coach", "--number", "7") == [
        {"won": game is WON, "score": game.score, "moves": list(game.moves)}
    ]


def test_a_review_is_the_table_the_summary_each_slip_and_the_skill():
    said = printed("review", "-", "--moves", json.dumps(LOST.moves).upper(), stdin=LINE)
    table, summary, *slips, skill = said.split("\n\n")
    assert (f"{table}\n", summary[:20]) == (TABLE, "You could have won. ")
    assert [bool(re.match(r"Move \d+: about −\d+% win chance\. Better: ", s)) for s in slips] == [
        True
    ] * 3
    assert skill.startswith("Play like this")
    assert max(map(len, said.splitlines())) <= 79


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "Give one of: a file, - for standard input, or --number."),
        (
            ["solve", "--number", "1-2-3"],
            "--number takes N or A-B, rising, from 1 to 9,999,999,999; not '1-2-3'.",
        ),
        (["review", "--number", "1"], "Missing option '--moves'."),
        (["review", "-", "--moves", ""], "A review is of one deal, and several were given."),
        (
            ["review", "--number", "1", "--moves", "26"],
            "The game is unfinished after 1 move: move 2 could be 19.",
        ),
        (
            ["review", "--number", "1", "--moves", "x" * 13],
            "Move 1, 'xxxxxxxxxxxx', is illegal. A move is a slot from 0 to 27, or draw.",
        ),
    ],
)
def test_a_refusal_is_one_whole_sentence_after_the_programs_name(arguments, cause):
    assert refusal(*arguments, stdin=f"{LINE}\n{LINE}".encode()) == f"tripeaks: {cause}\n"


def test_bytes_that_are_no_text_are_refused():
    for content in (b"AS\0KS", bytes(range(128, 256)) + b"\x81"):
        assert refusal("solve", "-", stdin=content) == (
            "tripeaks: The input isn't text. Save it as plain text or CSV, in UTF-8.\n"
        )


def test_in_a_batch_each_remark_has_its_line_and_no_table_is_shown():
    rows = [LINE[54:83], LINE[27:53], LINE[9:26], LINE[:8]]
    odd = " | ".join([*rows, LINE[87:], "5C"]).replace("AH", "AD")
    _, _, errors = run("solve", "-", "--quick", "--json", stdin=f"{LINE}\n{odd}".encode())
    assert errors.splitlines() == [
        "tripeaks: warning: Line 2: AD is there more than once. "
        "Suits don't matter, but check for a slip.",
        "tripeaks: Line 2: Read with the waste card last. Read with the base row first. "
        "The stock starts 4, 9, queen.",
    ]


def test_a_sign_that_an_encoding_lacks_gets_a_plain_one_or_else_its_code():
    error = UnicodeEncodeError("ascii", "a−–—‘’“”×·…七b", 1, 12, "")
    assert _in_ascii(error) == ("---''\"\"x-...\\u4e03", 12)

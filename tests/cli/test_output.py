"""What each command prints, in words and as JSON."""

import json
import re
from pathlib import Path
from unittest.mock import ANY

import pytest
from click.testing import CliRunner

from command import objects, run
from games import LOST, PERFECT_DEAL, WON
from tripeaks import Deal, Game, hint
from tripeaks.cli import tripeaks
from tripeaks.cli.output import _in_ascii
from tripeaks.cli.text import line_in_words
from typed_deals import DEAL, LINE, WORDS

SAMPLES = Path(__file__).parents[1] / "samples"
TABLE = """\
      AD          TH          8D
    TC  AH      7D  9C      4S  AC
  AS  QD  7H  2H  4D  6H  5H  4C  9H
QS  5S  JD  9S  KD  QC  3H  2D  6C  8H
Waste: 5C
Stock: 4H 9D QH KS KH 7C JS 7S 6S 3D KC 3C 8C TS JC JH 2C 3S 6D 8S TD 5D 2S
"""


def printed(*arguments, stdin=""):
    status, output, errors = run(*arguments, stdin=stdin.encode())
    assert (status, errors) == (0, "")
    return output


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


def test_a_quick_answer_shows_the_table_only_of_one_typed_deal():
    said = printed("solve", "--number", "105–106", "--quick")
    assert said == "Deal 105 can be won.\nDeal 106 cannot be won.\n"
    assert printed("solve", "-", "--quick", stdin=LINE) == f"{TABLE}\nThe deal can be won.\n"


def test_a_review_is_the_table_the_summary_each_slip_and_the_skill():
    said = printed("review", "-", "--moves", json.dumps(LOST.moves).upper(), stdin=LINE)
    table, summary, *slips, skill = said.split("\n\n")
    assert (f"{table}\n", summary[:20]) == (TABLE, "You could have won. ")
    assert [bool(re.match(r"Move \d+: about −\d+%.* Better: ", s)) for s in slips] == [True] * 3
    assert skill.startswith("Play like this")
    assert max(map(len, said.splitlines())) <= 79


def test_in_a_batch_each_remark_has_its_line_and_no_table_is_shown():
    rows = [LINE[54:83], LINE[27:53], LINE[9:26], LINE[:8]]
    odd = " | ".join([*rows, LINE[87:], "5C"]).replace("AH", "AD")
    _, _, errors = run("solve", "-", "--quick", "--json", stdin=f"{LINE}\n{odd}".encode())
    warning, order = errors.splitlines()
    assert warning.startswith("tripeaks: warning: Line 2: AD is there more than once")
    assert re.match("tripeaks: Line 2: .*waste card last.*base row first.*4, 9, queen", order)


def test_a_sign_that_an_encoding_lacks_gets_a_plain_one_or_else_its_code():
    error = UnicodeEncodeError("ascii", "a−–—‘’“”×·…七b", 1, 12, "")
    assert _in_ascii(error) == ("---''\"\"x-...\\u4e03", 12)


def test_a_solution_is_the_table_the_verdict_and_a_line_that_names_every_card():
    table, verdict, line = re.split("\n(?=Deal|  1)", printed("solve", "--number", "1"))
    assert (table, "can be won" in verdict, "142" in verdict) == (TABLE, True, True)
    assert all(card in line for card in WORDS[:28])
    assert re.search("cannot be won.* 27 of the 28", printed("solve", "--number", "106"))


@pytest.mark.parametrize(("game", "ending"), [(WON, "won, and scored 477"), (LOST, "1 card left")])
def test_the_coachs_game_is_told_with_its_ending_and_its_line(monkeypatch, game, ending):
    monkeypatch.setattr("tripeaks.cli.coaching.coached", lambda _: (game, []))
    assert re.search(f"Deal 7: .*{ending}.*\n  1. Take", printed("coach", "--number", "7"))
    [told] = objects("coach", "--number", "7")
    assert told == {"won": game is WON, "score": game.score, "moves": list(game.moves)}


def test_the_coach_plays_as_a_bot_that_follows_hint_does():
    game = Game(Deal.numbered(5), "strict")
    while game.state == "playing":
        game = game.play(hint(game.seen).move)
    assert objects("coach", "--number", "5", "--aces", "strict")[0]["moves"] == list(game.moves)


def test_a_hint_gives_its_move_and_chance_and_shows_no_hidden_card():
    [advice] = objects("hint", "--number", "1")
    assert advice == {"move": 26, "win_chance": 0.7205, "reason": ANY}
    table, said, _ = printed("hint", "--number", "1", "--moves", "26").split("\n\n")
    assert (table.count("##"), said.startswith("Deal 1: Take 5S, in slot 19")) == (18, True)


def test_a_review_names_the_turning_point_and_its_slips_the_costliest_first():
    [review] = objects("review", "--number", "1", "--moves", json.dumps(LOST.moves))
    first, second, third = review.pop("slips")
    figures = {"score": 46, "best_score": 142, "skill": 0.345}
    assert review == {"verdict": "missed", "move": 24, **figures}
    assert first.pop("reason").startswith("Turns over")
    assert first == {"move": 24, "better": 21, "cost": 0.2323, "kind": "turns-over"}
    assert first["cost"] >= second["cost"] >= third["cost"]


def test_deals_of_a_level_are_found_from_the_number_upwards():
    dealt = objects("deal", "--number", "7", "--level", "easy", "--count", "2", "--aces", "strict")
    assert [each["number"] for each in dealt] == [47, 95]

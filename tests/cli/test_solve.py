import os
import pty
import signal
import subprocess
import termios
from pathlib import Path

import pytest

from command import COMMAND, ENVIRONMENT, objects, refusal, run, started
from tripeaks import Deal, Game, winnable
from tripeaks.game.goals import Goal

TYPED = Path(__file__).parents[1] / "samples/typed"


def test_json_has_the_answer_and_a_line_that_earns_it():
    [answer] = objects("solve", "--number", "1")
    moves = answer.pop("moves")
    assert answer == {"winnable": True, "best_score": 142, "most_cards": 28}
    assert Game(Deal.numbered(1)).play(*moves).score == 142


def test_in_words_it_draws_the_board_and_names_every_card_of_the_line():
    status, output, _ = run("solve", "--number", "1")
    board, line = output.split("The best winning score is 142:")
    assert (status, board.splitlines()[0]) == (0, "      AD          TH          8D")
    assert all(str(card) in line for card in Deal.numbered(1).cards[:28])


def test_a_batch_comes_in_order_and_cannot_be_won_is_an_answer():
    answers = objects("solve", "--number", "1-60", "--aces", "strict", "--quick")
    expected = [winnable(Game(Deal.numbered(number), "strict")) for number in range(1, 61)]
    assert answers == [{"winnable": can} for can in expected]
    assert False in expected


@pytest.mark.parametrize("form", [[], ["--json"], ["--count", "3"], ["--count", "3", "--json"]])
def test_solve_reads_what_deal_prints(form):
    printed = run("deal", "--number", "1", *form)[1].encode()
    scores = [answer["best_score"] for answer in objects("solve", "-", stdin=printed)]
    assert scores == ([142, 191, 106] if "3" in form else [142])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(encoding):
    text = "Café puzzle\r\n" + "\u00a0".join(f"“{card}”" for card in Deal.numbered(1).cards)
    assert objects("solve", "-", stdin=text.encode(encoding))[0]["best_score"] == 142


def test_a_repeated_card_is_a_warning_on_stderr():
    status, output, errors = run("solve", TYPED / "one-suit.txt", "--json")
    assert (status, '"best_score": 142' in output) == (0, True)
    assert "warning: TS is there more than once" in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "Give one of"),
        (["solve", "-", "--number", "1"], "Give one of"),
        (["solve", "no-such-file"], "No such file"),
        (["solve", TYPED], "directory"),
        (["solve", TYPED / "refused/five-kings.txt"], "five kings and three aces"),
        *(
            (["solve", "--number", text], "N or A-B")
            for text in ("0", "5-3", "1,2", "1 2", "9" * 11)
        ),
        (["solve", "--number", "1", "--aces", "high"], "'wrap', 'strict'"),
        *((["solve", "--number", "1", "--goal", text], "one rank") for text in ("", "1", "JQ")),
        (["solve", "--number", "1", "--goal", "K", "--quick"], "not both"),
        (["solve", "--number", "1", "--scoring", "microsoft"], "needs --goal"),
        (["deal", "--count", "0"], "--count"),
    ],
)
def test_unusable_input_is_status_2_and_one_line(arguments, cause):
    assert cause in refusal(*arguments)


def test_input_that_is_too_large_or_no_text_is_refused():
    assert "limit of 20 MB" in refusal("solve", "-", stdin=b"A\n" * 10_000_001)
    assert "limit of 10,000" in refusal("solve", "-", stdin=b"A\n" * 1_000_000)
    assert "isn't text" in refusal("solve", "-", stdin=b"PK\3\4\0\0" + bytes(range(256)))


@pytest.mark.parametrize("stop", ["interrupt", "close"])
def test_an_endless_batch_streams_and_ends_quietly(stop):
    with started("solve", "--number", "1-9999999999", "--json") as process:
        assert b'"best_score": 142' in process.stdout.readline()
        if stop == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == (130 if stop == "interrupt" else 141)


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [*COMMAND, "solve", "--number", "1-3", "--quick"]
    subprocess.run(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"0/3" in os.read(screen, 4096)


@pytest.mark.parametrize("form", [["--quick"], ["--quick", "--json"]])
def test_another_order_is_named_on_stderr_and_the_table_is_shown(form):
    status, output, errors = run("solve", TYPED / "orders/waste-last.txt", *form)
    assert status == 0
    assert "Read with the waste card last. The stock starts 4, 9, queen." in errors
    assert "Waste: 5C\nStock: 4H 9D QH" in (errors if "--json" in form else output)


@pytest.mark.parametrize(
    ("flags", "goal", "figure", "words"),
    [
        (["score"], Goal("score"), 179, "a score of at most 179, by Classic scoring:"),
        (["score", "--scoring", "microsoft"], Goal("score", "microsoft"), 34_700, "34,700"),
        (["k"], Goal("K"), 1, "at most 1 card of rank K to be taken"),
        (["10"], Goal("T"), 2, "at most 2 cards of rank T"),
    ],
)
def test_a_goal_gets_its_most_and_a_line_that_earns_it(flags, goal, figure, words):
    [answer] = objects("solve", "--number", "1", "--goal", *flags)
    assert goal.progress(Game(Deal.numbered(1)).play(*answer.pop("moves"))) == figure
    assert answer == {"goal": goal.kind, "most": figure}
    assert words in run("solve", "--number", "1", "--goal", *flags)[1]

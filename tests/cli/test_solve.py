import os
import pty
import signal
import subprocess
import termios

import pytest

from command import COMMAND, ENVIRONMENT, objects, refusal, run, run_apart, started
from games import LOST
from tripeaks import Game
from tripeaks.cli.output import print_answers
from tripeaks.game.goals import Goal
from typed_deals import DEAL, LINE, TYPED

REVIEW = "review", "--number", "1", "--moves"


def test_json_has_the_answer_and_a_line_that_earns_it():
    [answer] = objects("solve", "--number", "1")
    moves = answer.pop("moves")
    assert answer == {"winnable": True, "best_score": 142, "most_cards": 28}
    assert Game(DEAL).play(*moves).score == 142


@pytest.mark.parametrize("form", [[], ["--json"], ["--count", "3"], ["--count", "3", "--json"]])
def test_solve_reads_what_deal_prints(form):
    printed = run("deal", "--number", "1", *form)[1].encode()
    scores = [answer["best_score"] for answer in objects("solve", "-", stdin=printed)]
    assert scores == ([142, 191, 106] if "3" in form else [142])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(encoding):
    text = "Café puzzle\r\n" + "\u00a0".join(f"“{card}”" for card in DEAL.cards)
    assert objects("solve", "-", stdin=text.encode(encoding))[0]["best_score"] == 142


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
            for text in ("0", "5-3", "1,2", "1-2-3", "9" * 11)
        ),
        (["solve", "--number", "1", "--aces", "high"], "'wrap', 'strict'"),
        *((["solve", "--number", "1", "--goal", text], "one rank") for text in ("", "1", "JQ")),
        (["solve", "--number", "1", "--goal", "K", "--quick"], "not both"),
        (["solve", "--number", "1", "--scoring", "microsoft"], "needs --goal"),
        (["solve", "--number", "1", "--base-first"], "for a file"),
        (["deal", "--count", "0"], "--count"),
        (["review", "--number", "1"], "'--moves'"),
        (["review", "--number", "1-2", "--moves", ""], "2 were given"),
        (["review", "-", "--moves", ""], "several were given"),
        ([*REVIEW, "26"], "unfinished after 1 move: move 2 could be 19"),
        ([*REVIEW, "26 19 0"], "Move 3, '0', is illegal. That card is still covered"),
        ([*REVIEW, "x" * 13], f"Move 1, '{'x' * 12}', is illegal"),
        ([*REVIEW, f"{list(LOST.moves)} draw"], "Move 51, 'draw', is illegal"),
        (["hint", "--number", "1", "--moves", "26 28"], "Deal 1: Move 2, '28', is illegal"),
        (["hint", "--number", "1", "--moves", list(LOST.moves)], "Deal 1 is lost"),
    ],
)
def test_unusable_input_is_status_2_and_one_line(arguments, cause):
    said = refusal(*arguments, stdin=f"{LINE}\n{LINE}".encode())
    assert said.startswith("tripeaks: ")
    assert cause in said


def test_input_that_is_too_large_or_no_text_is_refused():
    assert "limit of 20 MB" in refusal("solve", "-", stdin=b"A\n" * 10_000_001)
    assert "limit of 10,000" in refusal("solve", "-", stdin=b"A\n" * 1_000_000)
    for content in b"AS\0KS", bytes(range(128, 256)) + b"\x81":
        assert "isn't text" in refusal("solve", "-", stdin=content)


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
    assert "waste card last" in errors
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
    assert goal.progress(Game(DEAL).play(*answer.pop("moves"))) == figure
    assert answer == {"goal": goal.kind, "most": figure}
    assert words in run("solve", "--number", "1", "--goal", *flags)[1]


@pytest.mark.parametrize("good", [1, 3, 100])
def test_a_bad_line_stops_the_run_after_the_answers_before_it(good):
    text = f"{LINE}\n" * good + LINE[3:] + f"\n{LINE}" * 9
    status, output, errors = run_apart("solve", "-", "--quick", stdin=text.encode())
    assert (status, output.count("can be won")) == (2, good)
    assert errors.startswith(f"tripeaks: Line {good + 1}: 51 cards")


def test_the_first_answer_does_not_wait_for_the_last_line(tmp_path):
    (file := tmp_path / "deals.txt").write_text(f"{DEAL.code}\n" * 180_000 + "oops")
    with started("solve", file, "--quick") as process:
        assert process.stdout.readline() == b"Deal 1 of the input can be won.\n"


def test_a_batch_is_read_only_a_little_ahead_of_its_answers(monkeypatch):
    inputs = iter(range(100_000))
    monkeypatch.setattr("tripeaks.cli.output.print_lines", lambda lines, _: next(lines))
    print_answers(str, inputs, None)
    assert next(inputs) < 10_000


def test_a_batch_comes_in_order_and_cannot_be_won_is_an_answer():
    answers = objects("solve", "--number", "100-140", "--quick")
    assert answers == [{"winnable": number not in (106, 135)} for number in range(100, 141)]

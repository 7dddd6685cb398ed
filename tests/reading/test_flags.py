"""What a file says of its aces and its order is followed, or needs a flag."""

import json

import pytest

from command import objects, refusal, run
from games import LOST
from tripeaks import read_deal
from typed_deals import DEAL, TYPED, WORDS, sample

CODE = DEAL.code
WRAP, STRICT = 142, 99
TURNED = " ".join(WORDS[18:28] + WORDS[9:18] + WORDS[3:9] + WORDS[:3] + WORDS[:27:-1]) + "\n"

FLAGS = "--base-first", "--stock-backwards"


def scores(text, *flags):
    return [each["best_score"] for each in objects("solve", "-", *flags, stdin=text.encode())]


@pytest.mark.parametrize(
    "text",
    [
        sample("rules/aces-line.txt"),
        sample("rules/aces-key.json"),
        *(f"{line}\n{CODE}" for line in ("Aces,strict,,", '"Asse";"Strict"', "Aces do not wrap.")),
        f"{CODE}\n# aces = strict",
        f"{CODE}\tAces: strict",
        json.dumps({"cards": CODE, "options": {"aces": "strict"}}, indent=2),
    ],
)
def test_a_setting_is_followed_and_the_flag_may_only_repeat_it(text):
    assert scores(text) == scores(text, "--aces", "strict") == [STRICT]
    assert "“Aces: strict” contradicts" in refusal(
        "solve", "-", "--aces", "wrap", stdin=text.encode()
    )


@pytest.mark.parametrize("command", [["coach"], ["hint"], ["solve", "--goal", "score"]])
def test_every_command_follows_the_setting(command):
    own = objects(*command, TYPED / "rules/aces-line.txt")
    assert own == objects(*command, "--number", "1", "--aces", "strict")
    assert own != objects(*command, "--number", "1")


@pytest.mark.parametrize(
    "text",
    [
        sample("rules/in-a-comment.txt"),
        *(
            f"{talk}\n{CODE}"
            for talk in ("Aces low", "No K-A", "Wrap: no", "Aces: high", "Nothing goes on a king")
        ),
        f"Deal 7 (no wrapping): {CODE}",
        json.dumps({"acesWrap": False, "cards": CODE}),
    ],
)
def test_other_talk_of_rules_asks_for_the_flag(text):
    said = refusal("solve", "-", stdin=text.encode())
    assert "may be about the rules" in said
    assert said.endswith("Or give --aces.\n")
    assert scores(text, "--aces", "strict") == [STRICT]


def test_in_a_batch_a_setting_is_for_its_own_line_or_for_all():
    assert scores(f"Aces: strict\n{CODE}\n{CODE}") == [STRICT, STRICT]
    assert scores(f"{CODE} Aces: strict\n{CODE}") == [STRICT, WRAP]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["Aces: strict", "Aces: wrap", CODE], "Line 2: “Aces: wrap” contradicts"),
        (["Aces: wrap? No", CODE], "Line 1: “Aces: wrap? No” may be about the rules"),
        ([CODE, CODE, "Aces: strict"], "Line 3: “Aces: strict” contradicts"),
        ([CODE, CODE, "# no wrap"], "Line 3: “no wrap” may be about the rules"),
        (["Aces: wrap", f"{CODE} Aces: strict", CODE], "Line 2: “Aces: strict” contradicts"),
    ],
)
def test_a_setting_that_is_late_or_in_doubt_stops_the_run(lines, cause):
    status, _, errors = run("solve", "-", "--quick", stdin="\n".join(lines).encode())
    assert (status, cause in errors) == (2, True)


def test_a_deal_holds_no_setting_so_the_api_warns_of_strict_aces():
    with pytest.warns(UserWarning, match="^Aces do not wrap.$"):
        assert read_deal(f"Aces: strict\n{CODE}").code == CODE


@pytest.mark.parametrize(
    "command", [["solve"], ["coach"], ["review", "--moves", " ".join(map(str, LOST.moves))]]
)
def test_every_command_that_reads_deals_takes_the_flags(command):
    turned = objects(*command, "-", *FLAGS, stdin=TURNED.encode())
    assert turned == objects(*command, "--number", "1")


def test_the_flags_hold_for_every_line_of_a_batch():
    status, output, errors = run("solve", "-", "--quick", *FLAGS, stdin=TURNED.encode() * 2)
    assert (status, output.count("can be won"), errors) == (0, 2, "")


@pytest.mark.parametrize(
    ("talk", "wrong", "right"),
    [
        ("# bottom row first", "--stock-backwards", "--base-first"),
        ("Stock reversed", "--base-first", "--stock-backwards"),
    ],
)
def test_talk_of_the_order_is_answered_only_by_its_own_flag(talk, wrong, right):
    said = refusal("solve", "-", wrong, stdin=f"{talk}\n{DEAL.code}\n{DEAL.code}".encode())
    assert said.startswith("tripeaks: Line 1: ")
    assert said.endswith(f"Or give {right}.\n")


def test_a_flag_about_the_rows_says_nothing_of_where_the_waste_card_is():
    said = refusal("solve", TYPED / "doubtful/waste-after-stock.txt", "--base-first")
    assert "“Stock and waste” may say" in said

import pytest

from command import run_apart, started
from tripeaks import Deal
from tripeaks.cli.output import print_answers

LINE = f"{Deal.numbered(1).code}\n"


@pytest.mark.parametrize("good", [1, 3, 100])
def test_a_bad_line_stops_the_run_after_the_answers_before_it(good):
    text = LINE * good + LINE[2:] + LINE * 9
    status, output, errors = run_apart("solve", "-", "--quick", stdin=text.encode())
    assert (status, output.count("can be won")) == (2, good)
    assert errors == f"tripeaks: Line {good + 1}: 51 cards were found and 52 are needed.\n"


def test_the_first_answer_does_not_wait_for_the_last_line(tmp_path):
    (file := tmp_path / "deals.txt").write_text(LINE * 180_000 + "oops")
    with started("solve", file, "--quick") as process:
        assert process.stdout.readline() == b"Deal 1 of the input can be won.\n"


def test_a_batch_is_read_only_a_little_ahead_of_its_answers(monkeypatch):
    inputs = iter(range(100_000))
    monkeypatch.setattr("tripeaks.cli.output.print_lines", lambda lines, _: next(lines))
    print_answers(str, inputs, None)
    assert next(inputs) < 10_000

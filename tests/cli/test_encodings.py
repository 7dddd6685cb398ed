"""Output as Windows has it in a pipe or a file, and as a bare POSIX locale has it."""

import re
import subprocess

import pytest

from command import COMMAND, ENVIRONMENT
from games import LOST

pytestmark = pytest.mark.parametrize("encoding", ["cp1252", "ascii"])


def run_in(encoding, *arguments):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": encoding}
    return subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True, check=False)


def test_a_review_has_a_plain_minus(encoding):
    moves = " ".join(map(str, LOST.moves))
    done = run_in(encoding, "review", "--number", "1", "--moves", moves)
    assert (done.returncode, done.stderr) == (0, b"")
    output = done.stdout.decode(encoding)
    assert re.search(r"-\d+%", output)
    assert "\\" not in output


def test_a_refusal_that_quotes_the_user_is_still_one_line(encoding):
    done = run_in(encoding, "solve", "--number", "七")
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)

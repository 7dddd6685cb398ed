"""Output as Windows has it in a pipe or a file, and as a bare POSIX locale has it."""

import re
import subprocess
import sys

import pytest

from command import COMMAND, ENVIRONMENT
from games import LOST

pytestmark = pytest.mark.parametrize("encoding", ["cp1252", "ascii"])


def run_in(encoding, *command):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": encoding}
    return subprocess.run(command, env=environment, capture_output=True, check=False)


def test_a_review_has_a_plain_minus(encoding):
    moves = " ".join(map(str, LOST.moves))
    done = run_in(encoding, *COMMAND, "review", "--number", "1", "--moves", moves)
    assert (done.returncode, done.stderr) == (0, b"")
    output = done.stdout.decode(encoding)
    assert re.search(r"-\d+%", output)
    assert "\\" not in output


def test_a_refusal_that_quotes_the_user_is_still_one_line(encoding):
    done = run_in(encoding, *COMMAND, "solve", "--number", "七")
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


def test_export_names_any_folder(encoding, tmp_path):
    (site := tmp_path / "site").mkdir()
    script = (
        "import pathlib, tripeaks.cli as cli;"
        f"cli.packaged_site = lambda: pathlib.Path({str(site)!r}); cli.main()"
    )
    done = run_in(encoding, sys.executable, "-c", script, "export", tmp_path / "七")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.startswith(b"Wrote the site to")

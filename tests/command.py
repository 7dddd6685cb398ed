"""Running the `tripeaks` command."""

import json
import os
import subprocess
import sys

from builder.shell import ROOT

COMMAND = sys.executable, "-m", "tripeaks"
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "py")}


def run(*arguments, stdin=b""):
    done = subprocess.run(
        [*COMMAND, *arguments], input=stdin, env=ENVIRONMENT, capture_output=True, check=False
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def objects(*arguments, stdin=b""):
    status, output, errors = run(*arguments, "--json", stdin=stdin)
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in output.splitlines()]


def refusal(*arguments, stdin=b""):
    status, output, errors = run(*arguments, stdin=stdin)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    return errors

"""Running the `tripeaks` command."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from builder.shell import ROOT
from tripeaks.cli import main

COMMAND = sys.executable, "-m", "tripeaks"
ENVIRONMENT = {**os.environ, "PYTHONPATH": f"{ROOT}/py{os.pathsep}{ROOT}/tests"}


def run(*arguments, stdin=b""):
    """In this Python, which is many times quicker than starting another."""
    with (
        patch.object(sys, "argv", ["tripeaks", *map(str, arguments)]),
        CliRunner().isolation(stdin) as (output, errors, _),
    ):
        with pytest.raises(SystemExit) as ended:
            main()
        sys.stdout.flush()
        return ended.value.code or 0, output.getvalue().decode(), errors.getvalue().decode()


def run_apart(*arguments, stdin=b""):
    done = subprocess.run(
        [*COMMAND, *arguments], input=stdin, env=ENVIRONMENT, capture_output=True, check=False
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@contextmanager
def started(*arguments):
    """The command as a terminal starts it: in a group of its own, and open to Ctrl-C."""
    with subprocess.Popen(
        [*COMMAND, *arguments],
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # Tests that run in the background ignore Ctrl-C, and would hand that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def objects(*arguments, stdin=b""):
    status, output, errors = run(*arguments, "--json", stdin=stdin)
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in output.splitlines()]


def refusal(*arguments, stdin=b""):
    status, output, errors = run(*arguments, stdin=stdin)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    return errors

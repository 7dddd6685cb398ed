"""Running other programs, with a failure reported in one line."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
# Into a pipe or a file, a Python on Windows writes cp1252, and stops at a character that it lacks.
UTF8_OUTPUT = {"PYTHONIOENCODING": "utf-8:backslashreplace"}


class BuildError(Exception):
    """A failure that the user can act on."""


def announce(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, failure: str, folder: Path = ROOT) -> str:
    """Run quietly and return the output. On failure, the output goes to a log."""
    # pip's build isolation passes a PYTHONPATH that would hide our own environment.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment | UTF8_OUTPUT,
            capture_output=True,
            encoding="utf-8",
            errors="backslashreplace",  # Other programs write in the system's code page.
            check=False,
        )
    except OSError as error:
        raise BuildError(f"{failure}: {error.strerror}.") from None
    if done.returncode:
        CACHE.mkdir(exist_ok=True)
        log = CACHE / "failure.log"
        log.write_text(done.stdout + done.stderr, encoding="utf-8")
        raise BuildError(f"{failure}. The details are in {log}.")
    return done.stdout

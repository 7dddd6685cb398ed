"""Other programs that tests start."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from builder.shell import ROOT


def require(*names):
    """The first program's path. CI has them all, so there a missing one is a failure."""
    paths = [shutil.which(name) for name in names]
    if not all(paths):
        (pytest.fail if os.environ.get("TRIPEAKS_TEST_ALL") else pytest.skip)(
            f"needs {', '.join(names)} on the PATH; .ci/run installs them"
        )
    return paths[0]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(port, *command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            for _ in range(1800):
                assert process.poll() is None, f"{command[0]} has stopped"
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield process
        finally:
            process.terminate()


def copy_source(folder):
    """The project as a new clone has it, with any changes not yet committed."""
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))


def copy_with_tools(folder):
    """A copy that borrows this checkout's downloads, and so builds without the network."""
    copy_source(folder)
    for tools in ("node_modules", ".venv", ".cache"):
        (folder / tools).symlink_to(ROOT / tools)
    return folder

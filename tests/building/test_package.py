import os
import re
import subprocess
import sys
from urllib.request import urlopen

import pytest

from programs import copy_source, free_port, listening, require
from support.browser import DIST

pytestmark = pytest.mark.xdist_group("package")
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def call(*command, **options):
    subprocess.run(command, check=True, env=OUTSIDE, **options)


def clone_as_on_windows(folder):
    """A repository with CRLF in every text, and with no download or kept step of a build."""
    (copy_source(folder) / ".gitattributes").unlink()
    for file in folder.rglob("*"):
        if file.is_file() and b"\0" not in (content := file.read_bytes()):
            file.write_bytes(re.sub(rb"\r?\n", b"\r\n", content))
    git = require("git"), "-C", folder, "-c", "core.autocrlf=false"
    call(*git, "init")
    call(*git, "add", ".")
    call(*git, "-c", "user.name=test", "-c", "user.email=test@test.invalid", "commit", "-m", "-")
    return f"git+{folder.as_uri()}"


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """From a git address, by way of a wheel. This is the one build that starts from nothing."""
    folder, pip = tmp_path_factory.mktemp("package"), (sys.executable, "-m", "pip")
    call(*pip, "wheel", "--no-deps", "--wheel-dir", folder, clone_as_on_windows(folder / "source"))
    call(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    call(*pip, "--python", folder / "venv/bin/python", "install", *folder.glob("*.whl"))
    return folder / "venv/bin/tripeaks"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_it_serves_the_page_and_opens_it(command, tmp_path):
    port = free_port()
    options = {"cwd": tmp_path, "env": {"BROWSER": "/bin/echo"}, "stdout": subprocess.PIPE}
    with listening(port, command, "--port", str(port), **options) as process:
        url = f"http://127.0.0.1:{port}/"
        assert url.encode() in process.stdout.readline()
        assert process.stdout.readline() == f"{url}\n".encode()
        with urlopen(url) as response:
            assert response.read() == (DIST / "index.html").read_bytes()


def test_a_new_clone_with_crlf_builds_the_same_bytes(command, tmp_path):
    # Away from the checkout, with no Node on the PATH.
    subprocess.run([command, "export", "site"], cwd=tmp_path, env={"PATH": ""}, check=True)
    built, ours = contents(tmp_path / "site"), contents(DIST)
    assert [name for name in built | ours if built.get(name) != ours.get(name)] == []

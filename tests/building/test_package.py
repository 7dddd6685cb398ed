import os
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from programs import copy_source, copy_with_tools, free_port, listening, require
from tools.browser import DIST

pytestmark = pytest.mark.xdist_group("package")
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def call(*command, **options):
    subprocess.run(command, check=True, env=OUTSIDE, **options)


@pytest.fixture(scope="module", params=["wheel", "git"])
def command(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    call(sys.executable, "-m", "venv", folder / "venv")
    pip = folder / "venv/bin/pip"
    if request.param == "wheel":
        call(pip, "wheel", "--no-deps", "--wheel-dir", folder, copy_with_tools(folder / "source"))
        [package] = folder.glob("*.whl")
    else:
        git = require("git"), "-C", copy_source(folder / "source")
        call(*git, "init")
        call(*git, "add", ".")
        call(
            *git, "-c", "user.name=test", "-c", "user.email=test@test.invalid", "commit", "-m", "-"
        )
        package = f"git+{(folder / 'source').as_uri()}"
    call(pip, "install", package)
    return folder / "venv/bin/tripeaks"


@pytest.fixture
def run(command, tmp_path):
    """Runs the command away from the checkout, with no Node on the PATH."""
    options = {"cwd": tmp_path, "env": {"PATH": ""}, "capture_output": True, "text": True}
    return lambda *arguments: subprocess.run([command, *arguments], check=False, **options)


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


def test_export_writes_the_site_and_overwrites_nothing(run, tmp_path):
    assert [run("export", "a/site").returncode for _ in range(2)] == [0, 0]
    assert contents(tmp_path / "a/site") == contents(DIST)
    (tmp_path / "index.html").write_text("mine")
    done = run("export", ".")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "has other files in it" in done.stderr
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_busy_port_is_one_clear_line(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = run("serve", "--no-browser", "--port", str(port))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"port {port}" in done.stderr

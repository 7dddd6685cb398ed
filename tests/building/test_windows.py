"""What Windows does differently, imitated. Its line endings are in test_package.py."""

import runpy
import socket
import sys

import pytest

from builder import checks, shell
from support.browser import DIST
from tripeaks import hosting
from tripeaks.game.errors import TriPeaksError


def test_a_tool_may_write_in_another_encoding(tmp_path, monkeypatch):
    monkeypatch.setattr(shell, "CACHE", tmp_path)
    tool = sys.executable, "-c", r"import os; os.write(1, b'caf\xe9'); os.write(2, b'\x81')"
    assert shell.run(*tool, failure="-").startswith("caf")
    with pytest.raises(shell.BuildError, match="It failed"):
        shell.run(*tool[:2], f"{tool[2]}; exit(1)", failure="It failed")
    assert (tmp_path / "failure.log").read_text("utf-8") == r"caf\xe9\x81"


def test_our_tools_can_print_any_character(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    tool = sys.executable, "-c", r"print('\u2212')"
    assert shell.run(*tool, failure="-") == "−\n"
    assert checks._call(*tool) == 0


def test_the_server_has_its_own_type_for_every_file_of_the_site():
    assert {file.suffix for file in DIST.iterdir()} <= hosting._TYPES.keys()


@pytest.mark.skipif(sys.platform != "linux", reason="the imitation needs Linux's SO_REUSEPORT")
def test_a_busy_port_is_an_error(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        serve_site = runpy.run_path(hosting.__file__)["serve_site"]
    monkeypatch.setattr("socketserver.BaseServer.serve_forever", lambda _: None)
    # SO_REUSEADDR lets two listeners share a port on Windows, as SO_REUSEPORT does here.
    monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(TriPeaksError, match=f"Can't use port {port}"):
            serve_site(DIST, port, open_browser=False)

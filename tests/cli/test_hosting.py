import re
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from tripeaks import TriPeaksError, hosting
from tripeaks.cli import tripeaks

TYPES = {
    "a.bin": "application/octet-stream",
    "index.html": "text/html; charset=utf-8",
    "sw.js": "text/javascript; charset=utf-8",
    "a.json": "application/json",
    "a.png": "image/png",
    "a.txt": "text/plain; charset=utf-8",
}


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Where an installed package has it."""
    monkeypatch.setattr(hosting, "__file__", str(tmp_path / "hosting.py"))
    (tmp_path / "site").mkdir()
    for name in TYPES:
        (tmp_path / "site" / name).write_text(name)
    return tmp_path / "site"


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


@pytest.mark.parametrize("opens", [True, False])
def test_it_serves_each_file_with_its_own_type_until_ctrl_c(site, opens, monkeypatch, capfd):
    served, opened, addresses = {}, [], []

    def fetch_all_and_stop(server):
        assert server.server_address[0] == "127.0.0.1"
        addresses.append(f"http://127.0.0.1:{server.server_port}/")
        for name in TYPES:
            with ThreadPoolExecutor() as pool:
                asked = pool.submit(build_opener(ProxyHandler({})).open, addresses[0] + name)
                server.handle_request()
                with asked.result() as response:
                    served[response.read().decode()] = response.headers["Content-Type"]
        raise KeyboardInterrupt

    monkeypatch.setattr("socketserver.BaseServer.serve_forever", fetch_all_and_stop)
    monkeypatch.setattr("mimetypes.guess_type", lambda *_: ("wrong/type", None))
    monkeypatch.setattr("webbrowser.open", opened.append)
    hosting.serve_site(site, 0, open_browser=opens)
    assert (served, opened) == (TYPES, addresses * opens)
    assert capfd.readouterr() == (f"TriPeaks is at {addresses[0]} (Ctrl-C stops it)\n", "")


def test_a_port_that_cannot_be_used_is_named_with_the_cause(site):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        for port, cause in ((busy.getsockname()[1], "Address"), (65536, "bind")):
            with pytest.raises(TriPeaksError, match=f"^Can't use port {port}: {cause}"):
                hosting.serve_site(site, port, open_browser=False)


@pytest.mark.parametrize(
    ("arguments", "port", "opens"),
    [
        ("", 8328, True),
        ("serve", 8328, True),
        ("--port 0 --no-browser", 0, False),
        ("--port 65535 --no-browser serve", 65535, False),
        ("--port 1 serve --port 2", 2, True),
    ],
)
def test_serving_takes_its_options_before_or_after_its_name(
    site, monkeypatch, arguments, port, opens
):
    calls = []
    monkeypatch.setattr(
        "tripeaks.cli.serve_site", lambda *given, **named: calls.append((*given, named))
    )
    assert CliRunner().invoke(tripeaks, arguments).exit_code == 0
    assert calls == [(site, port, {"open_browser": opens})]


def test_a_copy_with_no_site_says_how_to_build_one(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "__file__", str(tmp_path / "hosting.py"))
    with pytest.raises(TriPeaksError, match=r"^This copy has no built site\. In a checkout, use"):
        hosting.packaged_site()


def test_an_export_makes_its_folder_and_can_be_repeated(site, tmp_path):
    folder = tmp_path / "a/b"
    for _ in range(2):
        done = CliRunner().invoke(tripeaks, ["export", str(folder)])
        assert (done.output, contents(folder)) == (f"Wrote the site to {folder}\n", contents(site))


@pytest.mark.parametrize("name", ["index.html", "mine.txt"])
def test_an_export_writes_nothing_beside_a_file_that_is_not_the_sites(site, tmp_path, name):
    (folder := tmp_path / "out").mkdir()
    (folder / name).write_text("mine")
    cause = f"such as {name}. Nothing was written: name a new or empty folder."
    with pytest.raises(TriPeaksError, match=f"{re.escape(cause)}$"):
        hosting.export_site(site, folder)
    assert contents(folder) == {name: "mine"}


def test_an_export_that_cannot_write_says_why(site):
    with pytest.raises(TriPeaksError, match=r"^Can't write to .*: Not a directory\.$"):
        hosting.export_site(site, site / "sw.js/out")

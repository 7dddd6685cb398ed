import shutil
import subprocess

import pytest

from programs import require
from support.browser import DIST, Table


def through_git(site, autocrlf):
    """Commit the site's files to git's index, and check them out again."""
    git = require("git"), "-C", site, "-c", f"core.autocrlf={autocrlf}", "-c", "core.safecrlf=false"
    out = site.with_name(f"{site.name}-{autocrlf}")
    for step in (["init"], ["add", "."], ["checkout-index", "--all", f"--prefix={out}/"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    return out


@pytest.fixture
def with_crlf(tmp_path):
    return through_git(shutil.copytree(DIST, tmp_path / "site"), "true")


@pytest.mark.usefixtures("first_visit")
def test_a_site_converted_to_crlf_plays_offline(with_crlf, context, server):
    converted = [f for f in DIST.iterdir() if f.read_bytes() != (with_crlf / f.name).read_bytes()]
    assert {file.suffix for file in converted} == {".html", ".js", ".json", ".txt"}
    server.folders["/"] = with_crlf
    table = Table(context.new_page()).open(server.url())
    table.wait_until_offline_ready()
    server.stop()
    table.reload().play("draw")
    assert (table.state, table.text("#stock-count")) == ("playing", "22")
    assert table.page.evaluate("document.styleSheets.length") == 2


def test_conversion_to_lf_gives_the_site_as_it_was_built(with_crlf):
    with_lf = through_git(with_crlf, "input")
    assert [f for f in DIST.iterdir() if f.read_bytes() != (with_lf / f.name).read_bytes()] == []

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


def kinds_changed_in(site):
    return {it.suffix for it in DIST.iterdir() if it.read_bytes() != (site / it.name).read_bytes()}


@pytest.mark.usefixtures("first_visit")
def test_a_site_converted_to_crlf_plays_offline_and_converts_back_to_what_was_built(
    tmp_path, context
):
    with_crlf = through_git(shutil.copytree(DIST, tmp_path / "site"), "true")
    assert kinds_changed_in(with_crlf) == {".html", ".js", ".json", ".txt"}
    assert kinds_changed_in(through_git(with_crlf, "input")) == set()
    context.server.folders["/"] = with_crlf
    table = Table(context.new_page()).open(context.server.url())
    table.wait_until_offline_ready()
    context.server.stop()
    table.reload().play("draw")
    assert (table.state, table.text("#stock-count")) == ("playing", "22")
    assert table.page.evaluate("document.styleSheets.length") == 2

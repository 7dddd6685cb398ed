"""The page's size, start, taps, thinking and memory, each beside its baseline in the same run."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from builder.shell import ROOT, BuildError
from support.browser import DIST
from support.report import heading
from support.server import Server
from tools.earlier import earlier_site
from tools.pagebench import long_use, starts, taps, thinking
from tools.pagebench.rig import Rig

RELEASED = "9508d87"
PARTS = {
    "starts": starts.measure,
    "download": starts.measure_download,
    "taps": taps.measure,
    "review": thinking.measure_review,
    "history": long_use.measure_history,
    "memory": long_use.measure_memory,
    "thinking": thinking.measure,
}
NEED_EARLIER = {"starts", "download", "taps", "review"}
STOCK_PAGE = """<body data-state="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "playing";
</script>"""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="build.py tool bench_page", description=__doc__)
    names = ", ".join(PARTS)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{names}; with none, all")
    parser.add_argument(
        "--against",
        default=RELEASED,
        metavar="REV",
        help="the commit to compare with (default: %(default)s)",
    )
    parser.add_argument(
        "--quick",
        action="store_true",
        help="fewer rounds, and no starts of stock Pyodide or with a long history",
    )
    options = parser.parse_intermixed_args()
    # Python 3.11's `choices` would refuse an empty list.
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]}; choose from {names}")
    options.parts = options.parts or list(PARTS)
    return options


def main() -> None:
    options = parse_options()
    sites = {"/game/": DIST}
    if NEED_EARLIER.intersection(options.parts):
        sites["/earlier/"] = earlier_site(options.against)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        stock = shutil.copytree(ROOT / "node_modules/pyodide", Path(folder) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        with Server({**sites, "/stock/": stock}) as server:
            rig = Rig(playwright, server, options.against, options.quick)
            heading("what", "measured", "baseline", "ratio")
            for part in options.parts:
                PARTS[part](rig)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))

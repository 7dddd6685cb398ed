"""The page's first visit, return visit and taps, beside stock Pyodide and other built sites.

The sites take turns, each in a browser profile of its own, so that the machine's drift cancels.
"""

import argparse
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from builder.checks import CHROMIUM_FLAGS, find_chromium
from builder.shell import ROOT
from support.browser import DIST, Table, selector_of
from support.history import first_move_game
from support.report import heading, row
from support.server import Server
from tripeaks.game.deals import shuffled_deal

Figures = Iterator[tuple[str, float]]

RETURN_VISITS = 5
# Any sooner, and two taps on one spot would be a double tap.
SECONDS_BETWEEN_TAPS = 0.25
# A bare `loadPyodide()`, in which a tap sends JSON through Python and shows the answer.
STOCK_PAGE = """<body data-state="loading"><p id="offline-state" data-copy="whole">
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const echo = (await loadPyodide()).runPython("import json; lambda t: json.dumps(json.loads(t))");
document.onclick = ({ x, y }) => document.body.firstChild.textContent = echo(`[${x}, ${y}]`);
document.body.dataset.state = "playing";
</script>"""
# A seed stands in for the random bytes of a deal, so every site plays the same game.
WATCH = """crypto.getRandomValues = (bytes) => bytes.fill(SEED);
window.started = new Promise((resolve) => new MutationObserver(() => resolve(performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-state"] }));
window.taps = [];
addEventListener("click", () => taps.push(-performance.now()), { capture: true });
addEventListener("click", () => taps.push(taps.pop() + performance.now()));"""
CENTRES = """selectors => selectors.map((selector) => {
  const box = (document.querySelector(selector) ?? document.body).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
})"""


@contextmanager
def profile(playwright: Playwright, seed: int) -> Iterator[Page]:
    """On disk, with the caches that a player's has."""
    launch, program = playwright.chromium.launch_persistent_context, find_chromium(windowed=True)
    with (
        TemporaryDirectory() as folder,
        launch(folder, executable_path=program, args=CHROMIUM_FLAGS) as context,
    ):
        context.add_init_script(WATCH.replace("SEED", str(seed)))
        time.sleep(1.5)  # Let the browser itself finish starting.
        yield context.pages[0]


def visit(page: Page, url: str) -> float:
    """The milliseconds until a tap works."""
    table = Table(page).open(url)
    table.wait_until_offline_ready()
    time.sleep(1)  # The browser fills its caches, and a player looks at the cards.
    return float(page.evaluate("started"))


def play(page: Page, seed: int) -> list[float]:
    """The milliseconds of each tap of a whole Classic game, until its handlers return."""
    game = first_move_game(shuffled_deal(int.from_bytes(bytes([seed]) * 64)))
    # By the mouse itself: Playwright's clicks on an element add listeners of their own.
    for x, y in page.evaluate(CENTRES, list(map(selector_of, game.moves))):
        time.sleep(SECONDS_BETWEEN_TAPS)
        page.mouse.click(x, y)
    if page.locator("#stock").count() and Table(page).state != game.state:
        raise SystemExit(f"The taps didn't play the game at {page.url} to its end.")
    return list(page.evaluate("taps"))


def turn(page: Page, server: Server, site: str, seed: int, number: int) -> Figures:
    server.sent.clear()
    wait = visit(page, server.url(site))
    yield f"{'return' if number else 'first'} visit, ms", wait
    if number == 0:
        yield "first visit, MB", sum(size for _, size in server.sent) / 1e6
    if number == RETURN_VISITS:
        taps = play(page, seed)
        yield "mean tap, ms", fmean(taps)
        yield "first tap, ms", taps[0]
        yield "slowest tap, ms", max(taps)
    page.goto("about:blank")  # So that it is idle while the others are timed.


def measure(folders: dict[str, Path], rounds: int) -> None:
    sites = {f"/{at}/": folder for at, folder in enumerate(folders.values())}
    figures = defaultdict[str, dict[str, list[float]]](lambda: {site: [] for site in sites})
    with sync_playwright() as playwright, Server(sites) as server:
        for seed in range(1, rounds + 1):
            with ExitStack() as stack:
                pages = [(each, stack.enter_context(profile(playwright, seed))) for each in sites]
                for number in range(1 + RETURN_VISITS):
                    for site, page in pages[:: (-1) ** (seed + number)]:
                        for what, figure in turn(page, server, site, seed, number):
                            figures[what][site].append(figure)
    heading("median", "dist", *(f"ratio to {name}" for name in list(folders)[1:]))
    for what, by_site in figures.items():
        ours, *others = map(median, by_site.values())
        row(what, f"{ours:.4g}", *(f"{ours / each:.2f}" for each in others))


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py tool bench_page", description=__doc__)
    parser.add_argument("sites", nargs="*", type=Path, metavar="FOLDER", help="a built site")
    parser.add_argument("--rounds", type=int, default=5, help="each has a first visit and a game")
    options = parser.parse_args()
    if wrong := [site for site in options.sites if not (site / "sw.js").exists()]:
        parser.error(f"{wrong[0]} holds no built site")
    with TemporaryDirectory() as folder:
        stock = shutil.copytree(ROOT / "node_modules/pyodide", Path(folder) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        others = {str(site): site for site in options.sites}
        measure({"this build": DIST, "stock Pyodide": stock} | others, options.rounds)


if __name__ == "__main__":
    main()

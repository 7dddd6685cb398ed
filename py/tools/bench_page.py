"""The page's size, start, taps and memory, each beside its baseline in the same run."""

import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from builder.checks import CHROMIUM_FLAGS, find_chromium
from builder.headless import MemoryDevice
from builder.shell import ROOT
from tools.browser import DIST, Table, selector_of
from tools.history import first_move_game, long_history
from tools.report import heading, percentile, row
from tools.server import Server
from tripeaks.app.saves import play_record
from tripeaks.app.store import PREFIX, Store

ROUNDS = 3
RETURNS_PER_ROUND = 3
TAPPED_GAMES = 10
SECONDS_BETWEEN_TAPS = 0.25
STOCK_PAGE = """<body data-state="loading"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.dataset.state = "playing";
</script>"""
NOTE_READY = """window.ready = new Promise((resolve) => new MutationObserver(() => {
  if (document.body?.dataset.state === "playing") resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));"""
NOTE_WASM_MEMORY = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  window.wasmMemory ??= made.exports?.memory ?? imports?.env?.memory;
  return made;
};"""
# From before the page's own handler of a click until after it.
NOTE_TAPS = """window.taps = [];
let tapStart;
addEventListener("click", () => { tapStart = performance.now(); }, { capture: true });
addEventListener("click", () => taps.push(performance.now() - tapStart));"""
CENTRES = """selectors => selectors.map((selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""
CLICK_ALL = """async ([selectors, pause]) => {
  for (const selector of selectors) {
    document.querySelector(selector).click();
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
  }
}"""


@contextmanager
def profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A new browser profile on disk, with the caches that a player's has."""
    with TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(), args=CHROMIUM_FLAGS
        )
        context.add_init_script(NOTE_READY + NOTE_WASM_MEMORY + NOTE_TAPS)
        context.pages[0].wait_for_timeout(1500)  # Let the browser itself finish starting.
        with context:
            yield context


def start_time(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(500)
    page.goto(url, wait_until="commit")
    took = float(page.evaluate("ready"))
    page.wait_for_timeout(1000)
    return took


def starts(playwright: Playwright, server: Server, history: dict[str, str]) -> None:
    times = defaultdict(list)
    size = {}
    for _ in range(ROUNDS):
        for site in ("stock", "game"):
            with profile(playwright) as context:
                page, url = context.pages[0], server.url(f"/{site}/")
                server.sent.clear()
                times[site, "first"].append(start_time(page, url))
                if site == "game":
                    Table(page).wait_until_offline_ready()
                size[site] = sum(sent for _, sent in server.sent)
                times[site, "return"] += [start_time(page, url) for _ in range(RETURNS_PER_ROUND)]
                if site == "game":
                    Table(page).store(history)
                    times[site, "full"] += [start_time(page, url) for _ in range(RETURNS_PER_ROUND)]
    compare("MB of a first visit, against stock Pyodide", size["game"] / 1e6, size["stock"] / 1e6)
    for visit in ("first", "return"):
        ours, stock = (median(times[site, visit]) for site in ("game", "stock"))
        compare(f"ms until a tap works on a {visit} visit, against stock Pyodide", ours, stock)
    full, empty = median(times["game", "full"]), median(times["game", "return"])
    compare("ms of a return visit with 10,000 results, against none", full, empty)


def next_game(table: Table) -> list[str]:
    """Deal again, and say what to click to play the game out."""
    table.page.evaluate(CLICK_ALL, [["#new-game"], 0])
    table.page.evaluate("taps = []")
    record = play_record("classic")
    storage = table.page.evaluate("key => ({ [key]: localStorage[key] })", PREFIX + record.name)
    play = Store(MemoryDevice(storage=storage), print).load(record)
    assert play, "New game saved nothing"
    return list(map(selector_of, first_move_game(play.game.deal).moves))


def moves(playwright: Playwright, url: str, history: dict[str, str]) -> None:
    with profile(playwright) as empty, profile(playwright) as full:
        tables = [Table(context.pages[0]).open(url) for context in (empty, full)]
        tables[1].store(history)
        times: list[list[float]] = [[], []]
        for _ in range(30):
            for table, taken in zip(tables, times, strict=True):
                table.page.evaluate(CLICK_ALL, [next_game(table), 5])
                taken += table.page.evaluate("taps")
                table.settle()
        compare("ms of a mean move with 10,000 results, against none", *map(fmean, times[::-1]))


def taps(playwright: Playwright, url: str, slowdown: int) -> None:
    with profile(playwright) as context:
        table = Table(context.pages[0]).open(url)
        table.wait_until_offline_ready()
        tools = context.new_cdp_session(table.page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        times = []
        for _ in range(TAPPED_GAMES):
            # By the mouse itself: Playwright's clicks on an element add listeners of their own.
            for x, y in table.page.evaluate(CENTRES, next_game(table)):
                time.sleep(SECONDS_BETWEEN_TAPS)
                table.page.mouse.click(x, y)
            times += table.page.evaluate("taps")
    speed = f"CPU slowed {slowdown} times" if slowdown > 1 else "full speed"
    for name, took in (("median", median(times)), ("99th percentile", percentile(times, 99))):
        compare(f"ms from tap to DOM, {speed}, {name}, against a frame", took, 16)


def memory(playwright: Playwright, url: str) -> None:
    with profile(playwright) as context:
        table = Table(context.pages[0]).open(url)
        page, tools = table.page, context.new_cdp_session(table.page)
        megabytes = []
        for games in (10, 490):
            for _ in range(games):
                page.evaluate(CLICK_ALL, [next_game(table), 0])
                table.settle()
            page.wait_for_timeout(2000)
            tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")
            wasm = page.evaluate("wasmMemory.buffer.byteLength")
            megabytes.append((heap["usedSize"] + heap["embedderHeapUsedSize"] + wasm) / 1e6)
        compare("MB of JS, DOM and wasm memory after 500 games, against 10", *reversed(megabytes))


def compare(what: str, measured: float, baseline: float) -> None:
    row(what, f"{measured:.4g}", f"{baseline:.4g}", f"{measured / baseline:.2f}")


def main() -> None:
    history = long_history(10_000)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        stock = shutil.copytree(ROOT / "node_modules/pyodide", Path(folder) / "stock")
        (stock / "index.html").write_text(STOCK_PAGE)
        with Server({"/game/": DIST, "/stock/": stock}) as server:
            heading("what", "measured", "baseline", "ratio")
            starts(playwright, server, history)
            moves(playwright, server.url("/game/"), history)
            for slowdown in (1, 4):
                taps(playwright, server.url("/game/"), slowdown)
            memory(playwright, server.url("/game/"))
    characters = sum(len(key) + len(text) for key, text in history.items())
    compare(
        "thousand characters stored for 10,000 results, against a million", characters / 1e3, 1e3
    )


if __name__ == "__main__":
    main()

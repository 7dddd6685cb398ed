"""The page's size, start, taps and memory, each beside its baseline in the same run."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from builder.checks import CHROMIUM_FLAGS, find_chromium
from builder.shell import ROOT
from tools.browser import DIST, Table
from tools.history import long_history
from tools.report import heading, percentile, row
from tools.server import Server

ROUNDS = 3
RETURNS_PER_ROUND = 3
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
# Tries each face-up card, and draws if none was taken. Returns the time of each tap that moved.
PLAY = """async ([games, pause]) => {
  const times = [];
  const tap = async (element) => {
    const before = waste.dataset.card;
    const start = performance.now();
    element.click();
    const took = performance.now() - start;
    const moved = waste.dataset.card !== before;
    if (moved) times.push(took);
    if (moved && pause) await new Promise((resolve) => setTimeout(resolve, pause));
    return moved;
  };
  for (let game = 0; game < games; game++) {
    document.getElementById("new-game").click();
    while (document.body.dataset.state === "playing") {
      let taken = false;
      for (const card of document.querySelectorAll("[data-face=up]")) taken ||= await tap(card);
      if (!taken) await tap(stock);
    }
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.finish();
  }
  return times;
}"""


@contextmanager
def profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """A new browser profile on disk, with the caches that a player's has."""
    with TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=find_chromium(), args=CHROMIUM_FLAGS
        )
        context.add_init_script(NOTE_READY + NOTE_WASM_MEMORY)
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


def taps(playwright: Playwright, url: str, history: dict[str, str]) -> None:
    with profile(playwright) as empty, profile(playwright) as full:
        tables = [Table(context.pages[0]).open(url) for context in (empty, full)]
        tables[1].store(history)
        times: list[list[float]] = [[], []]
        for _ in range(10):
            for table, taken in zip(tables, times, strict=True):
                taken += table.page.evaluate(PLAY, [2, 5])
        means = [sum(taken) / len(taken) for taken in times]
        compare("ms of a mean move with 10,000 results, against none", means[1], means[0])
    with profile(playwright) as context:
        page = Table(context.pages[0]).open(url).page
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        slowed = page.evaluate(PLAY, [12, 250])
        what = "ms from tap to DOM, 99th percentile, CPU slowed 4 times, against a frame"
        compare(what, percentile(slowed, 99), 16)


def memory(playwright: Playwright, url: str) -> None:
    with profile(playwright) as context:
        page = Table(context.pages[0]).open(url).page
        tools = context.new_cdp_session(page)
        megabytes = []
        for games in (10, 490):
            page.evaluate(PLAY, [games, 0])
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
            taps(playwright, server.url("/game/"), history)
            memory(playwright, server.url("/game/"))
    characters = sum(len(key) + len(text) for key, text in history.items())
    compare(
        "thousand characters stored for 10,000 results, against a million", characters / 1e3, 1e3
    )


if __name__ == "__main__":
    main()

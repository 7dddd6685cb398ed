"""A first visit and a return visit: how much is sent, and how long the player waits."""

from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Page

from support.browser import Table
from support.history import long_history
from tools.pagebench.rig import BUILDS, RESULTS, Rig, Site, compare, in_turn

ROUNDS, QUICK_ROUNDS = 3, 2
RETURNS_PER_ROUND = 7
FIRST_VISITS = 15
# In bytes a second.
LINES = {"localhost": -1, "a 10 Mbit/s line": 1_250_000}
# "full" is this build with a long history, and "German" this build in a German browser.
SITES: dict[str, Site] = {
    "game": "game",
    "earlier": "earlier",
    "stock": "stock",
    "full": "game",
    "German": "game",
}
NOTE_START = """const firstMatch = (selector, attribute) => new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    resolve();
  }).observe(document, { subtree: true, attributeFilter: [attribute] });
});
window.tapWorks = firstMatch("body[data-state=playing]", "data-state")
  .then(() => performance.now());
window.cardsShow = firstMatch("#waste[data-card]", "data-card")
  .then(() => new Promise(requestAnimationFrame))
  .then(() => performance.now());"""
IN_GERMAN = "Object.defineProperty(navigator, 'languages', { value: ['de'] })"
_WITHIN_A_MINUTE = """(name) => Promise.race([window[name], new Promise((_, reject) =>
  setTimeout(reject, 60_000, new Error(`${location} didn't start`)))])"""


def _visit(page: Page, rig: Rig, rival: str, *, first: bool) -> dict[str, float]:
    """Ends on a blank page, so that this profile is idle while the others are timed."""
    page.wait_for_timeout(500)
    rig.server.sent.clear()
    page.goto(rig.url(SITES[rival]), wait_until="commit")
    tap = cards = page.evaluate(_WITHIN_A_MINUTE, "tapWorks")
    if rival != "stock":
        cards = page.evaluate(_WITHIN_A_MINUTE, "cardsShow")
        Table(page).wait_until_offline_ready()
    page.wait_for_timeout(1000)
    megabytes = sum(size for _, size in rig.server.sent) / 1e6
    if first and rival == "full":
        Table(page).store(long_history(RESULTS))
    page.goto("about:blank")
    return {"size": megabytes} if first else {"return": tap, "cards": cards}


def measure_download(rig: Rig) -> None:
    for line, speed in LINES.items():
        limits = {"offline": False, "latency": 0, "downloadThroughput": speed}
        waits = defaultdict(list)
        for turn in range(FIRST_VISITS):
            for build in in_turn(BUILDS, turn):
                with rig.profile(NOTE_START) as page:
                    tools = page.context.new_cdp_session(page)
                    tools.send("Network.enable")
                    tools.send(
                        "Network.emulateNetworkConditions", limits | {"uploadThroughput": -1}
                    )
                    page.goto(rig.url(build), wait_until="commit")
                    waits[build].append(page.evaluate(_WITHIN_A_MINUTE, "tapWorks"))
        what = f"ms until a tap works on a first visit over {line}, against {rig.revision}"
        compare(what, median(waits["game"]), median(waits["earlier"]))


def measure(rig: Rig) -> None:
    rivals = ["game", "earlier", "German"] if rig.quick else list(SITES)
    figures = defaultdict(list)
    for round_ in range(QUICK_ROUNDS if rig.quick else ROUNDS):
        with ExitStack() as stack:
            pages = {rival: stack.enter_context(rig.profile(NOTE_START)) for rival in rivals}
            pages["German"].add_init_script(IN_GERMAN)
            for visit in range(1 + RETURNS_PER_ROUND):
                for rival in in_turn(rivals, round_ + visit):
                    for name, figure in _visit(pages[rival], rig, rival, first=not visit).items():
                        figures[rival, name].append(figure)
    medians = {key: median(values) for key, values in figures.items()}
    for name, what in (
        ("size", "MB of a first visit"),
        ("return", "ms until a tap works on a return visit"),
        ("cards", "ms of a return visit, until the player's own cards show"),
    ):
        for rival, called in (("earlier", rig.revision), ("stock", "stock Pyodide")):
            if rival in rivals:
                compare(f"{what}, against {called}", medians["game", name], medians[rival, name])
    what = f"ms until a tap works on a return visit in German, against {rig.revision}"
    compare(what, medians["German", "return"], medians["earlier", "return"])
    if "full" in rivals:
        what = f"ms of a return visit with {RESULTS:,} results, against none"
        compare(what, medians["full", "return"], medians["game", "return"])

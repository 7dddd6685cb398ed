"""How long the page's analysis takes in Pyodide, beside the same work in this Python."""

import json
import time
from collections import defaultdict
from itertools import product
from statistics import median

from playwright.sync_api import Page

from builder.headless import HeadlessPage, MemoryDevice
from tools.browser import DIST, SEND, Table, chromium, saved
from tools.history import first_move_game
from tools.report import heading, row
from tools.server import Server
from tripeaks import Deal, Game
from tripeaks.coach.advice import coached
from tripeaks.coach.weighing import weighed_options
from tripeaks.deals import LEVELS
from tripeaks.rules import ACES_SETTINGS, DRAW, positions_of, rewound
from tripeaks.seen import seen_in
from tripeaks.steps import finish

DEALS = 12
HELPED_DEALS = 4
GOALS = {"clear": "a clear board", "score": "the top score", "K": "the most kings"}
HELPER_READY = "[data-asked], [data-moves], body:not([data-state=playing])"
NEXT_UP = f"""() => {{
  const {{ id, dataset }} = document.querySelector("{HELPER_READY}");
  return [id, dataset.moves ?? "", dataset.asks ?? dataset.slot ?? (id === "waste" && id)];
}}"""
# The page does its work in message handlers, so timing those finds its longest task.
NOTE_TASKS = """window.longest = 0;
const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {
  set(handler) {
    set.call(this, (event) => {
      const start = performance.now();
      handler(event);
      longest = Math.max(longest, performance.now() - start);
    });
  },
});"""
# Clicks, and returns the time until each selector first matches, and the longest task.
TIME = """([button, stages]) => new Promise((resolve) => {
  const times = [];
  const start = performance.now();
  document.querySelector(button).click();
  longest = performance.now() - start;
  const look = () => {
    while (times.length < stages.length && document.querySelector(stages[times.length])) {
      times.push(performance.now() - start);
    }
    if (times.length < stages.length) return;
    watcher.disconnect();
    setTimeout(() => resolve([times, longest]));
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, { subtree: true, attributes: true });
  look();
})"""
ANSWERED = "#note:not([data-busy])"
REVIEW_STAGES = {
    "review: the verdict": "#verdict[data-verdict]",
    "review: the best score": "#review-panel:not([hidden]) #watch:not([aria-disabled])",
    "review: everything": "#verdict[data-verdict]:not([data-busy])",
}


class Timings:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.pyodide: dict[str, list[float]] = defaultdict(list)
        self.longest: dict[str, float] = defaultdict(float)
        self.host: dict[str, list[float]] = defaultdict(list)

    def measure(self, game: Game, button: str, stages: dict[str, str], **command: str) -> None:
        Table(self.page).set_up(game, "practice")
        Table(self.page).settle()
        times, longest = self.page.evaluate(TIME, [button, list(stages.values())])
        for name, took in zip(stages, times, strict=True):
            self.pyodide[name].append(took)
            self.longest[name] = max(self.longest[name], longest)
        headless = HeadlessPage(MemoryDevice(len(self.host[name]), saved(game, "practice")))
        headless.do("choose_mode", mode="practice")
        start = time.process_time()
        headless.do(command.pop("do"), **command)
        self.host[name].append(1000 * (time.process_time() - start))


def helper_times(timings: Timings, goal: str, number: int) -> None:
    """Follow the helper through a whole game, timing each tap that is answered with advice."""
    page, other, name = timings.page, Game(Deal.numbered(number)), f"the helper: {GOALS[goal]}"
    for command in ({"do": "new_game"}, {"do": "choose_goal", "value": goal}):
        page.evaluate(SEND, json.dumps(command))
    while Table(page).state == "playing":
        element, moves, asks = page.evaluate(NEXT_UP)
        if element == "rewind":
            other, button = rewound(other, len(other.moves) - int(moves)), "#rewind"
        else:
            other = other.play(*(DRAW if each == DRAW else int(each) for each in moves.split()))
            card = asks and (other.waste if asks == "waste" else other.deal.cards[int(asks)])
            button = f'[data-rank="{str(card)[0]}"]' if card else "#plan-done"
        [took], longest = page.evaluate(TIME, [button, [HELPER_READY]])
        if not page.query_selector("[data-asked]"):
            timings.pyodide[name].append(took)
            timings.longest[name] = max(timings.longest[name], longest)


def main() -> None:
    with chromium() as browser, Server({"/": DIST}) as server:
        page = browser.new_page()
        page.add_init_script(NOTE_TASKS)
        Table(page).open(server.url() + "#practice").wait_until_offline_ready()
        timings = Timings(page)
        for number in range(1, DEALS + 1):
            start = Game(Deal.numbered(number), ACES_SETTINGS[number % 2])
            for game in positions_of(coached(start)[0])[:-1:3]:
                close = finish(weighed_options(seen_in(game)))[0].rolled_out
                name = "a hint on a close choice" if close else "any other hint"
                timings.measure(game, "#hint", {name: ANSWERED}, do="hint")
            timings.measure(start, "#can-win", {"can I still win?": ANSWERED}, do="can_win")
            for level in LEVELS:
                button, stage = f"[data-command*={level}]", {"finding a level": ANSWERED}
                timings.measure(start, button, stage, do="choose_level", level=level)
            timings.measure(first_move_game(start.deal), "#review", REVIEW_STAGES, do="review")
            page.evaluate("document.querySelector('#close-review').click()")
        page.evaluate(SEND, json.dumps({"do": "open_link", "link": "#helper"}))
        for goal, number in product(GOALS, range(1, HELPED_DEALS + 1)):
            helper_times(timings, goal, number)

    heading("what", "median ms", "slowest ms", "longest task, ms", "median ÷ CPython's")
    for name, times in timings.pyodide.items():
        host = timings.host[name]
        ratio = f"{median(times) / median(host):.1f}" if host else ""
        row(
            name, f"{median(times):.0f}", f"{max(times):.0f}", f"{timings.longest[name]:.0f}", ratio
        )


if __name__ == "__main__":
    main()

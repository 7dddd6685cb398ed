"""How long the page thinks, and the longest task in which it can't take a tap meanwhile."""

import json
from collections import defaultdict
from contextlib import ExitStack
from itertools import product
from statistics import median

from playwright.sync_api import Page

from support.browser import SEND, Table, selector_of
from support.history import first_move_game
from support.report import heading, row
from tools.pagebench.rig import BUILDS, Rig, compare, in_turn
from tripeaks import Deal, Game
from tripeaks.game.deals import LEVELS
from tripeaks.game.rules import DRAW, rewound

DEALS, HELPED_DEALS = 8, 2
GOALS = {"clear": "a clear board", "score": "the top score", "K": "the most kings"}
HELPER_READY = "[data-asked], [data-moves], body:not([data-state=playing])"
NEXT_UP = f"""() => {{
  const {{ id, dataset }} = document.querySelector("{HELPER_READY}");
  return [id, dataset.moves ?? "", dataset.asks ?? dataset.slot ?? (id === "waste" && id)];
}}"""
# The page works in message handlers, which are timed. The browser reports frames from 50 ms up.
NOTE_TASKS = """window.longest = 0;
new PerformanceObserver((tasks) => {
  longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });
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
# Clicks, and returns the time until the selector matches, and the longest task.
TIME = """async ([button, done]) => {
  const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  await frame();
  const start = performance.now();
  document.querySelector(button).click();
  longest = performance.now() - start;
  while (!document.querySelector(done)) await frame();
  const took = performance.now() - start;
  await frame();
  return [took, longest];
}"""
ANSWERED = "#note:not([data-busy])"
FILLED_IN = "#verdict[data-verdict]:not([data-busy])"


class Timings:
    def __init__(self, page: Page) -> None:
        self.page, self.table = page, Table(page)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.tasks: dict[str, list[float]] = defaultdict(list)

    def measure(self, name: str, button: str, done: str) -> None:
        self.table.settle()
        took, longest = self.page.evaluate(TIME, [button, done])
        self.times[name].append(took)
        self.tasks[name].append(longest)

    def review(self, number: int) -> None:
        self.table.set_up(first_move_game(Deal.numbered(number)))
        self.measure("a review", "#review", FILLED_IN)


def helper_times(timings: Timings, goal: str, number: int) -> None:
    """Follow the helper through a whole game, timing each tap."""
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
        timings.measure(name if element == "plan" else "the helper: a card", button, HELPER_READY)


def measure_review(rig: Rig) -> None:
    with ExitStack() as stack:
        builds = {build: Timings(stack.enter_context(rig.profile(NOTE_TASKS))) for build in BUILDS}
        for number in range(1, DEALS + 1):
            for build in in_turn(BUILDS, number):
                builds[build].table.open(rig.url(build)).wait_until_offline_ready()
                builds[build].page.wait_for_timeout(1000)
                builds[build].review(number)
                builds[build].page.goto("about:blank")
    ours, earlier = (builds[build].tasks["a review"] for build in BUILDS)
    for name, figure in (("median", median), ("worst", max)):
        what = f"ms of the longest task in a page's first review, {name}, against {rig.revision}"
        compare(what, figure(ours), figure(earlier))


def measure(rig: Rig) -> None:
    with rig.profile(NOTE_TASKS) as page:
        timings, table = Timings(page), Table(page).open(rig.url("game"))
        table.wait_until_offline_ready()
        for number in range(1, DEALS + 1):
            timings.review(number)
            if page.is_visible("#drill"):
                timings.measure("the drill", "#drill", "#drill-panel:not([hidden])")
                timings.measure("the drill", selector_of(DRAW), "#answer[data-right]")
            page.click("#mode-practice")
            table.set_up(Game(Deal.numbered(number)), "practice")
            timings.measure("a hint", "#hint", ANSWERED)
            timings.measure("can I still win?", "#can-win", ANSWERED)
            for level in LEVELS:
                timings.measure("finding a level", f"#chooser [data-command*={level}]", ANSWERED)
            page.click("#mode-classic")
        page.evaluate(SEND, json.dumps({"do": "open_link", "link": "#helper"}))
        for goal, number in product(GOALS, range(1, HELPED_DEALS + 1)):
            helper_times(timings, goal, number)
    heading("what", "median ms", "slowest ms", "longest task, median ms", "longest task, worst ms")
    for name, times in timings.times.items():
        figures = median(times), max(times), median(timings.tasks[name]), max(timings.tasks[name])
        row(name, *(f"{figure:.0f}" for figure in figures))

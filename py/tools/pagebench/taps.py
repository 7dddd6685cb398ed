"""Real mouse taps through whole games, each on a fresh page, in this build and the earlier one."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import chain
from math import ceil
from statistics import fmean, median

from builder.shell import BuildError
from support.browser import Table
from support.report import percentile
from tools.pagebench.dealer import PLANT_ENTROPY, Dealer
from tools.pagebench.rig import BUILDS, NOTE_TAPS, Rig, Site, compare, in_turn

# The milliseconds of each tap, game by game.
Games = list[list[float]]

# By how many times the CPU is slowed.
GAMES, QUICK_GAMES = {1: 2, 4: 6}, {1: 1, 4: 2}
# Any sooner, and two taps on one spot would be a double tap.
SECONDS_BETWEEN_TAPS = 0.25
# A player looks at the cards before the first move.
SECONDS_TO_LOOK = 1.5
FRAME_MS = 16
_CENTRES = """selectors => selectors.map((selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""


def _play(dealer: Dealer, url: str, seed: int, slowdown: int) -> list[float]:
    page = dealer.page
    table = Table(page).open(url)
    table.wait_until_offline_ready()
    selectors = dealer.new_game(seed)
    # So that dealing hasn't warmed up the code of the first move.
    table.reload().wait_until_offline_ready()
    table.settle()
    time.sleep(SECONDS_TO_LOOK)
    centres = page.evaluate(_CENTRES, selectors)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    # By the mouse itself: Playwright's clicks on an element add listeners of their own.
    for x, y in centres:
        time.sleep(SECONDS_BETWEEN_TAPS)
        page.mouse.click(x, y)
    times: list[float] = page.evaluate("taps")
    if len(times) != len(selectors) or table.state not in ("won", "lost"):
        raise BuildError(f"The taps didn't play the game at {url} to its end.")
    # A slowed page keeps a core busy, which the other build's turn would pay for.
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    tools.detach()
    page.goto("about:blank")
    return times


def _every_tap(games: Games) -> list[float]:
    return sorted(chain.from_iterable(games))


def _slowest_twentieth(games: Games) -> float:
    taps = _every_tap(games)
    return fmean(taps[-ceil(len(taps) / 20) :])


def _report(rig: Rig, slowdown: int, ours: Games, earlier: Games) -> None:
    def against_earlier(what: str, figure: Callable[[Games], float]) -> None:
        compare(f"{what}, against {rig.revision}", figure(ours), figure(earlier))

    speed = f"CPU slowed {slowdown} times" if slowdown > 1 else "full speed"
    tap, taps = f"ms from tap to DOM, {speed}", _every_tap(ours)
    against_earlier(f"{tap}, median", lambda games: median(_every_tap(games)))
    compare(f"{tap}, median, against a frame", median(taps), FRAME_MS)
    compare(f"{tap}, 99th percentile, against a frame", percentile(taps, 99), FRAME_MS)
    if slowdown > 1:
        fresh = f"each game on a fresh page, {speed}"
        against_earlier(f"ms, mean of the slowest twentieth of taps, {fresh}", _slowest_twentieth)
        against_earlier(f"ms, mean first move, {fresh}", lambda games: fmean(g[0] for g in games))
        against_earlier(f"ms, mean last move, {fresh}", lambda games: fmean(g[-1] for g in games))


def measure(rig: Rig) -> None:
    with ExitStack() as stack:
        dealers = {
            build: Dealer(stack.enter_context(rig.profile(NOTE_TAPS, PLANT_ENTROPY)))
            for build in BUILDS
        }
        # No deal comes twice, since a second go at one isn't recorded as the first is.
        seed = 0
        for slowdown, count in (QUICK_GAMES if rig.quick else GAMES).items():
            games: dict[Site, Games] = {build: [] for build in BUILDS}
            for _ in range(count):
                seed += 1
                for build in in_turn(BUILDS, seed):
                    games[build].append(_play(dealers[build], rig.url(build), seed, slowdown))
            _report(rig, slowdown, games["game"], games["earlier"])

"""What long use costs: a move with many results stored, and memory after many games."""

from statistics import fmean

from support.browser import Table
from support.history import long_history
from tools.pagebench.dealer import PLANT_ENTROPY, Dealer
from tools.pagebench.rig import NOTE_TAPS, RESULTS, Rig, compare, in_turn

TIMED_GAMES, QUICK_TIMED_GAMES = 30, 4
MANY_GAMES, QUICK_MANY_GAMES = 500, 30
FEW_GAMES = 10
NOTE_WASM_MEMORY = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  window.wasmMemory ??= made.exports?.memory ?? imports?.env?.memory;
  return made;
};"""
_CLICK_ALL = """async ([selectors, pause]) => {
  window.taps = [];
  for (const selector of selectors) {
    document.querySelector(selector).click();
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return taps;
}"""


def _play(dealer: Dealer, seed: int, pause_ms: int) -> list[float]:
    times: list[float] = dealer.page.evaluate(_CLICK_ALL, [dealer.new_game(seed), pause_ms])
    Table(dealer.page).settle()
    return times


def measure_history(rig: Rig) -> None:
    history = long_history(RESULTS)
    scripts = NOTE_TAPS, PLANT_ENTROPY
    with rig.profile(*scripts) as full, rig.profile(*scripts) as empty:
        Table(full).open(rig.url("game")).store(history)
        Table(empty).open(rig.url("game"))
        times: dict[Dealer, list[float]] = {Dealer(full): [], Dealer(empty): []}
        for seed in range(QUICK_TIMED_GAMES if rig.quick else TIMED_GAMES):
            for dealer in in_turn(list(times), seed):
                times[dealer] += _play(dealer, seed, pause_ms=5)
    compare(
        f"ms of a mean move with {RESULTS:,} results, against none", *map(fmean, times.values())
    )
    characters = sum(len(key) + len(text) for key, text in history.items())
    what = f"thousand characters stored for {RESULTS:,} results, against a million"
    compare(what, characters / 1e3, 1e3)


def measure_memory(rig: Rig) -> None:
    many = QUICK_MANY_GAMES if rig.quick else MANY_GAMES
    with rig.profile(NOTE_WASM_MEMORY, PLANT_ENTROPY) as page:
        Table(page).open(rig.url("game"))
        dealer, tools = Dealer(page), page.context.new_cdp_session(page)
        megabytes = []
        for seeds in (range(FEW_GAMES), range(FEW_GAMES, many)):
            for seed in seeds:
                _play(dealer, seed, pause_ms=0)
            page.wait_for_timeout(2000)
            tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")
            wasm = page.evaluate("wasmMemory.buffer.byteLength")
            megabytes.append((heap["usedSize"] + heap["embedderHeapUsedSize"] + wasm) / 1e6)
    what = f"MB of JS, DOM and wasm memory after {many} games, against {FEW_GAMES}"
    compare(what, *reversed(megabytes))

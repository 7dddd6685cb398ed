"""Two tabs and a second device, driven through every command. No game may ever be lost.

careless_player [STEPS]    runs at least so many steps (200,000), on every core
"""

import os
import sys
from collections import Counter
from functools import partial
from itertools import product
from multiprocessing import Pool
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from audits.careless.files import OUTCOMES, File, assert_merged, outcomes
from audits.careless.home import Home, findable, line_of
from support.headless import HeadlessPage
from tripeaks import Deal, Game, solve
from tripeaks.app.core import COMMANDS, MODES
from tripeaks.app.helper import HELPER
from tripeaks.game.rules import DRAW

STEPS_PER_LIFE = 30
GAMES = "#classic", "#daily", "#deal=1", "#level=1", "#helper"
LINKS = (
    *(*GAMES, "", "#?", "#practice", "#deal=1&aces=strict", "#deal=2", "#deal=2026122500"),
    *("#daily=2026-12-20", "#daily=2030-01-01", "#deal=1&layout=crown", "#deal=1&layout=x"),
    *("#journey", "#level=100", "#level=0"),
)
_PLAIN = """undo redo restart hint can_win show_me back_to_winnable review retry watch tick
    close_review choose_level copy_link share_daily statistics refresh dismiss choose_day calendar
    snapshot take_back rewind undelete drill drill_habit reveal next_slip play_on
    open_map show_line whole_stock carry_on"""
_MOVING = """take draw key redo tell_rank follow_plan forget_card choose_aces rewind whole_stock
    carry_on choose_typed"""
# Every command but those that a rule of its own sends.
TAPS: list[tuple[str, dict[str, Any]]] = [
    *((name, {}) for name in _PLAIN.split()),
    *(("choose_mode", {"mode": name}) for name in MODES),
    *(("choose_number", {"number": text}) for text in "12x"),
    *(("key", {"name": name}) for name in ("d", "5", "u", "ArrowLeft")),
    *(("choose_typed", {"text": "? " * at + Deal.numbered(2).code[2 * at :]}) for at in (0, 18)),
    ("choose_language", {"catalogue": {}}),
    ("calendar_key", {"name": "PageUp"}),
    ("choose_level", {"level": "medium"}),
    ("choose_layout", {"name": "twins"}),
    ("chooser", {"value": "strict"}),
    *(("choose_goal", {"value": kind}) for kind in ("K", "clear")),
    ("choose_scoring", {"value": "microsoft"}),
    ("choose_target", {"value": "1"}),
    ("follow_plan", {"entries": 12, "moves": 1}),
    ("forget_card", {"position": 18}),
    ("step", {"by": -9}),
    ("go_to", {"value": 3}),
    ("switch", {"setting": "tracker", "value": True}),
    ("note_storage", {"persistent": False}),
    ("note_offline", {"copy": "partial", "earlier": True}),
    ("end_offline_note", {}),
    ("note_installing", {"how": "prompt"}),
    ("choose_several", {"value": True}),
    ("map_key", {"name": "End"}),
    ("hint", {"agreed": True}),
    ("explain", {}),
    ("details", {}),
]
# What each of two devices does with its copy of one game, before they swap files.
PARTINGS = [
    (link, *ways.split("/"))
    for links, pairs in (
        (GAMES, "wait/wait wait/draw pass/turn"),
        (GAMES[:4], "wait/end turn/lose lose/win lose/lose lose/end"),
        (GAMES[:3:2], "wait/leave draw/leave leave/win"),
    )
    for link in links
    for ways in pairs.split()
]
TABS = st.sampled_from([0, 0, 1, 2])
ANY = st.integers(0, 99)
# Over all lives: the steps checked, each command sent, and each outcome of a merge.
counts = Counter[str]()


class CarelessPlayer(RuleBasedStateMachine):
    def __init__(self) -> None:
        super().__init__()
        self.homes = Home(1, tabs=2), Home(2, tabs=1)

    def at(self, tab: int) -> tuple[Home, HeadlessPage]:
        home = self.homes[tab // 2]
        return home, home.tabs[tab % 2]

    def send(self, tab: int, command: str, work: int = 9999, **arguments: Any) -> dict[str, Any]:
        """Send one command, and check that nothing has gone but what the player gave up."""
        home, page = self.at(tab)
        reply = page.send(command, **arguments)
        for _ in range(work):
            if reply["busy"]:
                reply |= page.send("work")
        counts.update(["steps", command])
        now = line_of(page.app.state.play)
        if command in _MOVING.split():
            # A move gives up the game that this one replaced, and the moves that were undone.
            if now.made and now.id in home.replaced:
                home.given_up.add(home.replaced.pop(now.id))
            undone = (it for it in home.unfinished if it.id == now.id and it.made < len(it.moves))
            home.given_up |= {
                it for it in undone if it.moves[: it.made] == now.moves[: now.made - 1]
            }
        home.check(merged=command == "import_backup")
        return reply

    def play(self, tab: int, way: str, count: int = 1) -> None:
        """Only the first move and the last are checked, which is far quicker."""
        _, page = self.at(tab)
        page.send("refresh")
        game = page.app.state.play.game
        if page.app.state.play.mode is HELPER:
            for _ in range(min(count, 3)):
                self.send(tab, "tell_rank", 0, rank=(len(way) + page.device.clock // 1000) % 13)
            return
        moves = _moves(game, way, count)
        for at, move in enumerate(moves):
            command, slot = ("draw", {}) if move == DRAW else ("take", {"slot": move})
            if 0 < at < len(moves) - 1:
                page.send(command, **slot)
            else:
                self.send(tab, command, 0, **slot)

    @rule(tab=TABS, way=st.sampled_from(["draw", "turn", "end"]), count=st.sampled_from([1, 2, 6]))
    def move(self, tab: int, way: str, count: int) -> None:
        self.play(tab, way, count)

    @rule(tab=TABS, order=st.integers(0, 9999), work=ANY)
    def tap(self, tab: int, order: int, work: int, count: int = 10) -> None:
        for command, arguments in Random(order).sample(TAPS, count):
            self.send(tab, command, work % 3 * 20, **arguments)

    @rule(tab=TABS)
    def go_back(self, tab: int) -> None:
        self.send(tab, "open_game", 0, game=self.at(tab)[1].app.state.stored.way_back, back=True)

    @rule(tab=TABS, link=st.sampled_from(LINKS), count=st.integers(0, 1))
    def follow_link(self, tab: int, link: str, count: int) -> None:
        self.send(tab, "open_link", 5, link=link)
        self.play(tab, "draw", count)

    @rule(tab=TABS, aces=st.sampled_from([None, None, "wrap", "strict"]))
    def deal_again(self, tab: int, aces: str | None = None) -> None:
        home, page = self.at(tab)
        self.send(tab, "refresh", 0)
        left, wanted = line_of(play := page.app.state.play), play.wanted
        if not left.moves and aces:  # A chosen deal goes on under the other setting.
            home.given_up.add(left)
        if aces:
            self.send(tab, "choose_aces", value=aces)
        else:
            self.send(tab, "new_game")
        now = page.app.state.play
        if now.id != left.id and now.mode is not HELPER and not wanted:
            home.replaced[now.id] = left if left.moves else home.replaced.get(left.id, left)

    @rule(link=st.sampled_from([*GAMES[:4], "#practice"]), full=st.booleans())
    def both_tabs_play_one_game(self, link: str, full: bool) -> None:
        """The first tab can't save its move, or else has dealt again, when the second moves."""
        home = self.homes[0]
        home.device.full = False
        self.follow_link(0, link, 1)
        self.follow_link(1, link, 0)
        home.device.full = full
        if full:
            self.play(0, "draw", 2)
        else:
            self.deal_again(0)
        home.device.full = False
        self.play(1, "turn")
        self.play(0, "draw")

    @rule(tab=TABS, pick=ANY, command=st.sampled_from(["open_game", "delete_game"]))
    def use_the_list(self, tab: int, pick: int, command: str) -> None:
        home, page = self.at(tab)
        self.send(tab, "unfinished", 0)
        if listed := findable(page):
            chosen = listed[pick % len(listed)]
            home.given_up |= {line_of(chosen)} if command == "delete_game" else set()
            self.send(tab, command, 5, game=chosen.id)

    @rule(tab=TABS, link=st.sampled_from([None, None, None, "", "#practice", "#deal=1"]))
    def reload_or_close(self, tab: int, link: str | None) -> None:
        home, page = self.at(tab)
        self.send(tab, "refresh", 0)
        before = page.app.state
        says_so = "cannot save" in before.tab.dismissed or "won't let the game save" in page.notice
        again = page.reloaded() if link is None else HeadlessPage(home.device, link=link)
        home.tabs[tab % 2] = again
        if link is None and not says_so:
            assert again.app.state.play == before.play
            assert again["bring-back"] == page["bring-back"] or before.lookback
        home.check(unsaved_too=not says_so)

    @rule(tab=TABS, full=st.sampled_from([False, False, True]), day=st.integers(24, 27))
    def time_passes(self, tab: int, full: bool, day: int) -> None:
        home, _ = self.at(tab)
        home.device.full, home.device.day = full, f"2026-12-{day}"

    @rule(tab=st.sampled_from([0, 2]))
    def erase_statistics(self, tab: int) -> None:
        """Every result goes, and no unfinished game."""
        home, page = self.at(tab)
        home.device.full = False
        for each in range(len(home.tabs)):
            self.send(tab + each, "refresh", 0)
        page.do("erase_statistics")
        home.results = {}
        self.send(tab, "refresh", 0)
        counts["erase_statistics"] += 1
        assert not home.results, "a result outlived the erasing"

    @rule(parting=st.sampled_from(PARTINGS), in_turn=st.booleans())
    def go_two_ways(self, parting: tuple[str, str, str], in_turn: bool) -> None:
        link, *ways = parting
        self.homes[0].device.full = False
        self.follow_link(0, link, 0)
        if self.at(0)[1].app.state.play.over:
            self.send(0, "choose_day", day=f"2026-11-{len(self.homes[0].results) % 30 + 1:02}")
        self.play(0, "draw")
        self.swap_files(in_turn)
        self.send(2, "open_game", 0, game=self.at(0)[1].app.state.play.id)
        for tab, way in zip((0, 2), ways, strict=True):
            if way == "leave":
                self.deal_again(tab)
            self.play(tab, way, way != "wait")
        self.swap_files(not in_turn)

    @rule(in_turn=st.booleans())
    def swap_files(self, in_turn: bool) -> None:
        """Both export and then both import, or else the second imports before it exports."""
        for tab in (0, 1, 2):
            self.at(tab)[0].device.full = False
            self.send(tab, "refresh")  # A search for a deal would otherwise end in mid-swap.
        one, other = self._export(0), self._export(2)
        counts.update([*outcomes(one, other), *outcomes(other, one)])
        self._import(2, one)
        self._import(0, self._export(2) if in_turn else other)
        shown = self.homes[0].shows()
        assert shown == self.homes[1].shows(), "the devices disagree"
        assert_merged(one, other, after := self._export(0))
        self._import(0, other)
        assert shown == self.homes[0].shows(), "a second import changed something"
        empty = Home(3, tabs=1)
        empty.tabs[0].do("import_backup", text=after.text, size=len(after.text))
        assert shown == empty.shows(), "an empty device doesn't get it whole"

    def _export(self, tab: int) -> File:
        counts["export_backup"] += 1
        return File(self.at(tab)[1].do("export_backup")["download"]["text"])

    def _import(self, tab: int, file: File) -> None:
        home, _ = self.at(tab)
        home.given_up |= {line for line in home.unfinished if file.outdates(line)}
        self.send(tab, "import_backup", text=file.text, size=len(file.text))


def _moves(game: Game, way: str, count: int) -> tuple[Any, ...]:
    """Draw until a card can be taken, and "turn" to it or "pass" it. To "lose", always draw."""
    if way == "win":
        return solve(game).moves
    start = len(game.moves)
    while game.state == "playing" and (way in ("end", "lose") or len(game.moves) < start + count):
        count += way in ("turn", "pass") and not game.takes
        game = game.play(game.legal_moves[0 if way in ("turn", "end") else -1])
    return game.moves[start:]


def steer() -> None:
    """Lead a fresh machine into each way in which two copies of a game can meet."""
    for at, parting in enumerate(PARTINGS):
        CarelessPlayer().go_two_ways(parting, in_turn=at % 2 == 0)
    CarelessPlayer().tap(0, 0, 0, len(TAPS))
    CarelessPlayer().deal_again(0, "strict")
    machine = CarelessPlayer()
    for link in GAMES[:3:2]:
        machine.follow_link(0, link, 1)
    machine.use_the_list(0, 0, "delete_game")
    machine.move(0, "end", 1)
    for in_turn in (True, False):
        machine.swap_files(in_turn)
    for way in ("win", "lose"):
        machine.follow_link(0, "#level=1", 0)
        machine.play(0, way)
    machine.erase_statistics(0)
    for link, full in product(GAMES[:4], (False, True)):
        CarelessPlayer().both_tabs_play_one_game(link, full)


def live(lives: int, number: int = 0) -> None:
    """Run the machine from so many fresh starts."""
    options = settings(
        max_examples=lives,
        stateful_step_count=STEPS_PER_LIFE,
        deadline=None,
        database=None,
        derandomize=False,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(number)(CarelessPlayer), settings=options)


def never_met(counted: Counter[str]) -> list[str]:
    return [each for each in (*COMMANDS, *OUTCOMES) if not counted[each]]


def _share(worker: int, steps: int) -> Counter[str]:
    number = 1000 * worker
    steer()
    while counts["steps"] < steps:
        live(20, number := number + 1)
    return counts


def main(steps: int = 200_000) -> None:
    workers = os.cpu_count() or 1
    with Pool(workers) as pool:
        # Unordered, so that the first failure ends the run.
        shares = pool.imap_unordered(partial(_share, steps=-(-steps // workers)), range(workers))
        counted = sum(shares, Counter[str]())
    print(*(f"{counted[each]:>8,} {each}" for each in (*OUTCOMES, "steps")), sep="\n")
    sys.exit(f"Never met: {never_met(counted)}" if never_met(counted) else print("No game lost."))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Two tabs and a second device, driven through every command. No game may ever be lost.

careless_player [STEPS]    runs at least so many steps (200,000), on every core
"""

import os
import sys
from contextlib import suppress
from multiprocessing import Pool
from typing import Any

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from builder.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal
from tripeaks.app.modes import MODES, Play
from tripeaks.app.storage.games import load_game
from tripeaks.app.storage.results import Result, all_results, best_score
from tripeaks.app.storage.store import Store
from tripeaks.rules import DRAW

STEPS_PER_LIFE = 100
LINKS = (
    "",
    "#deal=1",
    "#deal=1&aces=strict",
    "#deal=2",
    "#deal=2026122500",
    "#?",
    "#classic",
    "#helper",
)
DAYS = "#daily", "#daily=2026-12-20", "#daily=2030-01-01", "#practice"
# Every command but those that a rule of its own sends.
COMMANDS: list[tuple[str, dict[str, Any]]] = [
    *((name, {}) for name in ("undo", "redo", "restart", "hint", "can_win", "bring_back")),
    *((name, {}) for name in ("show_me", "back_to_winnable")),
    *((name, {}) for name in ("review", "retry", "watch", "tick", "close_review", "choose_any")),
    *((name, {}) for name in ("practise_this", "copy_link", "share_daily", "statistics")),
    *((name, {}) for name in ("refresh", "dismiss", "choose_day", "calendar", "snapshot")),
    ("choose_language", {"catalogue": {}}),
    ("turn_month", {"by": -1}),
    ("calendar_key", {"name": "ArrowUp"}),
    *(("choose_mode", {"mode": name}) for name in MODES),
    *(("choose_number", {"number": text}) for text in "12x"),
    *(("key", {"name": name}) for name in ("d", "5", "u", "ArrowLeft")),
    ("choose_typed", {"text": Deal.numbered(2).code}),
    ("choose_level", {"level": "medium"}),
    ("choose_typed", {"text": "? " * 18 + Deal.numbered(2).code[36:]}),
    ("want_aces", {"value": "strict"}),
    *(("tell_rank", {"rank": rank}) for rank in range(3)),
    ("forget_card", {"position": 18}),
    *((name, {}) for name in ("take_back", "rewind")),
    ("step", {"by": -9}),
    ("go_to", {"value": 3}),
    ("switch", {"setting": "tracker", "value": True}),
    ("note_storage", {"persistent": False}),
]
TABS = st.sampled_from([0, 0, 1, 2])
ANY = st.integers(0, 99)


def holds(one: Play, other: Play) -> bool:
    if one.notes and other.notes:
        return one.notes.log[: len(other.notes.log)] == other.notes.log
    same_deal = (one.game.deal, one.game.aces) == (other.game.deal, other.game.aces)
    return same_deal and one.line[: len(other.line)] == other.line


def findable(page: HeadlessPage) -> list[Play]:
    """The games on the page's table and in its list."""
    page.send("refresh")
    page.send("unfinished")
    while "unfinished" in page.app.state.jobs:
        page.send("work")
    state = page.app.state
    return [state.play, *(state.unfinished[1] if state.unfinished else ())]


class Home:
    """A device, its tabs, and an onlooker that sees a copy of its storage."""

    def __init__(self, number: int, tabs: int) -> None:
        self.device = MemoryDevice(number)
        self.tabs = [HeadlessPage(self.device) for _ in range(tabs)]
        self._onlooker = HeadlessPage(MemoryDevice(number + 50))
        self.games: list[Play] = []
        self.results: dict[str, Result] = {}
        # Games that New game or Aces was pressed on, and those whose end isn't stored yet.
        self.left: set[str] = set()
        self.given_up: set[str] = set()

    def look(self) -> None:
        copy = self._onlooker.device.storage = dict(self.device.storage)
        assert not any(".damaged." in key for key in copy)
        self.stored = findable(self._onlooker)
        self.games = [
            *self.stored,
            *(tab.app.state.play for tab in self.tabs if tab.app.state.play.over),
        ]
        store = Store(self.device)
        self.results = {each.id: each for each in all_results(store) if each.finished}
        self.best = best_score(store)
        # A tab that can't save has games and results of its own.
        self.unsaved: list[Result] = []
        was_full, self.device.full = self.device.full, True
        for tab in self.tabs:
            if tab.app.state.troubles:
                self.games += findable(tab)
                self.unsaved += all_results(tab.app.store)
        self.device.full = was_full

    def has(self, play: Play) -> bool:
        if any(holds(each, play) for each in self.games):
            return True
        code = play.game.deal.code
        kept = [each for each in (*self.results.values(), *self.unsaved) if each.cards == code]
        return any(holds(each.replay(), play) for each in kept)


class CarelessPlayer(RuleBasedStateMachine):
    steps = 0
    commands_sent: set[str] = set()  # noqa: RUF012 - counted over all lives

    def __init__(self) -> None:
        super().__init__()
        self.homes = Home(1, tabs=2), Home(2, tabs=1)
        for home in self.homes:
            home.look()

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
        CarelessPlayer.commands_sent.add(command)
        given_up = {arguments["game"]} if command == "delete_game" else set()
        if command in ("take", "draw", "key", "redo", "tell_rank", "take_back"):
            # After an undo, another move rewrites the line. And it abandons a replaced game.
            play = page.app.state.play
            given_up = home.left | ({play.id} if not play.mode.one_try else set())
        self.check(home, given_up)
        return reply

    def check(self, home: Home, given_up: set[str], *, unsaved_too: bool = True) -> None:
        CarelessPlayer.steps += 1
        games = home.games if unsaved_too else home.stored
        results, best = home.results, home.best
        home.look()
        given_up |= home.given_up
        home.given_up = given_up if any(tab.app.state.troubles for tab in home.tabs) else set()
        for play in games:
            assert not play.unfinished or play.id in given_up or home.has(play), f"lost {play}"
        assert results.items() <= home.results.items(), "a result has changed"
        deals = [(each.cards, each.aces, each.day) for each in home.results.values()]
        assert len(set(deals)) == len(deals), "a result counts twice"
        scores = [each.score for each in home.results.values() if each.mode.sets_best]
        assert home.best >= max([best, *scores])

    @rule(tab=TABS, pick=ANY, count=st.sampled_from([1, 1, 2, 6, 60]))
    def move(self, tab: int, pick: int, count: int) -> None:
        home, page = self.at(tab)
        for left in reversed(range(count)):
            moves = page.app.state.play.game.legal_moves or (DRAW,)
            move = moves[pick % len(moves)] if count < 9 else moves[0]
            command, slot = ("draw", {}) if move == DRAW else ("take", {"slot": move})
            if left:
                page.send(command, **slot)
            else:
                self.send(tab, command, 0, **slot)
        play = page.app.state.play
        if play.over and play.counts and not play.notes and not page.app.state.troubles:
            assert any(each.cards == play.game.deal.code for each in home.results.values())

    @rule(tab=TABS, command=st.sampled_from(COMMANDS), work=st.sampled_from([0, 5, 40]))
    def tap(self, tab: int, command: tuple[str, dict[str, Any]], work: int) -> None:
        self.send(tab, command[0], work, **command[1])

    @rule(tab=TABS, link=st.sampled_from(LINKS + DAYS))
    def follow_link(self, tab: int, link: str) -> None:
        self.send(tab, "open_link", 5, link=link)

    @rule(tab=TABS, aces=st.sampled_from([None, None, "wrap", "strict"]))
    def deal_again(self, tab: int, aces: str | None) -> None:
        home, page = self.at(tab)
        self.send(tab, "refresh", 0)
        home.left.add(page.app.state.play.id)
        if aces:
            self.send(tab, "choose_aces", 400, value=aces)
        else:
            self.send(tab, "new_game")

    @rule(tab=TABS, pick=ANY, command=st.sampled_from(["open_game", "open_game", "delete_game"]))
    def use_the_list(self, tab: int, pick: int, command: str) -> None:
        self.send(tab, "unfinished", 0)
        if listed := findable(self.at(tab)[1])[1:]:
            self.send(tab, command, 5, game=listed[pick % len(listed)].id)

    @rule(tab=TABS, link=st.sampled_from([None, None, None, "", "#practice", "#deal=1"]))
    def reload_or_close(self, tab: int, link: str | None) -> None:
        home, page = self.at(tab)
        page.send("refresh")
        before = page.app.state
        says_so = "cannot save" in before.dismissed or "won't let the game save" in page.notice
        again = page.reloaded() if link is None else HeadlessPage(home.device, link=link)
        home.tabs[tab % 2] = again
        if link is None and not says_so:
            assert again.app.state.play == before.play
            assert again["bring-back"] == page["bring-back"] or before.review
        self.check(home, set(), unsaved_too=not says_so)

    @rule(source=TABS, tab=TABS)
    def carry_over(self, source: int, tab: int) -> None:
        text = self.send(source, "export_backup")["download"]["text"]
        sent = findable(self.at(source)[1])
        home, page = self.at(tab)
        self.send(tab, "import_backup", text=text, size=len(text))
        if not home.device.full and "given up here" not in page.notice:
            assert "Nothing was changed" not in page.notice
            for play in sent:
                # It may be a second go that has been played to its end here.
                ours = load_game(Store(home.device), play.id)
                ended = ours is not None and ours.over and holds(ours, play)
                assert not play.unfinished or ended or home.has(play), page.notice

    @rule(tab=TABS, full=st.sampled_from([False, False, True]), day=st.integers(24, 27))
    def time_passes(self, tab: int, full: bool, day: int) -> None:
        home, _ = self.at(tab)
        home.device.full, home.device.day = full, f"2026-12-{day}"
        self.check(home, set())


def live(lives: int, number: int = 0, *, shrink: bool = False) -> int:
    """Run the machine from so many fresh starts, and return the steps checked so far."""
    options = settings(
        max_examples=lives,
        stateful_step_count=STEPS_PER_LIFE,
        deadline=None,
        database=None,
        derandomize=False,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(number)(CarelessPlayer), settings=options)
    return CarelessPlayer.steps


def _share(job: tuple[int, int]) -> int:
    worker, steps = job
    for number in range(1000 * worker + 1, 1000 * worker + 1000):
        if live(50, number) >= steps:
            break
    return CarelessPlayer.steps


def main(steps: int = 200_000) -> None:
    workers = os.cpu_count() or 1
    with Pool(workers) as pool, suppress(KeyboardInterrupt):
        done = sum(pool.map(_share, [(each, -(-steps // workers)) for each in range(workers)]))
        print(f"{done:,} steps, and no game lost.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""A device and its tabs, and the check that no game or result of theirs is ever lost."""

from functools import lru_cache
from typing import NamedTuple

from support.headless import HeadlessPage, MemoryDevice
from tripeaks.app.core import MODES, Play, is_unfinished
from tripeaks.app.records.statistics import Statistics
from tripeaks.app.records.unfinished import Unfinished
from tripeaks.app.storage.games import game_ids, load_game
from tripeaks.app.storage.results import Result, all_results


class Line(NamedTuple):
    """A game as the checks know it. In the helper, the moves are entries, and there is no deal."""

    id: str
    deal: str
    moves: tuple[str, ...]
    # How many of them stand. The rest have been undone.
    made: int

    def is_in(self, other: "Line") -> bool:
        return self.deal == other.deal and other.moves[: len(self.moves)] == self.moves


def line_of(play: Play) -> Line:
    moves = tuple(str(move).replace("draw", "d") for move in play.line)
    deal = "" if play.own else play.game.deal.code + play.game.aces
    return Line(play.id, deal, moves, len(moves) - len(play.undone))


def findable(page: HeadlessPage) -> list[Play]:
    """The unfinished games in the page's list, and on its table."""
    page.send("unfinished")
    while "panel" in page.app.state.jobs:
        page.send("work")
    state = page.app.state
    assert isinstance(state.panel, Unfinished)
    return [*(state.panel.plays or ()), *filter(is_unfinished, [state.play])]


class Home:
    def __init__(self, number: int, tabs: int) -> None:
        self.device = MemoryDevice(number)
        self.tabs = [HeadlessPage(self.device) for _ in range(tabs)]
        # By the id of a game that New game dealt: the one that it replaced, as it stood.
        self.replaced: dict[str, Line] = {}
        # What the player has given up, until every tab has been able to store that.
        self.given_up: set[Line] = set()
        self._seen: dict[str, str] = {}
        self.look()

    def onlooker(self) -> HeadlessPage:
        """A new tab, on a copy of the storage."""
        return HeadlessPage(MemoryDevice(50, dict(self.device.storage)), link="#classic")

    def look(self) -> None:
        assert not any(".damaged." in key for key in self.device.storage)
        troubled = [tab for tab in self.tabs if tab.app.store.troubles]
        # What couldn't be saved is merged by that tab's next command, checked or not.
        self._may_merge = bool(troubled)
        if self._seen == self.device.storage and not troubled:
            return
        self._seen = {} if troubled else dict(self.device.storage)
        page = self.onlooker()
        self.stored = {*map(line_of, findable(page))}
        self.unfinished, self.ended = set(self.stored), _ended(page)
        self.best, results = page["best"]["text"], list(all_results(page.app.store))
        self.stars = _stars(self.device)
        self.results = {it.id: it for it in results if it.finished}
        assert len({each.id for each in results}) == len(results), "a result counts twice"
        both = {each.game_id for each in results if not each.finished} & {
            it.id for it in self.stored
        }
        assert not both, f"abandoned and unfinished: {both}"
        was_full, self.device.full = self.device.full, True
        for tab in troubled:  # It has games and results of its own.
            self.unfinished |= {*map(line_of, findable(tab))}
            self.ended |= _ended(tab)
        self.device.full = was_full

    def has(self, line: Line) -> bool:
        return any(line.is_in(each) for each in self.unfinished | self.ended)

    def check(self, *, merged: bool = False, unsaved_too: bool = True) -> None:
        """Nothing has gone since the last look but what the player gave up."""
        lines, results, best = (
            self.unfinished if unsaved_too else self.stored,
            self.results,
            self.best,
        )
        merged, stars = merged or self._may_merge, self.stars
        self.look()
        assert stars <= self.stars, "lost a star"
        for line in lines - self.given_up:
            assert self.has(line), f"lost {line}"
        if not any(tab.app.store.troubles for tab in self.tabs):
            self.given_up.clear()
        for what, result in results.items():
            now = self.results.get(what)
            assert now == result or (now and merged and worth(now) > worth(result)), "lost a result"
        scores = [each.score for each in self.results.values() if each.mode.name == "classic"]
        assert self.best >= max([best, *scores]), "Best is too low"

    def shows(self) -> object:
        """Its statistics, Best, calendar and unfinished games."""
        page, counted = self.onlooker(), []
        for mode, aces in ((mode, aces) for mode in MODES for aces in ("wrap", "strict")):
            page.send("statistics", mode=mode, aces=aces)
            while page["figures"]["data-busy"]:
                page.send("work")
            panel = page.app.state.panel
            assert isinstance(panel, Statistics)
            counted.append((panel.results, page["figures"]["rows"]))
        page.send("calendar")
        # Which days were missed goes by each device's own first move.
        days = [
            str(it["day"]["data-status"]).replace("missed", "earlier")
            for it in page["days"]["rows"]
        ]
        games = sorted((line_of(each), each.counts) for each in findable(page))
        return counted, page["best"]["text"], days, games, _stars(self.device)


def _stars(device: MemoryDevice) -> set[str]:
    return set(device.storage.get("tripeaks.v4.stars", "").strip('"').split())


def worth(result: Result) -> tuple[int, int, int, str]:
    ending = ["abandoned", "lost", "won"].index(result.ending)
    return ending, result.score, -result.ended, result.moves


_replay = lru_cache(Result.replay)


def _ended(page: HeadlessPage) -> set[Line]:
    store = page.app.store
    plays = [load_game(store, game_id) for game_id in game_ids(store)]
    plays += map(_replay, all_results(store))
    return {line_of(play) for play in plays if play and play.over}

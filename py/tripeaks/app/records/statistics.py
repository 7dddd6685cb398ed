"""Statistics. Each is counted from the results, so none can drift."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from tripeaks.app.core import MODES, Elements, Mode, Store, command, does, fingerprint
from tripeaks.app.core.state import Job, Panel, State, Update
from tripeaks.app.storage import tidying
from tripeaks.app.storage.recent import RATINGS
from tripeaks.app.storage.results import Result, all_results, result_record
from tripeaks.app.table import CLASSIC
from tripeaks.app.table.upkeep import at_once
from tripeaks.game import ACES_SETTINGS, Aces, Game, importing_first
from tripeaks.language import Words, _, in_order, lazy, number, time_ago

if TYPE_CHECKING:
    from tripeaks.review.slips import Slip

CHART_GAMES = 15
_RESULTS_PER_STEP = 100
_GAMES_PER_SAVE = 10


@dataclass(frozen=True, eq=False)
class Statistics(Panel):
    name = "statistics"
    mode: Mode
    aces: Aces
    now: int = 0
    # Oldest first, or None while they are being read.
    results: Sequence[Result] | None = None
    # The mode's own figures.
    own: Sequence[tuple[Words, int]] = ()
    # What is said of the player's skill or, while games are being rated, how many are left.
    skill: Callable[[], list[str]] | int = 0
    # Slips that show the costliest habit.
    examples: Sequence[tuple[Game, "Slip"]] = ()
    # Whether the mode and the aces are chosen, by the player or by the results.
    settled: bool = False

    def refreshed(self, state: State, store: Store) -> State:
        return at_once(state, store, "panel", _count(state, store, self))

    def view(self) -> Elements:
        results, busy = self.results or (), self.results is None
        counts = [] if busy else [*_figures(results).items(), *((n(), it) for n, it in self.own)]
        figures = [{"name": {"text": name}, "figure": {"text": number(it)}} for name, it in counts]
        latest = [result for result in results if result.finished][-CHART_GAMES:]
        top = max([1, *(result.score for result in latest)])
        bars = [
            {"bar": {"text": each.score, "--share": each.score / top, "data-outcome": each.ending}}
            for each in latest
        ]
        lines = self.skill() if callable(self.skill) else [_rating_words(self.skill)]
        return {
            "skill": {"text": lines[0], "aria-busy": None if callable(self.skill) else "true"},
            "skill-method": {"rows": [{"line": {"text": line}} for line in lines[1:]]},
            "habit-example": {"hidden": not self.examples},
            "stats-mode": {"value": self.mode.name},
            "stats-aces": {"value": self.aces, "hidden": self.mode.fixed},
            "figures": {"rows": figures, "data-busy": busy},
            "games": {"rows": [_row(each, self.now) for each in results[::-1] if each.cards]},
            "recent": {"hidden": not latest},
            "your-games": {"hidden": not latest},
            "no-results": {"hidden": busy or bool(latest)},
            "score-chart": {"rows": bars, "aria-label": _chart_words(latest)},
        }


def _figures(oldest_first: Sequence[Result]) -> dict[str, int]:
    finished = [result for result in oldest_first if result.finished]
    wins = [result.ending == "won" for result in oldest_first]
    streaks = [sum(stretch) for _won, stretch in groupby(wins)] or [0]
    return {
        # Translators: this and the next six are headings over a number, in Statistics.
        _("Finished"): len(finished),
        _("Won"): sum(wins),
        _("Top score"): max((result.score for result in finished), default=0),
        _("Longest run"): max((result.longest_run for result in finished), default=0),
        _("Win streak"): streaks[-1],
        _("Best streak"): max(streaks),
        _("Abandoned"): len(oldest_first) - len(finished),
    }


def _row(result: Result, now: int) -> Elements:
    won, when = result.ending == "won", result.mode.tag_words(result.tag)
    # Translators: a row in a list of games. {when} is a date, or such as "2 hours ago".
    message = _("Won with {score}, {when}") if won else _("Lost with {score}, {when}")
    text = message.format(score=result.score, when=when or time_ago(now - result.ended))
    return {"game": {"text": text, "data-command": does("review", result=result.id)}}


def _chart_words(results: Sequence[Result]) -> str:
    words = {"won": _("won with {score}"), "lost": _("lost with {score}")}
    scores = in_order(words[each.ending].format(score=each.score) for each in results)
    return _("The latest games, oldest first: {scores}").format(scores=scores)


def _rating_words(left: int) -> str:
    going = _("Looking through your games: {count} to go…").format(count=left)
    return going if left else _("Looking through your games…")


@command
def statistics(
    state: State, store: Store, mode: str | None = None, aces: Aces | None = None
) -> State:
    """Show one mode under one aces setting: unless told, those that the player uses."""
    chosen, told = MODES.get(mode or "", state.play.mode), bool(mode or aces)
    aces = "wrap" if chosen.fixed else aces or state.play.game.aces
    panel = Statistics(chosen if chosen.code else CLASSIC, aces, settled=told)
    return panel.refreshed(state.opening(panel), store)


@command
def erase_statistics(state: State, store: Store) -> State:
    def job() -> Job:
        yield from tidying.erase_statistics(store)
        return lambda now, _: now.notifying(lazy("Your statistics have been erased."))

    state = state.cleared().without_job("panel")._replace(panel=None)
    return at_once(state.then(open=""), store, "erase", job())


def _count(state: State, store: Store, shown: Statistics) -> Job:
    yield from tidying.complete_results(store)
    found = []
    for count, result in enumerate(all_results(store), 1):
        found.append(result)
        if count % _RESULTS_PER_STEP == 0:
            yield None
    found.sort(key=lambda result: (result.ended, result.id))
    used = Counter((each.mode, each.aces) for each in found if each.finished)
    # Those of the game on the table, unless nothing has been finished under them.
    if not shown.settled and used and (shown.mode, shown.aces) not in used:
        shown = Statistics(*max(used, key=used.__getitem__))
    own = [each for each in found if each.mode is shown.mode and each.aces == shown.aces]
    figures = shown.mode.figures(store, state.tab.today)
    shown = replace(shown, settled=True, now=store.device.now(), results=own, own=figures)
    yield _showing(shown)  # The figures never wait for the skill.
    return (yield from importing_first(_rate(store, shown, found)))


def _rate(store: Store, shown: Statistics, results: list[Result]) -> Job:
    """Skill shows in the games of every mode that had no help. Each is rated once."""
    import tripeaks.review.words  # noqa: F401 - the drill of a habit needs it
    from tripeaks.review.skill import HABITS, Assessment, Rating, assess, example_steps, rate_steps
    from tripeaks.review.skill_words import sentences

    kept = {fingerprint(it.cards + it.aces + it.moves): it for it in results if it.cards}
    known = (store.load(RATINGS) or {}).items()
    rated = {at: it for at, it in known if at in kept and len(it[1]) == len(it[2]) == len(HABITS)}
    games = {at: it for at, it in kept.items() if it.aces == shown.aces and _is_unaided(store, it)}
    waiting = [at for at in games if at not in rated]
    for done, at in enumerate(waiting, 1):
        if play := games[at].replay():
            skill, costs, moves = yield from rate_steps(play.game)
            rated[at] = float(skill), costs, moves
        if done % _GAMES_PER_SAVE == 0 or done == len(waiting):
            store.save(RATINGS, dict(rated))
            yield _showing(replace(shown, skill=len(waiting) - done))
    pairs = [(result, Rating(*rated[at])) for at, result in games.items() if at in rated]
    told = assess([(result.ending == "won", rating) for result, rating in pairs], shown.aces)
    shown = replace(shown, skill=partial(sentences, told))
    if not (isinstance(told, Assessment) and told.habit):
        return _showing(replace(shown, examples=()))
    yield _showing(shown)  # Nor does the skill wait for its examples.
    suspects = ((play.game, move) for at, move in told.suspects if (play := pairs[at][0].replay()))
    return _showing(replace(shown, examples=(yield from example_steps(told.habit, suspects))))


def _is_unaided(store: Store, result: Result) -> bool:
    """A fixed deal may have been played in Practice before, on this device or another."""
    first = result._replace(mode=MODES["practice"], tag=fingerprint(result.cards))
    goes = (store.load(result_record(first._replace(aces=it).id)) for it in ACES_SETTINGS)
    known = result.mode.fixed and any(go and go.ended < result.ended for go in goes)
    return not (result.helped or known)


def _showing(shown: Statistics) -> Update:
    return lambda now, _: now._replace(panel=shown) if isinstance(now.panel, Statistics) else now

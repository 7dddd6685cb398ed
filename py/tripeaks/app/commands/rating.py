"""The player's skill, for Statistics. Each game is rated once, and only while that is open."""

from collections.abc import Generator
from functools import partial

from tripeaks.app.commands.late_code import COACH
from tripeaks.app.state import Job, Outcome, Skill, State, Update
from tripeaks.app.storage import ratings
from tripeaks.app.storage.results import RECENT, Result, result_record
from tripeaks.app.storage.store import Store
from tripeaks.rules import Aces
from tripeaks.steps import loading

_RESULTS_PER_STEP = 50
_GAMES_PER_SAVE = 10


def assess_job(store: Store, aces: Aces) -> Job:
    """Of the games of every mode that were played without help, and still have their moves."""
    unaided, games = set(ratings.unaided_ids(store)), []
    for count, result_id in enumerate(store.load(RECENT) or [], 1):
        result = store.load(result_record(result_id))
        if result and result.aces == aces and ratings.shows_skill(result, unaided):
            games.append(result)
        if count % _RESULTS_PER_STEP == 0:
            yield None
    yield from loading(*COACH, "words.skill")
    from tripeaks.review.skill import Rating, assess

    rated = yield from _rated(store, games)
    games = [each for each in games if each.id in rated]
    found = assess([(each.ending == "won", Rating(*rated[each.id])) for each in games], aces)
    at, move = getattr(found, "example", None) or (0, 0)
    return partial(_show, Skill(found, (games[at].id, move) if move else None))


def _rated(
    store: Store, games: list[Result]
) -> Generator[Update | None, None, dict[str, ratings.Rated]]:
    from tripeaks.review.skill import HABITS, rate_steps

    kept = (store.load(ratings.RATINGS) or {}).items()
    rated = {name: each for name, each in kept if len(each[1]) == len(each[2]) == len(HABITS)}
    waiting = [each for each in games if each.id not in rated]
    for done, result in enumerate(waiting, 1):
        if play := result.kept_game():
            skill, costs, moves = yield from rate_steps(play.game)
            rated[result.id] = float(skill), costs, moves
        if done % _GAMES_PER_SAVE == 0 or done == len(waiting):
            ratings.add_ratings(store, rated)
            yield partial(_show, Skill(to_rate=len(waiting) - done))
    return rated


def _show(skill: Skill, state: State, store: Store) -> Outcome:
    return Outcome(state._replace(skill=skill))

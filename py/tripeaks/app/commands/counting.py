"""Statistics. Each game is rated for skill once, and only while the panel is open."""

from tripeaks.app.commands import COACH
from tripeaks.app.modes import DAILY
from tripeaks.app.state import Job, State, Statistics, Update
from tripeaks.app.storage import days
from tripeaks.app.storage.recent import RATINGS, UNAIDED
from tripeaks.app.storage.results import all_results
from tripeaks.app.storage.store import Store
from tripeaks.steps import loading

_RESULTS_PER_STEP = 100
_GAMES_PER_SAVE = 10


def count_job(state: State, store: Store, shown: Statistics) -> Job:
    found = []
    for count, result in enumerate(all_results(store), 1):
        found.append(result)
        if count % _RESULTS_PER_STEP == 0:
            yield None
    found.sort(key=lambda result: (result.ended, result.id))
    streak = days.streak(store, state.tab.today) if shown.mode is DAILY else None
    own = [each for each in found if each.mode is shown.mode and each.aces == shown.aces]
    shown = shown._replace(now=store.device.now(), results=own, streak=streak)
    yield _showing(shown)  # The figures never wait for the skill.
    yield from loading(
        *COACH, "coach.reasons", "review.skill", "words.skill", "words.coach", "words.drill"
    )
    from tripeaks.review.skill import HABITS, Assessment, Rating, assess, example_steps, rate_steps

    # Skill shows in the games of every mode that had no help, and still have their moves.
    kept, unaided = {each.id: each for each in found if each.cards}, store.load(UNAIDED) or []
    games = [each for each in kept.values() if each.id in unaided or not each.mode.has_tools]
    known = (store.load(RATINGS) or {}).items()
    rated = {at: it for at, it in known if at in kept and len(it[1]) == len(it[2]) == len(HABITS)}
    waiting = [each for each in games if each.aces == shown.aces and each.id not in rated]
    for done, result in enumerate(waiting, 1):
        if play := result.replay():
            skill, costs, moves = yield from rate_steps(play.game)
            rated[result.id] = float(skill), costs, moves
        if done % _GAMES_PER_SAVE == 0 or done == len(waiting):
            store.save(RATINGS, dict(rated))
            yield _showing(shown._replace(skill=len(waiting) - done))
    games = [each for each in games if each.aces == shown.aces and each.id in rated]
    told = assess([(each.ending == "won", Rating(*rated[each.id])) for each in games], shown.aces)
    shown = shown._replace(skill=told)
    if not (isinstance(told, Assessment) and told.habit):
        return _showing(shown._replace(examples=()))
    yield _showing(shown)  # Nor does the skill wait for its examples.
    suspects = ((play.game, move) for at, move in told.suspects if (play := games[at].replay()))
    return _showing(shown._replace(examples=(yield from example_steps(told.habit, suspects))))


def _showing(shown: Statistics) -> Update:
    return lambda now, _: now._replace(panel=shown) if isinstance(now.panel, Statistics) else now

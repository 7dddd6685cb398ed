"""Statistics. Each game is rated for skill once, and only while the panel is open."""

from tripeaks.app.commands import COACH
from tripeaks.app.modes import DAILY, PRACTICE
from tripeaks.app.modes.mode import fingerprint
from tripeaks.app.state import Job, State, Statistics, Update
from tripeaks.app.storage import days
from tripeaks.app.storage.recent import RATINGS
from tripeaks.app.storage.results import Result, all_results, result_record
from tripeaks.app.storage.store import Store
from tripeaks.app.storage.tidying import complete_results
from tripeaks.game import ACES_SETTINGS, loading

_RESULTS_PER_STEP = 100
_GAMES_PER_SAVE = 10


def count_job(state: State, store: Store, shown: Statistics) -> Job:
    yield from complete_results(store)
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
        *COACH,
        "coach.reasons",
        "review.skill",
        "review.skill_words",
        "coach.words",
        "app.words.drill",
    )
    from tripeaks.review.skill import HABITS, Assessment, Rating, assess, example_steps, rate_steps

    # Skill shows in the games of every mode that had no help, and still have their moves.
    kept = {_game_of(each): each for each in found if each.cards}
    games = [each for each in kept.values() if not (each.helped or _was_practised(store, each))]
    known = (store.load(RATINGS) or {}).items()
    rated = {at: it for at, it in known if at in kept and len(it[1]) == len(it[2]) == len(HABITS)}
    waiting = [each for each in games if each.aces == shown.aces and _game_of(each) not in rated]
    for done, result in enumerate(waiting, 1):
        if play := result.replay():
            skill, costs, moves = yield from rate_steps(play.game)
            rated[_game_of(result)] = float(skill), costs, moves
        if done % _GAMES_PER_SAVE == 0 or done == len(waiting):
            store.save(RATINGS, dict(rated))
            yield _showing(shown._replace(skill=len(waiting) - done))
    games = [each for each in games if each.aces == shown.aces and _game_of(each) in rated]
    told = assess(
        [(each.ending == "won", Rating(*rated[_game_of(each)])) for each in games], shown.aces
    )
    shown = shown._replace(skill=told)
    if not (isinstance(told, Assessment) and told.habit):
        return _showing(shown._replace(examples=()))
    yield _showing(shown)  # Nor does the skill wait for its examples.
    suspects = ((play.game, move) for at, move in told.suspects if (play := games[at].replay()))
    return _showing(shown._replace(examples=(yield from example_steps(told.habit, suspects))))


def _game_of(result: Result) -> str:
    return fingerprint(result.cards + result.aces + result.moves)


def _was_practised(store: Store, result: Result) -> bool:
    """Whether a Daily's deal had been played in Practice before, on this device or another."""
    first = result._replace(mode=PRACTICE, tag=fingerprint(result.cards))
    goes = (store.load(result_record(first._replace(aces=it).id)) for it in ACES_SETTINGS)
    return result.mode is DAILY and any(go and go.ended < result.ended for go in goes)


def _showing(shown: Statistics) -> Update:
    return lambda now, _: now._replace(panel=shown) if isinstance(now.panel, Statistics) else now

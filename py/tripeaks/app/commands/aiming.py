"""The helper's goal. It can change at any time, and no card or move depends on it."""

from functools import partial

from tripeaks.app.commands import helping
from tripeaks.app.modes import HelperGame
from tripeaks.app.state import State
from tripeaks.app.storage.games import LAST_TARGET
from tripeaks.app.storage.store import Store
from tripeaks.app.words.goals import bad_target
from tripeaks.game import Goal, Scoring


def choose_goal(state: State, store: Store, value: str) -> State:
    if not isinstance(play := state.play, HelperGame):
        return state
    goal = play.goal._replace(kind=value)
    # A number of cards makes no sense as a score, nor the other way round.
    alike = goal.ceiling == play.goal.ceiling
    return _aim(state, store, play, goal if alike else goal._replace(target=None))


def choose_scoring(state: State, store: Store, value: Scoring) -> State:
    if not isinstance(play := state.play, HelperGame):
        return state
    return _aim(state, store, play, play.goal._replace(scoring=value))


def choose_target(state: State, store: Store, value: str) -> State:
    if not isinstance(play := state.play, HelperGame) or play.goal.kind == "clear":
        return state
    # "30.000" is thirty to a browser, and thirty thousand to a German.
    if value and not (value.isdecimal() and len(value) <= len(str(LAST_TARGET))):
        state = state._replace(said=state.said._replace(bad_target=True))
        return state.rebuffing(partial(bad_target, LAST_TARGET))
    return _aim(state, store, play, play.goal._replace(target=int(value) if value else None))


def _aim(state: State, store: Store, play: HelperGame, goal: Goal) -> State:
    if goal == play.goal:
        return state._replace(said=state.said._replace(bad_target=False, rebuff=None))
    return helping.keep(state, store, play._replace(goal=goal))

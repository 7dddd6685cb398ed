"""Text for the clipboard. It never gives away a Classic or Daily game in progress."""

from functools import partial

from tripeaks.app.effects import Copy, Open
from tripeaks.app.state import Outcome, State
from tripeaks.app.storage.store import Store
from tripeaks.words import panels
from tripeaks.words.catalogue import Words


def copy_link(state: State, store: Store) -> Outcome:
    play = state.play
    if play.mode.advises or not (play.mode.has_tools or play.over):
        return Outcome(state)
    return _copy(state, panels.link_title, lambda: state.address + play.deal_link)


def share_daily(state: State, store: Store) -> Outcome:
    play = state.play
    if play.day is None or not play.over:
        return Outcome(state)
    streak = state.streak if play.day == state.today else 0
    line = partial(panels.share_line, play.day, play.game, state.best_wins.get(play.id), streak)
    link = state.address + play.mode.link(play)
    return _copy(state, panels.share_title, lambda: f"{line()} {link}")


def _copy(state: State, title: Words, text: Words) -> Outcome:
    return Outcome(state._replace(shared=(title, text)), Open("share"), Copy(text()))

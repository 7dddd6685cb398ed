"""Text to copy or share. It never gives away a Classic or Daily game in progress."""

from functools import partial

from tripeaks.app.modes.play import Play
from tripeaks.app.state import Shared, State
from tripeaks.app.storage.store import Store
from tripeaks.app.words import panels


def copy_link(state: State, store: Store) -> State:
    play = state.play
    if not (isinstance(play, Play) and (play.mode.has_tools or play.over)):
        return state
    # In Practice, a Daily's deal would be spoilt for whoever has yet to play it.
    link = state.tab.address + (play.mode.link(play) if play.day else play.deal_link)
    return _copy(state, Shared(panels.link_title, lambda: link))


def share_daily(state: State, store: Store) -> State:
    play = state.play
    if not (play.day and play.over):
        return state
    streak = state.stored.streak if play.day == state.tab.today else 0
    line = partial(panels.share_line, play.day, play.game, state.found.best_win, streak)
    link = state.tab.address + play.mode.link(play)
    return _copy(state, Shared(panels.share_title, lambda: f"{line()} {link}")).then(share=True)


def _copy(state: State, shared: Shared) -> State:
    return state._replace(panel=shared).then(open="share", copy=shared.text())

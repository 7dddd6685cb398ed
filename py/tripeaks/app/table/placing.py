"""The one way onto the table, and the one way to store a move. Neither loses a game."""

from itertools import islice
from typing import Literal

from tripeaks.app.core import LAST_PLACE, State, Store, change_settings
from tripeaks.app.core.play import Play, Replaced, is_unfinished
from tripeaks.app.storage import games, recent, tidying
from tripeaks.app.storage.results import result_record
from tripeaks.language import _, lazy, sentence

# A switch leaves each mode's game on its own table. A visit puts the game that was there aside,
# and a replacement gives it up at the next move. Until that move, one tap leads back from either.
How = Literal["switch", "visit", "replace"]
_TRAIL_KEPT = 10
_GAMES_BEFORE_INSTALLING = 3
_SEARCH_STOPPED = lazy("The search for a deal has been stopped.")
MAY_BE_CLEARED = lazy("This browser may clear your games. Export them to keep a copy.")
INSTALL = {
    "prompt": lazy("Enjoying TriPeaks? Install it, and it is always one tap away."),
    # On iOS, a Home Screen app has storage of its own.
    "by hand": lazy(
        "To install, tap Share, then Add to Home Screen. "
        "Export your games first, and import them there."
    ),
}


def put(state: State, store: Store, play: Play, how: How) -> State:
    """Put a game on the table, whether it is stored already or newly dealt."""
    here, mode = state.play, play.mode
    if how == "replace" and not here.wanted:
        # A deal that was only glanced at hands on the game that it replaced.
        left = Replaced(here.id, here.played) if is_unfinished(here) else here.replaced
        play = play._replace(replaced=left)
    state = state.cleared() if how == "switch" else state.cleared().then(open="", focus="table")
    if "deal" in state.jobs and (play.id != here.id or how != "switch"):
        state = state.without_job("deal")  # In its own mode, this is the deal that comes instead.
        state = state if mode is here.mode else state.notifying(_SEARCH_STOPPED)
    tab = state.tab._replace(tables={**state.tab.tables, mode.name: play.id})
    if play.id != here.id:
        trail = () if how == "switch" else (*ways_back(state, store), here.id)
        tab = tab._replace(trail=trail[-_TRAIL_KEPT:])
    if not games.load_game(store, play.id):
        ids = games.game_ids(store) if mode.limit and not play.replaced else []
        waiting = (is_unfinished(games.load_game(store, each)) for each in ids)
        if mode.limit and len(ids) >= mode.limit and sum(waiting) >= mode.limit:
            full = sentence(
                "You have reached the limit of {limit} unfinished games. "
                "Delete some, under Unfinished games in the menu, and try again.",
                limit=mode.limit,
            )
            return state.notifying(full)
        play = play._replace(played=store.device.now())
        state = state.moving("deal").with_job("sweep", tidying.sweep(store, {*tab.tables.values()}))
    games.save_game(store, play)
    # A new tab opens on it, unless this tab has only come back to its own.
    came_back = how == "switch" and not (mode.shared or mode.fixed)
    if not (came_back and is_unfinished(games.table_game(store, mode))):
        games.make_latest(store, play)
    store.save(LAST_PLACE, mode.link(play))
    state = state._replace(play=play, tab=tab)
    # Translators: said as a game comes onto the table, such as "Practice, deal 12".
    words = _("New game.") if how == "replace" else _("{game}.").format(game=mode.describe(play))
    return state.saying(words, mode.spoken(state))


def ways_back(state: State, store: Store) -> list[str]:
    """The unfinished games that were on the table before this one, the latest last."""
    play = state.play
    ids = dict.fromkeys(reversed([*(play.replaced or ())[:1], *state.tab.trail]))
    others = [each for each in reversed(ids) if each != play.id]
    return [each for each in others if is_unfinished(games.load_game(store, each))]


def offer(state: State, store: Store, play: Play) -> State:
    """A game that has arrived takes its mode's table, if nothing is begun there."""
    if (mode := play.mode).fixed:
        return state
    here = games.table_game(store, mode, state.tab.tables.get(mode.name))
    if here and here.begun and not here.abandoned:
        if not mode.shared:  # Only a new tab opens on it.
            games.make_latest(store, play)
        play = here
    else:
        games.make_latest(store, play)
        if here and not here.begun:
            store.remove(games.game_record(here.id).key)
        if mode is state.play.mode:
            state = put(state, store, play, "visit")._replace(effects=state.effects)
    return state._replace(tab=state.tab._replace(tables={**state.tab.tables, mode.name: play.id}))


def keep(state: State, store: Store, play: Play) -> State:
    """Store the game on the table after a move, as the one last played."""
    left = play.replaced and games.load_game(store, play.replaced.id)
    # One that has changed since it was replaced is being played in another tab.
    if left and is_unfinished(left) and play.replaced == (left.id, left.played):
        give_up(store, left, counting=True)
    play = play._replace(played=games.next_moment(store, play), replaced=None, abandoned=False)
    games.save_game(store, play)
    games.make_latest(store, play)
    store.save(LAST_PLACE, play.mode.link(play))
    tab = state.tab._replace(trail=()) if state.tab.trail and play.begun else state.tab
    return state.cleared()._replace(play=play, tab=tab)


def give_up(store: Store, play: Play, *, counting: bool) -> None:
    play = play._replace(played=games.next_moment(store, play), abandoned=True)
    if counting:
        recent.record_result(store, play)
    games.save_game(store, play)


def advise(state: State, store: Store) -> State:
    """On a quiet table, once each: offer to install, and warn that storage may be cleared."""
    settings, tab = state.stored.settings, state.tab
    if state.notice or store.troubles or state.lookback or state.play.over:
        return state
    if tab.installs and not settings.asked_to_install:
        results = (store.load(result_record(each)) for each in store.load(recent.RECENT) or ())
        finished = (each for each in results if each and each.finished)
        if any(islice(finished, _GAMES_BEFORE_INSTALLING - 1, None)):
            change_settings(store, asked_to_install=True)
            return state.notifying(INSTALL[tab.installs])
    if tab.persistent or settings.cautioned or not store.has(recent.LATEST):
        return state
    change_settings(store, cautioned=True)
    return state.notifying(MAY_BE_CLEARED)

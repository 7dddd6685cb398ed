"""Commands that lead to a game: the start, links, modes, days, the list and the way back."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tripeaks.app.commands import table
from tripeaks.app.modes import CLASSIC, DAILY, MODES, AnyGame, Play, is_unfinished
from tripeaks.app.modes.links import Link, parse_day, parse_link
from tripeaks.app.state import Said, State, Tab
from tripeaks.app.storage import games, settings
from tripeaks.app.storage.records import OLDER
from tripeaks.app.storage.store import DAMAGED, Store
from tripeaks.app.words import notices, speech
from tripeaks.game import TriPeaksError, rewound


def start(
    store: Store,
    link: str = "",
    fragment: str = "",
    address: str = "",
    tables: Sequence[str] = (),
    trail: Sequence[str] = (),
) -> State:
    """After a reload, `tables` has this tab's games, the one that it was showing first.

    `fragment` is that of the address bar, which can be less exact than `link`.
    """
    # What an earlier build has stored, or any has set aside, is tried at every start.
    if keys := store.keys(*OLDER, DAMAGED):
        from tripeaks.app.storage.migration import migrate

        migrate(store, keys)
    today = date.fromisoformat(store.device.today())
    own = [games.load_game(store, game_id) for game_id in tables]
    shown = own[0] if own else None
    if (
        shown
        and not is_unfinished(shown)
        and fragment not in ("", shown.mode.address(shown, today))
    ):
        shown, link = None, fragment  # The day changed while the tab was closed.
    if shown:
        play, link = table.game_of(store, shown.mode, shown.id, shown.day or today), ""
    else:
        found = _game_in_progress(store, today, anywhere=bool(link.strip("#")))
        play = found or table.game_of(store, CLASSIC, None, today)
    tab = Tab(address, today, {each.mode: each.id for each in own if each}, tuple(trail))
    state = table.put(State(tab, play), store, play, "switch")
    state = open_link(state._replace(effects={}), store, link)
    if state.play.id == play.id:  # That the game in progress goes on is no news.
        state = state._replace(said=Said())
    return state._replace(effects={"say": state.effects["say"]})


def _game_in_progress(store: Store, today: date, *, anywhere: bool = False) -> AnyGame | None:
    """Where the player last was. A link leads back to a game that is under way on any table."""
    try:
        last = parse_link(store.load(settings.LAST_PLACE) or "#classic")
    except TriPeaksError:
        last = Link(CLASSIC)
    for link in (last, *map(Link, MODES.values() if anywhere else ())):
        play = games.table_game(store, link.mode, None, link.day or today)
        if is_unfinished(play) or (anywhere and isinstance(play, Play) and play.replaced):
            return play
    return None


def open_link(state: State, store: Store, link: str, game: str | None = None) -> State:
    """Going back through the tab's history, `game` is the one that the link stood for then."""
    left = games.load_game(store, game)
    if left and left.begun and not left.abandoned and left.mode.address(left, state.tab.today):
        return table.put(state, store, left, "visit")
    if not link.strip("#"):
        return table.put(state, store, state.play, "switch")
    try:
        return _follow(state, store, parse_link(link), "visit")
    except TriPeaksError as error:
        return table.cleared(state).notifying(partial(notices.bad_link, error))


def _follow(state: State, store: Store, link: Link, how: table.How) -> State:
    if link.game:
        return table.put_asked(state, store, link.game, link.number)
    mode, day = link.mode, link.day or state.tab.today
    # One that was begun stays open, even if a change of time zone has put it in the future.
    there = games.table_game(store, mode, None, day)
    if day > state.tab.today and not (there and there.begun):
        return _follow(state, store, Link(mode), how).notifying(partial(notices.day_to_come, day))
    here = None if mode is DAILY else state.tab.tables.get(mode)
    return table.put(state, store, table.game_of(store, mode, here, day), how)


def choose_mode(state: State, store: Store, mode: str) -> State:
    play = table.game_of(store, MODES[mode], state.tab.tables.get(MODES[mode]), state.tab.today)
    return table.put(state, store, play, "switch")


def choose_day(state: State, store: Store, day: str | None = None) -> State:
    link = Link(DAILY, parse_day(day) if day else None)
    return _follow(state, store, link, "switch").then(open="", focus="table")


def choose_language(state: State, store: Store) -> State:
    """The state holds no sentence, so only what a screen reader was last told is left over."""
    if state.drill:
        return state.saying(speech.position(state.drill.position))
    return state.saying(speech.only_a_review() if state.review else table.spoken(state.play))


def open_game(state: State, store: Store, game: str, back: bool = False) -> State:
    """From the list, or by the way back."""
    play = games.load_game(store, game)
    if not play or play.abandoned:
        return state.then(open="").notifying(notices.game_is_gone)
    state = table.go_back(state, store, play) if back else table.put(state, store, play, "visit")
    return state.moving("deal").then(focus="table")


def links_here(state: State, store: Store) -> list[str]:
    """Those by which a new tab would come to this table. A deal's code would show its cards."""
    play, today = state.play, state.tab.today
    leads_to = {
        "": _game_in_progress(store, today) or games.table_game(store, CLASSIC, None, today),
        f"#{play.mode.name}": games.table_game(store, play.mode, None, today),
    }
    if isinstance(play, Play) and play.number:
        found = play if play.day else table.go_at(store, rewound(play.game, 0), None)
        leads_to[play.mode.link(play)] = found
    return [link for link, found in leads_to.items() if found and found.id == play.id]

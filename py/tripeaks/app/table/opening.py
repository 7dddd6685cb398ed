"""What leads to a game: the start, links, the modes' buttons, the list and the way back."""

import re
from collections.abc import Sequence
from datetime import date

from tripeaks.app.core import DAMAGED, LAST_PLACE, MODES, OLDER, Mode, Store, command
from tripeaks.app.core.play import Play, is_unfinished
from tripeaks.app.core.state import Said, State, Tab
from tripeaks.app.storage import games
from tripeaks.app.table import CLASSIC, placing
from tripeaks.game import QUOTED, TriPeaksError
from tripeaks.language import lazy, sentence

LINK_LIMIT = 1_000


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
    tab = Tab(address, today, {each.mode.name: each.id for each in own if each}, tuple(trail))
    shown = own[0] if own else None
    # The day may have changed while the tab was closed.
    if shown and (is_unfinished(shown) or fragment in ("", shown.mode.address(shown, today))):
        play = games.table_game(store, shown.mode, shown.id) or shown.mode.find(store, tab, {})
        link = ""
    else:
        link = fragment if shown else link
        play = _in_progress(store, anywhere=bool(link.strip("#"))) or CLASSIC.find(store, tab, {})
    state = placing.put(State(tab, play), store, play, "switch")
    state = open_link(state._replace(effects={}), store, link)
    if state.play.id == play.id:  # That the game in progress goes on is no news.
        state = state._replace(said=Said())
    return state._replace(effects={"say": state.effects["say"]})


def _in_progress(store: Store, *, anywhere: bool = False) -> Play | None:
    """Where the player last was. A link leads back to a game that is under way on any table."""
    try:
        last, _ = parse_link(store.load(LAST_PLACE) or "#classic")
    except TriPeaksError:
        last = CLASSIC
    for mode in (last, *(MODES.values() if anywhere else ())):
        play = games.table_game(store, mode)
        if play and (is_unfinished(play) or (anywhere and play.replaced)):
            return play
    return None


def parse_link(fragment: str) -> tuple[Mode, dict[str, str]]:
    """The mode that its first word belongs to, and the value of each of its words."""
    if len(fragment) > LINK_LIMIT:
        why = sentence("It is over the limit of {limit} characters.", limit=LINK_LIMIT)
        raise TriPeaksError(why)
    text = fragment.lower()
    if "%" in text:  # Chat programs escape the "=" and "&" of a link.
        text = re.sub(r"%([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), text)
    # They also take a full stop to be part of it.
    parts = text.replace("&amp;", "&").strip("#/.,;!) ").split("&")
    (word, value), *options = (part.partition("=")[::2] for part in parts)
    for mode in MODES.values():
        if word in (mode.name, *mode.link_words):
            return mode, {word: value, **{name: it for name, it in options if name != word}}
    word = word[:QUOTED]
    # Translators: about a link. deal, cards, level and daily are its words, and stay as they are.
    why = sentence("It starts with “{word}”, and not with deal, cards, level or daily.", word=word)
    raise TriPeaksError(why)


@command
def open_link(state: State, store: Store, link: str, game: str | None = None) -> State:
    """Going back through the tab's history, `game` is the one that the link stood for then."""
    left = games.load_game(store, game)
    if left and left.begun and not left.abandoned and left.mode.address(left, state.tab.today):
        return placing.put(state, store, left, "visit")
    if not link.strip("#"):
        return placing.put(state, store, state.play, "switch")
    try:
        mode, words = parse_link(link)
        play = mode.find(store, state.tab, words)
    except TriPeaksError as error:
        why = sentence("That link can't be opened. {cause}", cause=error.words)
        return state.cleared().notifying(why)
    state = placing.put(state, store, play, "visit")
    return mode.arrived(state, words) if state.play.id == play.id else state


@command
def choose_mode(state: State, store: Store, mode: str) -> State:
    return placing.put(state, store, MODES[mode].find(store, state.tab, {}), "switch")


@command
def open_game(state: State, store: Store, game: str, back: bool = False) -> State:
    """From the list, or by the way back, which then leads further back."""
    play = games.load_game(store, game)
    if not play or play.abandoned:
        gone = lazy("That game has been deleted or abandoned in another tab.")
        return state.then(open="").notifying(gone)
    trail = tuple(each for each in placing.ways_back(state, store) if each != game)
    state = placing.put(state, store, play, "visit").moving("deal")
    return state._replace(tab=state.tab._replace(trail=trail)) if back else state


def links_here(state: State, store: Store) -> list[str]:
    """Those by which a new tab would come to this table. A deal's code would show its cards."""
    play, tab = state.play, state.tab._replace(tables={})
    leads_to = {"": _in_progress(store) or games.table_game(store, CLASSIC)}
    for link in (f"#{play.mode.name}", *([play.mode.link(play)] if play.number else [])):
        leads_to[link] = play.mode.find(store, tab, parse_link(link)[1])
    return [link for link, found in leads_to.items() if found and found.id == play.id]

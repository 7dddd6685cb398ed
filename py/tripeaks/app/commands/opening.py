"""Commands that lead to a game: the start, links, modes, days, the list and the way back."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tripeaks.app.commands import table
from tripeaks.app.commands.upkeep import notify, today_in
from tripeaks.app.effects import Open, Say, Snapshot
from tripeaks.app.modes import CLASSIC, DAILY, MODES, PRACTICE, Mode, Play
from tripeaks.app.modes.links import Link, parse_day, parse_link
from tripeaks.app.state import Outcome, State
from tripeaks.app.storage import games
from tripeaks.app.storage.migrations import adopt_old_games
from tripeaks.app.storage.results import mend_best, result_record
from tripeaks.app.storage.settings import LAST_PLACE
from tripeaks.app.storage.store import Store
from tripeaks.errors import TriPeaksError
from tripeaks.rules import Game, rewound
from tripeaks.words import notices, speech


def start(
    store: Store,
    link: str = "",
    fragment: str = "",
    address: str = "",
    tables: Sequence[str] = (),
    came_from: str | None = None,
) -> Outcome:
    """After a reload, `tables` has this tab's games, the one that it was showing first.

    `fragment` is that of the address bar, which can be less exact than `link`.
    """
    mend_best(store)
    adopt_old_games(store)
    today = today_in(store)
    own = [games.load_game(store, game_id) for game_id in tables]
    shown = own[0] if own else None
    if shown and fragment and not shown.unfinished and fragment != shown.mode.address(shown, today):
        shown, link = None, fragment  # The day changed while the tab was closed.
    if shown and shown.mode.one_table:
        shown = game_of(store, shown.mode, None, today)
    play = shown or _game_in_progress(store, today) or game_of(store, CLASSIC, None, today)
    state = State(address, today, play, {each.mode: each.id for each in own if each})
    outcome = table.enter(state, store, play)
    if shown:
        outcome = outcome.then(came_from=came_from)
    elif link.strip("#"):
        outcome = open_link(outcome.state, store, link)
        if not play.begun:
            outcome = outcome.then(came_from=None)
    outcome = table.sweeping(outcome, store)
    effects = [each for each in outcome.effects if isinstance(each, Say)]
    return Outcome(outcome.state, *effects, table.DEALING)


def _game_in_progress(store: Store, today: date) -> Play | None:
    try:
        link = parse_link(store.load(LAST_PLACE) or "#classic")
    except TriPeaksError:
        return None
    play = stored_game(store, link.mode, None, link.day or today)
    return play if play and play.unfinished else None


def stored_game(store: Store, mode: Mode, here: str | None, day: date) -> Play | None:
    """The game on a mode's table, for a tab that last had `here` on it."""
    ids = mode.opens_on(games.load_game(store, here), games.latest_id(store, mode), day)
    plays = (games.load_game(store, game_id) for game_id in ids)
    # What another tab has left stays on this tab's own table.
    own = None if mode.one_try else here
    return next((play for play in plays if play and (play.id == own or not play.abandoned)), None)


def game_of(store: Store, mode: Mode, here: str | None, day: date) -> Play:
    """The same, dealt now if there is none."""
    if play := stored_game(store, mode, here, day):
        return play
    last = games.load_game(store, here or games.latest_id(store, mode))
    aces = last.game.aces if last else "wrap"
    play = mode.deal(aces, table.entropy(store), day)
    # A Daily whose record was damaged has still had its try.
    result = store.load(result_record(day.isoformat())) if mode.dated else None
    ended = result and result.kept_game()
    return table.store_new(store, play._replace(game=ended.game) if ended else play)


def open_link(state: State, store: Store, link: str, game: str | None = None) -> Outcome:
    """Going back through the tab's history, `game` is the one that the link stood for then."""
    left = games.load_game(store, game)
    if left and left.begun and not (left.abandoned or left.mode.one_table):
        return table.visit(state, store, left).then(Open(None))
    if not link.strip("#"):
        return table.enter(state, store, state.play)
    try:
        return _follow(state, store, parse_link(link))
    except TriPeaksError as error:
        return notify(Outcome(table.cleared(state)), partial(notices.bad_link, error))


def _follow(state: State, store: Store, link: Link) -> Outcome:
    if link.game:
        return _open_deal(state, store, link.game, link.number)
    day = link.day or state.today
    # One that was begun stays open, even if a change of time zone has put it in the future.
    if day > state.today and not games.load_game(store, link.mode.game_id(day)):
        return notify(_follow(state, store, Link(link.mode)), partial(notices.day_to_come, day))
    here = None if link.mode.dated else state.tables.get(link.mode)
    return table.visit(state, store, game_of(store, link.mode, here, day)).then(
        Open(None), table.TO_TABLE
    )


def _go_at(store: Store, game: Game, here: str | None) -> Play | None:
    """The last played of a deal's unfinished games, or else the one on the table, if that is it."""
    goes = games.games_starting(store, PRACTICE.ids_of(game.deal))
    on_table = here or games.latest_id(store, PRACTICE)
    resumable = [
        play
        for play in goes
        if (play.game.deal, play.game.aces) == (game.deal, game.aces)
        and (play.unfinished or play.id == here or (play.id == on_table and not play.abandoned))
    ]
    return max(
        resumable, key=lambda go: (go.unfinished, go.played, go.id == on_table), default=None
    )


def _open_deal(state: State, store: Store, game: Game, number: int | None) -> Outcome:
    play = _go_at(store, game, state.tables.get(PRACTICE))
    if not play:
        return table.begin_visit(state, store, table.chosen_deal(store, game, number))
    play = games.save_game(store, play._replace(chosen=True, number=play.number or number))
    return table.visit(state, store, play).then(Open(None))


def choose_mode(state: State, store: Store, mode: str) -> Outcome:
    play = game_of(store, MODES[mode], state.tables.get(MODES[mode]), state.today)
    came_from = state.came_from if play.id == state.play.id else None
    return table.enter(state, store, play).then(came_from=came_from)


def choose_language(state: State, store: Store) -> Outcome:
    """The state holds no sentence, so only what a screen reader was last told is left over."""
    return Outcome(state, Say(speech.only_a_review()) if state.review else table.spoken(state.play))


def choose_day(state: State, store: Store, day: str | None = None) -> Outcome:
    outcome = _follow(state, store, Link(DAILY, parse_day(day) if day else None))
    return outcome.then(came_from=None)


def open_game(state: State, store: Store, game: str) -> Outcome:
    play = games.load_game(store, game)
    if not play or play.abandoned:
        return notify(Outcome(state, Open(None)), notices.game_is_gone)
    return table.visit(state, store, play).then(Open(None), table.TO_TABLE)


def bring_back(state: State, store: Store, game: str = "") -> Outcome:
    play = state.way_back and games.load_game(store, state.way_back.id)
    # Another tab may have made the next move.
    if (
        not play
        or play.abandoned
        or game not in ("", play.id)
        or not (state.came_from or state.play.replaced)
    ):
        return Outcome(state)
    if games.latest_id(store, play.mode) == state.play.id:
        games.make_latest(store, play)
    return table.enter(state, store, play).then(table.DEALING, table.TO_TABLE)


def snapshot(state: State, store: Store) -> Outcome:
    """Find the links by which a new tab would come to this table. A code would show its cards."""
    play, today = state.play, state.today
    leads_to = {
        "": _game_in_progress(store, today) or stored_game(store, CLASSIC, None, today),
        f"#{play.mode.name}": stored_game(store, play.mode, None, today),
    }
    if play.mode.dated:
        leads_to[play.mode.link(play)] = play
    elif play.number:
        leads_to[play.deal_link] = _go_at(store, rewound(play.game, 0), None)
    links = [link for link, found in leads_to.items() if found and found.id == play.id]
    return Outcome(state, Snapshot(links))

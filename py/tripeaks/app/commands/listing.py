"""The panels that list what is stored: Statistics and Unfinished games."""

from tripeaks.app.commands import table
from tripeaks.app.commands.calendar import at_day
from tripeaks.app.commands.counting import count_job
from tripeaks.app.commands.upkeep import at_once, load
from tripeaks.app.modes import CLASSIC, DAILY, HELPER, MODES, is_unfinished
from tripeaks.app.state import Calendar, Job, State, Statistics, Unfinished
from tripeaks.app.storage import games, results, tidying
from tripeaks.app.storage.store import Store
from tripeaks.app.words import panels
from tripeaks.game import Aces


def statistics(
    state: State, store: Store, mode: str | None = None, aces: Aces | None = None
) -> State:
    """Show one mode under one aces setting: unless told, those of the game on the table."""
    chosen = MODES[mode] if mode else state.play.mode
    aces = "wrap" if chosen is DAILY else aces or state.play.game.aces
    wanted = Statistics(CLASSIC if chosen is HELPER else chosen, aces, store.device.now())
    return refresh(state._replace(panel=wanted), store, "statistics").then(open="statistics")


def erase_statistics(state: State, store: Store) -> State:
    def job() -> Job:
        yield from tidying.erase_statistics(store)
        return lambda now, _: now.notifying(panels.erased)

    state = table.cleared(state).without_job("panel")._replace(panel=None)
    return at_once(state.then(open=""), store, "erase", job())


def unfinished(state: State, store: Store) -> State:
    state = state._replace(panel=Unfinished(store.device.now()))
    return refresh(state, store, "unfinished").then(open="unfinished")


def _list(state: State, store: Store, shown: Unfinished) -> Job:
    plays = yield from games.load_games(store, results.open_game_ids(store))
    listed = [play for play in plays if is_unfinished(play) and play.id != state.play.id]
    return lambda now, _: now._replace(panel=Unfinished(store.device.now(), listed, shown.deleted))


def delete_game(state: State, store: Store, game: str) -> State:
    play, shown = games.load_game(store, game), state.panel
    can_go = play and is_unfinished(play) and not play.day and game != state.play.id
    if play and can_go and isinstance(shown, Unfinished):
        table.give_up(store, play, counting=not play.mode.has_tools)
        tables = {mode: each for mode, each in state.tab.tables.items() if each != game}
        shown = shown._replace(deleted=(*shown.deleted, play))
        state = state._replace(tab=state.tab._replace(tables=tables), panel=shown)
        state = state.saying(panels.deleted(play.mode.describe(play)))
    return refresh(state, store, "unfinished")


def undelete(state: State, store: Store) -> State:
    if not (isinstance(shown := state.panel, Unfinished) and shown.deleted):
        return state
    play = shown.deleted[-1]
    if not (now := games.load_game(store, play.id)) or now.abandoned:
        games.save_game(store, play)
        state = state if play.mode is state.play.mode else table.offer(state, store, play)
    state = state._replace(panel=shown._replace(deleted=shown.deleted[:-1]))
    return refresh(state, store, "unfinished").saying(panels.restored(play.mode.describe(play)))


def refresh(state: State, store: Store, panel: str = "") -> State:
    """Another tab has saved, or time has passed. The open panel follows, as the table does."""
    state = load(state, store).without_job("panel")
    match panel, state.panel:
        case "statistics", Statistics() as shown:
            return at_once(state, store, "panel", count_job(state, store, shown))
        case "unfinished", Unfinished() as listed:
            return at_once(state, store, "panel", _list(state, store, listed))
        case "calendar", Calendar() as month:
            return at_day(state, store, month.cursor)
    return state

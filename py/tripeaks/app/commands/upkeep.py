"""What goes with every command: reading the table from storage, saving, and stepping jobs."""

from datetime import date
from typing import Literal

from tripeaks.app.commands import SOLVER, helping, table
from tripeaks.app.modes import HelperGame, Play
from tripeaks.app.state import Found, Job, Offline, Said, State, Stored
from tripeaks.app.storage import days, games, recent, results, settings
from tripeaks.app.storage.store import Store
from tripeaks.app.words import notices
from tripeaks.game import Game, loading, rewound

_NOTE_MS = 10_000


def load(state: State, store: Store) -> State:
    """Another tab may have moved, and the day may have changed."""
    here, today = state.play, date.fromisoformat(store.device.today())
    # It may have been swept, damaged or wiped under this tab. A finished one may have been erased.
    if not games.load_game(store, here.id) and not (here.over and isinstance(here, Play)):
        latest = games.load_game(store, games.latest_id(store, here.mode))
        if here.mode.opens_on(here, latest.id if latest else here.id, here.day or today) == here.id:
            games.save_game(store, here)
            games.make_latest(store, latest or here)
    play = table.game_of(store, here.mode, here.id, here.day or today)
    if play is here and today == state.tab.today:
        return state
    if not games.load_game(store, play.id):  # Another tab has deleted the one that was here.
        return table.put(state, store, play, "switch")
    new_goal = getattr(play, "goal", None) != getattr(here, "goal", None)
    if new_goal or (play.game, play.line) != (here.game, here.line):
        state = state.without_job("table", "follow up")._replace(said=Said(), found=Found())
    tab = state.tab._replace(today=today, tables={**state.tab.tables, play.mode: play.id})
    tab = tab if play.id == here.id else tab._replace(trail=())
    return state._replace(play=play, tab=tab)


def save(state: State, store: Store, *, quiet: bool) -> State:
    """Write what the command has changed, and read what the table shows beside its game."""
    before = stored = state.stored
    if not quiet:
        if isinstance(state.play, Play) and state.play.over:
            recent.record_result(store, state.play)
        results.raise_best(store, before.best)  # Its record may have been spoiled.
        left = table.way_back(store, state)
        stored = Stored(settings.stored(store), results.best_score(store), way_back=left)
        if day := state.play.day:
            stored = stored._replace(
                streak=days.streak(store, state.tab.today),
                solved_later=days.was_solved_later(store, day),
                next_day=days.still_to_play(store, state.tab.today) if state.play.over else None,
            )
        if state.play.mode.has_tools and stored.settings.face_up and not state.play.over:
            state = table.helped(state, store)
    store.commit()
    if stored is not before or store.troubles != before.troubles:
        tab = state.tab._replace(dismissed=state.tab.dismissed & store.troubles)
        state = state._replace(stored=stored._replace(troubles=store.troubles), tab=tab)
    for trouble in sorted(store.troubles - before.troubles):
        state = state.saying(notices.trouble(trouble))
    return _followed_up(state)


def _followed_up(state: State) -> State:
    """With the work that a position calls for, however it came onto the table."""
    play, job = state.play, None
    about = helping.question(play) if isinstance(play, HelperGame) else play.over and play.day
    if (about or None) == state.found.about:
        return state
    if isinstance(play, HelperGame) and play.notes.asked is None and not play.over:
        job = helping.advise(play)
    elif play.day and play.over:
        job = _find_best_win(play.game)
    state = state._replace(found=Found(about or None))
    return state.with_job("follow up", job) if job else state.without_job("follow up")


def _find_best_win(game: Game) -> Job:
    yield from loading(*SOLVER)
    from tripeaks.solver.solutions import solve_steps

    best = (yield from solve_steps(rewound(game, 0))).best_score
    return lambda state, _: state._replace(found=state.found._replace(best_win=best))


def step(state: State, store: Store) -> tuple[State, bool]:
    """Do one step of the newest job, and say whether the page has news."""
    if not state.jobs:
        return state, False
    name, job = [*state.jobs.items()][-1]
    try:
        update, done = next(job), False
    except StopIteration as end:
        update, done = end.value, True
    state = load(state, store) if update else state
    if name not in state.jobs:  # It was about a position that another tab has moved on from.
        return state, True
    state = state.without_job(name) if done else state
    return (update(state, store), True) if update else (state, False)


def at_once(state: State, store: Store, name: str, job: Job) -> State:
    """Start a job, and do its first step within this command."""
    return step(state.with_job(name, job), store)[0]


def dismiss(state: State, store: Store) -> State:
    return state._replace(notice=None, tab=state.tab._replace(dismissed=state.stored.troubles))


def switch(
    state: State,
    store: Store,
    setting: Literal["sound", "large", "tracker", "face_up", "theme", "felt"],
    value: bool | str,
) -> State:
    settings.change(store, **{setting: value})
    return state


def note_storage(state: State, store: Store, persistent: bool) -> State:
    return caution(state._replace(tab=state.tab._replace(persistent=persistent)), store)


def note_offline(state: State, store: Store, copy: notices.CopyState, earlier: bool) -> State:
    """`earlier` says that a copy had been made, which the player will take to be whole."""
    was = state.offline
    known = was.known or ("whole" if earlier else None)
    if copy in ("unconfirmed", "mending", known):
        return state._replace(offline=Offline(copy, known, was.is_news and copy == was.copy))
    news = state._replace(offline=Offline(copy, copy, is_news=True))
    return news.then(later=("end_offline_note", _NOTE_MS))


def end_offline_note(state: State, store: Store) -> State:
    return state._replace(offline=state.offline._replace(is_news=False))


def caution(state: State, store: Store) -> State:
    """Once, on a quiet table, tell a player with results that the browser may clear them."""
    busy = state.notice or store.troubles or state.looks_back or state.play.over
    due = not (state.tab.persistent or state.stored.settings.cautioned) and store.has(recent.LATEST)
    if due and not busy:
        settings.change(store, cautioned=True)
    return state.notifying(notices.may_be_cleared) if due and not busy else state

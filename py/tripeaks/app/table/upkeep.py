"""What goes with every command: reading the table from storage, saving, and stepping jobs."""

from datetime import date

from tripeaks.app.core import SETTINGS, Settings, Store, change_settings, command
from tripeaks.app.core.state import CopyState, Found, Job, Offline, Said, State, Stored
from tripeaks.app.storage import games, recent, results
from tripeaks.app.table import placing
from tripeaks.app.table.page import trouble_words

_NOTE_MS = 10_000


def load(state: State, store: Store) -> State:
    """Another tab may have moved, and the day may have changed."""
    here, today = state.play, date.fromisoformat(store.device.today())
    # It may have been swept, damaged or wiped under this tab. One with a result may be erased.
    if not games.load_game(store, here.id) and not (here.over and here.mode.code):
        latest = games.load_game(store, games.latest_id(store, here.mode))
        if not (latest and here.mode.shared):
            games.save_game(store, here)
            games.make_latest(store, latest or here)
    play = games.table_game(store, here.mode, here.id)
    if play is here and today == state.tab.today:
        return state
    tab = state.tab._replace(today=today)
    if not play:  # Another tab has deleted the one that was here.
        return placing.put(state._replace(tab=tab), store, here.mode.find(store, tab, {}), "switch")
    if (play.game, play.line, play.own) != (here.game, here.line, here.own):
        state = state.without_job("table", "follow up")._replace(said=Said(), found=Found())
    if play.id != here.id:
        tab = tab._replace(tables={**tab.tables, play.mode.name: play.id}, trail=())
    return state._replace(play=play, tab=tab)


def save(state: State, store: Store, *, quiet: bool) -> State:
    """Write what the command has changed, and read what the table shows beside its game."""
    before = state.stored
    if not quiet:
        if state.play.over:
            recent.record_result(store, state.play)
        results.raise_best(store, before.best)  # Its record may have been spoiled.
        way_back = "".join(placing.ways_back(state, store)[-1:])
        stored = Stored(store.load(SETTINGS) or Settings(), results.best_score(store), way_back)
        state = state.play.mode.settle(state._replace(stored=stored), store)
    store.commit()
    if not quiet or store.troubles != before.troubles:
        tab = state.tab._replace(dismissed=state.tab.dismissed & store.troubles)
        state = state._replace(stored=state.stored._replace(troubles=store.troubles), tab=tab)
    for trouble in sorted(store.troubles - before.troubles):
        state = state.saying(trouble_words(trouble))
    about, job = state.play.mode.follow_up(state.play)
    if about == state.found.about:
        return state
    state = state._replace(found=Found(about))
    return state.with_job("follow up", job) if job else state.without_job("follow up")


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


@command
def refresh(state: State, store: Store, panel: str = "") -> State:
    """Another tab has saved, or time has passed. The open panel follows, as the table does."""
    state, shown = state.without_job("panel"), state.panel
    return shown.refreshed(state, store) if shown and shown.name == panel else state


@command
def choose_language(state: State, store: Store) -> State:
    """The state holds no sentence, so only what a screen reader was last told is left over."""
    return state.saying(state.holder.spoken(state))


@command
def dismiss(state: State, store: Store) -> State:
    return state._replace(notice=None, tab=state.tab._replace(dismissed=state.stored.troubles))


@command
def switch(state: State, store: Store, setting: str, value: bool | str) -> State:
    change_settings(store, **{setting: value})
    return state


@command
def note_storage(state: State, store: Store, persistent: bool) -> State:
    return placing.advise(state._replace(tab=state.tab._replace(persistent=persistent)), store)


@command
def note_installing(state: State, store: Store, how: str) -> State:
    return placing.advise(state._replace(tab=state.tab._replace(installs=how)), store)


@command
def note_offline(state: State, store: Store, copy: CopyState, earlier: bool) -> State:
    """`earlier` says that a copy had been made, which the player will take to be whole."""
    was = state.offline
    known = was.known or ("whole" if earlier else None)
    if copy in ("unconfirmed", "mending", known):
        return state._replace(offline=Offline(copy, known, was.is_news and copy == was.copy))
    news = state._replace(offline=Offline(copy, copy, is_news=True))
    return news.then(later=("end_offline_note", _NOTE_MS))


@command
def end_offline_note(state: State, store: Store) -> State:
    return state._replace(offline=state.offline._replace(is_news=False))

"""What goes with every command: reading the table from storage, saving, jobs and notices."""

from datetime import date
from typing import Literal

from tripeaks.app.commands.follow_ups import followed_up
from tripeaks.app.effects import Effect, Say
from tripeaks.app.modes import Play
from tripeaks.app.state import Job, Outcome, State, Update
from tripeaks.app.storage import games, results
from tripeaks.app.storage.settings import change_settings, settings_in
from tripeaks.app.storage.store import Store
from tripeaks.words import notices
from tripeaks.words.catalogue import Words


def begin(store: Store) -> None:
    if overtaken := store.begin():
        from tripeaks.app.storage.merging import add_all  # Only after storage has been full.

        add_all(store, overtaken)


def today_in(store: Store) -> date:
    return date.fromisoformat(store.device.today())


def load(state: State, store: Store, *, moving: bool = False) -> State:
    """Another tab may have moved, and the day may have changed. A move needs only the first."""
    play, today = state.play, state.today if moving else today_in(store)
    shared = games.latest_id(store, play.mode) if play.mode.one_table else None
    stored = games.load_game(store, shared) or games.load_game(store, play.id) or play
    if stored is play and today == state.today:
        return state
    tables = {**state.tables, play.mode: stored.id}
    rebuff = state.rebuff if stored == play else None
    return state._replace(play=stored, today=today, tables=tables, rebuff=rebuff)


def save(outcome: Outcome, store: Store, *, moving: bool = False) -> Outcome:
    """Write what the command has changed, and read what the table shows beside its game."""
    state = outcome.state
    settings, play = state.settings, state.play
    # In mid-game, a move changes none of that.
    may_change = settings.welcome or settings.never_drew or state.way_back or state.streak
    if not moving or may_change or play.over or play.notes:
        state = _surveyed(state, store)
    store.commit()
    if store.troubles == state.troubles:
        return Outcome(state, *outcome.effects)
    news = [Say(notices.trouble(each)) for each in sorted(store.troubles - state.troubles)]
    state = state._replace(troubles=store.troubles, dismissed=state.dismissed & store.troubles)
    return Outcome(state, *outcome.effects, *news)


def _surveyed(state: State, store: Store) -> State:
    play = state.play
    if not games.load_game(store, play.id):
        games.save_game(store, play)  # It was swept, damaged or wiped while this tab showed it.
    state = followed_up(state)
    # Counting a long streak at every move would slow the taps.
    shows_streak = play.mode.dated and not play.unfinished
    return state._replace(
        settings=settings_in(store),
        best=results.best_score(store),
        way_back=_way_back(state, store),
        streak=results.days_in_a_row(store, state.today) if shows_streak else 0,
    )


def _way_back(state: State, store: Store) -> Play | None:
    replaced = state.play.replaced
    play = games.load_game(store, state.came_from or (replaced[0] if replaced else None))
    return play if play and play.id != state.play.id and not play.abandoned else None


def step(state: State) -> tuple[State, Update | None]:
    """Do one step of the newest job."""
    if not state.jobs:
        return state, None
    name, job = next(reversed(list(state.jobs.items())))
    try:
        return state, next(job)
    except StopIteration as done:
        return state.without_job(name), done.value


def at_once(state: State, store: Store, name: str, job: Job) -> Outcome:
    """Start a job. If it needs only one step, it is done within this command."""
    state, update = step(state.with_job(name, job))
    return update(state, store) if update else Outcome(state)


def notify(outcome: Outcome, words: Words) -> Outcome:
    """Tell everyone, in a notice that blocks nothing and goes when play goes on."""
    return outcome.then(Say(words()), notice=words)


def rebuff(state: State, words: Words, *effects: Effect) -> Outcome:
    """Say why nothing happened, in words that show with or without motion."""
    return Outcome(state._replace(rebuff=words), *effects, Say(words()))


def dismiss(state: State, store: Store) -> Outcome:
    return Outcome(state).then(notice=None, dismissed=state.troubles)


def switch(
    state: State, store: Store, setting: Literal["sound", "large", "tracker"], value: bool
) -> Outcome:
    change_settings(store, **{setting: value})
    return Outcome(state)


def note_storage(state: State, store: Store, persistent: bool) -> Outcome:
    return caution(Outcome(state._replace(persistent=persistent)), store)


def caution(outcome: Outcome, store: Store) -> Outcome:
    """Once, on a quiet table, tell a player with results that the browser may clear them."""
    state = outcome.state
    busy = state.notice or state.troubles or state.review or state.play.over
    if state.persistent or state.settings.cautioned or busy or not store.has(results.RECENT):
        return outcome
    change_settings(store, cautioned=True)
    return notify(outcome, notices.may_be_cleared)

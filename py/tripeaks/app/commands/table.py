"""The ways in which a game comes onto the table. None of them loses the one that was there."""

from functools import partial

from tripeaks.app.commands.upkeep import caution, notify
from tripeaks.app.effects import Focus, Motion, Open, Say
from tripeaks.app.modes import CLASSIC, DAILY, PRACTICE, Play
from tripeaks.app.state import Aside, Job, Outcome, State
from tripeaks.app.storage import games, results
from tripeaks.app.storage.settings import LAST_PLACE
from tripeaks.app.storage.store import Store
from tripeaks.rules import DRAW, Game, Move
from tripeaks.words import notices, speech
from tripeaks.words.catalogue import Words
from tripeaks.words.helper import situation

DEALING = Motion("deal", DRAW)
TO_TABLE = Focus("table")


def entropy(store: Store) -> int:
    return int(store.device.entropy(), 16)


def cleared(state: State) -> State:
    """Drop whatever was being said or worked out about the position that was there."""
    if state.jobs:
        state = state.without_job("table").without_job("skill")
    if not (state.aside or state.rebuff or state.review or state.notice):
        return state
    return state._replace(aside=None, rebuff=None, review=None, notice=None)


def working(state: State, job: Job, meanwhile: Words) -> State:
    """Start a job that ends when the position does."""
    return cleared(state)._replace(aside=Aside(state.play.game, meanwhile)).with_job("table", job)


def showing(state: State, store: Store, play: Play) -> State:
    """Point this tab's table at a stored game."""
    if play.mode.one_table:
        games.make_latest(store, play)
    store.save(LAST_PLACE, play.mode.link(play))
    tables = {**state.tables, play.mode: play.id}
    return cleared(state)._replace(play=play, tables=tables, came_from=None)


def keep(state: State, store: Store, game: Game, undone: tuple[Move, ...]) -> State:
    """Store the game on the table, as it now stands, as the one last played."""
    if state.play.abandoned:
        results.take_back_abandonment(store, state.play)
    play, now = state.play, store.device.now()
    # In the helper, setting the aces of an empty table is no move.
    replaced = play.replaced if play.notes and not play.begun else None
    play = play._replace(game=game, undone=undone, played=now, replaced=replaced, abandoned=False)
    games.save_game(store, play)
    if not play.mode.one_table:
        games.make_latest(store, play)
    return showing(state, store, play)


def store_new(store: Store, play: Play) -> Play:
    """A new tab opens on it, unless there is another game under way for that."""
    play = games.save_game(store, play._replace(played=store.device.now()))
    latest = games.load_game(store, games.latest_id(store, play.mode))
    if not (latest and latest.unfinished) or (play.replaced and play.replaced[0] == latest.id):
        games.make_latest(store, play)
    return play


def spoken(play: Play) -> Say:
    if play.notes:
        return Say(situation(play.notes))
    return Say(speech.position(play.game))


def enter(state: State, store: Store, play: Play) -> Outcome:
    words = Say(speech.opened(play.mode.describe(play))), spoken(play)
    return Outcome(showing(state, store, play), *words)


def visit(state: State, store: Store, play: Play) -> Outcome:
    """Enter a game, with one tap to lead back. A deal that was only glanced at is passed over."""
    here = state.play
    passing = state.came_from and (not here.begun or here.id == play.id)
    came_from = state.came_from if passing else here.id
    if came_from == play.id or (here.replaced and here.replaced[0] == play.id):
        came_from = None
    return enter(state, store, play).then(came_from=came_from)


def begin_visit(state: State, store: Store, play: Play) -> Outcome:
    """Visit a new game, which puts the one that was there aside."""
    if not games.room_in_list(store):
        full = partial(notices.list_is_full, games.UNFINISHED_LIMIT)
        return notify(Outcome(cleared(state), Open(None)), full)
    outcome = visit(state, store, store_new(store, play))
    return sweeping(outcome, store).then(
        DEALING, Open(None), TO_TABLE, refusal=None, wanted_aces=None
    )


def replace(state: State, store: Store, play: Play) -> Outcome:
    """Deal in place of the game on the table, which can be brought back until the next move."""
    here = state.play
    replaced = here.replaced or (here.id, len(here.game.moves))
    play = store_new(store, play._replace(replaced=replaced))
    words = Say(speech.new_game()), spoken(play)
    outcome = Outcome(showing(state, store, play), DEALING, TO_TABLE, *words)
    if state.came_from and not here.begun and not here.replaced:
        outcome = outcome.then(came_from=state.came_from)
    return caution(sweeping(outcome, store), store)


def sweeping(outcome: Outcome, store: Store) -> Outcome:
    state = outcome.state
    job = games.sweep(store, {*state.tables.values(), state.came_from})
    return Outcome(state.with_job("sweep", job), *outcome.effects)


def abandon_replaced(store: Store, play: Play) -> None:
    """The first move of a game abandons the one that it replaced."""
    game_id, move_count = play.replaced or (None, 0)
    left = games.load_game(store, game_id)
    # One that has moved since is being played in another tab.
    if left and left.unfinished and len(left.game.moves) == move_count:
        results.record_result(store, left, store.device.now())
        games.save_game(store, left._replace(abandoned=True))


def chosen_deal(store: Store, game: Game, number: int | None) -> Play:
    """A Practice game of this very deal. It counts unless it has had its try under that setting."""
    play = PRACTICE.play(game, number, entropy(store))
    earlier = results.earlier_result(store, results.result_from(play, 0))
    daily = store.load(results.result_record(DAILY.day_of(number))) if number else None
    classic = games.load_game(store, CLASSIC.play(game).id)
    tries = (
        earlier and earlier.finished,
        daily and daily.aces == game.aces and daily.cards in ("", game.deal.code),
        classic and classic.game.aces == game.aces,
    )
    goes = games.games_starting(store, PRACTICE.ids_of(game.deal))
    seen_before = earlier or classic or daily or any(go.begun or go.helped for go in goes)
    return play._replace(chosen=True, counts=not any(tries), helped=bool(seen_before))


def second_go(store: Store, game: Game, number: int | None) -> Play:
    return PRACTICE.play(game, number, entropy(store))._replace(chosen=True, counts=False)

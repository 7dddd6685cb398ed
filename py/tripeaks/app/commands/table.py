"""The one way onto the table, and the one way to store a move. Neither loses a game."""

from datetime import date
from functools import partial
from typing import Literal

from tripeaks.app.modes import CLASSIC, DAILY, PRACTICE, Mode
from tripeaks.app.modes.play import AnyGame, HelperGame, Play, Replaced, is_unfinished
from tripeaks.app.state import Job, Said, State
from tripeaks.app.storage import games, recent, results, settings
from tripeaks.app.storage.store import Store
from tripeaks.app.storage.tidying import sweep
from tripeaks.app.words import notices, speech
from tripeaks.app.words.helper import situation
from tripeaks.app.words.table import aces_do_not_wrap, resumed
from tripeaks.game import DRAW, NEIGHBOURS, Game, Move
from tripeaks.language import Words

# A switch leaves each mode's game on its own table. A visit puts the game that was there aside,
# and a replacement gives it up at the next move. Until that move, one tap leads back from either.
How = Literal["switch", "visit", "replace"]
_TRAIL_KEPT = 10


def entropy(store: Store) -> int:
    return int(store.device.entropy(), 16)


def cleared(state: State) -> State:
    """Drop whatever was being said or worked out about the position that was there."""
    state = state.without_job("table", "review") if state.jobs else state
    return state._replace(said=Said(), review=None, drill=None, notice=None)


def working(state: State, job: Job, meanwhile: Words) -> State:
    """Start a job that ends when the position does."""
    return cleared(state)._replace(said=Said(meanwhile)).with_job("table", job)


def refusing(state: State, move: Move, why: Words) -> State:
    """An illegal move. Where only the setting stood in the way of a take, the refusal says so."""
    game = state.play.game
    fitting = NEIGHBOURS["wrap"][game.waste.rank]
    if move != DRAW and move in game.free and game.deal.cards[move].rank in fitting:
        why = partial(aces_do_not_wrap, why)
    return state.moving("shake", move).rebuffing(why)


def spoken(play: AnyGame) -> str:
    if not isinstance(play, HelperGame):
        return speech.position(play.game)
    from tripeaks.app.words.goals import reached  # The start needs it only in the helper.

    return reached(play.goal, play.game) if play.over else situation(play.notes)


def put(state: State, store: Store, play: AnyGame, how: How) -> State:
    """Put a game on the table, whether it is stored already or newly dealt."""
    here, mode, tab = state.play, play.mode, state.tab
    if how == "replace" and isinstance(play, Play) and isinstance(here, Play) and not here.wanted:
        # A deal that was only glanced at hands on the game that it replaced.
        left = Replaced(here.id, here.played) if is_unfinished(here) else here.replaced
        play = play._replace(replaced=left)
    state = cleared(state) if how == "switch" else cleared(state).then(open="", focus="table")
    tab = tab._replace(tables={**tab.tables, mode: play.id})
    if play.id != here.id:
        trail = () if how == "switch" else (*_ways_back(store, state), here.id)
        tab = tab._replace(trail=trail[-_TRAIL_KEPT:])
    if not games.load_game(store, play.id):
        adds_one = not (isinstance(play, Play) and play.replaced)
        if mode.limit and adds_one and games.has_unfinished(store, mode.limit):
            return state.notifying(partial(notices.list_is_full, mode.limit))
        play = play._replace(played=store.device.now())
        state = state.moving("deal").with_job("sweep", sweep(store, {*tab.tables.values()}))
    games.save_game(store, play)
    # A new tab opens on it, unless this tab has only come back to its own, or to an empty table.
    shared = mode.opens_on(play, None, tab.today) != play.id
    if (
        shared
        or how != "switch"
        or not is_unfinished(games.table_game(store, mode, None, tab.today))
    ):
        games.make_latest(store, play)
    store.save(settings.LAST_PLACE, mode.link(play))
    words = speech.new_game() if how == "replace" else speech.opened(mode.describe(play))
    return state._replace(play=play, tab=tab).saying(words, spoken(play))


def put_asked(state: State, store: Store, game: Game, number: int | None) -> State:
    """A deal that was typed or linked. If it is under way it resumes, and the table says so."""
    play = go_at(store, game, number)
    state = put(state, store, play, "visit")
    if not play.game.moves or state.play.id != play.id:
        return state
    return state._replace(said=Said(resumed, offer="start")).saying(resumed())


def _ways_back(store: Store, state: State) -> list[str]:
    """The unfinished games that were on the table before this one, the latest last."""
    play = state.play
    replaced = [play.replaced.id] if isinstance(play, Play) and play.replaced else []
    ids = dict.fromkeys(reversed([*replaced, *state.tab.trail]))
    return [
        it for it in reversed(ids) if it != play.id and is_unfinished(games.load_game(store, it))
    ]


def way_back(store: Store, state: State) -> str:
    return "".join(_ways_back(store, state)[-1:])


def go_back(state: State, store: Store, play: AnyGame) -> State:
    """From there, the way back leads further back."""
    trail = tuple(each for each in _ways_back(store, state) if each != play.id)
    state = put(state, store, play, "visit")
    return state._replace(tab=state.tab._replace(trail=trail))


def offer(state: State, store: Store, play: AnyGame) -> State:
    """A game that has arrived takes its mode's table, if nothing is begun there."""
    mode, today = play.mode, state.tab.today
    here = games.table_game(store, mode, state.tab.tables.get(mode), today)
    if play.day:
        return state
    if here and here.begun and not here.abandoned:
        if mode.opens_on(here, play.id, today) == here.id:  # Only a new tab opens on it.
            games.make_latest(store, play)
        play = here
    else:
        games.make_latest(store, play)
        if here and not here.begun:
            games.remove_game(store, here.id)
        if mode is state.play.mode:
            state = put(state, store, play, "visit")._replace(effects=state.effects)
    return state._replace(tab=state.tab._replace(tables={**state.tab.tables, mode: play.id}))


def keep(state: State, store: Store, play: AnyGame) -> State:
    """Store the game on the table after a move, as the one last played."""
    if isinstance(play, Play) and play.replaced:
        left = games.load_game(store, play.replaced.id)
        # One that has changed since it was replaced is being played in another tab.
        if left and is_unfinished(left) and play.replaced == (left.id, left.played):
            give_up(store, left, counting=True)
        play = play._replace(replaced=None)
    play = games.stamped(store, play)._replace(abandoned=False)
    games.save_game(store, play)
    games.make_latest(store, play)
    store.save(settings.LAST_PLACE, play.mode.link(play))
    tab = state.tab._replace(trail=()) if state.tab.trail and play.begun else state.tab
    return cleared(state)._replace(play=play, tab=tab)


def helped(state: State, store: Store) -> State:
    """What is learned of a deal helps in every go at it."""
    if not isinstance(play := state.play, Play):
        return state
    for go in games.goes_at(store, play.game):
        games.save_game(store, go._replace(helped=True))
    return state._replace(play=play._replace(helped=True))


def give_up(store: Store, play: AnyGame, *, counting: bool) -> None:
    play = games.stamped(store, play)._replace(abandoned=True)
    if counting and isinstance(play, Play):
        recent.record_result(store, play)
    games.save_game(store, play)


def game_of(store: Store, mode: Mode, here: str | None, day: date) -> AnyGame:
    """The game on a mode's table, or else a new one."""
    if stored := games.table_game(store, mode, here, day):
        return stored
    last = games.load_game(store, here or games.latest_id(store, mode))
    play = mode.deal(last.game.aces if last else "wrap", entropy(store), day)
    # A Daily whose record was damaged has still had its try.
    result = play.day and store.load(results.day_record(play.day))
    return (result and result.replay()) or play


def go_at(store: Store, game: Game, number: int | None) -> Play:
    """The last played of a deal's unfinished games, or else a new go at it."""
    goes = games.goes_at(store, game)
    waiting = [go for go in goes if go.game.aces == game.aces and not (go.over or go.abandoned)]
    if waiting:
        play = max(waiting, key=lambda go: (go.begun, go.played))
        return play._replace(wanted=True, chosen=True, number=play.number or number)
    play = PRACTICE.go(game, number, entropy(store))
    earlier = [results.result_of(store, each) for each in (play, CLASSIC.play(game))]
    earlier.append(store.load(results.day_record(DAILY.day_with(number or 0))))
    tried = [each for each in earlier if each and each.aces == game.aces]
    tried = [each for each in tried if each.cards in ("", game.deal.code)]
    classic = games.load_game(store, CLASSIC.play(game).id)
    # It counts unless the deal has had its try under this setting.
    spent = any(each.finished for each in tried) or (classic and classic.game.aces == game.aces)
    seen_before = any(earlier) or classic or any(go.line or go.helped for go in goes)
    return play._replace(wanted=True, chosen=True, counts=not spent, helped=bool(seen_before))

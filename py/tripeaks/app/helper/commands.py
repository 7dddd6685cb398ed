"""Commands of the helper. Most add entries to its notes, and Undo takes back one tap's worth."""

from functools import partial

from tripeaks.app.core import Job, State, Store, command_in
from tripeaks.app.helper import words
from tripeaks.app.helper.session import LAST_TARGET, Session
from tripeaks.app.storage.games import save_game
from tripeaks.app.table import placing
from tripeaks.app.table.playing import refusing
from tripeaks.game import GameOverError, Goal, IllegalMoveError, Move, Scoring
from tripeaks.helper import facts
from tripeaks.helper.notes import MOST_ENTRIES, card_entry, move_entry, notes_from
from tripeaks.language import _, lazy, rank_name, sentence

_ENTER_FIRST = lazy("Enter this card first.")
BAD_TARGET = sentence(
    "The target wasn't changed. Type digits only, up to {limit}, or leave it empty.",
    limit=str(LAST_TARGET),
)


def _advice(state: State) -> object:
    return state.found.answer if state.found.about == state.play.own.question else None


def _refused_as_full(state: State, rank: int | None) -> State | None:
    if rank is None or rank not in state.play.own.notes.full_ranks:
        return None
    words = sentence(
        "All four of that rank ({card}) are entered. If one is wrong, correct it.",
        card=partial(rank_name, rank),
    )
    return state.rebuffing(words)


@command_in("helper")
def tell_rank(state: State, store: Store, rank: int) -> State:
    if (asked := state.play.own.asked) is None:
        return state
    return _refused_as_full(state, rank) or enter(state, store, card_entry(asked, rank))


@command_in("helper")
def follow_plan(
    state: State, store: Store, entries: int, moves: int, rank: int | None = None
) -> State:
    """So many moves were played, of the plan given after so many entries, and showed this rank."""
    if not (isinstance(advice := _advice(state), facts.Follow) and entries == len(state.play.made)):
        return state
    if refused := _refused_as_full(state, rank):
        return refused
    card = [] if rank is None or advice.asks is None else [card_entry(advice.asks, rank)]
    state = enter(state, store, *map(move_entry, advice.plan[:moves]), *card)
    state = state.moving("fly", advice.plan[:moves][-1])
    return state if card else state.then(focus="table")


def made_move(state: State, store: Store, move: Move) -> State:
    own, shaken = state.play.own, state.moving("shake", move)
    if own.over:
        return shaken
    if own.asked is not None:
        return shaken.rebuffing(lambda: f"{_ENTER_FIRST()} {words.situation(own.notes)}")
    try:
        return enter(state, store, move_entry(move)).moving("fly", move)
    except GameOverError:  # It is only a dead end, and what to do about that stays on show.
        return shaken
    except IllegalMoveError as error:
        return refusing(state, own.notes.game, move, error)


@command_in("helper")
def rewind(state: State, store: Store, restarted: bool = False) -> State:
    if not isinstance(advice := _advice(state), facts.Rewind):
        return state
    moves = len(state.play.own.notes.moves) if restarted else advice.moves
    return enter(state, store, f"<{moves}").then(focus="table")


@command_in("helper")
def forget_card(state: State, store: Store, position: int) -> State:
    if position not in (notes := state.play.own.notes).told:
        return state
    state = enter(state, store, card_entry(position, None)).then(open="")
    forgotten = lazy("That card is forgotten, and will be asked for when it turns up.")
    return state if position in notes.shown else state.notifying(forgotten)


@command_in("helper")
def take_back(state: State, store: Store) -> State:
    own, line = state.play.own, state.play.line
    if len(own.made) < 2:  # The first entry is the aces setting that it was dealt with.
        return state.rebuffing(lazy("There is nothing to undo."))
    kept = max(length for length in range(1, len(own.made)) if length not in own.midway)
    midway = tuple(length for length in own.midway if length < kept)
    own = own._replace(notes=notes_from(line[:kept]), midway=midway)
    return _keep(state.saying(_("Undone.")), store, own, line[kept:])


def enter(state: State, store: Store, *entries: str) -> State:
    own, undone = state.play.own, state.play.undone
    notes, start, count = own.notes, len(own.made), len(entries)
    if start + count > MOST_ENTRIES:
        full = sentence(
            "This game has reached the limit of {limit} entries. Press New game to go on.",
            limit=MOST_ENTRIES,
        )
        return state.rebuffing(full)
    for entry in entries:
        notes = notes.after(entry)
    own = own._replace(notes=notes, midway=(*own.midway, *range(start + 1, start + count)))
    return _keep(state, store, own, undone[count:] if undone[:count] == entries else ())


def _keep(state: State, store: Store, own: Session, undone: tuple[str, ...]) -> State:
    own = own._replace(at_the_most=False)
    play = state.play._replace(game=own.notes.game, undone=undone, own=own)
    state = placing.keep(state, store, play)
    return state.saying(state.holder.spoken(state))


@command_in("helper")
def choose_goal(state: State, store: Store, value: str) -> State:
    """The goal can change at any time, and no card or move depends on it."""
    goal = (was := state.play.own.goal)._replace(kind=value)
    # A number of cards makes no sense as a score, nor the other way round.
    return _aim(state, store, goal if goal.ceiling == was.ceiling else goal._replace(target=None))


@command_in("helper")
def choose_scoring(state: State, store: Store, value: Scoring) -> State:
    return _aim(state, store, state.play.own.goal._replace(scoring=value))


@command_in("helper")
def choose_target(state: State, store: Store, value: str) -> State:
    if (goal := state.play.own.goal).kind == "clear":
        return state
    # "30.000" is thirty to a browser, and thirty thousand to a German.
    if value and not (value.isdecimal() and len(value) <= len(str(LAST_TARGET))):
        return state._replace(said=state.said._replace(field="target")).rebuffing(BAD_TARGET)
    return _aim(state, store, goal._replace(target=int(value) if value else None))


def _aim(state: State, store: Store, goal: Goal) -> State:
    if goal == state.play.own.goal:
        return state._replace(said=state.said._replace(field="", rebuff=None))
    return _keep(state, store, state.play.own._replace(goal=goal), state.play.undone)


def advise(own: Session) -> Job:
    from tripeaks.app.helper.plans import spoken_advice
    from tripeaks.helper.advice import advice_steps

    notes = own.notes
    advice = yield from advice_steps(notes.game, notes.known, notes.rewound, own.goal)

    def give(state: State, store: Store) -> State:
        state = state._replace(found=state.found._replace(answer=advice))
        if not isinstance(advice, facts.Reached):
            return state.saying(spoken_advice(notes, own.goal, advice))
        save_game(store, done := state.play._replace(own=own._replace(at_the_most=True)))
        state = state._replace(play=done)
        return state.saying(done.mode.spoken(state))

    return give

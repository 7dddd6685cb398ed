"""Commands of the helper. Most add entries to its notes, and Undo takes back one tap's worth."""

from functools import reduce

from tripeaks.app.core import Job, State, Store, command_in
from tripeaks.app.helper import words
from tripeaks.app.helper.session import LAST_TARGET, Session
from tripeaks.app.storage.games import save_game
from tripeaks.app.table import placing
from tripeaks.app.table.playing import refusing
from tripeaks.game import GameOverError, IllegalMoveError, Move, Scoring
from tripeaks.helper import facts
from tripeaks.helper.notes import MOST_ENTRIES, Notes, card_entry, move_entry, notes_from
from tripeaks.language import _, lazy, sentence

_ENTER_FIRST = lazy("Enter this card first.")
_BAD_NUMBER = lazy("That wasn't changed. Type up to six digits, or leave it empty.")
_NO_TARGET = lazy("A target of 0 is met already. Type 1 or more, or leave it empty.")


def _stock_advice(notes: Notes) -> facts.Follow | facts.Rewind | None:
    if not notes.scouting:
        return None
    from tripeaks.helper.advice import through_the_stock

    return through_the_stock(notes.game, notes.known)


def _advice(state: State) -> object:
    """That for the stock needs no thought, so keys can't outrun it."""
    notes = state.play.own.notes
    if notes.moves and notes.asked is None and (advice := _stock_advice(notes)):
        return advice
    return state.found.answer if state.found.about == state.play.own.question else None


def _refused_as_full(state: State, rank: int | None) -> State | None:
    if rank is None or rank not in state.play.own.notes.full_ranks:
        return None
    return state.rebuffing(lazy("All four of that rank are entered. If one is wrong, correct it."))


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


def rank_key(state: State, store: Store, rank: int) -> State | None:
    """It does what the pad does. None where there is no pad, and it takes a card."""
    if isinstance(advice := _advice(state), facts.Follow) and advice.asks is not None:
        entries, moves = len(state.play.made), len(advice.plan)
        return follow_plan(state, store, entries=entries, moves=moves, rank=rank)
    return None if advice else tell_rank(state, store, rank=rank)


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
    """As far as was advised. But the player may have restarted the other app at any time."""
    advised = advice.moves if isinstance(advice := _advice(state), facts.Rewind) else 0
    moves = len(state.play.own.notes.moves) if restarted else advised
    return enter(state, store, f"<{moves}").then(focus="table") if moves else state


@command_in("helper")
def whole_stock(state: State, store: Store) -> State:
    return enter(state, store, "stock").then(focus="table") if state.play.own.is_at_start else state


@command_in("helper")
def carry_on(state: State, store: Store) -> State:
    if not (state.play.own.several and state.play.own.notes.told):
        return state
    return enter(state, store, "next").moving("deal").then(open="", focus="table")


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
    start, count = len(own.made), len(entries)
    if start + count > MOST_ENTRIES:
        full = sentence(
            "The limit is {most} entries. Press New game to start afresh.", most=MOST_ENTRIES
        )
        return state.rebuffing(full)
    notes = reduce(Notes.after, entries, own.notes)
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
    goal = (own := state.play.own).goal._replace(kind=value)
    if goal.ceiling != own.goal.ceiling:  # A number of cards makes no sense as a score.
        goal = goal._replace(target=None)
    return _aim(state, store, own._replace(goal=goal))


@command_in("helper")
def choose_scoring(state: State, store: Store, value: Scoring) -> State:
    own = state.play.own
    return _aim(state, store, own._replace(goal=own.goal._replace(scoring=value)))


@command_in("helper")
def choose_several(state: State, store: Store, value: bool) -> State:
    return _aim(state, store, state.play.own._replace(several=value))


@command_in("helper")
def choose_target(state: State, store: Store, value: str, field: str = "target") -> State:
    """Or, in the field "brought", what had been earned before."""
    own, refused = state.play.own, state._replace(said=state.said._replace(field=field))
    if own.goal.kind == "clear" and not own.several:
        return state
    # "30.000" is thirty to a browser, and thirty thousand to a German.
    if value and not (value.isdecimal() and len(value) <= len(str(LAST_TARGET))):
        return refused.rebuffing(_BAD_NUMBER)
    if field == "brought":
        return _aim(state, store, own._replace(brought=(own.goal.kind, int(value or 0))))
    if (goal := own.goal._replace(target=int(value) if value else None)).target == 0:
        return refused.rebuffing(_NO_TARGET)
    return _aim(state, store, own._replace(goal=goal))


def _aim(state: State, store: Store, own: Session) -> State:
    if own == state.play.own:
        return state._replace(said=state.said._replace(field="", rebuff=None))
    return _keep(state, store, own, state.play.undone)


def advise(own: Session) -> Job:
    from tripeaks.app.helper.plans import spoken_advice
    from tripeaks.helper.advice import advice_steps
    from tripeaks.helper.series import series_steps

    notes, target = own.notes, own.goal.target
    goal = own.goal._replace(target=target and target - own.banked)
    steps = series_steps if own.several else advice_steps
    scouting = _stock_advice(notes)
    advice = scouting or (yield from steps(notes.game, notes.known, notes.rewound, goal))

    def give(state: State, store: Store) -> State:
        state = state._replace(found=state.found._replace(answer=advice))
        if isinstance(advice, facts.Lost):
            state = state._replace(said=state.said._replace(explained=words.PROOF))
        if not isinstance(advice, facts.Reached):
            return state.saying(spoken_advice(notes, own.goal, advice))
        save_game(store, done := state.play._replace(own=own._replace(at_the_most=True)))
        state = state._replace(play=done)
        return state.saying(done.mode.spoken(state))

    return give

"""What each key does on the table. `focus` is the card or stock that has the focus."""

from collections.abc import Sequence
from functools import partial

from tripeaks.app.commands import helping, hints, playing, reviewing
from tripeaks.app.commands.upkeep import rebuff
from tripeaks.app.effects import Focus, Ignored
from tripeaks.app.state import Outcome, State, Update
from tripeaks.app.storage.store import Store
from tripeaks.cards import DECK, RANK_LETTERS
from tripeaks.layout import PLACES
from tripeaks.rules import DRAW, Game, Move
from tripeaks.words import speech
from tripeaks.words.ranks import none_free

_RANK_BY_KEY = {letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS)}
_RANK_BY_KEY["0"] = _RANK_BY_KEY["t"]
_STEP_BY_ARROW = {"arrowleft": -1, "arrowup": -1, "arrowright": 1, "arrowdown": 1}
_TOOL_BY_KEY: dict[str, Update] = {"u": playing.undo, "r": playing.redo, "h": hints.hint}
_COMMAND_BY_KEY: dict[str, Update] = {"d": playing.draw, **_TOOL_BY_KEY}
_REVIEW_STEPS = {**_STEP_BY_ARROW, "home": -len(DECK), "end": len(DECK)}


def key(state: State, store: Store, name: str, focus: Move | None = None) -> Outcome:
    name = name.lower()
    if state.review:
        return _press_in_review(state, store, name)
    if name in _STEP_BY_ARROW:
        stops: list[Move] = [*_left_to_right(state.play.game), DRAW]
        return Outcome(state, _next_stop(stops, focus, _STEP_BY_ARROW[name]))
    if notes := state.play.notes:
        if name == "u":
            return helping.take_back(state, store)
        if name in _RANK_BY_KEY and notes.asked is not None:
            return helping.tell_rank(state, store, _RANK_BY_KEY[name])
    return _press_on_table(state, store, name, focus)


def _press_on_table(state: State, store: Store, name: str, focus: Move | None) -> Outcome:
    if name in _TOOL_BY_KEY and not state.play.mode.has_tools:
        return rebuff(state, speech.only_in_practice)
    if name in _COMMAND_BY_KEY:
        outcome = _COMMAND_BY_KEY[name](state, store)
    elif name in _RANK_BY_KEY:
        outcome = _press_rank(state, store, _RANK_BY_KEY[name], focus)
    else:
        return Outcome(state, Ignored())
    # The focus comes to the table, or the next key might work the control that had it.
    moved = outcome.state.play.game != state.play.game
    return outcome.then(Focus("table" if focus is None else focus)) if moved else outcome


def _press_in_review(state: State, store: Store, name: str) -> Outcome:
    if name in _REVIEW_STEPS:
        return reviewing.step(state, store, _REVIEW_STEPS[name])
    return reviewing.close_review(state, store) if name == "escape" else Outcome(state, Ignored())


def _left_to_right(game: Game, rank: int | None = None) -> list[int]:
    """The free slots, or those of one rank."""
    slots = [slot for slot in game.free if rank in (None, game.deal.cards[slot].rank)]
    return sorted(slots, key=lambda slot: PLACES[slot].column)


def _next_stop(stops: Sequence[Move], focus: Move | None, step: int) -> Focus:
    if focus not in stops:
        return Focus(stops[0 if step > 0 else -1])
    return Focus(stops[(stops.index(focus) + step) % len(stops)])


def _press_rank(state: State, store: Store, rank: int, focus: Move | None) -> Outcome:
    slots = _left_to_right(state.play.game, rank)
    if len(slots) > 1:
        return Outcome(state, _next_stop(slots, focus, 1))
    if not slots:
        return rebuff(state, partial(none_free, rank))
    return playing.take(state, store, *slots)

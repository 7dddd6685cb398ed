"""What each key does on the table. `focus` is the id of the element that has the focus."""

from tripeaks.app import hints, playing, practice, reviewing
from tripeaks.app.position_view import move_element
from tripeaks.app.session import Session
from tripeaks.cards import DECK, RANK_LETTERS, RANK_NAMES
from tripeaks.layout import PLACES
from tripeaks.rules import DRAW, Game

_RANK_BY_KEY = {letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS)}
_RANK_BY_KEY["0"] = _RANK_BY_KEY["t"]
_STEP_BY_ARROW = {"arrowleft": -1, "arrowup": -1, "arrowright": 1, "arrowdown": 1}
_PRACTICE_KEYS = {"u": practice.undo, "r": practice.redo, "h": hints.hint}
_REVIEW_STEPS = {**_STEP_BY_ARROW, "home": -len(DECK), "end": len(DECK)}


def key(session: Session, name: str, focus: str) -> None:
    name = name.lower()
    if session.review:
        _press_in_review(session, name)
    elif name in _PRACTICE_KEYS:
        _PRACTICE_KEYS[name](session)
    elif name in _RANK_BY_KEY:
        _press_rank(session, _RANK_BY_KEY[name], focus)
    elif name in _STEP_BY_ARROW:
        stops = [*_left_to_right(session.play.game), move_element(DRAW)]
        session.reply["focus"] = _next_stop(stops, focus, _STEP_BY_ARROW[name])
    elif name == "d":
        playing.draw(session)
    else:
        session.reply["ignored"] = True


def _press_in_review(session: Session, name: str) -> None:
    if name in _REVIEW_STEPS:
        reviewing.step(session, _REVIEW_STEPS[name])
    elif name == "escape":
        reviewing.close_review(session)
    else:
        session.reply["ignored"] = True


def _left_to_right(game: Game, rank: int | None = None) -> dict[str, int]:
    """The free slots, or those of one rank, by the id of their element."""
    slots = [slot for slot in game.free if rank in (None, game.deal.cards[slot].rank)]
    return {move_element(slot): slot for slot in sorted(slots, key=lambda at: PLACES[at].column)}


def _next_stop(stops: list[str], focus: str, step: int) -> str:
    if focus not in stops:
        return stops[0 if step > 0 else -1]
    return stops[(stops.index(focus) + step) % len(stops)]


def _press_rank(session: Session, rank: int, focus: str) -> None:
    slots = _left_to_right(session.play.game, rank)
    if len(slots) > 1:
        session.reply["focus"] = _next_stop(list(slots), focus, 1)
    elif slots:
        playing.take(session, *slots.values())
    else:
        session.say(f"No {RANK_NAMES[rank]} is free.")

"""What each key does on the table. `focus` is the card or stock that has the focus."""

from collections.abc import Mapping, Sequence

from tripeaks.app.core import State, Store, Update, command
from tripeaks.game import DRAW, RANK_LETTERS, Game, Move
from tripeaks.language import NONE_FREE, lazy

RANK_BY_KEY = {letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS)}
RANK_BY_KEY["0"] = RANK_BY_KEY["t"]
STEP_BY_ARROW = {"arrowleft": -1, "arrowup": -1, "arrowright": 1, "arrowdown": 1}
# With Ctrl or Cmd, by letter and Shift. Every other shortcut is the browser's.
_KEY_BY_SHORTCUT = {("z", False): "u", ("z", True): "r", ("y", False): "r"}
_LAST_LATIN = "\u024f"


def _meant(name: str, code: str, held: Sequence[str]) -> str:
    """What a key writes or, on a layout that hasn't our letters or plain digits, its place.

    >>> _meant("в", "KeyD", ()), _meant("é", "Digit2", ()), _meant("è", "KeyT", ())
    ('d', '2', 'è')
    """
    shift = "Shift" in held
    if len(name) == 1 and not (name.isascii() and name.isalnum()):
        # Greek and Hebrew have a sign in Q's place.
        foreign = name > _LAST_LATIN or (code == "KeyQ" and name in ";/")
        if (code.startswith("Key") and foreign) or (code.startswith("Digit") and not shift):
            name = code[-1]
    if "Control" in held or "Meta" in held:
        return _KEY_BY_SHORTCUT.get((name.lower(), shift), "")
    return name.lower()


@command
def key(
    state: State,
    store: Store,
    name: str,
    focus: Move | None = None,
    *,
    code: str = "",
    held: Sequence[str] = (),
    repeat: bool = False,
) -> State:
    """`name` and `code` are a KeyboardEvent's `key` and `code`, and `held` its modifiers."""
    may_repeat = name.lower() in ("tab", *STEP_BY_ARROW) or "Control" in held or "Meta" in held
    if repeat and not may_repeat:  # A key that is held down mustn't run through the stock.
        return state
    return state.holder.key(state, store, _meant(name, code, held), focus)


def press(
    state: State, store: Store, name: str, focus: Move | None, tools: Mapping[str, Update] = {}
) -> State:
    """A key, wherever a tap is a move."""
    if name in STEP_BY_ARROW:
        stops: list[Move] = [*_left_to_right(state.holder.position(state)), DRAW]
        return state.then(focus=_next_stop(stops, focus, STEP_BY_ARROW[name]))
    if name in tools:
        after = tools[name](state, store)
    elif name in ("u", "r", "h"):
        return state.rebuffing(lazy("Undo, redo and hints are in Practice and the Journey."))
    elif name == "d":
        after = state.holder.tap(state, store, DRAW)
    elif name in RANK_BY_KEY:
        after = _press_rank(state, store, RANK_BY_KEY[name], focus)
    else:
        return state.then(ignored=True)
    # The focus comes to the table, or the next key might work the control that had it.
    moved = after.play.game != state.play.game
    return after.then(focus="table" if focus is None else focus) if moved else after


def _left_to_right(game: Game, rank: int | None = None) -> list[int]:
    """The free slots, or those of one rank."""
    slots = [slot for slot in game.free if rank in (None, game.deal.cards[slot].rank)]
    return sorted(slots, key=lambda slot: game.layout.places[slot].column)


def _next_stop(stops: Sequence[Move], focus: Move | None, step: int) -> Move:
    if focus not in stops:
        return stops[0 if step > 0 else -1]
    return stops[(stops.index(focus) + step) % len(stops)]


def _press_rank(state: State, store: Store, rank: int, focus: Move | None) -> State:
    slots = _left_to_right(state.holder.position(state), rank)
    if len(slots) > 1:
        return state.then(focus=_next_stop(slots, focus, 1))
    if not slots:
        return state.rebuffing(NONE_FREE[rank])
    return state.holder.tap(state, store, *slots)

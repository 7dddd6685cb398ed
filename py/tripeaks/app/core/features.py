"""What the features add to the game. Each tells of itself here, as its folder is imported."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar

from tripeaks.app.core.mode import Mode
from tripeaks.app.core.records import Record
from tripeaks.app.core.screen import Elements
from tripeaks.app.core.state import State
from tripeaks.app.core.store import Store

_Command = TypeVar("_Command", bound=Callable[..., State])

MODES: dict[str, Mode] = {}
COMMANDS: dict[str, Callable[..., State]] = {}
# The start needs no command, so their modules are only named, and load afterwards.
COMMAND_MODULES: list[str] = []
# The ids of the elements that are hidden unless the scene shows them.
PARTS: list[str] = []
# Each holder's `away`.
AWAY: list[Elements] = []
# Records of a set of names, by their own names. They are exported, and merge as a union.
SETS: dict[str, Record[frozenset[Any]]] = {}


def add_feature(
    folder: str,
    commands: str,
    mode: Mode | None = None,
    parts: str = "",
    away: Iterable[Elements] = (),
    sets: Iterable[Record[frozenset[Any]]] = (),
) -> None:
    """`commands` names modules of the folder, and `parts` elements, with spaces between."""
    COMMAND_MODULES.extend(f"{folder}.{module}" for module in commands.split())
    MODES.update({mode.name: mode} if mode else {})
    PARTS.extend(parts.split())
    AWAY.extend(away)
    SETS.update({record.name: record for record in sets})


def command(function: _Command) -> _Command:
    """The page can send it, by its name and with its arguments."""
    COMMANDS[function.__name__] = function
    return function


def command_in(mode: str) -> Callable[[Callable[..., State]], Callable[..., State]]:
    """A command that does nothing unless a game of that mode, or of one built on it, shows."""

    def add(use: Callable[..., State]) -> Callable[..., State]:
        @wraps(use)
        def guarded(state: State, store: Store, **arguments: Any) -> State:
            shows = isinstance(state.holder, type(MODES[mode]))
            return use(state, store, **arguments) if shows else state

        return command(guarded)

    return add


def own_command(method: _Command) -> _Command:
    """A method of a holder or a panel. As a command, it does nothing unless that one shows."""

    @wraps(method)
    def sent(state: State, store: Store, **arguments: Any) -> State:
        owners = [it for it in (state.holder, state.panel) if hasattr(it, method.__name__)]
        return getattr(owners[0], method.__name__)(state, store, **arguments) if owners else state

    command(sent)
    return method

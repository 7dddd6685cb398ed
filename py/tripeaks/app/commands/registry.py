"""Every command that the page can send. A command's name and arguments are its function's."""

from collections.abc import Callable
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from tripeaks.app.commands import (
    backing_up,
    calendar,
    choosing,
    dealing,
    helping,
    hints,
    keys,
    listing,
    opening,
    playing,
    reviewing,
    sharing,
    upkeep,
)
from tripeaks.app.state import Outcome

_FUNCTIONS: list[Callable[..., Outcome]] = [
    *(playing.take, playing.draw, playing.undo, playing.redo, playing.restart, keys.key),
    *(dealing.new_game, dealing.choose_aces, dealing.practise_this),
    *(opening.open_link, opening.choose_mode, opening.choose_day),
    *(opening.open_game, opening.bring_back, opening.snapshot, opening.choose_language),
    *(choosing.choose_any, choosing.choose_level, choosing.choose_number, choosing.choose_typed),
    *(hints.hint, hints.can_win, hints.show_me, playing.back_to_winnable),
    *(sharing.copy_link, sharing.share_daily),
    *(reviewing.review, reviewing.close_review, reviewing.step, reviewing.go_to),
    *(reviewing.watch, reviewing.tick, reviewing.retry),
    *(listing.statistics, listing.unfinished, listing.delete_game, listing.refresh),
    *(helping.tell_rank, helping.rewind, helping.forget_card, helping.take_back),
    choosing.want_aces,
    *(backing_up.export_backup, backing_up.import_backup),
    *(upkeep.switch, upkeep.dismiss, upkeep.note_storage),
    *(calendar.calendar, calendar.turn_month, calendar.calendar_key),
]
COMMANDS = {function.__name__: function for function in _FUNCTIONS}


def checked_command(name: str, arguments: dict[str, object]) -> Callable[..., Outcome]:
    """Raises TypeError unless there is such a command, and it takes such arguments."""
    if name not in COMMANDS:
        raise TypeError(f"There is no command {name!r}.")
    types = COMMANDS[name].__annotations__
    for argument, value in arguments.items():
        if argument not in types or not _is_a(value, types[argument]):
            raise TypeError(f"{name} can't take {argument}={value!r:.40}.")
    return COMMANDS[name]


def _is_a(value: object, kind: Any) -> bool:
    if type(value) is kind:
        return True
    if get_origin(kind) in (Union, UnionType):
        return any(_is_a(value, each) for each in get_args(kind))
    return get_origin(kind) is Literal and value in get_args(kind)

"""Every command that the page can send. A command's name and arguments are its function's."""

from collections.abc import Callable
from importlib import import_module

from tripeaks.app.state import State

_BY_MODULE = {
    "playing": "take draw undo redo restart back_to_winnable",
    "keys": "key",
    "dealing": "new_game choose_aces let_aces_wrap chooser choose_level choose_number choose_typed",
    "opening": "open_link choose_mode choose_day choose_language open_game",
    "hints": "hint can_win show_me",
    "sharing": "copy_link share_daily",
    "reviewing": "review close_review step go_to watch play_on tick retry reveal next_slip",
    "drilling": "drill drill_habit",
    "listing": "statistics erase_statistics unfinished delete_game undelete refresh",
    "helping": "tell_rank follow_plan rewind forget_card take_back",
    "aiming": "choose_goal choose_scoring choose_target",
    "backing_up": "export_backup import_backup",
    "upkeep": "switch dismiss note_storage note_offline end_offline_note",
    "calendar": "calendar calendar_key",
}
COMMANDS: dict[str, Callable[..., State]] = {
    name: getattr(import_module(f"tripeaks.app.commands.{module}"), name)
    for module, names in _BY_MODULE.items()
    for name in names.split()
}

"""The page's one way in: a command as JSON, and a reply as JSON.

    {"do": "take", "slot": 21}  ->  {"elements": {...}, "beep": 465, "say": "Took ...", ...}

`Reply` in `static/types.d.ts` lists what a reply can hold.
"""

import json
from collections.abc import Callable
from importlib import import_module

from tripeaks.app.device import Device
from tripeaks.app.session import Elements, Session
from tripeaks.app.view import table_view

# Each command is a function of that name. Its module is imported at first use, not at the start.
COMMANDS = {
    command: module
    for module, commands in {
        "opening": "start refresh switch",
        "playing": "take draw new_game choose_aces",
        "keys": "key",
        "stats": "statistics",
        "backup": "export_backup import_backup",
    }.items()
    for command in commands.split()
}
_DONE = object()


def connect(device: Device) -> Callable[[str], str]:
    session = Session(device)
    shown: Elements = {}

    def changes(view: Elements) -> Elements:
        """Most of the table stays as it was, and painting it again would slow every tap."""
        changed = {id_: look for id_, look in view.items() if shown.get(id_) != look}
        shown.update(changed)
        return changed

    def handle(request: str) -> str:
        arguments = json.loads(request)
        command = arguments.pop("do")
        session.reply = {}
        if command != "work":
            module = import_module(f"tripeaks.app.{COMMANDS[command]}")
            getattr(module, command)(session, **arguments)
        elif session.job and next(session.job, _DONE) is _DONE:
            session.job = None
        # A step of work that has nothing to tell needn't redraw the table.
        if command != "work" or session.reply or not session.job:
            session.show(changes(table_view(session)))
        return json.dumps({**session.reply, "busy": session.job is not None})

    return handle

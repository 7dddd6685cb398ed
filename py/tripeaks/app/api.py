"""The page's one way in: a command as JSON, and a reply as JSON.

    {"do": "take", "slot": 21}  ->  {"elements": {...}, "beep": 465, "say": "Took ...", ...}

`Reply` in `static/types.d.ts` lists what a reply can hold.
"""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from tripeaks.app.device import Device
from tripeaks.app.screen import Screen
from tripeaks.app.session import Session
from tripeaks.app.view import table_view

# Each command is a function of that name. Its module is imported at first use, not at the start.
COMMANDS = {
    command: module
    for module, commands in {
        "opening": "start open_link choose_mode choose_day refresh switch",
        "playing": "take draw new_game choose_aces",
        "keys": "key",
        "practice": "undo redo restart bring_back practise_this",
        "choosing": "choose_any choose_level choose_number choose_typed",
        "hints": "hint spoiler",
        "sharing": "copy_link share_daily",
        "reviewing": "review close_review step go_to watch tick retry",
        "stats": "statistics",
        "backup": "export_backup import_backup",
    }.items()
    for command in commands.split()
}
_DONE = object()


def connect(device: Device) -> Callable[[str], str]:
    session, screen = Session(device), Screen()

    def handle(request: str) -> str:
        arguments = json.loads(request)
        command = arguments.pop("do")
        session.reply = {}
        session.store.look_afresh()
        if command == "work":
            news = _work(session)
        else:
            news = True
            _function_for(command)(session, **arguments)
        if session.notice_will_pass and "say" in session.reply and "notice" not in session.reply:
            session.reply["notice"], session.notice_will_pass = "", False
        if news:
            session.show(screen.changes_to(table_view(session)))
            session.reply["place"] = session.place
        return json.dumps({**session.reply, "busy": bool(session.jobs)})

    return handle


@cache
def _function_for(command: str) -> Callable[..., None]:
    module = import_module(f"tripeaks.app.{COMMANDS[command]}")
    function: Callable[..., None] = getattr(module, command)
    return function


def _work(session: Session) -> bool:
    """Do one step of the newest job, and say whether that may have changed the table."""
    if not session.jobs:
        return False
    name, job = next(reversed(session.jobs.items()))
    finished = next(job, _DONE) is _DONE
    if finished and session.jobs.get(name) is job:
        del session.jobs[name]
    return finished or bool(session.reply)

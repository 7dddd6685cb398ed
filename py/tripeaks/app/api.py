"""The page's one way in: a command as JSON, and a reply as JSON.

    {"do": "take", "slot": 21}  ->  {"elements": {...}, "beep": 465, "say": "Took ...", ...}

parse -> load the state -> command -> save what changed -> view -> difference -> reply
"""

import json
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from tripeaks.app.commands import opening, upkeep
from tripeaks.app.commands.late_code import REACH
from tripeaks.app.device import Device
from tripeaks.app.state import Outcome, State, Update
from tripeaks.app.storage.store import Store
from tripeaks.app.view.reply import Reply, effects_of, reply_to
from tripeaks.app.view.screen import Screen
from tripeaks.steps import Steps, loading
from tripeaks.words.catalogue import Catalogue, speak

# These come by the dozen, and so read no more than they need.
_MOVES = "take", "draw"


class Page:
    """One open tab. Its first command must be `start`."""

    state: State

    def __init__(self, device: Device) -> None:
        self.store = Store(device)
        self._screen = Screen()

    def handle(self, request: str) -> str:
        arguments = json.loads(request)
        name = arguments.pop("do")
        upkeep.begin(self.store)
        if "catalogue" in arguments:  # It comes with `start` and with `choose_language`.
            speak(Catalogue(**arguments.pop("catalogue")))
            self._screen = Screen()
        if name == "start":
            outcome = opening.start(self.store, **arguments)
            state = outcome.state.with_job("warm up", _warm_up(self.store.device))
            return json.dumps(self._finish(Outcome(state, *outcome.effects)))
        if name == "work":
            return json.dumps(self._work())
        if name == "snapshot":
            # It comes as the page closes, too late to tell the player anything, so it only reads.
            outcome = _parse(name, arguments)(self.state, self.store)
            return json.dumps(effects_of(outcome))
        if "value" in arguments:
            self._screen.doubt_fields()
        return json.dumps(self._run(_parse(name, arguments), moving=name in _MOVES))

    def _work(self) -> Reply:
        self.state, update = upkeep.step(self.state)
        if update:
            return self._run(update)
        self.store.commit()
        return {"busy": bool(self.state.jobs)}

    def _run(self, command: Update, *, moving: bool = False) -> Reply:
        state = upkeep.load(self.state, self.store, moving=moving)
        return self._finish(command(state, self.store), moving=moving)

    def _finish(self, outcome: Outcome, *, moving: bool = False) -> Reply:
        outcome = upkeep.save(outcome, self.store, moving=moving)
        same_place = (
            moving and not self.state.came_from and self.state.play.id == outcome.state.play.id
        )
        self.state = outcome.state
        return reply_to(outcome, self._screen, same_place=same_place)


def _parse(name: str, arguments: dict[str, Any]) -> Update:
    return partial(_checker()(name, arguments), **arguments)


@cache
def _checker() -> Callable[[str, dict[str, Any]], Callable[..., Outcome]]:
    from tripeaks.app.commands.registry import checked_command  # The start needs few commands.

    return checked_command


def _warm_up(device: Device) -> Steps[None]:
    """What a tap or a new Daily needs is made ready in steps, and not when the tap comes."""
    yield from loading("app.commands.playing", "app.commands.registry", "app.rehearsal")
    from tripeaks.app.rehearsal import rehearse

    yield from rehearse(connect, device)
    yield from loading(*REACH)


def connect(device: Device) -> Callable[[str], str]:
    return Page(device).handle

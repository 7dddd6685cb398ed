"""The page's one way in: a command as JSON, and a reply as JSON.

    {"do": "take", "slot": 21}  ->  {"elements": {...}, "beep": 465, "say": "Took ...", ...}

parse -> load the state -> command -> save what changed -> view -> difference -> reply
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from tripeaks.app.core import COMMAND_MODULES, COMMANDS, Device, Screen, State, Store
from tripeaks.app.rehearsal import warm_up
from tripeaks.app.storage.games import game_record
from tripeaks.app.table import opening, upkeep
from tripeaks.app.table.reply import Reply, position_of, reply_to, snapshot_of
from tripeaks.game import finish
from tripeaks.language import Catalogue, speak

# Each is a folder, which adds itself to the table as it is imported.
FEATURES = "practice", "journey", "daily", "helper", "review", "records"
for _feature in FEATURES:
    import_module(f"tripeaks.app.{_feature}")

# Of the commands given while Python loads, these are no taps on the table, and always count.
_NO_TAPS = {"switch", "choose_aces", "choose_mode", "open_link"}
_NO_TAPS |= {"import_backup", "export_backup", "statistics", "unfinished"}


class Page:
    """One open tab. Its first command must be `start`."""

    state: State

    def __init__(self, device: Device) -> None:
        self.store = Store(device)
        self._screen = Screen()
        # The position that the player saw while Python loaded, until a tap on it has been played.
        self._painted = ""

    def handle(self, request: str) -> str:
        arguments = json.loads(request)
        if overtaken := self.store.begin():  # Only after storage has been full.
            from tripeaks.app.storage.merging import merge_steps

            finish(merge_steps(self.store, overtaken))
        if "catalogue" in arguments:  # It comes with `start` and with `choose_language`.
            speak(Catalogue(**arguments.pop("catalogue"), dates=self.store.device))
            self._screen = Screen()
        if "value" in arguments:
            self._screen.doubt_fields()
        answer = self._catch_up if arguments.pop("early", False) else self._reply
        return json.dumps(answer(arguments.pop("do"), arguments))

    def _catch_up(self, name: str, arguments: dict[str, Any]) -> Reply:
        """Only one early tap is played: whoever taps again has seen nothing come of the first."""
        if name in _NO_TAPS:
            return self._reply(name, arguments)
        # An arrow, or the Enter that clicks a card, is no tap, and the page sends `refresh` itself.
        is_tap = name != "refresh" and not (name == "key" and len(arguments["name"]) > 1)
        if not is_tap or self._painted != position_of(self.state):
            return {"busy": bool(self.state.jobs), "ignored": True}
        reply = self._reply(name, arguments)
        self._painted = self._painted if reply.get("ignored") else ""
        return reply

    def _reply(self, name: str, arguments: dict[str, Any]) -> Reply:
        store = self.store
        if name == "start":
            self._painted = arguments.pop("painted", "")
            self.state = opening.start(store, **arguments)
            if self._painted != position_of(self.state):  # Cards on the table aren't dealt again.
                self.state = self.state.moving("deal")
            return self._finish(self.state.with_job("warm up", warm_up(connect, store.device)))
        if name == "snapshot":
            # It comes as the page closes, too late to tell the player anything, so it only reads.
            return snapshot_of(self.state, opening.links_here(self.state, store))
        if name == "work":
            self.state, has_news = upkeep.step(self.state, store)
            store.commit()
            return self._finish(self.state) if has_news else {"busy": bool(self.state.jobs)}
        for module in () if name in COMMANDS else COMMAND_MODULES:
            import_module(module)
        return self._finish(COMMANDS[name](upkeep.load(self.state, store), store, **arguments))

    def _finish(self, state: State) -> Reply:
        # In mid-game a move changes nothing else, and so nothing else need be read or sent.
        moved = state.play.played != self.state.play.played
        quiet = moved and not (self.state.stored.way_back or state.play.over)
        quiet = quiet and self.store.changes_only(game_record(self.state.play.id))
        state = upkeep.save(state, self.store, quiet=quiet)
        self.state = state._replace(effects={})
        return reply_to(state, self._screen, same_place=quiet)


def connect(device: Device) -> Callable[[str], str]:
    return Page(device).handle

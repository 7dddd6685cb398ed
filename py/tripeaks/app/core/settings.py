"""What belongs to this device and is never exported: its settings, and where the player was."""

from typing import NamedTuple

from tripeaks.app.core.records import Record, text_record, with_defaults
from tripeaks.app.core.store import Store

FELTS = "green", "blue", "plum", "sand"


class Settings(NamedTuple):
    sound: bool = True
    large: bool = False
    tracker: bool = False
    # In Practice, the covered cards show.
    face_up: bool = False
    # start/look.js reads these two as well. A name that the styles lack is as the first.
    theme: str = "system"
    felt: str = "green"
    # The table teaches, until the player has got it.
    welcome: bool = True
    # The day of the first move on this device.
    since: str = ""
    # The player has been told that this browser may clear its storage.
    cautioned: bool = False
    asked_to_install: bool = False
    told_of_journey: bool = False


def _parse(data: object) -> Settings:
    return Settings(**with_defaults(data, Settings._field_defaults))


SETTINGS = Record("settings", _parse, Settings._asdict)
# The link to the game that was last opened or played.
LAST_PLACE = text_record("place")


def change_settings(store: Store, **changes: object) -> None:
    store.save(SETTINGS, _parse((store.load(SETTINGS) or Settings())._asdict() | changes))

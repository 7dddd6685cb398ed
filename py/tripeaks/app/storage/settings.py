"""What belongs to this device and is never exported: its settings, and where the player was."""

from typing import Any, NamedTuple

from tripeaks.app.storage.records import Record, checked, text_record
from tripeaks.app.storage.store import Store


class Settings(NamedTuple):
    sound: bool = True
    large: bool = False
    tracker: bool = False
    # Until the first take, and until the first draw.
    welcome: bool = True
    never_drew: bool = True
    # The player has been told that this browser may clear its storage.
    cautioned: bool = False
    offered_easy: bool = False


def _parse(data: dict[str, Any]) -> Settings:
    known = data.keys() & Settings._fields
    return Settings(**{name: checked(data[name], bool) for name in known})


SETTINGS = Record(1, "settings", _parse, Settings._asdict)
# The link to the game that was last opened or played.
LAST_PLACE = text_record(1, "place")


def stored(store: Store) -> Settings:
    return store.load(SETTINGS) or Settings()


def change(store: Store, **changes: bool) -> None:
    store.save(SETTINGS, stored(store)._replace(**changes))

"""Commands that set the table up: the start, and the switches in the menu."""

from collections.abc import Iterator
from importlib import import_module

from tripeaks.app.results import mend_best
from tripeaks.app.saves import SETTINGS
from tripeaks.app.session import Session
from tripeaks.app.speech import position_words

# Far more than the browser's storage can hold, and so more than any export.
BACKUP_LIMIT_MB = 8


def start(session: Session) -> None:
    mend_best(session.store)
    session.show({"import": {"data-limit": BACKUP_LIMIT_MB * 1_000_000}})
    session.say(position_words(session.play.game))
    session.job = _rehearse()


def _rehearse() -> Iterator[None]:
    """Load what the first tap needs, now that the table is up, and not when the tap comes."""
    yield
    import_module("tripeaks.app.keys")


def refresh(session: Session) -> None:
    """Another tab has saved something. The reply's view is all that is needed."""


def switch(session: Session, setting: str, value: bool) -> None:
    session.store.save(SETTINGS, session.settings._replace(**{setting: value}))

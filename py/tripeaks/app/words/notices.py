"""Notices: what everyone is told beside the table."""

from datetime import date
from typing import Literal

from tripeaks.game import TriPeaksError
from tripeaks.language import _, day_name, lazy

CopyState = Literal["whole", "unconfirmed", "mending", "partial", "no room", "none"]

# On iOS, a Home Screen app has storage of its own.
may_be_cleared = lazy(
    "This browser may clear your games. Export first, then import on the Home Screen."
)
game_is_gone = lazy("That game has been deleted or abandoned in another tab.")
still_under_way = lazy("This game is still under way. To leave it, press New game again.")
moves_not_kept = lazy("The moves of that game are no longer kept.")


def offline_copy(copy: CopyState) -> str:
    return {
        "whole": _("Ready to play offline."),
        "unconfirmed": _(
            "The offline copy is not confirmed yet, so a reload may need the network."
        ),
        "mending": _("The offline copy is being made again."),
        "partial": _("The offline copy is incomplete, so a reload may need the network."),
        "no room": _(
            "There is no room for a whole offline copy, so a reload may need the network."
        ),
        "none": _("There is no offline copy here, so a reload will need the network."),
    }[copy]


def trouble(kind: Literal["cannot save", "damaged"]) -> str:
    return {
        "cannot save": _(
            "This browser won't let the game save. Play on, but closing the page will lose it."
        ),
        "damaged": _(
            "Part of your save was damaged, and has been set aside. Everything else is here."
        ),
    }[kind]


def bad_link(error: TriPeaksError) -> str:
    return _("That link can't be opened. {cause}").format(cause=error.words())


def day_to_come(day: date) -> str:
    return _("The Daily of {day} opens on that day. Here is today's.").format(day=day_name(day))


def list_is_full(limit: int) -> str:
    message = _(
        "You have reached the limit of {limit} unfinished games. "
        "Delete some, under Unfinished games in the menu, and try again."
    )
    return message.format(limit=limit)

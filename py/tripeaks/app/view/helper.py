"""The helper's table: ranks without suits, the card that it asks about, its pad and its advice."""

from tripeaks.app.modes import HelperGame
from tripeaks.app.state import State
from tripeaks.app.view.position import cards_view
from tripeaks.app.view.screen import Elements, View, command
from tripeaks.cards import RANK_LETTERS
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.layout import SLOTS
from tripeaks.rules import Move
from tripeaks.words import helper as words
from tripeaks.words.cards import rank_name
from tripeaks.words.catalogue import cache_words
from tripeaks.words.table import Mark


def remark(state: State, play: HelperGame) -> str:
    advice, notes = state.found.advice, play.notes
    # A rewind has no mark on the table, so nothing may hide its words.
    if state.said.rebuff and not isinstance(advice, facts.Rewind):
        return state.said.rebuff()
    if advice:
        return words.counsel(notes, advice)
    return "" if play.over else words.situation(notes)


def helper_view(state: State, notes: Notes) -> View:
    advice, asked = state.found.advice, notes.asked
    marks: dict[Move | None, Mark] = {}
    if isinstance(advice, facts.Play):
        marks[advice.move] = "hint"
    elif asked is not None:
        marks[asked if asked in SLOTS else None] = "asked"
    back = advice.moves if isinstance(advice, facts.Rewind) else None
    controls: Elements = {
        "score": {"text": notes.game.score},
        "run": {"hidden": True},
        "caption": {"text": words.caption()},
        "pad": {"hidden": asked is None, "rows": _pad(frozenset(notes.full_ranks))},
        "rewind": {"hidden": not back, "data-moves": back},
        "take-back": {"aria-disabled": None if len(notes.log) > 1 else "true"},
        "told": {"rows": [_card_row(at, notes.rank_at(at)) for at in reversed(notes.told)]},
        "none-told": {"hidden": bool(notes.told)},
    }
    game, known = notes.game, notes.known
    faces = {at: notes.rank_at(at) for at in known}
    return [*cards_view(game, faces, faces.get(game.deal.cards.index(game.waste)), marks), controls]


@cache_words(1)
def _pad(full: frozenset[int]) -> list[Elements]:
    return [
        {
            "rank": {
                "text": letter.replace("T", "10"),
                "aria-label": rank_name(rank),
                "disabled": rank in full,
                "data-rank": letter,
                "data-command": command("tell_rank", rank=rank),
            }
        }
        for rank, letter in enumerate(RANK_LETTERS)
    ]


@cache_words(64)
def _card_row(position: int, rank: int) -> Elements:
    does = command("forget_card", position=position)
    return {
        "card": {"data-command": does},
        "place": {"text": words.position_name(position)},
        "rank": {"text": rank_name(rank)},
    }

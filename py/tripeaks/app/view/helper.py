"""The helper's table: ranks without suits, the card that it asks about, its pad and its advice."""

from tripeaks.app.state import State
from tripeaks.app.view.position import bare_slots, move_element, named, stock_view
from tripeaks.app.view.screen import Elements, View, command
from tripeaks.cards import RANK_LETTERS
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.layout import SLOTS
from tripeaks.rules import DRAW, Move
from tripeaks.words import helper as words
from tripeaks.words.cards import rank_name
from tripeaks.words.catalogue import cache_words
from tripeaks.words.table import Mark


def advice_in(state: State) -> facts.Play | facts.Rewind | facts.Lost | None:
    notes, advice = state.counsel
    return advice if notes == state.play.notes else None


def remark(state: State, notes: Notes) -> str:
    advice = advice_in(state)
    # A rewind has no mark on the table, so nothing may hide its words.
    if state.rebuff and not isinstance(advice, facts.Rewind):
        return state.rebuff()
    if advice:
        return words.counsel(notes, advice)
    return "" if state.play.over else words.situation(notes)


def helper_view(state: State, notes: Notes) -> View:
    advice, asked = advice_in(state), notes.asked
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
        "told": {"rows": [_told_row(notes, position) for position in reversed(notes.told)]},
        "none-told": {"hidden": bool(notes.told)},
    }
    return [*_cards(notes, marks), controls]


def _cards(notes: Notes, marks: dict[Move | None, Mark]) -> View:
    """The waste's mark is under None."""
    game, known = notes.game, notes.known
    down, gone = bare_slots()
    view: View = []
    for slot in SLOTS:
        element = move_element(slot)
        look = (down if slot in game.board else gone)[slot][element]
        name = str(look["aria-label"])
        if slot in game.free and slot in known:
            name = words.slot(slot, notes.rank_at(slot))
            look = look | _face(notes.rank_at(slot)) | {"data-face": "up", "tabindex": 0}
        view.append({element: look | named(name, marks.get(slot))})
    top = game.deal.cards.index(game.waste)
    rank = notes.rank_at(top) if top in known else None
    waste: Elements = {"waste": _face(rank) | named(words.waste(rank), marks.get(None))}
    return [*view, waste, stock_view(game.stock, marks.get(DRAW))]


def _face(rank: int | None) -> dict[str, object]:
    if rank is None:
        return {"data-card": None, "art": []}
    letter = RANK_LETTERS[rank]
    return {"data-card": letter, "art": [f"rank-{letter}", "plain", "plain"]}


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


def _told_row(notes: Notes, position: int) -> Elements:
    return _card_row(position, notes.rank_at(position))


@cache_words(64)
def _card_row(position: int, rank: int) -> Elements:
    does = command("forget_card", position=position)
    return {
        "card": {"data-command": does},
        "place": {"text": words.position_name(position)},
        "rank": {"text": rank_name(rank)},
    }

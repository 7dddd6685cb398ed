"""What the helper asks. It knows ranks, and no suits."""

from tripeaks.game import DRAW, FIRST_WASTE, Game, place_name
from tripeaks.helper.notes import Notes
from tripeaks.language import _, ngettext, rank_name


def situation(notes: Notes) -> str:
    """The question in hand or, with none, what the helper is doing."""
    asked = notes.asked
    if asked is None:
        return " ".join([moves_dropped(notes), _("Thinking…")]).strip()
    if asked in notes.doubted:
        return _("Which card should that be ({place})?").format(place=position_name(asked))
    if asked < FIRST_WASTE:
        first = _(
            "Restart the deal in the other app, then copy its cards. Which is this ({place})?"
        )
        message = _("Which card is that ({place})?") if notes.told else first
        return message.format(place=place_name(asked))
    if asked == FIRST_WASTE:
        return _("Which card did the waste start with?")
    if asked == notes.shown[-1] and notes.moves[-1] == DRAW:
        return _("Which card did you draw?")
    return _("Which card was draw number {count}?").format(count=asked - FIRST_WASTE)


def position_name(position: int) -> str:
    if position < FIRST_WASTE:
        return place_name(position)
    message = _("draw number {count}") if position > FIRST_WASTE else _("first waste card")
    return message.format(count=position - FIRST_WASTE)


def wrong_rank(notes: Notes, at: int) -> str:
    message = _("That card ({card}) isn't one rank from the waste card ({waste}).")
    return message.format(card=rank_name(notes.rank_at(at)), waste=rank_name(notes.game.waste.rank))


def moves_dropped(notes: Notes) -> str:
    if not notes.dropped:
        return ""
    message = ngettext(
        "The last move no longer holds, and is taken back here. Undo it in the other app too.",
        "The last {count} moves no longer hold, and are taken back here. "
        "Undo them in the other app too.",
        notes.dropped,
    )
    return " ".join([message.format(count=notes.dropped), landmark(notes.game)])


def landmark(there: Game) -> str:
    """How to know the position to go back to. A run can pass a rank twice, hence the peaks."""
    if not there.moves:
        return _("Go right back to the start.")
    message = _(
        "Stop at this waste card: {card}, with {stock} in the stock and {left} on the peaks."
    )
    return message.format(
        card=rank_name(there.waste.rank), stock=there.stock, left=len(there.board)
    )

"""What the helper asks and advises. It knows ranks, and no suits."""

from tripeaks.deals import FIRST_WASTE
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.rules import DRAW
from tripeaks.words.cards import place_name, rank_name
from tripeaks.words.catalogue import _, ngettext
from tripeaks.words.formats import number


def caption() -> str:
    return _("For a game in another app")


def situation(notes: Notes) -> str:
    """The question in hand or, with none, what the helper is doing."""
    asked = notes.asked
    if asked is None:
        return _("Thinking…") if notes.game.board else _("You won: the board is clear.")
    if asked < FIRST_WASTE:
        first = _("Copy the other app's cards. Which is the marked one ({place})?")
        message = _("Which card is that ({place})?") if notes.told else first
        return message.format(place=place_name(asked))
    if asked == FIRST_WASTE:
        return _("Which card did the waste start with?")
    if asked == notes.shown[-1] and notes.moves[-1] == DRAW:
        return _("Which card did you draw?")
    return _("Which card was draw number {count}?").format(count=asked - FIRST_WASTE)


def answer_first(notes: Notes) -> str:
    return " ".join([_("Enter this card first."), situation(notes)])


def counsel(notes: Notes, advice: facts.Play | facts.Rewind | facts.Lost) -> str:
    match advice:
        case facts.Play(move, certain):
            if move == DRAW:
                step = _("Draw there, then tap the stock here.")
            else:
                from tripeaks.words.ranks import rank_as  # It comes with the advice.

                card = rank_as("object", notes.rank_at(move))
                # Translators: "there" is the other app. {card} is a direct object: "the king".
                message = _("Take {card} ({place}) there, then tap the marked card here.")
                step = message.format(card=card, place=place_name(move))
            return " ".join([step, _("The win is certain.")]) if certain else step
        case facts.Rewind(moves) if moves == len(notes.moves):
            return _("Restart this deal in the other app. The cards you entered are remembered.")
        case facts.Rewind(moves):
            message = ngettext(
                "Undo {count} move in the other app. The cards you entered are remembered.",
                "Undo {count} moves in the other app. The cards you entered are remembered.",
                moves,
            )
            return message.format(count=moves)
    return _("With the cards you entered this deal is lost: there are no moves that win it.")


def position_name(position: int) -> str:
    if position < FIRST_WASTE:
        return place_name(position)
    message = _("draw number {count}") if position > FIRST_WASTE else _("first waste card")
    return message.format(count=position - FIRST_WASTE)


def wrong_rank(notes: Notes, at: int) -> str:
    message = _("That card ({card}) isn't one rank from the waste card ({waste}).")
    return message.format(card=rank_name(notes.rank_at(at)), waste=rank_name(notes.game.waste.rank))


def rank_is_full(rank: int) -> str:
    message = _("All four of that rank ({card}) are entered. If one is wrong, correct it.")
    return message.format(card=rank_name(rank))


def forgotten() -> str:
    return _("That card is forgotten, and will be asked for when it turns up.")


def moves_dropped(count: int) -> str:
    message = ngettext(
        "The last move no longer holds, and is taken back here. Undo it in the other app too.",
        "The last {count} moves no longer hold, and are taken back here. "
        "Undo them in the other app too.",
        count,
    )
    return message.format(count=count)


def too_long(limit: int) -> str:
    message = _("This game has reached the limit of {limit} entries. Press New game to go on.")
    return message.format(limit=number(limit))

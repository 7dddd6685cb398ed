"""What the helper asks, and says of its goal. It knows ranks, and no suits."""

from tripeaks.game import DRAW, FIRST_WASTE, PEAKS, Aces, Game, Goal
from tripeaks.helper.notes import Notes
from tripeaks.language import _, ngettext, number, numbered_rank, pgettext, rank_name, ranks_name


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
        return message.format(place=PEAKS.place_name(asked))
    if asked == FIRST_WASTE:
        return _("Which card did the waste start with?")
    if asked == notes.shown[-1] and notes.moves[-1] == DRAW:
        return _("Which card did you draw?")
    return _("Which card was draw number {count}?").format(count=asked - FIRST_WASTE)


def position_name(position: int) -> str:
    if position < FIRST_WASTE:
        return PEAKS.place_name(position)
    message = _("draw number {count}") if position > FIRST_WASTE else _("first waste card")
    return message.format(count=position - FIRST_WASTE)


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


def amount(goal: Goal, count: int) -> str:
    if goal.rank is not None:
        return numbered_rank(goal.rank, count)
    if goal.kind == "score":
        return ngettext("{score} point", "{score} points", count).format(score=number(count))
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def goal_line(goal: Goal) -> str:
    if goal.kind == "clear":
        return _("Goal: clear the board")
    if goal.target is not None:
        # Translators: {amount} is such as "3 kings" or "150 points".
        return _("Goal: {amount}").format(amount=amount(goal, goal.target))
    if goal.rank is None:
        return _("Goal: the top score")
    # Translators: {ranks} is "kings" or "aces", with no article.
    return _("Goal: the most {ranks}").format(ranks=ranks_name(goal.rank))


def progress(goal: Goal, game: Game) -> str:
    have, target = goal.progress(game), goal.wanted
    if target is None:
        return amount(goal, have)
    wanted = number(target) if goal.kind == "score" else amount(goal, target)
    # Translators: {wanted} is "3 kings" or a bare number. It is in no case, so a slash may be best.
    return pgettext("progress", "{have} of {wanted}").format(have=number(have), wanted=wanted)


def reached(goal: Goal, game: Game) -> str:
    if goal.kind == "clear":
        return _("You won: the board is clear.")
    most = _("You won with {amount}, the most that this deal allows.")
    # Translators: this and the one before can be worded with a colon before {amount}.
    message = most if goal.target is None else _("You won with {amount}.")
    return message.format(amount=amount(goal, goal.progress(game)))


def out_of_reach(goal: Goal, aces: Aces, most: int | None) -> str:
    """Whatever can be done with strict aces can be done with wrapping ones too."""
    if goal.kind == "clear":
        strict = _("With the cards you entered, no moves win this deal while aces don't wrap.")
        wrap = _("With the cards you entered, no moves win this deal, even with aces wrapping.")
    else:
        strict = _("With the cards you entered, no moves reach the goal while aces don't wrap.")
        wrap = _("With the cards you entered, no moves reach the goal, even with aces wrapping.")
    said = strict if aces == "strict" else wrap
    if most is None or goal.kind == "clear":
        return said
    return " ".join([said, _("The most is {amount}.").format(amount=amount(goal, most))])

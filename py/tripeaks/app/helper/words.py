"""What the helper asks, and says of its goal. It knows ranks, and no suits."""

from tripeaks.app.helper.session import Session
from tripeaks.game import DRAW, FIRST_WASTE, PEAKS, Aces, Game, Goal
from tripeaks.helper.notes import Notes
from tripeaks.language import _, counted, lazy, ngettext, number, pgettext
from tripeaks.language.cards import numbered_rank, rank_name, ranks_name

PROOF = lazy("Every line of moves was tried, however any unknown cards may lie. Check the cards.")


def situation(notes: Notes) -> str:
    """The question in hand or, with none, what the helper is doing."""
    asked = notes.asked
    if asked is None:
        return " ".join([moves_dropped(notes), _("Thinking…")]).strip()
    if asked in notes.doubted:
        return _("Which card should that be ({place})?").format(place=position_name(asked))
    if asked < FIRST_WASTE:
        first = _("Restart the deal in the other app, and copy its cards. Which is this ({place})?")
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
    if notes.corrected and not notes.dropped and notes.asked is None:
        void = _("Only moves confirmed here count. Undo any others.")
        return " ".join([void, landmark(notes.game)])
    dropped = counted(
        "The last move no longer holds. Undo it in the other app.",
        "The last {count} moves no longer hold. Undo them in the other app.",
        notes.dropped,
    )
    return " ".join([dropped, landmark(notes.game)]) if notes.dropped else ""


def landmark(there: Game) -> str:
    """How to know the position to go back to. A run can pass a rank twice, hence the peaks."""
    if not there.moves:
        return _("Go right back to the start.")
    card, left = rank_name(there.waste.rank), len(there.board)
    stop = _("Stop at this waste card: {card}, with {stock} in the stock and {left} on the peaks.")
    return stop.format(card=card, stock=there.stock, left=left)


def amount(goal: Goal, count: int) -> str:
    if goal.rank is not None:
        return numbered_rank(goal.rank, count)
    if goal.kind == "score":
        return ngettext("{score} point", "{score} points", count).format(score=number(count))
    return counted("{count} board", "{count} boards", count)


def goal_line(own: Session) -> str:
    if (goal := own.goal).kind == "clear" and not (own.several and goal.target):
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
    wanted = number(target) if goal.rank is None else amount(goal, target)
    # Translators: {wanted} is "3 kings" or a bare number. It is in no case, so a slash may be best.
    return pgettext("progress", "{have} of {wanted}").format(have=number(have), wanted=wanted)


def reached(own: Session) -> str:
    if own.goal.kind == "clear" and not own.several:
        return _("You won: the board is clear.")
    most = _("You won with {amount}, the most that this deal allows.")
    # Translators: this and the one before can be worded with a colon before {amount}.
    message = most if own.goal.target is None else _("You won with {amount}.")
    return message.format(amount=amount(own.goal, own.total))


def out_of_reach(goal: Goal, aces: Aces, most: int | None) -> str:
    said = [_("With the cards you entered, the goal is out of reach."), scoring_in_use(goal)]
    if most is not None and goal.kind != "clear":
        said.append(_("The most is {amount}.").format(amount=amount(goal, most)))
    return " ".join(filter(None, [*said, _("Aces do not wrap.") * (aces == "strict")]))


def scoring_in_use(goal: Goal) -> str:
    classic, microsoft = _("That is by Classic's scoring."), _("That is by Microsoft's scoring.")
    return "" if goal.kind != "score" else classic if goal.scoring == "classic" else microsoft

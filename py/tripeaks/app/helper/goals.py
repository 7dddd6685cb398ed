"""The helper's goal: what it is, how near it is, and whether it was met."""

from tripeaks.game import Aces, Game, Goal
from tripeaks.language import _, ngettext, number, numbered_rank, pgettext, ranks_name


def amount(goal: Goal, count: int) -> str:
    """
    >>> amount(Goal("K"), 3), amount(Goal("score"), 1200), amount(Goal(), 1)
    ('3 kings', '1,200 points', '1 card')
    """
    if goal.rank is not None:
        return numbered_rank(goal.rank, count)
    if goal.kind == "score":
        return ngettext("{score} point", "{score} points", count).format(score=number(count))
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def line(goal: Goal) -> str:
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

"""Hints and their reasons."""

from math import gcd

from tripeaks import language
from tripeaks.coach.advice import Advice
from tripeaks.coach.reasons import MOST_SPELLED, Reason
from tripeaks.game import DRAW, Move, Seen
from tripeaks.language import _, count_word, ngettext, percent, the_card, the_rank

# A longer run doesn't fit beside its chance on a small phone.
_MOST_SPELLED = 9


def hint_words(seen: Seen, advice: Advice) -> str:
    chance = chance_words(advice.chance, advice.exact)
    # Translators: {chance} is such as "about 62%" or "exactly 1 in 3".
    message = _("{reason} Win chance {chance}.")
    return message.format(reason=advice_words(seen, advice), chance=chance)


def advice_words(seen: Seen, advice: Advice, *, plain: bool = False) -> str:
    reason = (plain_reason if plain else reason_words)(seen, advice.reason)
    if advice.move == DRAW and advice.reason.kind != "only-draw":
        reason = _("Draw. {reason}").format(reason=reason)
    return _("Change of plan. {reason}").format(reason=reason) if advice.changes_plan else reason


def chance_words(chance: float, exact: tuple[int, int] | None) -> str:
    if exact is None:
        return language.estimate(chance)
    wins, orders = exact
    if wins in (0, orders):
        return percent(wins / orders)
    return _("exactly {share}").format(share=_share(wins, orders))


def _share(wins: int, orders: int) -> str:
    if 100 * wins % orders == 0:
        return percent(wins / orders)
    common = gcd(wins, orders)
    return _("{wins} in {games}").format(wins=wins // common, games=orders // common)


def of_move(seen: Seen, move: Move, draw: str, take: str, /, **values: object) -> str:
    """The message for a draw, or the one for a take, with its {card} filled in."""
    if move == DRAW:
        return draw.format(**values)
    return take.format(card=the_card(seen.free[move]), **values)


def briefly(seen: Seen, move: Move, draw: str, take: str, /, **values: object) -> str:
    """The same, with the suit left out if only one free card has that rank."""
    if move != DRAW and [card.rank for card in seen.free.values()].count(seen.free[move].rank) == 1:
        return take.format(card=the_rank(seen.free[move].rank), **values)
    return of_move(seen, move, draw, take, **values)


def plain_reason(seen: Seen, reason: Reason) -> str:  # noqa: C901 - a flat list of cases
    """The same claim or a part of it, in few words and with no odds. The table marks the rest."""
    kind, rival, count, other, _total, run = reason
    match kind:
        case "clears-board" if len(run) > 1:
            words = _("This run clears the board.")
        case "turns-over":
            words = ngettext("Turns over a card.", "Turns over {count} cards.", count)
        case "run-turns-over":
            words = ngettext(
                "This run turns over a card.", "This run turns over {count} cards.", count
            )
        case "longer-run":
            # Translators: {length} is 2 or more, in digits.
            words = _("Starts a run of {length} cards.")
        case "scarce" if not count:
            words = _("It goes on no unseen card, so take it now.")
        case "scarce":
            words = ngettext(
                "It goes on only one unseen card, so take it now.",
                "It goes on only {count} unseen cards, so take it now.",
                count,
            )
        case "next-draw":
            words = _("More draws fit the visible cards than after taking {card}.")
        case "blocks-more":
            words = _("It has more cards waiting behind it than {card}.")
        case "keeps-link" | "keeps-peak" | "last-link":
            words = _("Keeps {card} for later.")
        case "exact-odds" if other:
            draw = _("This is likelier to win than drawing.")
            words = draw if rival == DRAW else _("This is likelier to win than taking {card}.")
        case _:
            return reason_words(seen, reason)
    values = {"count": count_word(count), "length": len(run)}
    return briefly(seen, DRAW if rival is None else rival, words, words, **values)


def reason_words(seen: Seen, reason: Reason) -> str:  # noqa: C901 - a flat list of cases
    """A reason has a message for a rival that is a draw, one for a take, or both."""
    kind, rival, count, other, total, run = reason
    draw, take, ranks = "", "", language.in_order(map(language.rank_name, run))
    values = {"count": count_word(count), "other": count_word(other), "run": ranks}
    match kind:
        case "clears-board" if len(run) > _MOST_SPELLED:
            draw = _("The cards in sight clear the board, this one first.")
        case "clears-board":
            draw = _("Clears the board: {run}.") if len(run) > 1 else _("Clears the board.")
        case "only-take":
            draw = _("The only move left.")
        case "only-draw":
            draw = _("Nothing can be taken, so draw.")
        case "spares-stock":
            draw = _("Takes a card, where drawing would spend the stock.")
        case "turns-over" if not other:
            draw = ngettext(
                "Turns over a card; drawing uncovers none.",
                "Turns over {count} cards; drawing uncovers none.",
                count,
            )
            take = ngettext(
                "Turns over a card; taking {card} turns over none.",
                "Turns over {count} cards; taking {card} turns over none.",
                count,
            )
        case "turns-over":  # A take turns over two cards at most.
            take = _("Turns over two cards; taking {card} turns over one.")
        case "run-turns-over" if rival != DRAW and len(run) > MOST_SPELLED:
            values["count"] = str(len(run))
            # Translators: {count} is 5 or more, in digits.
            take = _("Its run of {count} cards turns over more than any in sight from {card}.")
        case "longer-run" if rival != DRAW and len(run) > MOST_SPELLED:
            values["count"] = str(len(run))
            take = _("Its run of {count} cards is longer than any in sight from {card}.")
        case "run-turns-over":
            # Translators: a hint is about the marked card. {run} is such as "9, 10, jack".
            draw = ngettext(
                "The run {run} turns over a card; drawing uncovers none.",
                "The run {run} turns over {count} cards; drawing uncovers none.",
                count,
            )
            # Translators: {card} comes as a direct object, so reword "from" if that needs it.
            take = _("The run {run} turns over more than any in sight from {card}.")
        case "longer-run":
            draw = _("You can take {run} in a row before drawing.")
            take = _("The run {run} is longer than any in sight from {card}.")
        case "scarce" if not count:
            draw = _("It goes on no unseen card, so take it before drawing.")
            take = _("It goes on no unseen card, against {other} for {card}.")
        case "scarce":
            draw = ngettext(
                "It goes on only one unseen card, so take it before drawing.",
                "It goes on only {count} unseen cards, so take it before drawing.",
                count,
            )
            take = ngettext(
                "It goes on only one unseen card, against {other} for {card}.",
                "It goes on only {count} unseen cards, against {other} for {card}.",
                count,
            )
        case "next-draw":
            values = {"count": str(count), "other": str(other), "unseen": str(total)}
            take = ngettext(
                "{count} of {unseen} possible draws fits a card in sight; "
                "{other} if you take {card}.",
                "{count} of {unseen} possible draws fit a card in sight; "
                "{other} if you take {card}.",
                count,
            )
        case "blocks-more" if not other:
            take = ngettext(
                "It has a card waiting behind it, against none for {card}.",
                "It has {count} cards waiting behind it, against none for {card}.",
                count,
            )
        case "blocks-more":
            # Translators: {count} is two or more.
            take = _("It has {count} cards waiting behind it, against {other} for {card}.")
        case "keeps-peak":
            take = ngettext(
                "Keeps {card}, which covers nothing, as a link to one unseen card.",
                "Keeps {card}, which covers nothing, as a link to {count} unseen cards.",
                count,
            )
        case "last-link":
            take = ngettext(
                "Keeps {card}, the last of its rank, as a link to one unseen card.",
                "Keeps {card}, the last of its rank, as a link to {count} unseen cards.",
                count,
            )
        case "keeps-link":
            take = ngettext(
                "Keeps {card} as a link to one unseen card.",
                "Keeps {card} as a link to {count} unseen cards.",
                count,
            )
        case "close-call":
            draw = _("A close call: drawing looks about as good.")
            take = _("A close call: taking {card} looks about as good.")
        case "odds":
            draw = _("This looks likelier to win than drawing.")
            take = _("This looks likelier to win than taking {card}.")
        case "exact-odds" if not other:
            draw, take = _("Drawing can't win."), _("Taking {card} can't win.")
        case "exact-odds":
            values["share"] = _share(other, total)
            draw = _("Drawing cuts the chance to {share}.")
            take = _("Taking {card} cuts the chance to {share}.")
        case "more-points":
            draw = _("Scores more on average than drawing.")
            take = _("Scores more on average than taking {card}.")
        case "just-as-good":
            draw, take = _("Drawing is just as good."), _("Taking {card} is just as good.")
    return briefly(seen, DRAW if rival is None else rival, draw, take, **values)

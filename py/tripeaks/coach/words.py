"""Hints and their reasons."""

from math import gcd
from typing import TYPE_CHECKING

from tripeaks.coach import facts
from tripeaks.game import DRAW, Move, Seen
from tripeaks.language import (
    _,
    count_word,
    estimate,
    in_order,
    ngettext,
    percent,
    rank_name,
    the_card,
    the_rank,
)

# Naming a move shouldn't have to load the coach.
if TYPE_CHECKING:
    from tripeaks.coach.advice import Advice

# A longer run doesn't fit beside its chance on a small phone.
_MOST_SPELLED = 9


def hint_words(seen: Seen, advice: "Advice") -> str:
    chance = chance_words(advice.chance, advice.exact)
    # Translators: {chance} is such as "about 62%" or "exactly 1 in 3". A hint has little room.
    message = _("{reason} Win chance {chance}.")
    return message.format(reason=advice_words(seen, advice), chance=chance)


def advice_words(seen: Seen, advice: "Advice") -> str:
    reason = reason_words(seen, advice.reason)
    if advice.move == DRAW and advice.reason != facts.OnlyDraw():
        reason = _("Draw. {reason}").format(reason=reason)
    return _("Change of plan. {reason}").format(reason=reason) if advice.changes_plan else reason


def chance_words(chance: float, exact: tuple[int, int] | None) -> str:
    """
    >>> chance_words(1, None), chance_words(1, (6, 6)), chance_words(1 / 3, (2, 6))
    ('probably over 99%', '100%', 'exactly 1 in 3')
    """
    if exact is None:
        return estimate(chance)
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
    if move == DRAW:
        return draw.format(**values)
    return take.format(card=_short_name(seen, move), **values)


def _short_name(seen: Seen, slot: int) -> str:
    card = seen.free[slot]
    alone = sum(other.rank == card.rank for other in seen.free.values()) == 1
    return the_rank(card.rank) if alone else the_card(card)


def reason_words(seen: Seen, reason: facts.Reason) -> str:
    match reason:
        case facts.ClearsBoard(run) if 1 < len(run) <= _MOST_SPELLED:
            return _("Clears the board: {run}.").format(run=_run(run))
        case facts.ClearsBoard(run) if len(run) > 1:
            return _("The cards in sight clear the board, this one first.")
        case facts.ClearsBoard():
            return _("Clears the board.")
        case facts.OnlyTake():
            return _("The only move left.")
        case facts.OnlyDraw():
            return _("Nothing can be taken, so draw.")
        case facts.ByTheOdds() | facts.SurerWin() | facts.MorePoints() | facts.JustAsGood():
            return _odds_words(seen, reason)
        case _:
            return _table_words(seen, reason)


def _table_words(seen: Seen, reason: facts.TableReason) -> str:
    match reason:
        case facts.TurnsOver():
            return _turns_over_words(seen, reason)
        case facts.RunTurnsOver() | facts.LongerRun():
            return _run_words(seen, reason)
        case facts.Scarce():
            return _scarce_words(seen, reason)
        case facts.SparesStock():
            return _("Takes a card, where drawing would spend the stock.")
        case facts.KeepsDrawUseful(rival, useful, rival_useful, unseen):
            return ngettext(
                "{count} of {unseen} possible draws fits a card in sight; "
                "{other} if you take {card}.",
                "{count} of {unseen} possible draws fit a card in sight; "
                "{other} if you take {card}.",
                useful,
            ).format(count=useful, unseen=unseen, other=rival_useful, card=_short_name(seen, rival))
        case facts.BlocksMore():
            return _blocks_words(seen, reason)
        case _:
            return _link_words(seen, reason)


def _run_words(seen: Seen, reason: facts.RunReason) -> str:
    match reason:
        case facts.RunTurnsOver(int(rival), run) if len(run) > facts.MOST_SPELLED:
            # Translators: {count} is 5 or more, in digits.
            message = _("Its run of {count} cards turns over more than any in sight from {card}.")
            return message.format(count=len(run), card=_short_name(seen, rival))
        case facts.LongerRun(int(rival), run) if len(run) > facts.MOST_SPELLED:
            message = _("Its run of {count} cards is longer than any in sight from {card}.")
            return message.format(count=len(run), card=_short_name(seen, rival))
        case facts.RunTurnsOver(rival, run, cards):
            # Translators: a hint is about the marked card. {run} is such as "9, 10, jack".
            draw = ngettext(
                "The run {run} turns over a card; drawing uncovers none.",
                "The run {run} turns over {count} cards; drawing uncovers none.",
                cards,
            )
            # Translators: {card} comes as a direct object, so reword "from" if that needs it.
            take = _("The run {run} turns over more than any in sight from {card}.")
            return briefly(seen, rival, draw, take, run=_run(run), count=count_word(cards))
        case facts.LongerRun(rival, run):
            draw = _("You can take {run} in a row before drawing.")
            take = _("The run {run} is longer than any in sight from {card}.")
            return briefly(seen, rival, draw, take, run=_run(run))


def _blocks_words(seen: Seen, reason: facts.BlocksMore) -> str:
    if reason.rival_cards:
        # Translators: {count} is two or more.
        message = _("It has {count} cards waiting behind it, against {other} for {card}.")
    else:
        message = ngettext(
            "It has a card waiting behind it, against none for {card}.",
            "It has {count} cards waiting behind it, against none for {card}.",
            reason.cards,
        )
    count, other = count_word(reason.cards), count_word(reason.rival_cards)
    return message.format(count=count, other=other, card=_short_name(seen, reason.rival))


def _link_words(seen: Seen, reason: facts.LinkReason) -> str:
    match reason:
        case facts.KeepsPeak():
            message = ngettext(
                "Keeps {card}, which covers nothing, as a link to one unseen card.",
                "Keeps {card}, which covers nothing, as a link to {count} unseen cards.",
                reason.ways,
            )
        case facts.KeepsLastLink():
            message = ngettext(
                "Keeps {card}, the last of its rank, as a link to one unseen card.",
                "Keeps {card}, the last of its rank, as a link to {count} unseen cards.",
                reason.ways,
            )
        case facts.KeepsLink():
            message = ngettext(
                "Keeps {card} as a link to one unseen card.",
                "Keeps {card} as a link to {count} unseen cards.",
                reason.ways,
            )
    return message.format(card=_short_name(seen, reason.rival), count=count_word(reason.ways))


def _turns_over_words(seen: Seen, reason: facts.TurnsOver) -> str:
    draw = ngettext(
        "Turns over a card; drawing uncovers none.",
        "Turns over {count} cards; drawing uncovers none.",
        reason.cards,
    )
    if reason.rival_cards:
        # A take turns over two cards at most.
        take = _("Turns over two cards; taking {card} turns over one.")
    else:
        take = ngettext(
            "Turns over a card; taking {card} turns over none.",
            "Turns over {count} cards; taking {card} turns over none.",
            reason.cards,
        )
    return briefly(seen, reason.rival, draw, take, count=count_word(reason.cards))


def _scarce_words(seen: Seen, reason: facts.Scarce) -> str:
    if reason.ways:
        draw = ngettext(
            "It goes on only one unseen card, so take it before drawing.",
            "It goes on only {count} unseen cards, so take it before drawing.",
            reason.ways,
        )
        take = ngettext(
            "It goes on only one unseen card, against {other} for {card}.",
            "It goes on only {count} unseen cards, against {other} for {card}.",
            reason.ways,
        )
    else:
        draw = _("It goes on no unseen card, so take it before drawing.")
        take = _("It goes on no unseen card, against {other} for {card}.")
    count, other = count_word(reason.ways), count_word(reason.rival_ways or 0)
    return briefly(seen, reason.rival, draw, take, count=count, other=other)


def _odds_words(seen: Seen, reason: facts.OddsReason) -> str:
    share = ""
    match reason:
        case facts.ByTheOdds(close=True):
            draw = _("A close call: drawing looks about as good.")
            take = _("A close call: taking {card} looks about as good.")
        case facts.ByTheOdds():
            draw = _("This looks likelier to win than drawing.")
            take = _("This looks likelier to win than taking {card}.")
        case facts.SurerWin(rival_wins=0):
            draw = _("Drawing can't win.")
            take = _("Taking {card} can't win.")
        case facts.SurerWin(rival_wins=wins, orders=orders):
            share = _share(wins, orders)
            draw = _("Drawing cuts the chance to {share}.")
            take = _("Taking {card} cuts the chance to {share}.")
        case facts.MorePoints():
            draw = _("Scores more on average than drawing.")
            take = _("Scores more on average than taking {card}.")
        case facts.JustAsGood():
            draw = _("Drawing is just as good.")
            take = _("Taking {card} is just as good.")
    return briefly(seen, reason.rival, draw, take, share=share)


def _run(ranks: tuple[int, ...]) -> str:
    return in_order(map(rank_name, ranks))

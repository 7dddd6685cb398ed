"""What went wrong, in a sentence. A `Sentence` is its own."""

from functools import singledispatch
from typing import Protocol

from tripeaks import problems
from tripeaks.cards import DECK
from tripeaks.facts import Fact
from tripeaks.words.cards import the_card
from tripeaks.words.catalogue import _, ngettext
from tripeaks.words.formats import number
from tripeaks.words.sentences import Sentence

# In characters: how much of a wrong text is quoted back.
_QUOTED = 20


class _Error(Protocol):
    """A TriPeaksError, which imports this module for its English."""

    fact: Fact | None


def explain(error: _Error) -> str:
    """The error's sentence in the language in use. One raised with plain text keeps that text."""
    return problem_words(error.fact) if error.fact else str(error)


@singledispatch
def problem_words(problem: Fact) -> str:
    raise NotImplementedError(f"{problem!r} has no sentence")


problem_words.register(Sentence, Sentence.__call__)


@problem_words.register(problems.RuleProblem)
def _rule_words(problem: problems.RuleProblem) -> str:
    match problem:
        case problems.NotAnAcesSetting(given):
            # Translators: wrap, strict and draw are notation, and stay as they are.
            return _("Aces are 'wrap' or 'strict', not {given}.").format(given=given)
        case problems.NotAMove(given):
            return _("A move is a slot from 0 to 27 or 'draw', not {given}.").format(given=given)
        case problems.Blocked(why):
            return {
                "game over": _("The game is over."),
                "empty stock": _("The stock is empty."),
                "gone": _("That card is already gone."),
                "covered": _("That card is still covered."),
            }[why]
        case problems.WrongRank(card, waste):
            return _("{card} doesn't go on {waste}.").format(
                card=the_card(card, "subject"), waste=the_card(waste, "after on")
            )


@problem_words.register(problems.DealProblem)
def _deal_words(problem: problems.DealProblem) -> str:
    match problem:
        case problems.WrongDeckSize(found):
            return ngettext(
                "{found} card was found and {needed} are needed.",
                "{found} cards were found and {needed} are needed.",
                found,
            ).format(found=found, needed=len(DECK))
        case problems.CardTwice(repeated, missing):
            message = _("{repeated} is there more than once, and {missing} is missing.")
            return message.format(repeated=repeated, missing=missing)
        case problems.WrongCodeLength(found, needed):
            message = _("A deal's code has {needed} characters, not {found}.")
            return message.format(needed=needed, found=found)
        case problems.NotACardCode(place, text):
            message = _("Card {place} of the code, “{text}”, is not a card.")
            return message.format(place=place, text=text)
        case problems.NumberOutOfRange(last):
            return _("Deal numbers run from 1 to {last}.").format(last=number(last))
        case problems.NotADealNumber(text, last):
            if text.strip():
                message = _("“{text}” is no deal number: they run from 1 to {last}.")
            else:
                message = _("There is no deal number: they run from 1 to {last}.")
            return message.format(text=text[:_QUOTED], last=number(last))


@problem_words.register(problems.LinkProblem)
def _link_words(problem: problems.LinkProblem) -> str:
    match problem:
        case problems.LinkTooLong(limit):
            return _("It is over the limit of {limit} characters.").format(limit=number(limit))
        case problems.UnknownLink(start):
            # Translators: about a link. deal, cards and daily are its words, and stay as they are.
            message = _("It starts with “{start}”, and not with deal, cards or daily.")
            return message.format(start=start[:_QUOTED])
        case problems.UnknownAces(text):
            # Translators: wrap and strict are a link's words, and stay as they are.
            return _("Aces can be wrap or strict, not “{text}”.").format(text=text[:_QUOTED])
        case problems.NotADate(text):
            return _("“{text}” is not a date such as 2026-12-25.").format(text=text[:_QUOTED])
        case problems.DayTooEarly(year):
            return _("There is no Daily before {year}.").format(year=year)

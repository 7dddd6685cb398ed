"""What is said of a player's skill. All of it is an estimate, and is worded as one."""

from math import ceil

from tripeaks.language import _, counted, lazy, percent
from tripeaks.review.findings import Review, did_the_best_possible
from tripeaks.review.skill import Assessment, Habit, TooFew

_HABITS = {
    "draws early": lazy("Your costliest habit seems to be drawing with a take on offer."),
    "turns over fewer": lazy("Your costliest habit seems to be turning over too few cards."),
    "shorter run": lazy("Your costliest habit seems to be choosing the shorter run."),
    "takes too soon": lazy("Your costliest habit seems to be taking a card best left."),
}


def sentences(fact: Assessment | TooFew) -> list[str]:
    """The first stands alone, and the rest are its details."""
    if isinstance(fact, TooFew):
        wanted = counted(
            "Finish {count} more game without help for an estimate of your skill.",
            "Finish {count} more games without help for an estimate of your skill.",
            fact.more,
        )
        return [wanted]
    level = _("You play like someone who wins roughly {share} of deals.")
    said = [level.format(share=_share(fact.mean)), _margin(fact), _luck(fact)]
    return [*said, _habit(fact.habit, fact.habit_cost)] if fact.habit else said


def game_words(review: Review, skill: float | None) -> str:
    """The estimate goes by the cards in sight, so it gives way to what the game has proved."""
    if skill is None or did_the_best_possible(review):
        return ""
    if skill < 0.05 and review.verdict == "won":
        return _("You took big risks, going by the cards in sight, and they paid off.")
    if skill < 0.05:
        return _("Play like this seldom wins, as far as one game can show.")
    message = _("Play like this wins very roughly {share} of deals.")
    return message.format(share=_share(round(20 * skill) / 20))


def _share(share: float) -> str:
    """An estimate is never 0% or 100%."""
    return percent(min(0.999, max(0.001, share)))


def _margin(fact: Assessment) -> str:
    # Translators: {margin} is a bare number of percentage points.
    message = _("That is give or take {margin} in 100. The coach wins {coach}.")
    margin = ceil(round(100 * fact.margin, 6))
    return message.format(margin=margin, coach=percent(fact.coach))


def _luck(fact: Assessment) -> str:
    # Translators: in these three, {wins} and {count} are games, and {count} is 10 or more.
    lucky = _("You seem lucky: you won {wins} of {count}, and such play wins about {expected}.")
    unlucky = _("You seem unlucky: you won {wins} of {count}, and such play wins about {expected}.")
    neither = _("No clear luck either way: you won {wins} of {count}.")
    message = lucky if fact.luck > 0 else unlucky if fact.luck < 0 else neither
    return message.format(wins=fact.wins, count=fact.games, expected=round(fact.expected))


def _habit(habit: Habit, cost: float) -> str:
    wins = round(100 * cost)
    costs = counted(
        "It costs about {count} win in 100.", "It costs about {count} wins in 100.", wins
    )
    return f"{_HABITS[habit]()} {costs}"

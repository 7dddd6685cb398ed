"""What the helper advises: a plan, a rewind, or that the goal is out of reach."""

from itertools import groupby
from typing import NamedTuple

from tripeaks.app.helper.words import landmark, moves_dropped, out_of_reach
from tripeaks.game import DRAW, FIRST_WASTE, PEAKS, Goal, Move, rewound
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.language import _, in_order, ngettext, the_rank

# A small screen shows only the first few steps.
_ALWAYS_IN_VIEW = 3


class Step(NamedTuple):
    """A take, or all the draws in a row."""

    move: Move
    # How many of the plan's moves have been played after it.
    played: int
    text: str
    spoken: str


def steps_of(notes: Notes, plan: tuple[Move, ...]) -> list[Step]:
    steps, played = [], 0
    for move, alike in groupby(plan):
        played += (count := len(list(alike)))
        if move == DRAW:
            # Translators: a step of a list that the player follows in another app.
            message = ngettext("Draw {count} card", "Draw {count} cards", count)
            text = spoken = message.format(count=count) if count > 1 else _("Draw")
        else:
            card = the_rank(notes.rank_at(move))
            # Translators: {card} is a direct object: "the king".
            text = _("Take {card}").format(card=card)
            spoken = _("Take {card} ({place})").format(card=card, place=PEAKS.place_name(move))
        steps.append(Step(move, played, text, spoken))
    return steps


def counsel(notes: Notes, goal: Goal, advice: facts.Advice) -> str:
    match advice:
        case facts.Follow(certain, plan, asks):
            sure = _("The win is certain.") if goal.kind == "clear" else _("The goal is certain.")
            count = len(list(groupby(plan)))
            length = ngettext("{count} step in all.", "{count} steps in all.", count)
            length = length.format(count=count) * (count > _ALWAYS_IN_VIEW)
            said = moves_dropped(notes), _what_to_do(asks), length, sure * certain
            return " ".join(filter(None, said))
        case facts.Rewind(moves) if moves == len(notes.moves):
            return _("Restart this deal in the other app. The cards you entered are remembered.")
        case facts.Rewind(moves):
            count = moves + notes.dropped
            message = ngettext(
                "Undo {count} move in the other app.", "Undo {count} moves in the other app.", count
            )
            there = rewound(notes.game, len(notes.moves) - moves)
            return " ".join([message.format(count=count), landmark(there)])
        case facts.Lost(most):
            return out_of_reach(goal, notes.game.aces, most)
        case facts.Reached():
            return ""


def _what_to_do(asks: int | None) -> str:
    if asks is None:
        return _("Play this in the other app.")
    if asks < FIRST_WASTE:
        return _("Play this in the other app, then enter the card at the “?”.")
    return _("Play this in the other app, then enter the last card drawn.")


def spoken_advice(notes: Notes, goal: Goal, advice: facts.Advice) -> str:
    if not isinstance(advice, facts.Follow):
        return counsel(notes, goal, advice)
    steps = in_order(step.spoken for step in steps_of(notes, advice.plan))
    if advice.asks is None or advice.asks >= FIRST_WASTE:
        return f"{counsel(notes, goal, advice)} {steps}."
    asked = _("Which card is that ({place})?").format(place=PEAKS.place_name(advice.asks))
    return f"{counsel(notes, goal, advice)} {steps}. {asked}"

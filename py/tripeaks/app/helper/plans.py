"""What the helper advises: a plan, a rewind, or that the goal is out of reach."""

from itertools import groupby
from typing import NamedTuple

from tripeaks.app.helper.words import landmark, moves_dropped, out_of_reach, scoring_in_use
from tripeaks.game import DRAW, FIRST_WASTE, PEAKS, Goal, Move, rewound
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.language import _, counted, in_order, the_rank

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
            draws = counted("Draw {count} card", "Draw {count} cards", count)
            text = spoken = draws if count > 1 else _("Draw")
        else:
            card = the_rank(notes.rank_at(move))
            # Translators: {card} is a direct object: "the king".
            text = _("Take {card}").format(card=card)
            spoken = _("Take {card} ({place})").format(card=card, place=PEAKS.place_name(move))
        steps.append(Step(move, played, text, spoken))
    return steps


def counsel(notes: Notes, goal: Goal, advice: facts.Advice) -> str:
    match advice:
        case facts.Follow(aim="stock"):
            return _("Draw through the stock in the other app, enter its cards, then restart.")
        case facts.Follow(certain, plan, _asks, aim):
            sure = _("The win is certain.") if goal.kind == "clear" else _("The goal is certain.")
            count = len(list(groupby(plan)))
            length = counted("{count} step in all.", "{count} steps in all.", count)
            said = [_aim_words(aim), moves_dropped(notes), _what_to_do(notes, advice)]
            said += length * (count > _ALWAYS_IN_VIEW), sure * (certain and aim in (None, "target"))
        case facts.Rewind(moves, aim):
            said = [_aim_words(aim), *_going_back(notes, moves)]
        case facts.Lost(most):
            said = [out_of_reach(goal, notes.game.aces, most)]
        case facts.Done() if notes.game.board:
            said = [_("This deal has no more to give."), scoring_in_use(goal)]
        case _:
            said = [_("The board is clear.")]
    return " ".join(filter(None, said))


def _aim_words(aim: facts.Aim | None) -> str:
    target, clear, most = _("Aim: the target."), _("Aim: a clear board."), _("Aim: earn the most.")
    return {"target": target, "clear": clear, "most": most}.get(aim or "", "")


def _going_back(notes: Notes, moves: int) -> list[str]:
    if moves == len(notes.moves):
        return [_("Restart this deal in the other app. The cards you entered are remembered.")]
    count, there = moves + notes.dropped, rewound(notes.game, len(notes.moves) - moves)
    undo = counted(
        "Undo {count} move in the other app.", "Undo {count} moves in the other app.", count
    )
    return [undo, landmark(there), _("If undo costs or is missing, restart.")]


def turned_by(notes: Notes, plan: tuple[Move, ...]) -> list[int]:
    """The unknown cards that it turns over, which one look at the other app can take in."""
    return sorted({*PEAKS.free_slots(notes.game.board.difference(plan))} - notes.known)


def _what_to_do(notes: Notes, plan: facts.Follow) -> str:
    if plan.asks is None:
        return _("Play this in the other app.")
    if plan.asks >= FIRST_WASTE:
        return _("Play this in the other app, then enter the last card drawn.")
    both = _("Play this in the other app, then enter both “?” cards, the left one first.")
    one = _("Play this in the other app, then enter the card at the “?”.")
    return both if turned_by(notes, plan.plan)[1:] else one


def spoken_advice(notes: Notes, goal: Goal, advice: facts.Advice) -> str:
    if not isinstance(advice, facts.Follow):
        return counsel(notes, goal, advice)
    steps = in_order(step.spoken for step in steps_of(notes, advice.plan))
    if advice.asks is None or advice.asks >= FIRST_WASTE:
        return f"{counsel(notes, goal, advice)} {steps}."
    asked = _("Which card is that ({place})?").format(place=PEAKS.place_name(advice.asks))
    return f"{counsel(notes, goal, advice)} {steps}. {asked}"

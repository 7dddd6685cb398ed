"""The helper's table: ranks without suits, the card that it asks about, its pad and its advice."""

from tripeaks.app.modes import HelperGame
from tripeaks.app.state import State
from tripeaks.app.storage.games import LAST_TARGET
from tripeaks.app.view.position import cards_view, move_element
from tripeaks.app.view.screen import Elements, View, command
from tripeaks.app.words import goals, plans
from tripeaks.app.words import helper as words
from tripeaks.app.words.table import Mark
from tripeaks.game import DRAW, KINDS, RANK_LETTERS, SLOTS, Goal, Move
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.language import cache_words, rank_name


def remark(state: State, play: HelperGame) -> str:
    advice, notes = state.found.advice, play.notes
    # A rewind has no mark on the table, so nothing may hide its words.
    if state.said.rebuff and not isinstance(advice, facts.Rewind):
        return state.said.rebuff()
    if play.over:
        return ""
    return plans.counsel(notes, play.goal, advice) if advice else words.situation(notes)


def helper_view(state: State, play: HelperGame) -> View:
    notes, game, advice, asked = play.notes, play.game, state.found.advice, play.asked
    plan = advice if isinstance(advice, facts.Follow) else None
    marks: dict[Move | None, Mark] = {plan.plan[0]: "hint"} if plan else {}
    if asked is not None:
        marks[asked if asked in SLOTS else None] = "asked"
    back = advice.moves if isinstance(advice, facts.Rewind) else None
    # The pad stays through a short think, or it would flicker at every card.
    thinking = (
        not (advice or play.over) and asked is None and len(notes.known) < len(game.deal.cards)
    )
    can_answer = asked is not None or (plan is not None and plan.asks is not None)
    of_plan = (len(notes.log), len(plan.plan)) if plan else None
    controls: Elements = {
        "score": {"text": game.score},
        "run": {"hidden": True},
        "pad": {
            "hidden": not (can_answer or thinking),
            "data-waiting": thinking,
            "rows": _pad(frozenset(notes.full_ranks), of_plan),
        },
        "rewind": {"hidden": not back, "data-moves": back},
        "restarted": {"hidden": back in (None, len(notes.moves))},
        "take-back": {"aria-disabled": None if len(notes.log) > 1 else "true"},
        "told": {"rows": [_card_row(at, notes.rank_at(at)) for at in reversed(notes.told)]},
        "none-told": {"hidden": bool(notes.told)},
    }
    faces = {at: notes.rank_at(at) for at in notes.known}
    cards = cards_view(game, faces, faces.get(game.deal.cards.index(game.waste)), marks)
    return [*cards, controls, _plan_view(notes, plan), _goal_view(play, state.said.bad_target)]


def _plan_view(notes: Notes, plan: facts.Follow | None) -> Elements:
    moves, asks = (plan.plan, plan.asks) if plan else ((), None)
    steps = plans.steps_of(notes, moves)
    numbers: dict[Move | None, str] = {asks: "?"}
    for count, step in enumerate(steps, 1):
        numbers.setdefault(step.move, str(count))
    rows = [
        {
            "step": {
                "text": step.text,
                "aria-label": plans.played_up_to(step),
                "data-draws": step.move == DRAW,
                "data-command": command("follow_plan", entries=len(notes.log), moves=step.played),
            }
        }
        for step in steps
    ]
    every: list[Move] = [*SLOTS, DRAW]
    return {
        # The stock has room only for its next step.
        **{move_element(at): {"data-step": numbers.get(at)} for at in every},
        "plan": {
            "hidden": not plan,
            "rows": rows,
            "data-moves": " ".join(map(str, moves)) or None,
            "data-asks": None if asks is None else asks if asks in SLOTS else "waste",
        },
        "plan-done": {
            "hidden": not plan or asks is not None,
            "data-command": command("follow_plan", entries=len(notes.log), moves=len(moves)),
        },
    }


def _goal_view(play: HelperGame, bad_target: bool) -> Elements:
    goal, target = play.goal, "" if play.goal.target is None else str(play.goal.target)
    view: Elements = {
        "goal-line": {"text": goals.line(goal)},
        "towards": {"text": goals.progress(goal, play.game)},
        "goal": {"rows": _goal_choices(), "value": goal.kind},
        "scoring": {"value": goal.scoring},
        "scoring-choice": {"hidden": goal.kind != "score"},
        "target": {} if bad_target else {"value": target},
        "target-choice": {"hidden": goal.kind == "clear"},
        "target-error": {"text": goals.bad_target(LAST_TARGET) if bad_target else ""},
    }
    if play.over:
        view["ending-title"] = {"text": goals.title(goal)}
        view["ending-detail"] = {"text": goals.reached(goal, play.game)}
    return view


@cache_words(1)
def _goal_choices() -> list[Elements]:
    return [{"kind": {"value": kind, "text": goals.choice(Goal(kind))}} for kind in KINDS]


@cache_words(1)
def _pad(full: frozenset[int], of_plan: tuple[int, int] | None) -> list[Elements]:
    """Each plan has commands of its own, so a double tap can't confirm two."""

    def does(rank: int) -> str:
        if not of_plan:
            return command("tell_rank", rank=rank)
        return command("follow_plan", entries=of_plan[0], moves=of_plan[1], rank=rank)

    return [
        {
            "rank": {
                "text": letter.replace("T", "10"),
                "aria-label": rank_name(rank),
                "aria-disabled": "true" if rank in full else None,
                "data-rank": letter,
                "data-command": does(rank),
            }
        }
        for rank, letter in enumerate(RANK_LETTERS)
    ]


@cache_words(64)
def _card_row(position: int, rank: int) -> Elements:
    does = command("forget_card", position=position)
    return {
        "card": {"data-command": does},
        "place": {"text": words.position_name(position)},
        "rank": {"text": rank_name(rank)},
    }

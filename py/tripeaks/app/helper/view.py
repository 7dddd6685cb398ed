"""The helper's table: ranks without suits, the card that it asks about, its pad and its advice."""

from tripeaks.app.core import Elements, Said, Scene, State, View, does
from tripeaks.app.helper import plans, words
from tripeaks.app.helper.session import Session
from tripeaks.app.table.position import Mark, cards_view, move_element, refuge, small_face
from tripeaks.game import DECK, DRAW, KINDS, RANK_LETTERS, RANKS, SLOTS, Move
from tripeaks.helper import facts
from tripeaks.helper.notes import Notes
from tripeaks.language import _, cache_words, rank_name, ranks_name


def helper_scene(state: State, own: Session) -> Scene:
    advice, notes = state.found.answer, own.notes
    # A rewind has no mark on the table, so nothing may hide its words.
    if state.remark and not isinstance(advice, facts.Rewind):
        note = state.remark
    elif own.over:
        note = ""
    else:
        note = plans.counsel(notes, own.goal, advice) if advice else words.situation(notes)
    # Its goal may be met with cards left, or not with none.
    progress = "won" if own.over else "lost" if isinstance(advice, facts.Lost) else "playing"
    offers_more = isinstance(advice, facts.Rewind | facts.Done)
    parts = {
        "sides options helper-tools": True,
        "earned" if own.several else "towards-goal": True,
        "ending": own.over,
        "explain": progress == "lost" and not state.remark,
        "wrap": progress == "lost" and notes.game.aces == "strict",
        "carry-on": isinstance(advice, facts.Done),
        "next-deal": own.several and notes.told,
        "whole-stock": own.is_at_start,
        "paste": notes.is_blank,
        "started-over-entry": notes.moves,
        "started-over": notes.moves and not (own.over or offers_more),
    }
    shown, busy = " ".join(filter(parts.get, parts)), "follow up" in state.jobs
    asked = "" if own.asked is None else f"slot-{own.asked}" if own.asked in SLOTS else "waste"
    kept = f"{asked or 'sides'} pad"
    return Scene(_view(state, own), progress, refuge(state.play), shown, note, busy, kept)


def _view(state: State, own: Session) -> View:
    notes, game, advice, asked = own.notes, own.notes.game, state.found.answer, own.asked
    plan = advice if isinstance(advice, facts.Follow) else None
    marks: dict[Move | None, Mark] = {plan.plan[0]: "hint"} if plan else {}
    if asked is not None:
        marks[asked if asked in SLOTS else None] = "asked"
    back = advice.moves if isinstance(advice, facts.Rewind) else None
    # The pad stays through a short think, or it would flicker at every card.
    thinking = not (advice or own.over) and asked is None and len(notes.known) < len(DECK)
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
    return [*cards, controls, _plan_view(notes, plan), _goal_view(own, state.said)]


def _plan_view(notes: Notes, plan: facts.Follow | None) -> Elements:
    moves, asks = (plan.plan, plan.asks) if plan else ((), None)
    steps = plans.steps_of(notes, moves)
    numbers = dict[Move, str]((slot, "?") for slot in plans.turned_by(notes, moves) if plan)
    for count, step in enumerate(steps, 1):
        numbers.setdefault(step.move, str(count))
    rows = [{"step": _step_view(step, len(notes.log))} for step in steps]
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
            "data-command": does("follow_plan", entries=len(notes.log), moves=len(moves)),
        },
    }


def _step_view(step: plans.Step, entries: int) -> dict[str, object]:
    name = _("{step}: I have played up to here").format(step=step.spoken)
    look = {"text": step.text, "aria-label": name, "data-draws": step.move == DRAW}
    return {**look, "data-command": does("follow_plan", entries=entries, moves=step.played)}


def _goal_view(own: Session, said: Said) -> Elements:
    goal = own.goal
    view: Elements = {
        "goal-line": {"text": words.goal_line(own)},
        "towards": {"text": words.progress(goal, own.notes.game)},
        "so-far": {"text": own.total},
        "goal": {"rows": _goal_choices(), "value": goal.kind},
        "scoring": {"value": goal.scoring},
        "scoring-choice": {"hidden": goal.kind != "score"},
        "several": {"checked": own.several},
        "target": {"value": "" if goal.target is None else str(goal.target)},
        "target-choice": {"hidden": goal.kind == "clear" and not own.several},
        "brought": {"value": str(own.head_start or "")},
        "brought-choice": {"hidden": not own.several},
        "target-error": {"text": said.rebuff() if said.field and said.rebuff else ""},
    }
    view.pop(said.field, None)  # It keeps what was typed, to be mended.
    if own.over:
        title = _("You won!") if goal.kind == "clear" else _("Goal reached!")
        view["ending-title"] = {"text": title}
        view["ending-detail"] = {"text": words.reached(own)}
    return view


@cache_words(1)
def _goal_choices() -> list[Elements]:
    names = [_("Clear the board"), _("Earn a score")]
    names += (_("Take {ranks}").format(ranks=ranks_name(rank)) for rank in RANKS)
    return [{"kind": {"value": it, "text": name}} for it, name in zip(KINDS, names, strict=True)]


@cache_words(1)
def _pad(full: frozenset[int], of_plan: tuple[int, int] | None) -> list[Elements]:
    """Each plan has commands of its own, so a double tap can't confirm two."""

    def key(rank: int) -> dict[str, object]:
        sent = does("tell_rank", rank=rank)
        if of_plan:
            sent = does("follow_plan", entries=of_plan[0], moves=of_plan[1], rank=rank)
        look = {"text": small_face(rank), "aria-label": rank_name(rank), "data-command": sent}
        disabled = "true" if rank in full else None
        return {**look, "data-rank": RANK_LETTERS[rank], "aria-disabled": disabled}

    return [{"rank": key(rank)} for rank in RANKS]


@cache_words(64)
def _card_row(position: int, rank: int) -> Elements:
    return {
        "card": {"data-command": does("forget_card", position=position)},
        "place": {"text": words.position_name(position)},
        "rank": {"text": rank_name(rank)},
    }

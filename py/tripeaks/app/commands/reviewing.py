"""Commands of the review. It only reads, so leaving it at any moment is safe."""

from copy import copy
from functools import partial
from typing import TYPE_CHECKING

from tripeaks.app.commands import table
from tripeaks.app.commands.hints import can_win
from tripeaks.app.commands.late_code import COACH, SOLVER
from tripeaks.app.commands.playing import shown_move
from tripeaks.app.commands.upkeep import notify
from tripeaks.app.effects import Focus, Open, Say, Tick
from tripeaks.app.modes import Play
from tripeaks.app.state import Job, Outcome, Reviewing, State
from tripeaks.app.storage.results import result_record
from tripeaks.app.storage.store import Store
from tripeaks.rules import positions_of, rewound
from tripeaks.steps import loading
from tripeaks.words import notices, speech

if TYPE_CHECKING:
    from tripeaks.review.findings import Review

_MS_PER_MOVE = 450


def review(state: State, store: Store, result: str | None = None, move: int = 0) -> Outcome:
    """Review the finished game on the table, or that of a result, from before `move` if given."""
    stored = store.load(result_record(result)) if result else None
    play = (stored.kept_game() if stored else None) if result else state.play
    if play is None:
        return notify(Outcome(state, Open(None)), notices.moves_not_kept)
    if not play.over or play.mode.advises:
        return Outcome(state)
    return Outcome(table.working(state, _fill_in(play, move), lambda: ""), Open(None))


def _fill_in(play: Play, move: int) -> Job:
    yield from loading(*SOLVER, *COACH, "coach.reasons", "review.findings", "review.skill")
    yield from loading("words.coach", "words.review", "words.skill", "app.view.review")
    from tripeaks.review.findings import Review
    from tripeaks.review.skill import rate_steps
    from tripeaks.words.review import summary

    findings, known = Review(play.game), None
    opened = Reviewing(play, copy(findings), positions_of(play.game), len(play.game.moves))
    if 0 < move <= opened.at:
        opened = opened._replace(at=move - 1, steered=True)
    yield lambda state, _: Outcome(state._replace(review=opened), Focus("review"))
    for _ in findings.fill_in():
        news = known != (known := (findings.verdict, findings.chances, findings.solution))
        yield partial(_with_findings, copy(findings)) if news else None
    skill = (yield from rate_steps(play.game)).skill

    def complete(state: State, store: Store) -> Outcome:
        state = state._replace(review=state.review and state.review._replace(skill=skill))
        return _with_findings(findings, state, store).then(Say(summary(findings)))

    return complete


def _with_findings(findings: "Review", state: State, store: Store) -> Outcome:
    shown = state.review
    if shown and findings.verdict and not shown.steered:
        shown = shown._replace(at=(findings.turning_point or 1) - 1)
    return Outcome(state._replace(review=shown and shown._replace(findings=findings)))


def close_review(state: State, store: Store) -> Outcome:
    words = Say(speech.review_closed()), table.spoken(state.play)
    return Outcome(table.cleared(state), *words)


def step(state: State, store: Store, by: int) -> Outcome:
    from tripeaks.words.review import caption  # It comes with the review.

    if not (before := state.review):
        return Outcome(state)
    shown = before._replace(steered=True, rolling=False)
    if shown.line:
        shown = shown._replace(line_at=max(0, min(shown.line_at + by, len(shown.line) - 1)))
    else:
        shown = shown._replace(at=max(0, min(shown.at + by, len(shown.positions) - 1)))
    one_on = len(shown.position.moves) == len(before.position.moves) + 1
    effects = shown_move(state, shown.position) if one_on else []
    words = caption(shown.findings, shown.position, len(shown.line))
    return Outcome(state._replace(review=shown, rebuff=None), *effects, Say(words))


def go_to(state: State, store: Store, value: int | str) -> Outcome:
    shown = state.review and state.review._replace(line=(), at=int(value))
    if shown and not 0 <= shown.at < len(shown.positions):
        return Outcome(state)
    return step(state._replace(review=shown), store, 0)


def watch(state: State, store: Store) -> Outcome:
    """Play the best line out, or go back from it to the player's own game."""
    shown = state.review
    if shown and shown.line:
        return go_to(state, store, shown.at)
    if not (shown and (solution := shown.findings.solution) and solution.moves):
        return Outcome(state)
    line = positions_of(shown.positions[0].play(*solution.moves))
    state = state._replace(review=shown._replace(line=line, line_at=0, rolling=True))
    return Outcome(state, table.DEALING, Say(speech.best_line()), Tick(2 * _MS_PER_MOVE))


def tick(state: State, store: Store) -> Outcome:
    if not (state.review and state.review.rolling):
        return Outcome(state)
    outcome = step(state, store, 1)
    shown = outcome.state.review
    if shown and shown.line_at < len(shown.line) - 1:
        return outcome.then(Tick(_MS_PER_MOVE), review=shown._replace(rolling=True))
    return outcome


def retry(state: State, store: Store) -> Outcome:
    """Practise from the position shown or, where that is the very end, from the start."""
    if not (shown := state.review):
        return Outcome(state)
    game = shown.position if shown.position.state == "playing" else rewound(shown.position, 0)
    outcome = table.begin_visit(state, store, table.second_go(store, game, shown.play.number))
    if shown.can_be_won is not False or outcome.state.play.id == state.play.id:
        return outcome
    # That says so, and offers the way back to a position that can be.
    return Outcome(can_win(outcome.state, store).state, *outcome.effects)

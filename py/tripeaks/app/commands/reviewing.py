"""Commands of the review. It only reads, so leaving it at any moment is safe."""

from copy import copy
from functools import partial
from typing import TYPE_CHECKING

from tripeaks.app.commands import COACH, SOLVER, drilling, table
from tripeaks.app.commands.hints import can_win
from tripeaks.app.commands.listing import refresh
from tripeaks.app.commands.playing import shown_move
from tripeaks.app.modes import PRACTICE, Play
from tripeaks.app.state import Job, Reviewing, Said, State, Statistics
from tripeaks.app.storage.results import result_record
from tripeaks.app.storage.store import Store
from tripeaks.app.words import notices, speech
from tripeaks.game import loading, positions_of, rewound

if TYPE_CHECKING:
    from tripeaks.review.findings import Review

_MS_PER_MOVE = 450


def review(state: State, store: Store, result: str | None = None) -> State:
    """Review the finished game on the table, or that of a result in Statistics."""
    stored = store.load(result_record(result)) if result else None
    play = stored.replay() if stored else None if result else state.play
    if play is None:
        return state.then(open="").notifying(notices.moves_not_kept)
    if not (isinstance(play, Play) and play.over):
        return state
    origin = state.panel if result and isinstance(state.panel, Statistics) else None
    return table.cleared(state).with_job("review", _fill_in(play, origin)).then(open="")


def _fill_in(play: Play, origin: Statistics | None) -> Job:
    yield from loading(*SOLVER, *COACH, "coach.reasons", "review.findings", "review.skill")
    yield from loading("coach.words", "app.words.drill", "review.words", "review.skill_words")
    yield from loading("app.view.review")
    from tripeaks.review.findings import Review
    from tripeaks.review.skill import rate_steps
    from tripeaks.review.words import summary

    findings, known, end = Review(play.game), None, len(play.game.moves)
    opened = Reviewing(play, copy(findings), positions_of(play.game), end, origin=origin)
    yield lambda state, _: state._replace(review=opened).then(focus="review")
    for _ in findings.fill_in():
        news = known != (known := (findings.verdict, findings.chances, findings.solution))
        yield partial(_with_findings, copy(findings), None) if news else None
    yield partial(_with_findings, findings, None)
    yield lambda state, _: state if state.drill else state.saying(summary(findings))
    return partial(_with_findings, findings, (yield from rate_steps(play.game)).skill)


def _with_findings(findings: "Review", skill: float | None, state: State, store: Store) -> State:
    shown = state.review
    if shown and findings.verdict and not shown.steered:
        shown = shown._replace(at=(findings.turning_point or 1) - 1)
    return state._replace(review=shown and shown._replace(findings=findings, skill=skill))


def close_review(state: State, store: Store) -> State:
    """Go back one step: from the drill to its review, and from either to where it was opened."""
    asked, shown = state.drill, state.review
    if asked and shown:
        state = state.without_job("table")._replace(drill=None)
        return go_to(state, store, asked.slip.move - 1).then(focus="review")
    origin = (asked and asked.origin) or (shown and shown.origin)
    state = table.cleared(state).saying(speech.review_closed(), table.spoken(state.play))
    if not origin:
        return state
    return refresh(state._replace(panel=origin), store, "statistics").then(open="statistics")


def reveal(state: State, store: Store) -> State:
    """Show me: the drill's answer or, in the review, the costliest slip's and every other's."""
    if state.drill:
        return drilling.show_answer(state, state.drill)
    if not (shown := state.review):
        return state
    from tripeaks.review.findings import costliest_first  # It comes with the review.

    slips = [slip.move for slip in costliest_first(shown.findings)]
    state = state._replace(review=shown._replace(told=frozenset(slips)))
    return go_to(state, store, slips[0] - 1) if slips else state


def next_slip(state: State, store: Store) -> State:
    if not (asked := state.drill):
        return state
    last = asked.at + 1 == len(asked.slips)
    return close_review(state, store) if last else drilling.ask_next(state, asked)


def step(state: State, store: Store, by: int) -> State:
    from tripeaks.review.words import caption  # It comes with the review.

    if not (before := state.review) or state.drill:
        return state
    at = max(0, min(before.at + by, len(before.positions) - 1))
    shown = before._replace(at=at, steered=True, rolling=False)
    state = shown_move(state, shown.positions[at]) if at == before.at + 1 else state
    words = caption(shown.findings, shown.positions[at], shown.best_line, secret=shown.is_secret)
    return state._replace(review=shown, said=Said()).saying(words)


def go_to(state: State, store: Store, value: int | str) -> State:
    if shown := state.review:
        own = shown.positions if shown.back is None else positions_of(shown.play.game)
        state = state._replace(review=shown._replace(positions=own, at=int(value), back=None))
    return step(state, store, 0)


def watch(state: State, store: Store) -> State:
    """Play the best line out, or go back from it to the player's own game."""
    shown = state.review
    if shown and shown.back is not None:
        return go_to(state, store, shown.back)
    if not (shown and (solution := shown.findings.solution) and solution.moves):
        return state
    line = positions_of(shown.positions[0].play(*solution.moves))
    shown = shown._replace(positions=line, at=0, back=shown.at, steered=True, rolling=True)
    state = state._replace(review=shown).moving("deal")
    return state.saying(speech.best_line()).then(later=("tick", 2 * _MS_PER_MOVE))


def play_on(state: State, store: Store) -> State:
    """With the best line, from where it was paused."""
    if not (state.review and state.review.paused):
        return state
    state = state._replace(review=state.review._replace(rolling=True)).then(focus="review")
    return tick(state, store)


def tick(state: State, store: Store) -> State:
    if not (state.review and state.review.rolling):
        return state
    state = step(state, store, 1)
    if (shown := state.review) and shown.at < len(shown.positions) - 1:
        return state._replace(review=shown._replace(rolling=True)).then(
            later=("tick", _MS_PER_MOVE)
        )
    return state


def retry(state: State, store: Store) -> State:
    """A second go: from the position that the review shows or, after the end, from the start."""
    shown = state.review
    play, game = (shown.play, shown.positions[shown.at]) if shown else (state.play, state.play.game)
    if not (isinstance(play, Play) and play.over):
        return state
    game = game if game.state == "playing" else rewound(game, 0)
    again = PRACTICE.go(game, play.number, table.entropy(store))
    state = table.put(state, store, again._replace(wanted=True, chosen=True, counts=False), "visit")
    # That says so, and offers the way back to a position that can be.
    hopeless = shown and shown.can_be_won is False and state.play.id == again.id
    return can_win(state, store) if hopeless else state

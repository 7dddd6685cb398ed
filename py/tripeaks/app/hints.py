"""Practice's two kinds of help: the coach's hint, which can't peek, and the spoiler, which does.

Each loads its own code as a first step, so that the tap that asks for it isn't held up.
"""

from collections.abc import Callable

from tripeaks.app.practice import practising
from tripeaks.app.session import Aside, Session
from tripeaks.layout import SLOTS
from tripeaks.rules import DRAW, Game, Move
from tripeaks.seen import seen_in
from tripeaks.steps import Steps, loading
from tripeaks.wording import percent, place_name


def hint(session: Session) -> None:
    _ask(session, _hint_steps, "Thinking…")


def spoiler(session: Session) -> None:
    _ask(session, _spoiler_steps, "Looking at every card…")


def _ask(session: Session, question: Callable[[Game], Steps[Aside]], meanwhile: str) -> None:
    game = session.play.game

    def steps() -> Steps[None]:
        answer = yield from question(game)
        if session.play.game == game:  # Another tab may have moved.
            session.aside = answer
            session.say(f"{_spoken(game, answer.move)} {answer.words}")

    if practising(session) and game.state == "playing":
        session.work_on_table(steps(), meanwhile)


def _spoken(game: Game, move: Move | None) -> str:
    if move is None:
        return ""
    if move == DRAW:
        return "Draw."
    return f"Take the {game.deal.cards[move].name}: {place_name(move)}."


def _hint_steps(game: Game) -> Steps[Aside]:
    yield from loading("coach.features", "coach.evaluation", "coach.weighing", "coach.advice")
    from tripeaks.coach.advice import advice_steps

    advice = yield from advice_steps(seen_in(game))
    return Aside(game, f"{advice.reason}. Win chance {percent(advice.chance)}.", advice.move)


def _spoiler_steps(game: Game) -> Steps[Aside]:
    yield from loading("analysis.boards", "analysis.solver")
    from tripeaks.analysis.solver import solve_steps

    solution = yield from solve_steps(game)
    if solution.winnable:
        words = (
            f"It can still be won. This move leads to the best win, {solution.best_score} points."
        )
    elif solution.moves:
        most = f"{solution.most_cards} of {len(SLOTS)}"
        words = f"It can't be won. This move leads to the most cards, {most}."
    else:
        words = "It can't be won: no more cards can be taken."
    return Aside(
        game, f"Spoiler: {words}", solution.moves[0] if solution.moves else None, "spoiler"
    )

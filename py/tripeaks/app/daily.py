"""The Daily: the same winnable deal for everyone on a date, with no server."""

from datetime import date, timedelta
from itertools import count

from tripeaks.app.results import result_record
from tripeaks.app.saves import Play
from tripeaks.app.session import Session
from tripeaks.deals import Deal
from tripeaks.rules import Game
from tripeaks.steps import Steps, loading

_DAY = timedelta(days=1)


def daily_play(day: date) -> Play:
    from tripeaks.analysis.reach import winnable  # Resuming a Daily needs no solver.

    first = int(day.isoformat().replace("-", "")) * 100
    number = next(each for each in count(first) if winnable(Game(Deal.numbered(each))))
    return Play("daily", Game(Deal.numbered(number)), number, day)


def streak(session: Session) -> int:
    """Days in a row whose Daily is finished. Today's, if still to play, doesn't break it."""

    def finished(day: date) -> bool:
        return session.store.has(result_record(day.isoformat()).name)

    # Tomorrow's can be finished by someone who has since flown west.
    today = session.today
    latest = next(filter(finished, (today + _DAY, today)), today - _DAY)
    return next(days for days in count() if not finished(latest - days * _DAY))


def best_possible(session: Session, deal: Deal) -> int | None:
    """The day's best winning score, or None while it is being worked out."""
    if deal not in session.best_possible:
        session.best_possible[deal] = None
        session.jobs[f"best of {deal.code}"] = _work_out_best(session, deal)
    return session.best_possible[deal]


def _work_out_best(session: Session, deal: Deal) -> Steps[None]:
    yield from loading("analysis.boards", "analysis.solver")
    from tripeaks.analysis.solver import solve_steps

    session.best_possible[deal] = (yield from solve_steps(Game(deal))).best_score

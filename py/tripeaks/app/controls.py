"""Which of the elements that come and go are on the table."""

from functools import cache

from tripeaks.app.saves import MODES, PREVIOUS, Mode, Play
from tripeaks.app.session import Elements, Session


def controls_view(session: Session, play: Play) -> Elements:
    has_previous = play.mode == "practice" and session.store.has(PREVIOUS.name)
    return _controls(
        play.mode,
        over=play.game.state != "playing",
        reviewing=session.review is not None,
        remarking=session.aside is not None,
        tracking=session.settings.tracker,
        other_day=play.day is not None and play.day != session.today,
        has_previous=has_previous,
        just_opened=has_previous and play.game == session.just_opened,
    )


@cache
def _controls(
    mode: Mode,
    *,
    over: bool,
    reviewing: bool,
    remarking: bool,
    tracking: bool,
    other_day: bool,
    has_previous: bool,
    just_opened: bool,
) -> Elements:
    practice, daily = mode == "practice" and not reviewing, mode == "daily"
    shown = {
        "review-panel": reviewing,
        "sides": not reviewing,
        "options": not reviewing,
        "new-game": not daily,
        "aces-choice": not daily,
        "aces": not daily,
        "day-choice": daily,
        "today": other_day,
        "tools": practice,
        "hint": practice and not over,
        "spoiler": practice and not over,
        "choose": practice,
        "practice-entries": practice,
        "tracker": practice and tracking and not over,
        "bring-back": practice and just_opened and not remarking,
        "bring-back-entry": practice and has_previous,
        "caption": mode != "classic" and not over and not (practice and remarking),
        "ending": over,
        "afterwards": over,
        "daily-result": daily,
        "deal-again": not daily,
        "copy-link": not daily,
        "share-daily": daily,
        "practise-this": daily,
    }
    return {
        **{name: {"hidden": not is_shown} for name, is_shown in shown.items()},
        **{f"mode-{each}": {"aria-pressed": str(each == mode).lower()} for each in MODES},
    }

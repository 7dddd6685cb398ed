"""Which of the elements that come and go are on the table."""

from functools import cache

from tripeaks.app.modes import MODES, Mode
from tripeaks.app.state import State
from tripeaks.app.view.screen import Elements


def controls_view(state: State) -> Elements:
    play = state.play
    return _controls(
        play.mode,
        over=play.over,
        reviewing=state.review is not None,
        remarking=state.aside is not None,
        tracking=state.settings.tracker,
        other_day=play.day not in (None, state.today),
        way_back=state.way_back is not None,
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
    way_back: bool,
) -> Elements:
    tools, dated = mode.has_tools and not reviewing, mode.dated
    advises, ours = mode.advises, not mode.advises
    shown = {
        "helper-tools": advises and not reviewing,
        "total": ours,
        "ending-detail": ours,
        "review": ours,
        "practise-this": ours and not mode.has_tools,
        "review-panel": reviewing,
        "sides": not reviewing,
        "options": not reviewing,
        "new-game": not dated,
        "aces-choice": not dated,
        "aces": not dated,
        "day": dated,
        "today": other_day,
        "tools": tools,
        "hint": tools,
        "can-win": tools,
        "choose": tools,
        "game-entries": tools or (over and ours and not reviewing),
        "restart": tools,
        "track-entry": tools,
        "tracker": tools and tracking and not over,
        "bring-back": way_back and not reviewing,
        "caption": (tools or dated or advises) and not over and not (tools and remarking),
        "ending": over and not reviewing,
        "daily-result": dated,
        "deal-again": not dated,
        "share-daily": dated,
    }
    pressed: Elements = {
        f"mode-{name}": {"aria-pressed": str(each is mode).lower()}
        for name, each in MODES.items()
        if not each.advises
    }
    return {**pressed, **{name: {"hidden": not is_shown} for name, is_shown in shown.items()}}

"""Which of the elements that come and go are on the table."""

from functools import cache

from tripeaks.app.modes import CLASSIC, DAILY, HELPER, PRACTICE, Mode
from tripeaks.app.view.screen import Elements


@cache
def controls_view(
    mode: Mode, over: bool, reviewing: bool, remarking: bool, tracking: bool
) -> Elements:
    tools, dated, ours = mode.has_tools and not reviewing, mode is DAILY, mode is not HELPER
    shown = {
        "helper-tools towards-goal": not ours and not reviewing,
        "total review": ours,
        "practise-this": ours and not mode.has_tools,
        "sides options": not reviewing,
        "new-game deal-again aces-choice aces": not dated,
        "day daily-result share-daily": dated,
        "tools hint can-win choose restart face-up-entry track-entry": tools,
        "game-entries": tools or (over and ours and not reviewing),
        "tracker": tools and tracking and not over,
        "caption": (tools or dated) and not over and not (tools and remarking),
        "ending": over and not reviewing,
    }
    pressed: Elements = {
        f"mode-{each.name}": {"aria-pressed": str(each is mode).lower()}
        for each in (CLASSIC, PRACTICE, DAILY)
    }
    return pressed | {name: {"hidden": not on} for ids, on in shown.items() for name in ids.split()}

"""What the page shows now, so that a reply need only hold what has changed."""

import json
from collections import defaultdict
from itertools import chain, compress, filterfalse, repeat
from operator import is_not
from typing import NamedTuple

# For each element's id, its text and attributes (`static/show/bind.js`).
Elements = dict[str, dict[str, object]]
# A view is a list of parts, no two of which set the same property. Most are the same from one tap
# to the next: those are cached where they are made, and passed over here at one comparison each.
View = list[Elements]


class Scene(NamedTuple):
    """What has the table, as it shows."""

    view: View
    # For `body[data-state]`.
    state: str
    # The id of the element that gets the focus when the one that has it leaves.
    refuge: str
    # The ids of the features' parts that show, with spaces between.
    shown: str
    note: str = ""
    busy: bool = False
    # The ids of what must stay in view as the player goes on. The last matters most.
    in_view: str = ""


def does(do: str, **arguments: object) -> str:
    """For an element's `data-command`."""
    return json.dumps({"do": do, **arguments})


class Screen:
    def __init__(self) -> None:
        self._view: View = []
        self._shown: Elements = defaultdict(dict)

    def changes_to(self, view: View) -> Elements:
        """By itertools, since plain loops here would be a fifth of a tap."""
        changes: Elements = {}
        for part in compress(view, map(is_not, view, chain(self._view, repeat(None)))):
            for name, properties in part.items():
                shown = self._shown[name]
                if news := dict(filterfalse(shown.items().__contains__, properties.items())):
                    shown |= news
                    changes[name] = changes[name] | news if name in changes else news
        self._view = view
        return changes

    def doubt_fields(self) -> None:
        """The player has changed a field, so it may not show what it was last sent."""
        self._view = []
        for shown in self._shown.values():
            shown.pop("value", None)
            shown.pop("checked", None)

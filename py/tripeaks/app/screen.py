"""What the page shows now, so that a reply need only hold what has changed."""

from collections import defaultdict
from itertools import zip_longest

from tripeaks.app.session import Elements

# A view is a list of parts, no two of which set the same property. Most are the same from one tap
# to the next: those are cached where they are made, and passed over here at one comparison each.
View = list[Elements]

_UNSET = object()


class Screen:
    def __init__(self) -> None:
        self._view: View = []
        self._shown: Elements = defaultdict(dict)

    def changes_to(self, view: View) -> Elements:
        changes: Elements = defaultdict(dict)
        for part in [new for new, old in zip_longest(view, self._view) if new != old and new]:
            for name, properties in part.items():
                shown = self._shown[name]
                for key, value in properties.items():
                    if shown.get(key, _UNSET) != value:
                        shown[key] = changes[name][key] = value
        self._view = view
        return changes

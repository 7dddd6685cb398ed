"""The review of a finished game, and the drill. Both only read, so they can be left at once."""

from tripeaks.app.core import Elements, add_feature

NO_REVIEW: Elements = {"verdict": {"data-verdict": None, "data-move": None}}
NO_DRILL: Elements = {"answer": {"data-right": None, "text": ""}}
_PARTS = "review-panel drill-panel"
add_feature(__name__, "reviewing drilling", parts=_PARTS, away=[NO_REVIEW, NO_DRILL])

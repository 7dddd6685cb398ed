"""The drill's position and its words. Until it is solved, nothing points to any move."""

from tripeaks.app.state import Drill
from tripeaks.app.view.position import position_view
from tripeaks.app.view.screen import Elements, View
from tripeaks.app.words import drill as words
from tripeaks.app.words.table import Mark, thinking
from tripeaks.game import Move


def drill_view(asked: Drill, rebuff: str) -> View:
    position, slip = asked.position, asked.slip
    marks: dict[Move | None, Mark] = {} if asked.answer is None else {asked.answer: "played"}
    if asked.solved:
        marks[slip.better] = "better"
    if asked.judged or (asked.solved and asked.answer is None):
        said = words.response(position, slip, asked.answer, asked.fault)
    else:
        said = words.how_to_answer() if asked.answer is None else thinking()
    right = "false" if asked.fault else "true"
    panel: Elements = {
        "drill-panel": {"hidden": False},
        "drill-count": {"text": words.count(asked.at + 1, len(asked.slips))},
        "answer": {
            "text": rebuff or said,
            "data-right": right if asked.judged and not rebuff else None,
        },
        "show-answer": {"hidden": asked.solved},
        "next-slip": {
            "hidden": not asked.solved,
            "text": words.onwards(last=asked.at + 1 == len(asked.slips)),
        },
    }
    return [*position_view(position, marks), panel]

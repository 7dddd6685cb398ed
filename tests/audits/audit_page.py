"""The review as a player gets it: the page's sentences, marks and chart, at every move."""

import re
from collections.abc import Iterator

from audits.audit_hints import chance_is_said_truly, names
from audits.audit_truth import Truth
from support.headless import HeadlessPage, MemoryDevice
from tripeaks.game.layout import SLOTS
from tripeaks.game.rules import DRAW, Move
from tripeaks.review.findings import Review
from tripeaks.review.slips import Slip

_ANSWERS = {
    "won": "You won",
    "unwinnable": "Nobody could have won this",
    "missed": "You could have won",
}
_FATES = {"wins": "", "too late": ", no move could win.", "loses": ", though, it loses."}
_ELEMENTS: dict[Move, str] = {DRAW: "stock", **{slot: f"slot-{slot}" for slot in SLOTS}}


def page_faults(truth: Truth, review: Review) -> Iterator[str]:
    """From the review it takes only opinions and the best score, which are checked as facts."""
    game, best = truth.game, review.solution and review.solution.best_score
    link = f"#cards={game.deal.code}&aces={game.aces}&layout={game.layout.name}"
    page = HeadlessPage(MemoryDevice(), link=link)
    for move in game.moves:
        page.do("draw") if move == DRAW else page.do("take", slot=move)
    page.do("review")
    # The player's figure, beside the best that the deal allows.
    figures = [game.score, best]
    if game.board:
        left = 0 if truth.turn else truth.fewest_left(truth.positions[0])
        figures = [len(SLOTS) - len(game.board), len(SLOTS) - left]
    slips = {slip.move: slip for slip in review.slips or [] if figures[0] != figures[1]}
    why = page["why"]["text"]
    checks = {
        "answer": page["verdict"]["text"] == _ANSWERS[truth.verdict],
        "why": _missed(truth, why, slips, sound=review.sound)
        if truth.turn
        else _numbers(why) == list(dict.fromkeys(figures)),
        "opening position": page["timeline"]["value"] == str((truth.turn or 1) - 1),
        "chart": _chart(truth, page, slips),
        "lesson": _lesson(truth, page["lesson"]["text"], slips),
    }
    for number in slips:
        page.do("go_to", value=number - 1)
        marked = [move for move, element in _ELEMENTS.items() if page[element]["data-mark"]]
        told = "Better" in page["step-caption"]["text"] + page["timeline"]["aria-valuetext"]
        checks[f"secret at move {number}"] = marked == [game.moves[number - 1]] and not told
    page.do("reveal")
    for count in range(len(game.moves)):
        page.do("go_to", value=count)
        slip, lead = slips.get(count + 1), page["why"]["text"]
        plain = _better(truth, count, lead, slip.better) if slip else _played(truth, count, lead)
        stands = lead == why and count + 1 == truth.turn
        checks[f"plain words at move {count + 1}"] = stands or (plain and "%" not in lead)
        page.do("details")
        caption = page["step-caption"]["text"]
        checks[f"marks at move {count + 1}"] = _marks(truth, count, page, slip)
        checks[f"caption at move {count + 1}"] = (
            _better(truth, count, caption, slip.better) if slip else _step(truth, count, caption)
        )
        page.do("details")
    return (f"the page is wrong in its {part}" for part, true in checks.items() if not true)


def _numbers(words: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", words)]


def _lesson(truth: Truth, lesson: str, slips: dict[int, Slip]) -> bool:
    if not slips:
        return lesson in ("", "No single move cost much.")
    number = _costliest(slips)
    named = names(truth.positions[number - 1], truth.game.moves[number - 1], lesson)
    return named and lesson.endswith(f"at move {number}.")


def _costliest(slips: dict[int, Slip]) -> int:
    return min(slips, key=lambda number: (-slips[number].cost, number))


def _missed(truth: Truth, why: str, slips: dict[int, Slip], *, sound: bool) -> bool:
    turn, blamed = truth.turn or 0, truth.turn in slips
    unlucky = sound and truth.sign == "hidden"
    claims = {
        "a poor choice": blamed,
        "luck": unlucky,
        "could have known": unlucky,
        "Hint": truth.sign == "hinted" and not blamed,
    }
    move = truth.game.moves[turn - 1] if blamed else truth.saving_move
    named = move is not None and names(truth.positions[turn - 1], move, why)
    return named and f"move {turn}" in why and all((c in why) == claims[c] for c in claims)


def _chart(truth: Truth, page: HeadlessPage, slips: dict[int, Slip]) -> bool:
    """Its box is 100 by 100, from the top left, and it is drawn to a tenth."""
    line, last = page["chance-line"]["points"], len(truth.game.moves)
    drawn = [float(each) for each in re.findall(r"[^ ,]+", line)]
    for row in page["slip-marks"]["rows"]:
        drawn += 100 * row["mark"]["--at"], 100 - 100 * row["mark"]["--chance"]
    counts = *range(last + 1), *(move - 1 for move in slips)
    true = [each for n in counts for each in (100 * n / last, 100 - 100 * float(truth.chart[n]))]
    near = all(abs(one - other) < 0.07 for one, other in zip(drawn, true, strict=False))
    return near and len(drawn) == len(true) and line in page["chance-area"]["points"]


def _marks(truth: Truth, count: int, page: HeadlessPage, slip: Slip | None) -> bool:
    true = {truth.game.moves[count]: "played"}
    if slip:
        true[slip.better] = "better"
    if count + 1 == truth.turn and truth.saving_move is not None:
        true[truth.saving_move] = "wins"
    return all(
        page[element]["data-mark"] == page[element]["data-word"] == true.get(move)
        for move, element in _ELEMENTS.items()
    )


def _better(truth: Truth, count: int, caption: str, better: Move) -> bool:
    before, fate = truth.positions[count], truth.fate(count, better)
    advice, _, lay = caption.partition(" As the cards lay")
    if fate == "loses" and count + 1 == truth.turn and truth.saving_move is not None:
        told = lay.startswith(", it loses and") and names(before, truth.saving_move, lay)
    else:
        told = lay == _FATES[fate]
    return told and names(before, better, advice.split(".")[1])


def _played(truth: Truth, count: int, caption: str) -> bool:
    named = names(truth.positions[count], truth.game.moves[count], caption)
    turns = ("turning point" in caption) == (count + 1 == truth.turn)
    return named and turns and caption.startswith(f"Move {count + 1} ")


def _step(truth: Truth, count: int, caption: str) -> bool:
    near = count in truth.exact or abs(_numbers(caption)[-1] - 100 * truth.chart[count]) <= 1
    return (
        near
        and _played(truth, count, caption)
        and chance_is_said_truly(caption, truth.exact.get(count))
    )

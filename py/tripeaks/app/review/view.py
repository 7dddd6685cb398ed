"""An open review: its position, its chart and its words."""

from tripeaks.app.core import Elements, View, does
from tripeaks.app.review.reviewing import Reviewing
from tripeaks.app.table.position import Mark, points, position_view
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.game import PEAKS, Move
from tripeaks.language import _, time_ago
from tripeaks.review import words
from tripeaks.review.findings import costliest_move, other_moves, slips_to_tell
from tripeaks.review.skill_words import game_words


def review_view(shown: Reviewing, rebuff: str) -> View:
    findings, marks, moves = shown.findings, dict[Move | None, Mark](), shown.play.game.moves
    is_spoken_of = shown.steered or shown.detailed or findings.turning_point
    if is_spoken_of and shown.back is None and shown.at < len(moves):
        marks[moves[shown.at]] = "played"
        marks.update(() if shown.is_secret else other_moves(findings, shown.at + 1).items())
    return [*position_view(shown.positions[shown.at], marks), _chart(shown), _panel(shown, rebuff)]


def _panel(shown: Reviewing, rebuff: str) -> Elements:
    findings, best = shown.findings, shown.best_line
    slips = [
        {
            "slip": {
                "text": words.cost_words(slip),
                "data-command": does("go_to", value=slip.move - 1),
                "aria-current": "step" if slip.move == shown.at + 1 and not best else None,
            },
        }
        for slip in slips_to_tell(findings)
    ]
    can_watch = findings.solution is not None and bool(findings.solution.moves)
    watches = findings.verdict in ("won", "unwinnable")  # Which is the one main thing to do.
    is_rated = findings.game.layout == PEAKS
    asks_here = costliest_move(findings) == shown.at + 1 and not best
    hopeless = _("Try from here (can't be won)")
    game, score = shown.play.mode.describe(shown.play), points(shown.play.game.score)
    # Translators: such as "Classic: 46 points, 2 days ago".
    which = _("{game}: {points}, {when}").format(game=game, points=score, when=time_ago(shown.age))
    return {
        "verdict": {
            "text": words.answer(findings),
            "data-verdict": findings.verdict,
            "data-move": findings.turning_point,
            "data-busy": findings.slips is None or (shown.skill is None and is_rated),
        },
        "which-game": {"text": which if shown.origin else ""},
        "details": {"aria-expanded": str(shown.detailed).lower()},
        "lesson": {"text": words.lesson(findings)},
        "reveal": {"hidden": not slips},
        "drill": {
            "hidden": not slips,
            "text": _("Find the better move") if asks_here else _("Practise your slips"),
        },
        "play-on": {"hidden": shown.rolling or shown.at + 1 >= best},
        "why": _lead(shown, rebuff),
        "game-skill": {"text": game_words(findings, shown.skill)},
        "review-panel": {"data-detailed": shown.detailed},
        "retry": {
            "class": "link" if watches else "primary",
            "text": hopeless if shown.can_be_won is False else _("Try again from here"),
        },
        "slips": {"rows": slips},
        "step-caption": {"text": rebuff or shown.caption},
        "watch": {
            "class": "primary" if watches else "link",
            "hidden": not (shown.detailed or best or watches),
            "text": _("Your game") if best else _("Best line"),
            "aria-disabled": None if can_watch else "true",
        },
    }


def _lead(shown: Reviewing, rebuff: str) -> dict[str, object]:
    """The first sentence gives way when the board shows another move than it speaks of."""
    turn = shown.findings.turning_point
    stands = shown.at + 1 == turn and not shown.best_line if turn else not shown.steered
    if shown.detailed:  # The caption has a place of its own.
        return {"text": words.why(shown.findings), "data-aside": bool(turn and not stands)}
    said = words.why(shown.findings) if stands and turn not in shown.told else shown.caption
    return {"text": rebuff or said, "data-aside": False}


def _chart(shown: Reviewing) -> Elements:
    """The chart's box is 100 by 100."""
    findings, last = shown.findings, len(shown.play.game.moves)
    if shown.back is not None:  # It stays as it was, behind the best line.
        return {"chart": {"data-aside": True}, "cursor": {"hidden": True}}
    line = " ".join(
        f"{100 * at / last:.1f},{100 - 100 * chance / CERTAIN:.1f}"
        for at, chance in enumerate(findings.chances)
    )
    spoken = words.position_words(findings, shown.positions[shown.at], secret=shown.is_secret)
    dots = [
        {"mark": {"--at": at / last, "--chance": findings.chances[at] / CERTAIN}}
        for at in (slip.move - 1 for slip in slips_to_tell(findings))
    ]
    return {
        "chart": {"data-aside": False},
        "slip-marks": {"rows": dots},
        "chance-line": {"points": line},
        "chance-area": {"points": line and f"0,100 {line} 100,100"},
        "turning-mark": {
            "hidden": not findings.turning_point,
            "--at": ((findings.turning_point or 1) - 1) / last,
        },
        "cursor": {"hidden": False, "--at": shown.at / last},
        "timeline": {
            "max": last,
            "value": str(shown.at),
            "aria-valuetext": spoken,
        },
    }

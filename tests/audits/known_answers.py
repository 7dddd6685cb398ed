"""Checks the solver against answers from elsewhere.

known_answers numbered FILE.csv   rows of number,aces,winnable,best_score,most_cards, which may
                                  have a layout and a top_score too
known_answers unwinnable FILE N   exactly N of the decks in FILE can't be won
known_answers goals FILE.csv      rows of number,aces,classic,microsoft,A,2,...,K
"""

import csv
import sys
from multiprocessing import Pool
from pathlib import Path
from typing import cast

from tripeaks import Deal, Game, solve, winnable
from tripeaks.game.cards import RANK_LETTERS
from tripeaks.game.goals import SCORINGS, Goal
from tripeaks.game.rules import Aces
from tripeaks.reading.typed import read_all
from tripeaks.solver.solutions import most

GOALS: dict[str, Goal] = {
    **{scoring: Goal("score", scoring) for scoring in SCORINGS},
    **{letter: Goal(letter) for letter in RANK_LETTERS},
}


def rows_of(file: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8").splitlines()))


def goals_agree(row: dict[str, str]) -> bool:
    """Whether each answer is the row's, and its line replays to it."""
    game = Game(Deal.numbered(int(row["number"])), cast("Aces", row["aces"]))
    for column, goal in GOALS.items():
        answer = most(game, goal.kind, goal.scoring)
        if not int(row[column]) == answer.most == goal.progress(game.play(*answer.moves)):
            return False
    return True


def solution_agrees(row: dict[str, str]) -> bool:
    """Whether the answer is the row's, and its line replays to it."""
    game = Game(Deal.numbered(int(row["number"])), row["aces"], row.get("layout", "peaks"))
    if "top_score" in row and most(game, "score").most != int(row["top_score"]):
        return False
    solution = solve(game)
    end = game.play(*solution.moves)
    best = int(row["best_score"]) if row["winnable"] in ("yes", "true") else None
    known = best is not None, best, int(row["most_cards"])
    claimed = solution.winnable, solution.best_score, solution.most_cards
    replayed = winnable(game), None if end.board else end.score, 28 - len(end.board)
    return known == claimed == replayed


def main() -> bool:
    checks = {"numbered": solution_agrees, "goals": goals_agree}
    match sys.argv[1:]:
        case [kind, file] if kind in checks:
            rows = rows_of(Path(file))
            with Pool() as pool:
                agreed = pool.map(checks[kind], rows, chunksize=5)
            wrong = [row for row, agrees in zip(rows, agreed, strict=True) if not agrees]
            print(f"{len(wrong)} of the {len(rows)} rows of {file} disagree", *wrong, sep="\n")
            return not wrong
        case ["unwinnable", file, expected]:
            readings = list(read_all(Path(file).read_text(encoding="utf-8").splitlines()))
            count = sum(not winnable(Game(reading.deal)) for reading in readings)
            print(f"{count} of {len(readings)} decks can't be won; expected {expected}")
            return count == int(expected)
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(not main())

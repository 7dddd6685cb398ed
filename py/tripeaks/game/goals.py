"""What a challenge can ask for: a clear board, a score, or cards of one rank from the board."""

from typing import Literal, NamedTuple

from tripeaks.game.cards import RANK_LETTERS, SUITS
from tripeaks.game.deals import STOCK_SIZE
from tripeaks.game.layout import FULL_BOARD, PEAKS, SLOTS
from tripeaks.game.rules import Game, run_points, winning_bonus

Scoring = Literal["classic", "microsoft"]

SCORINGS: tuple[Scoring, ...] = "classic", "microsoft"
KINDS = "clear", "score", *RANK_LETTERS
# Microsoft's, for the first top taken, the second and the third. It has no layout but the peaks.
_PEAK_BONUSES = 500, 1_000, 5_000


def points_for_run(scoring: Scoring, length: int) -> int:
    return run_points(length) if scoring == "classic" else 100 * length * length


def bonus_for(scoring: Scoring, tops_left: int, stock: int) -> int:
    """All that a line earns besides its runs. With no top left, the board is clear."""
    if scoring == "microsoft":
        return sum(_PEAK_BONUSES[: len(PEAKS.tops) - tops_left])
    return 0 if tops_left else winning_bonus(stock)


class Goal(NamedTuple):
    """Only a score has a scoring, and a clear board has no target. None asks for the most."""

    kind: str = "clear"
    scoring: Scoring = "classic"
    target: int | None = None

    @property
    def rank(self) -> int | None:
        return None if self.kind in ("clear", "score") else RANK_LETTERS.index(self.kind)

    @property
    def ceiling(self) -> int:
        """The most that any deal allows."""
        if self.kind == "score":
            bonus = bonus_for(self.scoring, 0, STOCK_SIZE)
            return points_for_run(self.scoring, len(SLOTS)) + bonus
        return len(SLOTS if self.rank is None else SUITS)

    @property
    def wanted(self) -> int | None:
        """The progress that meets it. None where that is the most, which takes a proof."""
        return self.ceiling if self.kind == "clear" else self.target

    def is_met_in(self, game: Game) -> bool:
        return self.wanted is not None and self.progress(game) >= self.wanted

    def earned(self, game: Game) -> int:
        """Towards a challenge, which counts boards and not their cards."""
        return int(not game.board) if self.kind == "clear" else self.progress(game)

    def progress(self, game: Game) -> int:
        """The score, or else how many of the cards that count have been taken."""
        taken = FULL_BOARD - game.board
        if self.kind == "score":
            bonus = bonus_for(self.scoring, len(game.board & game.layout.tops), game.stock)
            return sum(points_for_run(self.scoring, run) for run in game.runs) + bonus
        return sum(self.rank in (None, game.deal.cards[slot].rank) for slot in taken)


CLEAR = Goal()

"""What a challenge can ask for: a clear board, a score, or cards of one rank from the peaks."""

from typing import Literal, NamedTuple

from tripeaks.game.cards import RANK_LETTERS, SUITS
from tripeaks.game.deals import STOCK_SIZE
from tripeaks.game.layout import FULL_BOARD, PLACES, SLOTS
from tripeaks.game.rules import Game, run_points, winning_bonus

Scoring = Literal["classic", "microsoft"]

SCORINGS: tuple[Scoring, ...] = "classic", "microsoft"
KINDS = "clear", "score", *RANK_LETTERS
PEAK_TOPS = frozenset(slot for slot in SLOTS if PLACES[slot].row == 0)
# Microsoft's, for the first top card taken, the second and the third.
_PEAK_BONUSES = 500, 1_000, 5_000


def points_for_run(scoring: Scoring, length: int) -> int:
    return run_points(length) if scoring == "classic" else 100 * length * length


def bonus_for(scoring: Scoring, tops_taken: int, stock: int) -> int:
    """All that a line earns besides its runs. With every top card taken, the board is clear."""
    if scoring == "microsoft":
        return sum(_PEAK_BONUSES[:tops_taken])
    return winning_bonus(stock) if tops_taken == len(PEAK_TOPS) else 0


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
            bonus = bonus_for(self.scoring, len(PEAK_TOPS), STOCK_SIZE)
            return points_for_run(self.scoring, len(SLOTS)) + bonus
        return len(SLOTS if self.rank is None else SUITS)

    @property
    def wanted(self) -> int | None:
        """The progress that meets it. None where that is the most, which takes a proof."""
        return self.ceiling if self.kind == "clear" else self.target

    def is_met_in(self, game: Game) -> bool:
        return self.wanted is not None and self.progress(game) >= self.wanted

    def progress(self, game: Game) -> int:
        """The score, or else how many of the cards that count have been taken."""
        taken = FULL_BOARD - game.board
        if self.kind == "score":
            bonus = bonus_for(self.scoring, len(taken & PEAK_TOPS), game.stock)
            return sum(points_for_run(self.scoring, run) for run in game.runs) + bonus
        return sum(self.rank in (None, game.deal.cards[slot].rank) for slot in taken)


CLEAR = Goal()

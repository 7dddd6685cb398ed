"""What the known cards say about a score or a rank.

sure     a line to which no unknown card is of any use
hopeful  a line that the unknown cards might allow; no real line earns more
"""

from itertools import islice

from tripeaks.game import FIRST_WASTE, SLOTS, Aces, Game, Goal, Move, Steps
from tripeaks.helper.knowledge import SAMPLES, SPACE, UNKNOWN, Knowledge, Position, Ranks, line_of
from tripeaks.solver.boards import Ladder, highest_rung
from tripeaks.solver.reach import reached_by_turn
from tripeaks.solver.solutions import Most, most_taken, top_score

# Up to so many orders of the unknown cards are searched one by one for a score.
_MOST_ORDERS = 6
# With more wild cards the search for a score grows far too slow.
_MOST_WILD = 6


class Challenge(Knowledge):
    def __init__(self, ranks: Ranks, aces: Aces, goal: Goal) -> None:
        super().__init__(ranks, aces)
        self.goal = goal
        # For each question, the floor that was searched, and the best line if it is that high.
        self._lines: dict[tuple[Ranks, bool, tuple[Move, ...]], tuple[int, Most | None]] = {}

    @property
    def vague(self) -> bool:
        """Whether so much is unknown that a hopeful line would be slow to find, and a fantasy."""
        if self.goal.rank is not None and not self._unknown_slots:
            return False
        return self.unknown_count > _MOST_WILD

    def limit(self, start: Game, vague: bool) -> Steps[int]:
        """No line earns more, however the unknown cards lie. A vague limit needs no search."""
        if vague:
            return self.goal.ceiling - self._ranks[FIRST_WASTE:].count(self.goal.rank)
        sure = yield from self.sure(start, 0)
        proved = sure.most if sure else 0
        better = yield from self.hopeful(start, proved + 1)
        return better.most if better else proved

    def sure(self, game: Game, floor: int) -> Steps[Most | None]:
        """The best, unless it is below the floor."""
        return self._line(self._ranks, False, game, floor)

    def hopeful(self, game: Game, floor: int) -> Steps[Most | None]:
        """The best, unless it is below the floor. None too if every card is known."""
        deals = list(self._deals()) if self.samples_are_all else []
        if not deals or (self.goal.rank is None and len(deals) > _MOST_ORDERS):
            deals = [self._ranks]
        best = None
        for ranks in deals if self._left_over else ():
            if line := (yield from self._line(ranks, UNKNOWN in ranks, game, floor)):
                best, floor = line, line.most + 1
        return best

    def merit(self, position: Position) -> Steps[tuple[int, int, int]]:
        """Over the samples: how many can be settled with no rewind, cards taken, and cards shown.

        A score is settled by showing every card, and a rank by taking all that are wanted.
        """
        showing = SPACE.ladder_of(
            SPACE.free[slot] | SPACE.gone[slot] for slot in self._unknown_slots
        )
        settled = taken = shown = 0
        for ranks in islice(self._deals(), SAMPLES):
            reached = max(reached_by_turn(self._puzzle(ranks, start=position)))
            taking = self._ladder(ranks)
            settled += bool(reached & (showing if self.goal.rank is None else taking)[-1])
            taken += highest_rung(taking, reached)
            shown += highest_rung(showing, reached)
            yield
        return settled, taken, shown

    def _line(self, ranks: Ranks, wild: bool, game: Game, floor: int) -> Steps[Most | None]:
        searched, line = self._lines.get((ranks, wild, game.moves), (floor + 1, None))
        if not line and floor < searched:
            puzzle = self._puzzle(ranks, wild, line_of(game)[-1])._replace(run=game.run)
            if self.goal.rank is None:
                line = yield from top_score(game, puzzle, self.goal.scoring, floor)
            else:
                line = yield from most_taken(puzzle, self._ladder(ranks, wild))
            self._lines[ranks, wild, game.moves] = floor, line
        return line if line and line.most >= floor else None

    def _ladder(self, ranks: Ranks, wild: bool = False) -> Ladder:
        """By the cards of the goal's rank that are taken, up to the target."""
        steps = [SPACE.gone[slot] for slot in SLOTS if ranks[slot] == self.goal.rank]
        if wild:
            spare = sum(rank == self.goal.rank for rank in self._left_over)
            steps += SPACE.ladder_taking(self._unknown_slots)[1 : spare + 1]
        return SPACE.ladder_of(steps)[: (self.goal.target or len(steps)) + 1]

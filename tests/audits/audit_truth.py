"""What a game's review ought to find. It asks neither the review nor the solver."""

from fractions import Fraction
from functools import cache, cached_property

from audits.audit_hints import true_chance
from audits.audit_table import BruteForce, is_exact, runs_in_sight
from support.plain_search import fewest_left
from tripeaks import Game
from tripeaks.coach.evaluation import CERTAIN, chance_of, trained
from tripeaks.coach.glance import glance_at
from tripeaks.coach.weighing import weighed_options
from tripeaks.game.rules import Move, positions_of
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish

# No rollout overrules a lead of more than this.
_CLEAR_LEAD = Fraction(6, 100)


class Truth:
    def __init__(self, game: Game, brute: BruteForce) -> None:
        self.game, self.brute, self.positions = game, brute, positions_of(game)
        self.fewest_left = fewest_left(game.deal, game.aces, game.layout)
        self.chance, self.hint = cache(self._chance), cache(self._hint)

    def wins(self, count: int, *moves: Move) -> bool:
        return not self.fewest_left(self.positions[count].play(*moves))

    def _chance(self, count: int, move: Move) -> Fraction:
        """Exact, or else the network's estimate where the move's best run in sight stops."""
        game = self.positions[count]
        if is_exact(game):
            return self.brute.worths(game)[move].chance
        ends = [seen_in(game.play(*run)) for run in runs_in_sight(game, move)]
        # What a run would turn over can't be seen yet.
        blind = [
            end._replace(free={slot: end.free[slot] for slot in game.free if slot in end.free})
            for end in ends
        ]
        return Fraction(chance_of(max(map(trained(game.aces), map(glance_at, blind)))), CERTAIN)

    def _hint(self, count: int) -> dict[Move, int]:
        """Hint's chance for each move, its own move first."""
        options = finish(weighed_options(seen_in(self.positions[count])))
        return {option.plan.move: option.chance for option in options}

    @cached_property
    def chart(self) -> list[Fraction]:
        best = [
            max(self.chance(count, move) for move in game.legal_moves)
            for count, game in enumerate(self.positions[:-1])
        ]
        return [*best, Fraction(self.game.state == "won")]

    @cached_property
    def exact(self) -> dict[int, Fraction]:
        chances = (true_chance(game, self.brute) for game in self.positions[:-1])
        return {count: chance for count, chance in enumerate(chances) if chance is not None}

    @cached_property
    def winnable_positions(self) -> int:
        """Counted from the end, where a search is short."""
        return next((n for n in range(len(self.positions), 0, -1) if self.wins(n - 1)), 0)

    @property
    def verdict(self) -> str:
        return "won" if not self.game.board else "missed" if self.turn else "unwinnable"

    @property
    def turn(self) -> int | None:
        return self.winnable_positions or None if self.game.board else None

    @cached_property
    def saving_move(self) -> Move | None:
        if not (turn := self.turn):
            return None
        return next(move for move in self.hint(turn - 1) if self.wins(turn - 1, move))

    @cached_property
    def sign(self) -> str | None:
        if not self.turn or (saving := self.saving_move) is None:
            return None
        count = self.turn - 1
        played, hint, before = self.game.moves[count], self.hint(count), self.positions[count]
        if saving == next(iter(hint)):
            return "hinted"
        if is_exact(before) and (worths := self.brute.worths(before))[saving] != worths[played]:
            return "favoured" if worths[saving] > worths[played] else "hidden"
        clear = self.chance(count, saving) - self.chance(count, played) > _CLEAR_LEAD
        ranked_above = list(hint).index(saving) < list(hint).index(played)
        return "favoured" if clear or ranked_above or hint[saving] > hint[played] else "hidden"

    def fate(self, count: int, move: Move) -> str:
        if count >= self.winnable_positions:
            return "too late"
        return "wins" if self.wins(count, move) else "loses"

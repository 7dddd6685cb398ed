"""How a deal treats a player who takes any legal card, and so can't be helped by hidden ones."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from tripeaks.game import FIRST_WASTE, LAST_NUMBER, NEIGHBOURS, Aces, Deal, Game, Level, Steps
from tripeaks.game.errors import TriPeaksError
from tripeaks.game.layout import FULL_BOARD, Layout
from tripeaks.solver.reach import winnable

TRIALS = 64
# How many of the trials that player wins. The gaps keep the levels clearly apart.
WINS: dict[Level, range] = {"easy": range(48, 65), "medium": range(19, 33), "hard": range(5)}
_TRIALS_PER_CHECK = 8
# On some pictures a level has next to no deals.
MOST_TRIED = 20_000


def any_take_wins(game: Game, random: Random) -> bool:
    """One game of a fresh deal. It skips Game's checks, since a search plays thousands."""
    ranks = [card.rank for card in game.deal.cards]
    neighbours = NEIGHBOURS[game.aces]
    board, free = set(FULL_BOARD), list(game.layout.first_free)
    for top in ranks[FIRST_WASTE:]:
        while takes := [slot for slot in free if ranks[slot] in neighbours[top]]:
            slot = takes[int(random.random() * len(takes))]
            free += game.layout.freed_by(slot, board)
            free.remove(slot)
            board.remove(slot)
            top = ranks[slot]
    return not board


def find_steps(level: Level, aces: Aces, layout: Layout, numbers: Iterator[int]) -> Steps[int]:
    """The first of the numbered deals that is of this level, and can be won."""
    for number in islice(numbers, MOST_TRIED):
        game, random = Game(Deal.numbered(number), aces, layout), Random(LAST_NUMBER + number)
        if (yield from _is_of_level(game, level, random)):
            return number
    raise TriPeaksError(f"None of {MOST_TRIED:,} deals in a row is {level} on this layout.")


def _is_of_level(game: Game, level: Level, random: Random) -> Steps[bool]:
    wanted, wins = WINS[level], 0
    for trials in range(_TRIALS_PER_CHECK, TRIALS + 1, _TRIALS_PER_CHECK):
        wins += sum(any_take_wins(game, random) for _ in range(_TRIALS_PER_CHECK))
        yield
        # Deals are plentiful, so give up on one as soon as it is off the pace.
        if not wanted[0] * trials // TRIALS - 1 <= wins <= wanted[-1] * trials // TRIALS + 1:
            return False
    return wins in wanted and (wins > 0 or winnable(game))

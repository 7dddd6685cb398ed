"""How a deal treats a player who takes any legal card, and so can't be helped by hidden ones."""

from collections.abc import Iterator
from random import Random

from tripeaks.game import FIRST_WASTE, LAST_NUMBER, NEIGHBOURS, Aces, Deal, Game, Level, Steps
from tripeaks.game.layout import FULL_BOARD, free_slots, freed_by
from tripeaks.solver.reach import winnable

TRIALS = 64
# How many of the trials that player wins. The gaps keep the levels clearly apart.
WINS: dict[Level, range] = {"easy": range(48, 65), "medium": range(19, 33), "hard": range(5)}
_TRIALS_PER_CHECK = 8
_FIRST_FREE = free_slots(FULL_BOARD)


def any_take_wins(game: Game, random: Random) -> bool:
    """One game of a fresh deal. It skips Game's checks, since a search plays thousands."""
    ranks = [card.rank for card in game.deal.cards]
    neighbours = NEIGHBOURS[game.aces]
    board, free = set(FULL_BOARD), list(_FIRST_FREE)
    for top in ranks[FIRST_WASTE:]:
        while takes := [slot for slot in free if ranks[slot] in neighbours[top]]:
            slot = takes[int(random.random() * len(takes))]
            free += freed_by(slot, board)
            free.remove(slot)
            board.remove(slot)
            top = ranks[slot]
    return not board


def find_steps(level: Level, aces: Aces, numbers: Iterator[int]) -> Steps[int]:
    """The first of the numbered deals that is of this level, and can be won."""
    while True:
        number = next(numbers)
        game, random = Game(Deal.numbered(number), aces), Random(LAST_NUMBER + number)
        if (yield from _is_of_level(game, level, random)):
            return number


def _is_of_level(game: Game, level: Level, random: Random) -> Steps[bool]:
    wanted, wins = WINS[level], 0
    for trials in range(_TRIALS_PER_CHECK, TRIALS + 1, _TRIALS_PER_CHECK):
        wins += sum(any_take_wins(game, random) for _ in range(_TRIALS_PER_CHECK))
        yield
        # Deals are plentiful, so give up on one as soon as it is off the pace.
        if not wanted[0] * trials // TRIALS - 1 <= wins <= wanted[-1] * trials // TRIALS + 1:
            return False
    return wins in wanted and (wins > 0 or winnable(game))

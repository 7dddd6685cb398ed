"""What the audit knows of a position. It asks the rules alone, and never the coach."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from tripeaks import Deal, Game
from tripeaks.game.cards import DECK
from tripeaks.game.rules import NEIGHBOURS, Move

MOST_UNSEEN = 5


class Worth(NamedTuple):
    chance: Fraction
    # Those still to come, on average.
    points: Fraction


def hidden_places(game: Game) -> list[int]:
    return [*sorted(game.board - set(game.free)), *range(len(DECK) - game.stock, len(DECK))]


def is_exact(game: Game) -> bool:
    return len(hidden_places(game)) <= MOST_UNSEEN


def ranks(game: Game, places: Sequence[int]) -> tuple[int, ...]:
    return tuple(game.deal.cards[place].rank for place in places)


def runs_in_sight(game: Game, first: Move) -> Iterator[tuple[int, ...]]:
    """The takes of cards now face up that start with this move. A draw has just the empty run."""

    def onward(now: Game, takes: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        yield takes
        for slot in now.takes:
            if slot in game.free:
                yield from onward(now.play(slot), (*takes, slot))

    return onward(game.play(first), (first,)) if isinstance(first, int) else iter([()])


def turned_over(game: Game, *moves: Move) -> int:
    return len(set(game.play(*moves).free) - set(game.free))


def blocked_by(game: Game, move: Move) -> int:
    """How many cards stay face down if all are taken that can be without this move."""
    board = set(game.board)
    while others := [slot for slot in game.layout.free_slots(board) if slot != move]:
        board.difference_update(others)
    return len(board - {move})


def unseen_beside(game: Game, slots: Sequence[int]) -> int:
    """How many unseen cards one of these cards would go on."""
    wanted = set(ranks(game, slots))
    unseen = ranks(game, hidden_places(game))
    return sum(not wanted.isdisjoint(NEIGHBOURS[game.aces][rank]) for rank in unseen)


class BruteForce:
    """Deals the unseen cards in every order, and plays alike the games that look alike."""

    def __init__(self) -> None:
        self._known: dict[object, dict[Move, Worth]] = {}

    def worths(self, game: Game) -> dict[Move, Worth]:
        return self._known.get(_view(game)) or self._of(list(_every_order(game)))

    def _of(self, games: list[Game]) -> dict[Move, Worth]:
        view = _view(games[0])
        if view not in self._known:
            self._known[view] = {move: self._after(games, move) for move in games[0].legal_moves}
        return self._known[view]

    def _after(self, games: list[Game], move: Move) -> Worth:
        alike = defaultdict(list)
        for game in games:
            after = game.play(move)
            alike[after.waste.rank, ranks(after, after.free)].append(after)
        chance = points = Fraction()
        for group in alike.values():
            ending = Worth(Fraction(group[0].state == "won"), Fraction())
            best = max(self._of(group).values(), default=ending)
            chance += len(group) * best.chance
            points += len(group) * (best.points + group[0].score - games[0].score)
        return Worth(chance / len(games), points / len(games))


def _view(game: Game) -> object:
    unseen = tuple(sorted(ranks(game, hidden_places(game))))
    return game.board, ranks(game, game.free), unseen, game.waste.rank, game.stock, game.run


def _every_order(game: Game) -> Iterator[Game]:
    places = hidden_places(game)
    # Orders that differ only in suits play alike, and each order of ranks has as many of them.
    for order in {ranks(game, order): order for order in permutations(places)}.values():
        cards = list(game.deal.cards)
        for place, source in zip(places, order, strict=True):
            cards[place] = game.deal.cards[source]
        yield Game(Deal(tuple(cards)), game.aces, game.layout).play(*game.moves)

"""What a player can see of a game. Code that is handed only this cannot peek."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from tripeaks.game.cards import DECK, RANKS, SUITS, Card
from tripeaks.game.deals import FIRST_WASTE, Deal
from tripeaks.game.layout import PEAKS, Layout
from tripeaks.game.rules import DRAW, NEIGHBOURS, Aces, Game, Move

_COLUMN_WIDTH = 4


class Seen(NamedTuple):
    """All that a player can know of a game, and nothing else."""

    aces: Aces
    board: frozenset[int]
    free: dict[int, Card]
    # The waste pile from the bottom up: its first card, and one for each move.
    played: tuple[Card, ...]
    moves: tuple[Move, ...]
    stock: int
    run: int
    score: int
    layout: Layout = PEAKS

    def __hash__(self) -> int:
        return hash((self.played, self.moves, frozenset(self.free.items())))

    @property
    def waste(self) -> Card:
        return self.played[-1]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        fitting = NEIGHBOURS[self.aces][self.waste.rank]
        takes = tuple(slot for slot, card in self.free.items() if card.rank in fitting)
        return (*takes, DRAW) if self.stock and self.board else takes

    @property
    def unseen(self) -> tuple[int, ...]:
        """How many cards of each rank are still face down, on the board or in the stock."""
        counts = [len(SUITS)] * len(RANKS)
        for card in (*self.played, *self.free.values()):
            counts[card.rank] -= 1
        return tuple(counts)

    def imagine(self, seed: int) -> Game:
        """A game that looks just the same, with the unseen cards in a uniform shuffle."""
        pile = iter(range(FIRST_WASTE, len(DECK)))
        sources = (next(pile) if move == DRAW else move for move in (DRAW, *self.moves))
        known = dict(zip(sources, self.played, strict=True)) | self.free
        # Not Random(seed): with a deal's number as the seed, that would be the deal's own shuffle.
        keys = Random(f"imagine {seed}")
        unseen = [card for card in DECK if card not in known.values()]
        unseen.sort(key=lambda _: keys.random())
        cards = tuple(known[at] if at in known else unseen.pop() for at in range(len(DECK)))
        return Game(Deal(cards), self.aces, self.layout).play(*self.moves)

    def __str__(self) -> str:
        faces = {slot: str(self.free.get(slot, "##")) for slot in self.board}
        figures = f"Waste: {self.waste}  Stock: {self.stock}  Score: {self.score}"
        return f"{board_text(self.layout, faces)}\n{figures}".lstrip("\n")


def board_text(layout: Layout, faces: Mapping[int, str]) -> str:
    rows = [""] * len(layout.row_sizes)
    for slot, face in sorted(faces.items()):
        row, column = layout.places[slot]
        rows[row] = rows[row].ljust(int(column * _COLUMN_WIDTH)) + face
    return "\n".join(rows).strip("\n")


def face_up_in(game: Game) -> dict[int, Card]:
    return {slot: game.deal.cards[slot] for slot in game.free}


def seen_in(game: Game) -> Seen:
    cards = game.deal.cards
    pile = iter(cards[FIRST_WASTE:])
    return Seen(
        aces=game.aces,
        board=game.board,
        free=face_up_in(game),
        played=tuple([next(pile) if move == DRAW else cards[move] for move in (DRAW, *game.moves)]),
        moves=game.moves,
        stock=game.stock,
        run=game.run,
        score=game.score,
        layout=game.layout,
    )


def before_take(seen: Seen) -> Seen:
    """What was seen before the last take of a run, in a game that goes on."""
    slot = int(seen.moves[-1])
    board, cards = seen.board | {slot}, seen.free | {slot: seen.waste}
    return seen._replace(
        board=board,
        free={each: cards[each] for each in seen.layout.free_slots(board)},
        played=seen.played[:-1],
        moves=seen.moves[:-1],
        run=seen.run - 1,
        score=seen.score - seen.run,
    )

"""Takes, draws, the score and the two endings.

take   move a free card to the waste; its rank must be one from the waste card's
draw   move the next card of the stock to the waste
run    the takes since the last draw
"""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Final, Literal, Self

from tripeaks.game.cards import DECK, RANKS, Card
from tripeaks.game.deals import STOCK_SIZE, Deal
from tripeaks.game.errors import GameOverError, IllegalMoveError, TriPeaksError, WrongRankError
from tripeaks.game.layout import FULL_BOARD, PEAKS, SLOTS, Layout
from tripeaks.language import A_RANK, Sentence, sentence

if TYPE_CHECKING:
    from tripeaks.game.seen import Seen

Aces = Literal["wrap", "strict"]
Move = int | Literal["draw"]
Progress = Literal["playing", "won", "lost"]

DRAW: Final = "draw"
CLEAR_BONUS = 25
BONUS_PER_STOCK_CARD = 2
GAME_OVER = sentence("The game is over.")

_RANK_GAPS: dict[Aces, tuple[int, ...]] = {"wrap": (1, 12), "strict": (1,)}
ACES_SETTINGS = tuple(_RANK_GAPS)

# NEIGHBOURS[aces][rank]: the ranks that can be taken on that rank.
NEIGHBOURS = {
    aces: tuple(tuple(other for other in RANKS if abs(rank - other) in gaps) for rank in RANKS)
    for aces, gaps in _RANK_GAPS.items()
}


def run_points(length: int) -> int:
    """What a whole run earns: 1 for its first take, 2 for its second, and so on."""
    return length * (length + 1) // 2


def winning_bonus(stock: int) -> int:
    return CLEAR_BONUS + BONUS_PER_STOCK_CARD * stock


def beep_hertz(run: int) -> int:
    return 420 + 45 * run


@dataclass(frozen=True, init=False, repr=False)
class Game:
    """A deal and the moves made on it. A game never changes: `play` returns the next one."""

    deal: Deal
    aces: Aces
    layout: Layout
    # The slots whose cards are face up.
    free: tuple[int, ...] = field(init=False)
    moves: tuple[Move, ...] = field(default=(), init=False)
    board: frozenset[int] = field(default=FULL_BOARD, init=False)
    stock: int = field(default=STOCK_SIZE, init=False)
    # How many takes each waste card led to, the one in progress last.
    runs: tuple[int, ...] = field(default=(0,), init=False)
    score: int = field(default=0, init=False)

    def __init__(self, deal: Deal, aces: Aces = "wrap", layout: Layout | str = PEAKS) -> None:
        if aces not in ACES_SETTINGS:
            given = repr(aces)
            # Translators: wrap, strict and draw are notation, and stay as they are.
            raise TriPeaksError(sentence("Aces are 'wrap' or 'strict', not {given}.", given=given))
        layout = Layout.of(layout)
        vars(self).update(deal=deal, aces=aces, layout=layout, free=layout.first_free)

    def __repr__(self) -> str:
        return f"<Game of {self.seen!r}>"

    @property
    def start(self) -> Self:
        return type(self)(self.deal, self.aces, self.layout)

    @cached_property
    def waste(self) -> Card:
        last = self.moves[-1] if self.moves else DRAW
        return self.deal.cards[len(DECK) - 1 - self.stock if last == DRAW else last]

    @cached_property
    def takes(self) -> tuple[int, ...]:
        """The slots that can be taken now."""
        fitting = NEIGHBOURS[self.aces][self.waste.rank]
        return tuple(slot for slot in self.free if self.deal.cards[slot].rank in fitting)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return (*self.takes, DRAW) if self.stock and self.board else self.takes

    @cached_property
    def state(self) -> Progress:
        if not self.board:
            return "won"
        return "playing" if self.stock or self.takes else "lost"

    @property
    def run(self) -> int:
        return self.runs[-1]

    @property
    def seen(self) -> "Seen":
        """All that a player can know, and nothing else."""
        from tripeaks.game.seen import seen_in  # It is built on these rules.

        return seen_in(self)

    def __str__(self) -> str:
        return str(self.seen)

    def play(self, *moves: Move) -> Self:
        """The game after these moves. Raises IllegalMoveError at the first illegal one."""
        game = self
        for move in moves:
            game._check(move)
            game = game._after(move)
        return game

    def _check(self, move: Move) -> None:
        if move != DRAW and not (type(move) is int and move in SLOTS):
            why = sentence("A move is a slot from 0 to 27 or 'draw', not {it}.", it=repr(move))
            raise IllegalMoveError(why)
        if self.state != "playing":
            raise GameOverError(GAME_OVER)
        if move == DRAW:
            if not self.stock:
                raise IllegalMoveError(sentence("The stock is empty."))
        elif move not in self.board:
            raise IllegalMoveError(sentence("That card is already gone."))
        elif move not in self.free:
            raise IllegalMoveError(sentence("That card is still covered."))
        elif self.deal.cards[move].rank not in NEIGHBOURS[self.aces][self.waste.rank]:
            raise WrongRankError(what_is_needed(self))

    def _after(self, move: Move) -> Self:
        # Only here are these fields set, so they always agree with the moves.
        game = self.start
        board, stock, free, score = self.board, self.stock, self.free, self.score
        if move == DRAW:
            stock -= 1
            runs = *self.runs, 0
        else:
            free = tuple(sorted({*free, *self.layout.freed_by(move, board)} - {move}))
            board -= {move}
            runs = *self.runs[:-1], self.run + 1
            score += runs[-1] + (0 if board else winning_bonus(stock))
        moves = *self.moves, move
        vars(game).update(moves=moves, board=board, stock=stock, free=free, runs=runs, score=score)
        return game


def fitting_ranks(game: Game) -> list[int]:
    """Those that go on the waste card, the one below it first."""
    top = game.waste.rank
    return sorted(NEIGHBOURS[game.aces][top], key=lambda rank: (rank - top) % len(RANKS) == 1)


def what_is_needed(game: Game) -> Sentence:
    one, *others = (A_RANK[rank] for rank in fitting_ranks(game))
    if others:
        return sentence("You need {one} or {other}.", one=one, other=others[0])
    return sentence("You need {one}.", one=one)


def rewound(game: Game, move_count: int) -> Game:
    """The same game as it stood after its first `move_count` moves."""
    return game.start.play(*game.moves[:move_count])


def positions_of(game: Game) -> list[Game]:
    """The game as it stood at its start, and after each move."""
    return list(accumulate(game.moves, Game.play, initial=game.start))

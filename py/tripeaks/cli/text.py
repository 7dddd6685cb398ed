"""Deals and lines of play, as text for a terminal."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import fill

from tripeaks.game import DRAW, FIRST_WASTE, SLOTS, Deal, Game, Move, board_text


def so_many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def picture(game: Game) -> str:
    """The board, the waste and the stock as dealt, in a shape that the reader takes back."""
    waste, *stock = map(str, game.deal.cards[FIRST_WASTE:])
    board = board_text(game.layout, {slot: str(game.deal.cards[slot]) for slot in SLOTS})
    return "\n".join([board, f"Waste: {waste}", f"Stock: {' '.join(stock)}"])


def with_line(game: Game, headline: str, moves: Sequence[Move]) -> str:
    line = f":\n{line_in_words(game.deal, moves)}" if moves else "."
    return f"{picture(game)}\n\n{headline}{line}\n"


def line_in_words(deal: Deal, moves: Sequence[Move]) -> str:
    """One numbered step for each run, with the draws that lead to it."""
    waste, steps = FIRST_WASTE, [""]
    for is_draw, group in groupby(moves, lambda move: move == DRAW):
        stretch = list(group)
        if is_draw:
            waste += len(stretch)
            times = f" {so_many(len(stretch), 'card')}, to" if len(stretch) > 1 else ""
            steps.append(f"Draw{times} {deal.cards[waste]}. ")
        else:
            steps[-1] += f"Take {', '.join(str(deal.cards[int(slot)]) for slot in stretch)}."
    return "\n".join(
        fill(step, 79, initial_indent=f"{count:3}. ", subsequent_indent=" " * 5)
        for count, step in enumerate(filter(None, steps), 1)
    )

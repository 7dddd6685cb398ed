"""Deals and lines of play, as text for a terminal."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import fill

from tripeaks.game import (
    DRAW,
    FIRST_WASTE,
    SLOTS,
    Deal,
    Game,
    IllegalMoveError,
    Move,
    TriPeaksError,
    peaks_text,
)

MOVES_HELP = 'Slots from 0 to 27, and draws: "19 draw 24 ...".'


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1200, "move")
    ('1 card', '1,200 moves')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def picture(deal: Deal) -> str:
    """The three peaks, the waste and the stock, in a shape that the reader takes back."""
    waste, *stock = map(str, deal.cards[FIRST_WASTE:])
    peaks = peaks_text({slot: str(deal.cards[slot]) for slot in SLOTS})
    return "\n".join([peaks, f"Waste: {waste}", f"Stock: {' '.join(stock)}"])


def after_moves(game: Game, moves: str) -> Game:
    # Brackets, quotes and commas go, so that the "moves" of another command can be pasted in.
    for count, word in enumerate(re.findall(r"""[^\s,;"'\[\]]+""", moves.lower()), 1):
        try:
            if word != DRAW and not re.fullmatch(r"\d\d?", word):
                raise IllegalMoveError("A move is a slot from 0 to 27, or draw.")
            game = game.play(DRAW if word == DRAW else int(word))
        except IllegalMoveError as error:
            raise TriPeaksError(f"Move {count}, {word[:12]!r}, is illegal. {error}") from None
    return game


def line_in_words(deal: Deal, moves: Sequence[Move]) -> str:
    """One numbered step for each run, with the draws that lead to it."""
    return "\n".join(
        fill(step, 79, initial_indent=f"{count:3}. ", subsequent_indent=" " * 5)
        for count, step in enumerate(_steps(deal, moves), 1)
    )


def _steps(deal: Deal, moves: Sequence[Move]) -> Iterator[str]:
    waste, draws = FIRST_WASTE, ""
    for is_draw, group in groupby(moves, lambda move: move == DRAW):
        stretch = list(group)
        if is_draw:
            waste += len(stretch)
            times = f" {counted(len(stretch), 'card')}, to" if len(stretch) > 1 else ""
            draws = f"Draw{times} {deal.cards[waste]}. "
        else:
            yield f"{draws}Take {', '.join(str(deal.cards[int(slot)]) for slot in stretch)}."
            draws = ""
    if draws:
        yield draws

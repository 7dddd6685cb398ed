"""Deals made to order, and simple ways to play them."""

from random import Random

from hypothesis import strategies as st

from support.history import first_move_game
from support.layouts import random_layout
from tripeaks import Deal, Game
from tripeaks.game.cards import DECK
from tripeaks.game.deals import FIRST_WASTE
from tripeaks.game.layout import PICTURES, SLOTS

BASE_FIRST = tuple(reversed(SLOTS))
_STARTS = st.integers(1, 10**9).map(Deal.numbered), st.sampled_from(["wrap", "strict"])
fresh_games = st.builds(Game, *_STARTS)
any_games = st.builds(
    Game, *_STARTS, st.sampled_from([*PICTURES]) | st.integers().map(random_layout)
)


def deal_with(ranks):
    """A deal with these ranks at these positions, and the other cards wherever they fall."""
    deck = list(DECK)
    placed = {}
    for position, rank in ranks.items():
        placed[position] = next(card for card in deck if card.rank == rank)
        deck.remove(placed[position])
    return Deal(tuple(placed.get(position) or deck.pop() for position in range(len(DECK))))


def scripted(runs):
    """A deal, and moves on it that make these runs with a draw between each two."""
    ranks, moves, slots = {}, [], iter(BASE_FIRST)
    rank = -1
    for draws, length in enumerate(runs):
        moves += ["draw"] if draws else []
        rank += 1
        ranks[FIRST_WASTE + draws] = rank % 13
        for _ in range(length):
            rank += 1
            moves.append(next(slots))
            ranks[moves[-1]] = rank % 13
    return deal_with(ranks), moves


def game_of(number, moves, aces="wrap"):
    moves = ["draw" if move == "d" else int(move) for move in moves.split()]
    return Game(Deal.numbered(number), aces).play(*moves)


def random_play(game, seed, *, until=lambda game: False, draw_chance=0.1):
    random = Random(seed)
    while game.state == "playing" and not until(game):
        moves = game.legal_moves if random.random() < draw_chance else game.takes
        game = game.play(random.choice(moves or ["draw"]))
    return game


PERFECT_DEAL, PERFECT_MOVES = scripted([28])
WON = Game(PERFECT_DEAL).play(*PERFECT_MOVES)
LOST = first_move_game(Deal.numbered(1))

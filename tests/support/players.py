"""Scripted players, from the careless to the coach's quick judgement."""

from collections.abc import Callable
from random import Random

from tripeaks import Game
from tripeaks.coach.weighing import quick_options
from tripeaks.game.rules import DRAW, Move
from tripeaks.game.seen import seen_in

Player = Callable[[Game, Random], Move]


def any_take(game: Game, random: Random) -> Move:
    return random.choice(game.takes) if game.takes else DRAW


def most_turned(game: Game, random: Random) -> Move:
    ranked = [
        (len(game.layout.freed_by(slot, game.board)), random.random(), slot) for slot in game.takes
    ]
    return max(ranked)[-1] if ranked else DRAW


def quick_coach(game: Game, _: Random) -> Move:
    return quick_options(seen_in(game))[0].plan.move


def passing(share: float, player: Player) -> Player:
    def play(game: Game, random: Random) -> Move:
        return DRAW if game.stock and random.random() < share else player(game, random)

    return play


def played_by(player: Player, game: Game, seed: int) -> Game:
    random = Random(seed)
    while game.state == "playing":
        game = game.play(player(game, random))
    return game

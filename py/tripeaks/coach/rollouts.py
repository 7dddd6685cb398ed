"""Playing on in an imagined world: one way in which the unseen cards could lie."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from tripeaks.coach.evaluation import chance_of
from tripeaks.coach.glance import KNOWN, UNSEEN, Glance, turned_by
from tripeaks.coach.planning import Planner
from tripeaks.game import DRAW, SLOTS, Move, Seen

# A rank for each slot, and last for each card of the stock, as in a deal.
World = Sequence[int]


def imagined_worlds(seen: Seen, seed: int) -> Iterator[World]:
    """The next draw matters most, so each unseen card gets its turn at being that."""
    random = Random(seed).random
    unseen = [rank for rank, count in enumerate(seen.unseen) for _ in range(count)]
    face_down = sorted(seen.board - seen.free.keys())
    # Sorted by random(), which unlike shuffle() is the same in every Python.
    for next_draw in cycle(sorted(unseen, key=lambda _: random())):
        ranks = sorted(unseen, key=lambda _: random())
        if seen.stock:
            ranks.remove(next_draw)
            ranks.insert(0, next_draw)
        world = [0] * len(SLOTS)
        for slot in face_down:
            world[slot] = ranks.pop()
        yield world + ranks


def after(planner: Planner, glance: Glance, move: Move, world: World) -> Glance:
    """The move made, and whatever it shows of the world seen."""
    terrain, board, known, counts, _, stock = glance
    one_unseen, one_known = UNSEEN[planner.aces], KNOWN[planner.aces]
    if move == DRAW:
        top = world[-stock]
        return Glance(terrain, board, known, counts - one_unseen[top], top, stock - 1)
    cards = dict(known)
    top = cards.pop(move)
    counts -= one_known[top]
    for slot in turned_by(terrain, board)[move]:
        rank = cards[slot] = world[slot]
        counts += one_known[rank] - one_unseen[rank]
    return Glance(terrain, board ^ 1 << move, tuple(sorted(cards.items())), counts, top, stock)


def rollout(planner: Planner, glance: Glance, move: Move, world: World, draws: int) -> int:
    """The chance after this move and so many draws. The player within sees only what turns up."""
    last_stock = max(0, glance.stock - draws)
    while True:
        glance = after(planner, glance, move, world)
        fitting = planner.neighbours[glance.top]
        must_draw = glance.board and not any(rank in fitting for _, rank in glance.known)
        if must_draw and glance.stock > last_stock:
            move = DRAW
            continue
        plan = planner.best(glance)
        if not glance.board or (not plan.takes and glance.stock == last_stock):
            return chance_of(plan.odds)
        move = plan.move

"""Random layouts, for training, tests and benchmarks."""

from contextlib import suppress
from random import Random

from tripeaks import Layout, TriPeaksError


def random_layout(seed: int) -> Layout:
    """Of up to seven rows. Most cards touch the row before, and now and then one lies loose."""
    random = Random(seed)
    rows, sprawl = random.choice((3, 4, 4, 5, 5, 6, 7)), random.choice((0.004, 0.004, 0.1))
    while True:
        width = random.randint(5, 10)
        grid = [(row, at) for row in range(rows) for at in range(row % 2, 2 * width - 1, 2)]
        cards = {random.choice(grid)}
        while len(cards) < min(28, len(grid)):
            row, at = random.choice(grid)
            touching = sum((row + down, at + on) in cards for down in (-1, 1) for on in (-1, 1))
            if random.random() < sprawl + touching**2 / 16:
                cards.add((row, at))
        lines = ["".join(" #"[(row, at) in cards] for at in range(19)) for row in range(rows)]
        with suppress(TriPeaksError):
            return Layout.from_picture("\n".join(lines[:: random.choice((1, -1))]))

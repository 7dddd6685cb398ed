"""Learns the coach's weights by self-play, and writes them into the package.

Each round plays games with the weights so far, and fits the network to what came of each
position (temporal difference, with lambda). Its deals and its random layouts are
numbered from FIRST_DEAL up, so every lower number is fit for a test.
"""

import os

# One thread for each aces setting is quickest, and keeps the sums in one order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from collections import deque
from collections.abc import Iterator
from itertools import count, cycle, islice
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

import tripeaks.coach
from support.layouts import random_layout
from tripeaks import Deal, Game, Layout
from tripeaks.coach.evaluation import (
    CERTAIN,
    ODDS_SCALE,
    SUMS,
    Evaluate,
    chance_of,
    network,
    weights_file,
)
from tripeaks.coach.features import feature_total
from tripeaks.coach.glance import Glance, glance_at
from tripeaks.coach.planning import Planner
from tripeaks.coach.rollouts import after
from tripeaks.game.layout import PEAKS, PICTURES
from tripeaks.game.rules import ACES_SETTINGS, Aces
from tripeaks.game.seen import seen_in

SEED = 1
FIRST_DEAL = 5_000_000_000
ROUNDS = 80
GAMES_PER_ROUND = 3_000
GAMES_PER_LAYOUT = 10
ROUNDS_REMEMBERED = 16
STEPS_PER_ROUND = 800
BATCH = 512
# At first the outcome teaches most; later the coach's own next estimate, which is less noisy.
FIRST_LAMBDA, LAST_LAMBDA = 0.95, 0.6
# How often a game tries a move other than the best, so that such positions are learnt too.
CURIOSITY = 0.04
MOST_FEATURES = 896
SELDOM, LIFT = 0.1, 0.01

Floats = NDArray[np.float32]
Examples = tuple[NDArray[np.uint8], Floats]
SIGNS = np.repeat(np.array([1, -1], np.float32), SUMS // 2)


def self_play(
    game: Game, evaluate: Evaluate, random: Random, lambda_: float
) -> tuple[dict[Glance, float], bool]:
    """Where each plan that was followed ended, with the chance that it proved to have."""
    planner, glance = Planner(game.aces, evaluate), glance_at(seen_in(game))
    world = [card.rank for card in game.deal.cards]
    steps = []
    while glance.board and (plans := planner.options(glance)):
        plan = random.choice(plans) if random.random() < CURIOSITY else plans[0]
        steps.append((plan, plans[0]))
        glance = after(planner, glance, plan.move, world)
    outcome = float(not glance.board)
    proved = {}
    for plan, best in reversed(steps):
        if plan.end.board:
            proved[plan.end] = outcome
        expected = chance_of(best.odds) / CERTAIN
        # What followed a curious move says nothing about the best one.
        outcome = expected + lambda_ * (outcome - expected) if plan is best else expected
    return proved, not glance.board


class Learner:
    def __init__(self) -> None:
        self.random = np.random.default_rng(SEED)
        # Above zero on the whole, so that every sum starts out counting.
        self.weights = self.random.normal(0.002, 0.005, (MOST_FEATURES, SUMS)).astype(np.float32)
        self.columns: dict[str, int] = {}
        self._momentum, self._spread = np.zeros_like(self.weights), np.zeros_like(self.weights)
        # With a weight of one in a byte of its own, the coach's own sum counts each feature.
        self._counts = feature_total(
            lambda name: 1 << 8 * self.columns.setdefault(name, len(self.columns))
        )

    def examples(self, proved: list[tuple[Glance, float]]) -> Examples:
        counts = b"".join(self._counts(end).to_bytes(MOST_FEATURES, "little") for end, _ in proved)
        chances = np.array([chance for _, chance in proved], np.float32)
        return np.frombuffer(counts, np.uint8).reshape(-1, MOST_FEATURES), chances

    def step(self, examples: Examples, rate: float) -> None:
        """One step of Adam on the cross-entropy of a random batch, with weight decay."""
        picks = self.random.integers(len(examples[1]), size=BATCH)
        features = examples[0][picks].astype(np.float32)
        sums = features @ self.weights
        error = 0.5 + 0.5 * np.tanh(np.maximum(sums, 0) @ SIGNS / 2) - examples[1][picks]
        pull = (sums > 0) * SIGNS * error[:, None]
        # A sum that is never above zero would never learn again, so lift one that is seldom so.
        pull -= LIFT * ((sums > 0).mean(axis=0) < SELDOM).astype(np.float32)
        gradient = features.T @ pull
        self._momentum += 0.1 * (gradient - self._momentum)
        self._spread += 0.005 * (gradient**2 - self._spread)
        self.weights -= rate * (
            self._momentum / (np.sqrt(self._spread) + 0.05) + 0.02 * self.weights
        )

    def rounded(self) -> dict[str, list[int]]:
        rows = np.rint(self.weights * ODDS_SCALE).astype(int).tolist()
        return {name: rows[column] for name, column in sorted(self.columns.items())}

    def evaluate(self) -> Evaluate:
        weights = self.rounded()
        return network(lambda name: weights.get(name, ()))


def games_to_learn_from(aces: Aces) -> Iterator[Game]:
    """A third each on the peaks, on any named layout, and on random ones."""
    numbers = count(FIRST_DEAL)
    for name in cycle(PICTURES):
        for layout in PEAKS, Layout.named(name), random_layout(next(numbers)):
            for number in islice(numbers, GAMES_PER_LAYOUT):
                yield Game(Deal.numbered(number), aces, layout)


def learn(aces: Aces) -> dict[str, list[int]]:
    learner, random, supply = Learner(), Random(SEED), games_to_learn_from(aces)
    memory: deque[Examples] = deque(maxlen=ROUNDS_REMEMBERED)
    for done in range(ROUNDS):
        evaluate, games = learner.evaluate(), islice(supply, GAMES_PER_ROUND)
        lambda_ = LAST_LAMBDA + (FIRST_LAMBDA - LAST_LAMBDA) * 0.9**done
        played = [self_play(game, evaluate, random, lambda_) for game in games]
        memory.append(learner.examples([each for proved, _ in played for each in proved.items()]))
        # Early rounds go stale fast, so the memory grows with the coach's skill.
        recent = list(memory)[-1 - done // 3 :]
        for step in range(STEPS_PER_ROUND):
            progress = (done + step / STEPS_PER_ROUND) / ROUNDS
            warmth = min(1, progress * ROUNDS)
            rate = 0.002 * warmth * (1 - progress) ** 2 + 0.00001
            learner.step(recent[step % len(recent)], rate)
        wins = sum(won for _, won in played) / len(played)
        print(f"{aces}: round {done + 1} of {ROUNDS}, won {wins:.1%} while curious", flush=True)
    return learner.rounded()


def train(aces: Aces) -> None:
    lines = [f"{name}: {' '.join(map(str, row))}" for name, row in learn(aces).items()]
    header = "# Written by py/tools/train_coach.py. Each line is a feature and its weights."
    file = Path(tripeaks.coach.__file__).with_name(weights_file(aces))
    file.write_text("\n".join([header, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    with Pool(len(ACES_SETTINGS)) as pool:
        pool.map(train, ACES_SETTINGS)

"""Skill apart from luck: the coach's win rate, less what a player's choices cost."""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from typing import Literal, NamedTuple, get_args

from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.planning import Plan
from tripeaks.coach.weighing import quick_options
from tripeaks.game import DRAW, PEAKS, Aces, Game, Steps, rewound
from tripeaks.review.slips import Slip, compared, heard, slip_in

# Ratings are stored, with their costs in this order.
Habit = Literal["draws early", "turns over fewer", "shorter run", "takes too soon"]
# Where a habit cost most, for `example_steps`: an index into the games, and a move from 1.
Suspects = tuple[tuple[int, int], ...]

HABITS: tuple[Habit, ...] = get_args(Habit)
# From `tools.bench_coach`. Tests hold docs/coach.md and the help page to it.
COACH_WINS: dict[Aces, float] = {"wrap": 0.648, "strict": 0.335}
LEAST_GAMES = 10
# The fit's own error, which no number of games removes.
METHOD_ERROR = 0.05
# A few games can agree by chance, so their spread is tempered with a usual one.
_USUAL_SPREAD = 0.15
_USUAL_GAMES = 3
# For each game, on average.
_WORTH_NAMING = CERTAIN * 2 // 100
MOST_EXAMPLES = 5
_MOST_SUSPECTS = 40


class Fit(NamedTuple):
    """Made by `tools.fit_skill`."""

    # The skill of a game in which nothing was given away.
    flawless: float
    # This much of each cost is forgiven, since rollouts often overrule so close a call.
    dead_zone: int
    take_weight: float
    draw_weight: float


FITS: dict[Aces, Fit] = {"wrap": Fit(0.638, 50, 0.9, 1.8), "strict": Fit(0.317, 25, 0.9, 1.8)}


class Choice(NamedTuple):
    """A move that the coach's quick judgement puts below its own."""

    move: int
    best: int
    cost: int
    habit: Habit | None


class Rating(NamedTuple):
    # The share of deals that such play would win.
    skill: float
    # For each habit: its cost out of CERTAIN, and its costliest move, counted from 1, or 0.
    costs: tuple[int, ...]
    moves: tuple[int, ...]


class TooFew(NamedTuple):
    more: int


class Assessment(NamedTuple):
    games: int
    mean: float
    margin: float
    coach: float
    wins: int
    expected: float
    # Wins less those expected, or 0 where the margin could account for that.
    luck: int
    habit: Habit | None
    # As a share of deals.
    habit_cost: float
    suspects: Suspects


def rate_steps(game: Game) -> Steps[Rating]:
    """Of a finished game, judged only by what could be seen at each move."""
    return rated((yield from choice_steps(game)), FITS[game.aces])


def skill_steps(game: Game) -> Steps[float | None]:
    """The rating is fitted to the peaks, and means nothing on another layout."""
    return (yield from rate_steps(game)).skill if game.layout == PEAKS else None


def choice_steps(game: Game) -> Steps[list[Choice]]:
    choices = []
    position = game.start
    for number, move in enumerate(game.moves, 1):
        if len(position.legal_moves) > 1:
            best, played = compared(move, quick_options(position.seen))
            if cost := best.chance - played.chance:
                habit = _habit(position, played.plan, best.plan)
                choices.append(Choice(number, best.chance, cost, habit))
        position = position.play(move)
        yield
    return choices


def example_steps(
    habit: Habit, suspects: Iterable[tuple[Game, int]], most: int = MOST_EXAMPLES
) -> Steps[list[tuple[Game, Slip]]]:
    """Of games and a move of each, the first that are slips of this habit. A rating is too quick
    a judgement to tell."""
    examples = []
    for game, number in suspects:
        yield
        if not 0 < number <= len(game.moves):  # The number comes from storage.
            continue
        before = rewound(game, number - 1)
        choice = yield from heard(before.seen, game.moves[number - 1])
        slip = slip_in(before, choice)
        if slip and _habit(before, choice.played.plan, choice.best.plan) == habit:
            examples.append((game, slip))
        if len(examples) == most:
            break
    return examples


def _habit(position: Game, played: Plan, best: Plan) -> Habit | None:
    if played.move == DRAW:
        return "draws early"
    if best.move == DRAW:
        return "takes too soon"
    freed_by = position.layout.freed_by
    if len(freed_by(played.move, position.board)) < len(freed_by(best.move, position.board)):
        return "turns over fewer"
    return "shorter run" if len(played.takes) < len(best.takes) else None


def rated(choices: Iterable[Choice], fit: Fit) -> Rating:
    """Each choice takes off the share that it gave up of the chance that there was.

    A share, unlike a sum, doesn't make the same slip dearer in a kind deal. Only + - * / are used,
    which round alike on every device.
    """
    skill = fit.flawless
    lost = dict.fromkeys(HABITS, 0.0)
    worst = dict.fromkeys(HABITS, (0, 0))
    for move, best, cost, habit in choices:
        if cost <= fit.dead_zone:
            continue
        weight = fit.draw_weight if habit == "draws early" else fit.take_weight
        loss = skill * min(1.0, weight * (cost - fit.dead_zone) / best)
        skill -= loss
        if habit:
            lost[habit] += loss
            worst[habit] = max(worst[habit], (cost, move))
    costs = {habit: round(CERTAIN * loss) for habit, loss in lost.items()}
    moves = tuple(worst[habit][1] if costs[habit] else 0 for habit in HABITS)
    return Rating(round(skill, 4), tuple(costs.values()), moves)


def assess(games: Sequence[tuple[bool, Rating]], aces: Aces) -> Assessment | TooFew:
    """Of whether each game was won and its rating, the oldest first."""
    count = len(games)
    if count < LEAST_GAMES:
        return TooFew(LEAST_GAMES - count)
    ratings = [rating for _, rating in games]
    mean = fsum(rating.skill for rating in ratings) / count
    squares = fsum((each.skill - mean) ** 2 for each in ratings) + _USUAL_GAMES * _USUAL_SPREAD**2
    margin = max(2 * sqrt(squares / (count - 1 + _USUAL_GAMES) / count), METHOD_ERROR)
    wins, expected = sum(won for won, _ in games), count * min(1.0, max(0.0, mean))
    luck = wins - round(expected) if abs(wins - expected) > margin * count else 0
    return Assessment(
        count, mean, margin, COACH_WINS[aces], wins, expected, luck, *_costliest(ratings)
    )


def _costliest(ratings: Sequence[Rating]) -> tuple[Habit | None, float, Suspects]:
    totals = [sum(costs) for costs in zip(*(rating.costs for rating in ratings), strict=True)]
    at = totals.index(max(totals))
    if totals[at] < _WORTH_NAMING * len(ratings):
        return None, 0.0, ()
    by_cost = sorted(((each.costs[at], index) for index, each in enumerate(ratings)), reverse=True)
    suspects = [(index, ratings[index].moves[at]) for cost, index in by_cost if cost]
    return HABITS[at], totals[at] / len(ratings) / CERTAIN, tuple(suspects[:_MOST_SUSPECTS])

"""Chooses the Journey's levels, and prints them as `levels.txt` has them.

The released ones never change. With another coach this would choose others, so it writes no file.
"""

from functools import lru_cache
from itertools import count, groupby
from multiprocessing import Pool
from random import Random
from statistics import fmean

from support.players import any_take, most_turned, played_by, quick_coach
from tripeaks import Deal, Game, solve
from tripeaks.app.core import dump_moves
from tripeaks.app.journey.levels import CHAPTER, LAST_LEVEL, Star, chapter_of
from tripeaks.coach.advice import coached
from tripeaks.coach.levels import any_take_wins
from tripeaks.game import DRAW, Aces, finish, positions_of
from tripeaks.solver.reach import Puzzle
from tripeaks.solver.solutions import most_taken

_CHAPTERS = """
    wall wall peaks peaks wall volcano peaks crown volcano peaks
    dunes crown peaks volcano dunes slope wall crown dunes slope
    butterfly volcano slope peaks butterfly valley crown dunes butterfly valley
    dunes slope valley dunes butterfly twins volcano dunes valley twins
    castle wall crown twins castle peaks wall crown slope castle
    valley slope twins butterfly valley dunes castle volcano peaks valley
    wall peaks slope crown dunes volcano butterfly wall slope peaks
    volcano castle crown volcano twins slope valley peaks butterfly volcano
    crown butterfly valley dunes castle wall twins slope crown butterfly
    slope valley twins volcano castle dunes butterfly crown twins peaks
"""
LAYOUTS = _CHAPTERS.split()
# The share of games that any take should clear: by chapter, and its swing within one.
SHARES = 0.89, 0.76, 0.65, 0.55, 0.46, 0.39, 0.32, 0.24, 0.16, 0.07
SWINGS = 0.9, 0.6, 0.1, -0.2, -0.9, 0.9, 0.3, -0.1, -0.5, -1.0
EASY = 0.83
# So many games, and how near to the share they must come.
TRIALS = (8, 0.3), (30, 0.12), (100, 0.06), (800, 0.03)
# The second and third goals, which take turns.
SECONDS = "run", "run", "spare", "run", "score", "spare", "score"
THIRDS = "score", "spare", "run", "score", "spare", "score", "run"
# The least that is worth asking, the step between targets, and the least gap to the coach's.
SCALES = {"run": (5, 1, 1), "score": (90, 5, 8), "spare": (2, 1, 2)}
STRICT_CHAPTER = 6


def share_wanted(level: int) -> float:
    mean = SHARES[chapter_of(level)]
    share = mean + SWINGS[(level - 1) % CHAPTER] * min(0.1, 0.65 * mean, 0.8 * (1 - mean))
    return max(share, EASY) if LAYOUTS.index(LAYOUTS[level - 1]) == level - 1 else share


def has_share(start: Game, wanted: float, games: int, gap: float) -> bool:
    random = Random(start.deal.code)
    return abs(fmean(any_take_wins(start, random) for _ in range(games)) - wanted) <= gap


@lru_cache(maxsize=2)
def careless_games(start: Game) -> list[Game]:
    return [played_by(any_take, start, seed) for seed in range(80)]


def is_lively(level: int, game: Game) -> bool:
    """It opens with a take, has choices to make and no long wait, and shows any lesson."""
    steps = list(zip(positions_of(game), game.moves, strict=False))
    choices = sum(len(before.takes) > 1 for before, _ in steps)
    waits = (len(list(alike)) for move, alike in groupby(game.moves) if move == DRAW)
    early = [{one.waste.rank, one.play(move).waste.rank} for one, move in steps[:8] if move != DRAW]
    kept = {slot for before, move in steps if move == DRAW for slot in before.takes}
    longest = max((one.moves[len(one.moves) - one.run :] for one, _ in steps), key=len)
    shows = {2: {0, 12} in early, 4: not kept.isdisjoint(longest)}
    flows = game.moves[0] != DRAW and choices >= 7 and max(waits, default=0) <= 4
    return flows and shows.get(level, True)


def rewards_its_lesson(level: int, start: Game, star: Star) -> bool:
    """Turning over the most always wins. With no wrap or no card kept back, the star is rare."""
    if level == 3:
        return all(not played_by(most_turned, start, seed).board for seed in range(60))
    without = Game(start.deal, "strict", start.layout) if level == 2 else start
    return fmean(map(star.is_met_in, careless_games(without))) <= {2: 0.2, 4: 0.05}.get(level, 1)


def goals_for(level: int, game: Game) -> tuple[Star, Star] | None:
    """The second is in the coach's reach, and the third past it. Both rise by chapter."""
    if game.board or not is_lively(level, game):
        return None
    second, third = (Star(kinds[(level - 1) % len(kinds)], 0) for kinds in (SECONDS, THIRDS))
    start, chapter, careless = game.start, chapter_of(level), careless_games(game.start)
    usual = sorted(second.progress(each) for each in (game, *careless) if not each.board)
    enough, (least, step, _) = second.progress(game), SCALES[second.kind]
    enough = enough if level == 4 else min(enough, usual[len(usual) * (10 + chapter) // 20])
    second = second._replace(target=enough - enough % step)
    if second.target < least or not rewards_its_lesson(level, start, second):
        return None
    puzzle = Puzzle.of(start)
    soonest = finish(most_taken(puzzle, puzzle.space.at_least_gone[:-1]))
    best = start.play(*(soonest if third.kind == "spare" else solve(start)).moves)
    most, coachs, (_, step, gap) = third.progress(best), third.progress(game), SCALES[third.kind]
    plenty = coachs + max(gap, (most - coachs) * (2 + chapter) // 16)
    third = Star(third.kind, plenty + -plenty % step, dump_moves(best.moves))
    by_luck = fmean(map(third.is_met_in, careless))
    return (second, third) if third.target <= most and by_luck <= 0.15 else None


def choose(level: int) -> str:
    chapter, layout, share = chapter_of(level), LAYOUTS[level - 1], share_wanted(level)
    is_strict = chapter == STRICT_CHAPTER or (chapter > STRICT_CHAPTER and level % 3 == 0)
    aces: Aces = "strict" if is_strict else "wrap"
    for number in count(level * 1_000_000):
        start = Game(Deal.numbered(number), aces, layout)
        # The cheapest tests come first. With the quick judgement's win, none hangs on a close call.
        if (
            start.takes
            and all(has_share(start, share, *trial) for trial in TRIALS[:-1])
            and goals_for(level, played_by(quick_coach, start, 0))
            and has_share(start, share, *TRIALS[-1])
            and (goals := goals_for(level, game := coached(start)[0]))
        ):
            targets = " ".join(f"{star.kind} {star.target}" for star in goals)
            return f"{layout} {aces} {number} {targets};{dump_moves(game.moves)};{goals[1].proof}"
    raise AssertionError("There is always another deal")


if __name__ == "__main__":
    print("# Layout, aces, deal and two goals; a game for the first two stars; one for the third.")
    with Pool() as pool:
        for line in pool.imap(choose, range(1, LAST_LEVEL + 1)):
            print(line, flush=True)

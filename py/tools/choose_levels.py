"""Chooses the Journey's levels, and prints them as `levels.txt` has them.

The released ones never change. With another coach this would choose others, so it writes no file.
"""

from collections.abc import Sequence
from itertools import count, groupby, pairwise
from multiprocessing import Pool
from random import Random
from statistics import fmean

from support.players import any_take, most_turned, played_by, quick_coach
from tripeaks import Deal, Game, solve
from tripeaks.app.journey.levels import CHAPTER, LAST_LEVEL, MOVE_BY_LETTER, Star, chapter_of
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
EASY, NEAR = 0.82, 0.025
# The second and third goals, which take turns.
SECONDS = "run", "run", "spare", "run", "score", "spare", "score"
THIRDS = "score", "spare", "run", "score", "spare", "score", "run"
# The least that is worth asking, the step between targets, and the least gap to the coach's.
SCALES = {"run": (5, 1, 1), "score": (90, 5, 10), "spare": (2, 1, 2)}
STRICT_CHAPTER = 6
LETTERS = {move: letter for letter, move in MOVE_BY_LETTER.items()}


def spelled(game: Game) -> str:
    return "".join(map(LETTERS.__getitem__, game.moves))


def share_wanted(level: int) -> float:
    mean = SHARES[chapter_of(level)]
    share = mean + SWINGS[(level - 1) % CHAPTER] * min(0.1, 0.65 * mean, 0.8 * (1 - mean))
    return max(share, EASY) if LAYOUTS.index(LAYOUTS[level - 1]) == level - 1 else share


def has_share(start: Game, wanted: float, random: Random) -> bool:
    """Most deals are far off, and are dropped after a few games."""
    rounds = (10, 0.3), (40, 0.12), (200, 0.05), (1500, NEAR)
    return all(
        abs(fmean(any_take_wins(start, random) for _ in range(games)) - wanted) <= gap
        for games, gap in rounds
    )


def is_lively(game: Game) -> bool:
    """It opens with a take, has choices to make, and never waits long for a card."""
    choices = sum(len(each.takes) > 1 for each in positions_of(game))
    waits = (len(list(alike)) for move, alike in groupby(game.moves) if move == DRAW)
    return game.moves[0] != DRAW and choices >= 8 and max(waits, default=0) <= 4


def teaches(level: int, game: Game, star: Star, careless: Sequence[Game]) -> bool:
    """Whether the level's lesson is what earns its stars."""
    start, steps = game.start, zip(positions_of(game), game.moves, strict=False)
    if level == 2:
        ranks = pairwise(card.rank for card in game.seen.played[:4])
        early, strict = {0, 12} in map(set, ranks), Game(start.deal, "strict", start.layout)
        without = (played_by(any_take, strict, seed) for seed in range(100))
        return early and DRAW not in game.moves[:3] and not any(map(star.is_met_in, without))
    if level == 3:
        return all(not played_by(most_turned, start, seed).board for seed in range(100))
    if level == 4:
        keeps_back = any(before.takes and move == DRAW for before, move in steps)
        return keeps_back and not any(map(star.is_met_in, careless))
    return True


def goals_for(level: int, game: Game, careless: Sequence[Game]) -> tuple[Star, Star] | None:
    """The second is in the coach's reach, and rises by chapter. The third is past the coach."""
    second, third = (Star(kinds[(level - 1) % len(kinds)], 0) for kinds in (SECONDS, THIRDS))
    usual = sorted(second.progress(each) for each in careless if not each.board)
    enough = second.progress(game)
    if level != 4:
        enough = min(enough, usual[len(usual) * (CHAPTER + chapter_of(level)) // (2 * CHAPTER)])
    least, step, _ = SCALES[second.kind]
    second = second._replace(target=enough - enough % step)
    puzzle = Puzzle.of(game.start)
    soonest = finish(most_taken(puzzle, puzzle.space.at_least_gone[:-1]))
    best = game.start.play(*(soonest if third.kind == "spare" else solve(game.start)).moves)
    most, coachs = third.progress(best), third.progress(game)
    _, step, gap = SCALES[third.kind]
    plenty = (most + coachs + 1) // 2
    third = Star(third.kind, plenty - plenty % step, spelled(best))
    by_luck = fmean(map(third.is_met_in, careless))
    is_free = second.target < least or all(map(second.is_met_in, careless))
    return None if is_free or third.target < coachs + gap or by_luck > 0.2 else (second, third)


def choose(level: int) -> str:
    chapter, layout = chapter_of(level), LAYOUTS[level - 1]
    is_strict = chapter == STRICT_CHAPTER or (chapter > STRICT_CHAPTER and level % 3 == 0)
    aces: Aces = "strict" if is_strict else "wrap"
    for number in count(level * 1_000_000):
        start = Game(Deal.numbered(number), aces, layout)
        if not (start.takes and has_share(start, share_wanted(level), Random(number))):
            continue
        # The quick judgement must win too, so that the win doesn't hang on one close call.
        if played_by(quick_coach, start, 0).board or not is_lively(game := coached(start)[0]):
            continue
        careless = [played_by(any_take, start, seed) for seed in range(200)]
        if game.board or all(each.board for each in careless):
            continue
        if (goals := goals_for(level, game, careless)) and teaches(level, game, goals[0], careless):
            targets = " ".join(f"{star.kind} {star.target}" for star in goals)
            return f"{layout} {aces} {number} {targets} {spelled(game)} {goals[1].proof}"
    raise AssertionError("There is always another deal")


if __name__ == "__main__":
    print("# Layout, aces, deal, two goals, a game for the first two stars, and one for the third.")
    with Pool() as pool:
        for line in pool.imap(choose, range(1, LAST_LEVEL + 1)):
            print(line, flush=True)

"""How often the coach wins beside two rules of thumb, and how true its win chance is.

bench_coach [DEALS]    plays deals 1 to DEALS (2,000), none of which it was trained on

The coach's games are kept under .cache until its source changes, and the audit shares them.
"""

import os
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import fmean

import tripeaks
from support.report import heading, rate, row
from tripeaks import Deal, Game
from tripeaks.coach.advice import Advice, coached
from tripeaks.coach.weighing import quick_options
from tripeaks.game.layout import freed_by
from tripeaks.game.rules import ACES_SETTINGS, DRAW, Aces, Move
from tripeaks.game.seen import seen_in

Player = Callable[[Game, Random], Move]


def any_take(game: Game, random: Random) -> Move:
    return random.choice(game.takes) if game.takes else DRAW


def most_turned(game: Game, random: Random) -> Move:
    ranked = [(len(freed_by(slot, game.board)), random.random(), slot) for slot in game.takes]
    return max(ranked)[-1] if ranked else DRAW


def quick_coach(game: Game, _: Random) -> Move:
    return quick_options(seen_in(game))[0].plan.move


def passing(share: float, player: Player) -> Player:
    def play(game: Game, random: Random) -> Move:
        return DRAW if game.stock and random.random() < share else player(game, random)

    return play


PLAYERS: dict[str, Player] = {
    "any legal take": any_take,
    "turn over the most": most_turned,
    "the coach, without rollouts": quick_coach,
}


def played_by(player: Player, game: Game, seed: int) -> Game:
    random = Random(seed)
    while game.state == "playing":
        game = game.play(player(game, random))
    return game


@cache
def _kept_games() -> Path:
    package = Path(tripeaks.__file__).parent
    sources = sorted([*package.glob("*.py"), *package.glob("coach/*.*")])
    digest = sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
    return package.parents[1] / ".cache" / "coach-games" / digest[:16]


def kept_coach_game(aces: Aces, number: int) -> tuple[Game, list[Advice]]:
    start, file = Game(Deal.numbered(number), aces), _kept_games() / f"{aces}-{number}.pickle"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        # Renamed once whole, so that a stopped run can be taken up again.
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(coached(start)[1]))
        draft.replace(file)
    given: list[Advice] = pickle.loads(file.read_bytes())
    return start.play(*(advice.move for advice in given)), given


def play(aces: Aces, number: int) -> tuple[list[bool], list[float]]:
    """Whether each player won, the coach last; and the chance that it gave at each move."""
    start = Game(Deal.numbered(number), aces)
    wins = [not played_by(player, start, number).board for player in PLAYERS.values()]
    game, given = kept_coach_game(aces, number)
    return [*wins, not game.board], [advice.chance for advice in given]


def calibration_gaps(games: list[tuple[list[bool], list[float]]]) -> str:
    tenths = defaultdict(list)
    for wins, chances in games:
        for chance in chances:
            tenths[min(9, int(chance * 10))].append(chance - wins[-1])
    gaps = [100 * abs(fmean(errors)) for errors in tenths.values()]
    return f"{fmean(gaps):.1f} (worst {max(gaps):.1f})"


def main(deals: int = 2000) -> None:
    with Pool() as pool:
        played = [pool.map(partial(play, aces), range(1, deals + 1), 10) for aces in ACES_SETTINGS]
    heading(f"wins of {deals:,} deals, ± one standard error", *ACES_SETTINGS)
    for at, name in enumerate([*PLAYERS, "the coach"]):
        row(name, *(rate([wins[at] for wins, _ in games]) for games in played))
    row(
        "points between predicted and real wins, mean of ten tenths", *map(calibration_gaps, played)
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

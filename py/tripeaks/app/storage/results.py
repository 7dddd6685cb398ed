"""The result that each game leaves for good, and Classic's best score.

Each result has a record of its own, named after its mode, its aces and its deal or day. So a game
counts once, tabs can't overwrite each other's results, and a move costs the same however many
there are.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Literal, NamedTuple

from tripeaks.app.modes import DAILY, MODES, AnyGame, Mode, Play, is_unfinished
from tripeaks.app.modes.mode import fingerprint
from tripeaks.app.storage import games
from tripeaks.app.storage.records import (
    LAST,
    RESULTS,
    Record,
    checked,
    one_of,
    require,
    row,
    within,
)
from tripeaks.app.storage.store import Store
from tripeaks.game import ACES_SETTINGS, LAST_NUMBER, SLOTS, Aces, Deal, Game, Goal, TriPeaksError

Ending = Literal["abandoned", "lost", "won"]

TOP_SCORE = Goal("score").ceiling
# Stored as their initials, to keep 10,000 results small.
_ENDINGS: dict[str, Ending] = {"a": "abandoned", "l": "lost", "w": "won"}
_ACES = {aces[0]: aces for aces in ACES_SETTINGS}


class Result(NamedTuple):
    mode: Mode
    aces: Aces
    # A Daily's day, or else the fingerprint of the deal.
    tag: str
    ended: int
    ending: Ending
    score: int
    longest_run: int
    # Only the latest finished games keep the rest. An abandonment has only its moves.
    cards: str = ""
    moves: str = ""
    number: int = 0
    helped: bool = False

    @property
    def id(self) -> str:
        return f"{self.mode.code}{self.aces[0]}.{self.tag}"

    @property
    def game_id(self) -> str:
        """A go in Practice has more after it."""
        return f"{self.mode.name}.{self.tag}"

    @property
    def finished(self) -> bool:
        return self.ending != "abandoned"

    @property
    def day(self) -> date | None:
        return self.mode.day_in(self.tag)

    @property
    def rank(self) -> tuple[object, ...]:
        """Of two results with one id, a merge keeps the higher."""
        details = self.moves, self.longest_run, self.cards, not self.helped, self.number
        return self.ending == "won", self.finished, self.score, -self.ended, details

    def shed(self) -> "Result":
        return self._replace(cards="", moves="", number=0, helped=False)

    def replay(self) -> Play | None:
        """The game itself, if its cards and moves are kept and lead to this result."""
        with suppress(TriPeaksError):
            game = Game(Deal.from_code(self.cards), self.aces).play(*games.parse_moves(self.moves))
            number = self.number if self.number and Deal.numbered(self.number) == game.deal else 0
            play = Play(self.mode, self.game_id, game, number or None, self.day, played=self.ended)
            if result_from(play)._replace(number=self.number, helped=self.helped) == self:
                return play._replace(helped=self.helped)
        return None


def _parse_result(result_id: str, data: object) -> Result:
    kind, _, tag = result_id.partition(".")
    modes = {mode.code: mode for mode in MODES.values()}
    mode, aces = modes[one_of(kind[:-1], modes)], _ACES[one_of(kind[-1], _ACES)]
    require(mode.day_in(tag) or re.fullmatch("[0-9a-f]{11}", tag), "under a result's id")
    ended, ending, score, longest_run, *kept = row(data, 4, 8)
    cards, moves, number, helped = kept or ("", "", 0, 0)
    return Result(
        *(mode, aces, tag),
        ended=within(ended, games.LAST_MOMENT),
        ending=_ENDINGS[one_of(ending, _ENDINGS)],
        score=within(score, TOP_SCORE),
        longest_run=within(longest_run, len(SLOTS)),
        cards=checked(cards, str),
        moves=checked(moves, str),
        number=within(number, LAST_NUMBER),
        helped=bool(within(helped, 1)),
    )


def _dump_result(result: Result) -> list[object]:
    kept = [result.cards, result.moves, result.number, int(result.helped)] if result.moves else []
    return [result.ended, result.ending[0], result.score, result.longest_run, *kept]


def result_record(result_id: str) -> Record[Result]:
    return Record(f"result.{result_id}", partial(_parse_result, result_id), _dump_result, RESULTS)


def day_record(day: object) -> Record[Result]:
    return result_record(f"{DAILY.code}w.{day}")


BEST = Record("best", lambda data: within(data, TOP_SCORE), int, RESULTS)


def result_from(play: Play) -> Result:
    """Of a game that has ended, or that is being given up."""
    game = play.game
    about = play.mode, game.aces, str(play.day or fingerprint(game.deal.code)), play.played
    if game.state == "playing":
        return Result(*about, "abandoned", 0, 0, "", games.dump_moves(play.line))
    kept = game.deal.code, games.dump_moves(game.moves), play.number or 0, play.helped
    return Result(*about, game.state, game.score, max(game.runs), *kept)


def result_of(store: Store, play: Play) -> Result | None:
    return store.load(result_record(result_from(play).id))


def under_way(plays: list[AnyGame | None]) -> list[Play]:
    """The games with a move that would still give a result."""
    counting = (each for each in plays if isinstance(each, Play) and each.counts and each.line)
    return [*filter(is_unfinished, counting)]


def stored_results(store: Store) -> Iterator[Result]:
    return filter(None, map(store.load, map(result_record, store.names("result."))))


def all_results(store: Store) -> Iterator[Result]:
    """An abandonment stands only while its game is not under way, so no game is both."""
    ids = games.game_ids(store)
    deals = {".".join(game_id.split(".")[:2]) for game_id in ids}
    for result in stored_results(store):
        if not result.finished and result.game_id in deals:
            goes = [games.load_game(store, each) for each in ids if each.startswith(result.game_id)]
            if any(go.game.aces == result.aces for go in under_way(goes)):
                continue
        yield result


def open_game_ids(store: Store) -> list[str]:
    """Of every game but the Dailies that have their result."""
    dailies = games.daily_ids(store)
    open_days = [each for each in dailies if not store.load(day_record(each.partition(".")[2]))]
    return games.game_ids(store) + open_days


def best_score(store: Store) -> int:
    """The results give back one that is damaged or missing."""
    best = store.load(BEST)
    if best is None:
        scores = [each.mode.towards_best(each.score) for each in stored_results(store)]
        if scores:
            store.save(BEST._replace(order=LAST), best := max(scores))
    return best or 0


def raise_best(store: Store, score: int) -> bool:
    """Say whether the score is a new best."""
    better = score > best_score(store)
    if better:
        store.save(BEST, score)
    return better

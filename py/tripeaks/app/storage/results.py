"""The result that each game leaves for good, and Classic's best score.

Each result has a record of its own, named after its deal or its day. So a game counts once,
tabs can't overwrite each other's results, and a move costs the same however many there are.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, Literal, NamedTuple

from tripeaks.app.modes import MODES, AnyGame, Mode, Play, is_unfinished
from tripeaks.app.modes.mode import FINGERPRINT_LENGTH, fingerprint
from tripeaks.app.storage import games
from tripeaks.app.storage.records import MALFORMED, RESULTS, Record, checked, within
from tripeaks.app.storage.store import Store
from tripeaks.deals import Deal
from tripeaks.goals import Goal
from tripeaks.layout import SLOTS
from tripeaks.rules import ACES_SETTINGS, Aces, Game

Ending = Literal["abandoned", "lost", "won"]

TOP_SCORE = Goal("score").ceiling
# Stored as their initials, to keep 10,000 results small.
_ENDINGS: dict[str, Ending] = {"a": "abandoned", "l": "lost", "w": "won"}
_ACES = {aces[0]: aces for aces in ACES_SETTINGS}


class Result(NamedTuple):
    id: str
    ended: int
    mode: Mode
    aces: Aces
    ending: Ending
    score: int
    longest_run: int
    # The latest finished games keep both. An abandonment has only its moves.
    cards: str = ""
    moves: str = ""

    @property
    def finished(self) -> bool:
        return self.ending != "abandoned"

    @property
    def day(self) -> date | None:
        return self.mode.day_in(self.id)

    @property
    def of(self) -> tuple[str, Aces]:
        """What has one result: a mode's deal or day, written like a game's id, and the setting."""
        return f"{self.mode.name}.{self.id[:FINGERPRINT_LENGTH]}", self.aces

    @property
    def rank(self) -> tuple[object, ...]:
        """Of two results of the same thing, a merge keeps the higher."""
        return self.ending == "won", self.finished, self.score, -self.ended, self.moves, self[6:]

    def replay(self) -> Play | None:
        """The game itself, if its cards and moves are kept and lead to this result."""
        with suppress(*MALFORMED):
            game = Game(Deal.from_code(self.cards), self.aces).play(*games.parse_moves(self.moves))
            play = Play(self.mode, self.of[0], game, day=self.day, played=self.ended)
            if result_from(play)._replace(id=self.id) == self and result_from(play).of == self.of:
                return play
        return None


def _parse_result(result_id: str, data: list[Any]) -> Result:
    ended, kind, score, longest_run, *replay = data
    mode = {mode.code: mode for mode in MODES.values()}[kind[:-2]]
    if not (mode.day_in(result_id) or re.fullmatch("[0-9a-f]{11}([ws][a-z]*)?", result_id)):
        raise ValueError("no such id")
    return Result(
        *(result_id, within(ended, games.LAST_MOMENT), mode, _ACES[kind[-2]], _ENDINGS[kind[-1]]),
        *(within(score, TOP_SCORE), within(longest_run, len(SLOTS))),
        *(checked(text, str) for text in replay),
    )


def _dump_result(result: Result) -> list[object]:
    kind = result.mode.code + result.aces[0] + result.ending[0]
    replay = [result.cards, result.moves] if result.moves else []
    return [result.ended, kind, result.score, result.longest_run, *replay]


def result_record(result_id: str) -> Record[Result]:
    parse = partial(_parse_result, result_id)
    return Record(1, f"result.{result_id}", parse, _dump_result, RESULTS)


BEST = Record(1, "best", lambda data: within(data, TOP_SCORE), int, RESULTS)


def result_from(play: Play) -> Result:
    """Of a game that has ended, or that is being given up."""
    game = play.game
    about = str(play.day or fingerprint(game.deal.code)), play.played, play.mode, game.aces
    if game.state == "playing":
        return Result(*about, "abandoned", 0, 0, "", games.dump_moves(play.line))
    replay = game.deal.code, games.dump_moves(game.moves)
    return Result(*about, game.state, game.score, max(game.runs), *replay)


def place_for(store: Store, result: Result) -> tuple[str, Result | None]:
    """Its id on this device, and the result that is there. A deal's first has the shortest id."""
    deal, aces = result.id[:FINGERPRINT_LENGTH], result.aces[0]
    ids = deal, deal + aces, deal + aces + result.mode.code
    stored = {each: store.load(result_record(each)) for each in ids}
    same = [each for each, there in stored.items() if there and there.of == result.of]
    place = next(iter(same or [each for each in ids if not stored[each]]), ids[-1])
    return place, stored[place]


def result_of(store: Store, play: Play) -> Result | None:
    return place_for(store, result_from(play))[1]


def under_way(plays: list[AnyGame | None]) -> list[Play]:
    """The games that would still give a result."""
    return [
        each for each in plays if isinstance(each, Play) and each.counts and is_unfinished(each)
    ]


def all_results(store: Store) -> Iterator[Result]:
    """An abandonment stands only while its game is not under way, so no game is both."""
    ids = games.game_ids(store)
    deals = {".".join(game_id.split(".")[:2]) for game_id in ids}
    for result in filter(None, map(store.load, map(result_record, store.names(1, "result.")))):
        deal, aces = result.of
        if not result.finished and deal in deals:
            goes = [games.load_game(store, each) for each in ids if each.startswith(deal)]
            if any(go.game.aces == aces for go in under_way(goes)):
                continue
        yield result


def open_dailies(store: Store) -> list[str]:
    """The ids of the Dailies that have been dealt, and have no result."""
    ids = games.daily_ids(store)
    return [each for each in ids if not store.has(result_record(each.partition(".")[2]))]


def best_score(store: Store) -> int:
    return store.load(BEST) or 0


def raise_best(store: Store, score: int) -> bool:
    """Say whether the score is a new best."""
    better = score > best_score(store)
    if better:
        store.save(BEST, score)
    return better


def mend_best(store: Store) -> None:
    """The results can give back a best score that was damaged."""
    if store.has(BEST) and store.load(BEST) is None:
        for result in all_results(store):
            raise_best(store, result.mode.towards_best(result.score))

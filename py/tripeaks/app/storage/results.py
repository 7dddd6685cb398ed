"""The result that each game leaves for good, and Classic's best score.

Each result has a record of its own, named after its mode, its aces and its deal or day. So a game
counts once, tabs can't overwrite each other's results, and a move costs the same however many
there are.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from tripeaks.app.core import MODES, Mode, Store
from tripeaks.app.core.play import LAST_MOMENT, Play, dump_moves, is_unfinished, parse_moves
from tripeaks.app.core.records import LAST, RESULTS, Record, checked, one_of, row, within
from tripeaks.app.storage import games
from tripeaks.game import ACES_SETTINGS, LAST_NUMBER, SLOTS, Aces, Deal, Game, Goal, TriPeaksError

Ending = Literal["abandoned", "lost", "won"]

TOP_SCORE = Goal("score").ceiling
# Stored as their initials, to keep 10,000 results small.
_ENDINGS: dict[str, Ending] = {"a": "abandoned", "l": "lost", "w": "won"}
_ACES = {aces[0]: aces for aces in ACES_SETTINGS}


class Result(NamedTuple):
    mode: Mode
    aces: Aces
    # As in its game's id.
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
    def rank(self) -> tuple[object, ...]:
        """Of two results with one id, a merge keeps the higher."""
        details = self.moves, self.longest_run, self.cards, not self.helped, self.number
        return self.ending == "won", self.finished, self.score, -self.ended, details

    def shed(self) -> "Result":
        return self._replace(cards="", moves="", number=0, helped=False)

    def replay(self) -> Play | None:
        """The game itself, if its cards and moves are kept and lead to this result."""
        with suppress(TriPeaksError):
            game = Game(Deal.from_code(self.cards), self.aces).play(*parse_moves(self.moves))
            number = self.number if self.number and Deal.numbered(self.number) == game.deal else 0
            play = Play(self.mode, self.game_id, game, number or None, played=self.ended)
            same = result_from(play)._replace(number=self.number, helped=self.helped) == self
            if same and self.mode.tag_for(game, play.number) in (self.tag, ""):
                return play._replace(helped=self.helped)
        return None


def _parse_result(result_id: str, data: object) -> Result:
    kind, _, tag = result_id.partition(".")
    modes = {mode.code: mode for mode in MODES.values() if mode.code}
    mode, aces = modes[one_of(kind[:-1], modes)], _ACES[one_of(kind[-1], _ACES)]
    mode.check_tag(tag)
    ended, ending, score, longest_run, *kept = row(data, 4, 8)
    cards, moves, number, helped = kept or ("", "", 0, 0)
    return Result(
        *(mode, aces, tag),
        ended=within(ended, LAST_MOMENT),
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


BEST = Record("best", lambda data: within(data, TOP_SCORE), int, RESULTS)


def result_from(play: Play) -> Result:
    """Of a game that has ended, or that is being given up."""
    game = play.game
    about = play.mode, game.aces, play.tag, play.played
    if game.state == "playing":
        return Result(*about, "abandoned", 0, 0, "", dump_moves(play.line))
    kept = game.deal.code, dump_moves(game.moves), play.number or 0, play.helped
    return Result(*about, game.state, game.score, max(game.runs), *kept)


def result_of(store: Store, play: Play) -> Result | None:
    return store.load(result_record(result_from(play).id))


def under_way(plays: list[Play | None]) -> list[Play]:
    """The games with a move that would still give a result."""
    return [it for it in plays if it and it.gives_result and is_unfinished(it)]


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
    """Of every game but the fixed ones that have their result."""
    ids = games.game_ids(store)
    for name, mode in MODES.items():
        for tag in store.names(f"game.{name}.") if mode.fixed else ():
            done = (store.load(result_record(f"{mode.code}{aces}.{tag}")) for aces in _ACES)
            ids += [] if any(done) else [f"{name}.{tag}"]
    return ids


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

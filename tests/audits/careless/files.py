"""What a merge of two exports must give, worked out from their text and the rules."""

import json
from collections.abc import Iterator
from typing import Any

from audits.careless.home import Line
from tripeaks import Deal, Game

OUTCOMES = (
    *("new game", "same game", "older news", "ended there", "given up there", "plays on"),
    *(
        "Classic or Daily parts",
        "Practice parts",
        "Journey parts",
        "helper parts",
        "parts from a finish",
    ),
    *("new result", "same result", "beats a loss", "beats an abandonment", "higher", "earlier"),
)


class File:
    def __init__(self, text: str) -> None:
        self.text = text
        self.games: dict[str, tuple[Line, str]] = {}
        self.results: dict[str, tuple[int, int, int, str]] = {}
        for name, data in json.loads(text)["records"].items():
            family, _, rest = name.partition(".")
            if family == "game":
                self.games[rest] = _game(rest, data)
            elif family == "result":
                ended, ending, score, _, *replay = data
                moves = replay[1] if replay else ""
                self.results[rest] = "alw".index(ending), score, -ended, moves

    def lines(self, state: str) -> list[Line]:
        return [line for line, its in self.games.values() if its == state]

    def outdates(self, line: Line) -> bool:
        """Whether the game was given up in this file, at this line or further along it."""
        return any(line.is_in(each) for each in self.lines("given up"))


def _game(game_id: str, data: dict[str, Any]) -> tuple[Line, str]:
    made, undone = data.get("notes", data.get("moves", "")).split(), data.get("undone", "").split()
    deal, over, aces = "", False, data.get("aces", "wrap")
    if "cards" in data:
        game = Game(Deal.from_code(data["cards"]), aces, data.get("layout", "peaks"))
        game = game.play(*("draw" if move == "d" else int(move) for move in made))
        deal, over = data["cards"] + aces, game.state != "playing"
    state = "given up" if data.get("abandoned") else "ended" if over else "unfinished"
    return Line(game_id, deal, (*made, *undone), len(made)), state


def outcomes(here: File, there: File) -> Iterator[str]:
    for line in there.lines("unfinished"):
        yield _of_game(line, *here.games[line.id]) if line.id in here.games else "new game"
    for what, theirs in there.results.items():
        ours = here.results.get(what)
        if not ours or ours == theirs:
            yield "same result" if ours else "new result"
        elif theirs[0] > ours[0]:
            yield "beats a loss" if ours[0] else "beats an abandonment"
        elif theirs > ours:
            yield "higher" if theirs[1] > ours[1] else "earlier"


def _of_game(line: Line, other: Line, state: str) -> str:
    if state != "unfinished" and line.is_in(other):
        return f"{state} there"
    if state != "unfinished":
        return "plays on" if state == "given up" else "parts from a finish"
    if line.is_in(other) or other.is_in(line):
        return "same game" if line.moves == other.moves else "older news"
    mode = {"practice": "Practice", "journey": "Journey", "helper": "helper"}.get(
        line.id.partition(".")[0]
    )
    return f"{mode or 'Classic or Daily'} parts"


def assert_merged(here: File, there: File, after: File) -> None:
    for what in here.results.keys() | there.results.keys():
        best = max(file.results[what] for file in (here, there) if what in file.results)
        # An abandonment gives way to its game, if that is still under way.
        assert after.results.get(what) == best or not best[0], f"the wrong result for {what}"
    kept = after.lines("unfinished") + here.lines("ended") + there.lines("ended")
    for one, other in ((here, there), (there, here)):
        for line in one.lines("unfinished"):
            assert any(map(line.is_in, kept)) or other.outdates(line), f"lost {line}"
            rival, state = other.games.get(line.id, (line, ""))
            if state and line.is_in(rival) and line.moves != rival.moves:
                assert line not in after.lines("unfinished"), f"older news is kept: {line}"

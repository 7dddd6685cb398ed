"""A game played where nobody sees it, while the page is idle.

The browser compiles Python's wasm a function at a time, when each is first called. Without this,
the player's first move and last move would wait for that.
"""

import json
from collections.abc import Callable
from types import SimpleNamespace

from tripeaks.app.core import COMMAND_MODULES, Device
from tripeaks.game import DRAW, Game, Steps, importing, shuffled_deal

# A shuffle whose first legal moves win, with a few draws.
_ENTROPY = 2**40


def warm_up(connect: Callable[[Device], Callable[[str], str]], real: Device) -> Steps[None]:
    yield from importing(COMMAND_MODULES)
    texts: dict[str, str] = {}
    scratch = SimpleNamespace(
        read=texts.get,
        write=lambda key, text: texts.update({key: text}) or True,
        remove=texts.pop,
        stored=lambda *prefixes: "[]",
        entropy=lambda: f"{_ENTROPY:x}",
        now=real.now,  # The page's own clock, to warm that call too.
        today=real.today,
    )
    handle, game = connect(scratch), Game(shuffled_deal(_ENTROPY))
    handle(json.dumps({"do": "start"}))
    while game.state == "playing":
        yield
        move = game.legal_moves[0]
        handle(json.dumps({"do": "draw"} if move == DRAW else {"do": "take", "slot": move}))
        game = game.play(move)
    yield from importing(["tripeaks.solver.reach"])  # For a new Daily.

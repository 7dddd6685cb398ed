"""The storage of a player who has finished very many games."""

from itertools import cycle, islice

from support.headless import MemoryDevice
from tripeaks import Deal, Game
from tripeaks.app.core import Store
from tripeaks.app.storage import recent, results
from tripeaks.app.table import CLASSIC


def first_move_game(deal: Deal) -> Game:
    """The deal played out by always making the first legal move."""
    game = Game(deal)
    while game.state == "playing":
        game = game.play(game.legal_moves[0])
    return game


def long_history(games: int) -> dict[str, str]:
    """Only the games that keep their moves are played; the older results repeat their figures."""
    device = MemoryDevice()
    store = Store(device)
    count = min(games, recent.REPLAYS_KEPT)
    latest = [first_move_game(Deal.numbered(number + 1)) for number in range(count)]
    for number, game in enumerate(islice(cycle(latest), games - count)):
        ending: results.Ending = "lost" if game.board else "won"
        about = CLASSIC, game.aces, f"{number:011x}", device.now()
        result = results.Result(*about, ending, game.score, max(game.runs))
        store.save(results.result_record(result.id), result)
    for game in latest:
        recent.record_result(store, CLASSIC.play(game)._replace(played=device.now()))
        results.raise_best(store, game.score)
    store.commit()
    return device.storage

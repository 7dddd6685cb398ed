"""Keeping storage whole and small: results that are missing, spent games, and erasing."""

import re
from collections.abc import Collection

from tripeaks.app.core import MODES, Play, Store, is_unfinished
from tripeaks.app.storage import games, recent, results
from tripeaks.game import Steps

# So many untouched games stay, since another tab may be showing one. As many that have ended or
# been given up stay too, to tell another device so.
_SPENT_KEPT = 20


def complete_results(store: Store) -> Steps[list[Play]]:
    """Give every finished game its result. Returns the games that it went through."""
    plays = yield from games.load_games(store, results.open_game_ids(store))
    for play in reversed(plays):
        if play.over and games.load_game(store, play.id) == play:
            recent.record_result(store, play)
            results.raise_best(store, play.mode.towards_best(play.game.score))
    return plays


def sweep(store: Store, in_use: Collection[str]) -> Steps[None]:
    """Remove the oldest spent games. An unfinished or a fixed game is never removed."""
    if len(games.game_ids(store)) <= _SPENT_KEPT:
        return
    plays = [each for each in (yield from complete_results(store)) if not each.mode.fixed]
    kept = {*in_use, *(games.latest_id(store, mode) for mode in MODES.values())}
    for begun in (False, True):
        spent = [each for each in plays if each.begun == begun and not is_unfinished(each)]
        for play in spent[_SPENT_KEPT:]:
            # Another tab may have played it since it was loaded.
            if play.id not in kept and games.load_game(store, play.id) == play:
                store.remove(games.game_record(play.id).key)


def erase_statistics(store: Store) -> Steps[None]:
    """Remove every result, and the finished games that would give theirs again. Best stays."""
    plays = yield from games.load_games(store, store.names("game."))
    results.best_score(store)  # If it is damaged, only the results can still mend it.
    for play in plays:
        if (now := games.load_game(store, play.id)) and now.over and now.mode.code:
            store.remove(games.game_record(play.id).key)
    # Those that are set aside too, and any of an older format that found no room to move.
    for key in store.keys("tripeaks.v"):
        if re.search(r"\.v\d\.result\.", key):
            store.remove(key)
    for record in (recent.RECENT, recent.LATEST, recent.RATINGS):
        store.remove(record.key)

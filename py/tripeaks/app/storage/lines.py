"""Which of several copies of a game stand. The answer doesn't depend on where each came from."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

from tripeaks.app.core import MODES, Play, fingerprint, is_unfinished, parse_moves
from tripeaks.app.storage.results import Result, result_from
from tripeaks.game import PEAKS, TriPeaksError


def settled(copies: Iterable[Play]) -> list[Play]:
    """One game for each id. Where lines part, each other unfinished one gets an id of its own."""
    by_id = defaultdict[str, list[Play]](list)
    for play in copies:
        by_id[play.id].append(play)
    while disputed := sorted(game_id for game_id, each in by_id.items() if len(each) > 1):
        for game_id in disputed:
            first, *parted = _newest(by_id[game_id])
            by_id[game_id] = [first]
            for other in parted:
                if is_unfinished(other):
                    by_id[_apart(other, first).id].append(_apart(other, first))
                # A line that was set apart before, and has since overtaken the other.
                twins = by_id[_apart(first, other).id]
                twins[:] = [it._replace(abandoned=it.abandoned or holds(first, it)) for it in twins]
    return [play for each in by_id.values() for play in each]


def holds(one: Play, other: Play) -> bool:
    """Whether the one has every move of the other."""
    same_deal = one.game.start == other.game.start
    return (same_deal or bool(one.own)) and one.line[: len(other.line)] == other.line


def _newest(copies: list[Play]) -> list[Play]:
    """Those that are not older news, the one that keeps the id first."""
    copies = sorted(
        copies, key=lambda it: (len(it.line), it.played, it.abandoned, str(it.mode.dump(it)))
    )
    helped = any(each.helped for each in copies)
    newest = [
        each._replace(helped=helped)
        for at, each in enumerate(copies, 1)
        if not any(holds(later, each) for later in copies[at:])
    ]
    return sorted(newest, key=_standing)[::-1]


def _standing(play: Play) -> tuple[object, ...]:
    """A finish comes first, by its result, and then the unfinished line that has gone furthest."""
    rank = result_from(play).rank if play.over and not play.own else ()
    return play.over, rank, not play.abandoned


def _apart(play: Play, rival: Play) -> Play:
    """The line as a game of its own, under an id that stays the same as either line grows."""
    pairs = zip(play.line, rival.line, strict=False)
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    seed = play.id, play.line[: shared + 1]
    if play.own:
        return play._replace(id=f"{play.mode.name}.{fingerprint(str(seed))}")
    go = MODES[play.mode.goes_in].play(play.game, go=seed)
    stays = play.mode is go.mode
    play = play._replace(counts=stays and play.counts, chosen=play.chosen or not stays)
    return play._replace(mode=go.mode, id=go.id)


def as_told_by(result: Result | None, play: Play) -> list[Play]:
    """The copies of a game that a device stands for, if it has only a result left of that deal."""
    if not (result and play.counts and play.game.layout == PEAKS):
        return []
    if not (result.moves or result.finished):
        return []
    try:
        game = play.game.start.play(*parse_moves(result.moves))
    except TriPeaksError:
        return []
    told = play._replace(game=game, undone=(), played=result.ended, abandoned=not result.finished)
    if result.game_id != play.id:  # It may be that of another go.
        earlier = is_unfinished(play) and play.played <= result.ended and holds(told, play)
        return [told] if earlier else []
    if result.moves:
        return [told]
    # The deal has had its try, and nobody knows by which line.
    return [play._replace(abandoned=True), _apart(play, told)] if is_unfinished(play) else []

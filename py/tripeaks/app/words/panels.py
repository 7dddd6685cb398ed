"""What the panels say: statistics, unfinished games and sharing."""

from collections.abc import Container, Sequence
from datetime import date
from typing import Literal

from tripeaks.game import FULL_BOARD, RANK_LETTERS, SLOTS, SUIT_LETTERS, Aces, Game, free_slots
from tripeaks.language import _, day_name, in_order, lazy, ngettext, time_ago

_CARDS_SHOWN = 5
_SUIT_SIGNS = str.maketrans(SUIT_LETTERS, "♣♦♥♠")
Figure = Literal[
    "finished", "won", "abandoned", "streak", "best streak", "top score", "longest run", "days"
]

link_title = lazy("A link to this deal")
share_title = lazy("Your Daily")
erased = lazy("Your statistics have been erased.")


def figure(name: Figure) -> str:
    return {
        # Translators: this and the next seven are headings over a number, in Statistics.
        "finished": _("Finished"),
        "won": _("Won"),
        "abandoned": _("Abandoned"),
        "streak": _("Win streak"),
        "best streak": _("Best streak"),
        "top score": _("Top score"),
        "longest run": _("Longest run"),
        "days": _("Days in a row"),
    }[name]


def result_row(won: bool, score: int, day: date | None, age: int) -> str:
    # Translators: a row in a list of games. {when} is a date, or such as "2 hours ago".
    message = _("Won with {score}, {when}") if won else _("Lost with {score}, {when}")
    return message.format(score=score, when=day_name(day) if day else time_ago(age))


def chart(games: Sequence[tuple[bool, int]]) -> str:
    scores = in_order(
        (_("won with {score}") if won else _("lost with {score}")).format(score=score)
        for won, score in games
    )
    message = ngettext(
        "The last game: {scores}", "The last {count} games, oldest first: {scores}", len(games)
    )
    return message.format(count=len(games), scores=scores)


def rating(games_left: int) -> str:
    message = ngettext(
        "Looking through your games: {count} to go…",
        "Looking through your games: {count} to go…",
        games_left,
    )
    return message.format(count=games_left) if games_left else _("Looking through your games…")


def progress(game: Game, age: int | None) -> str:
    message = ngettext(
        "{count} move, {taken} of {cards} cards taken, {when}",
        "{count} moves, {taken} of {cards} cards taken, {when}",
        len(game.moves),
    )
    return message.format(
        count=len(game.moves),
        taken=len(SLOTS) - len(game.board),
        cards=len(SLOTS),
        when=time_ago(age),
    )


def base_row(game: Game, known: Container[int] | None) -> str:
    """The cards that a deal starts with face up. Of one in another app, only ranks are `known`.

    >>> from tripeaks import Deal
    >>> base_row(Game(Deal.numbered(1)), None), base_row(Game(Deal.numbered(1)), {19})
    ('Q♠ 5♠ J♦ 9♠ K♦ …', '? 5 ? ? ? …')
    """

    def face(slot: int) -> str:
        rank, suit = game.deal.cards[slot]
        if known is None:
            return small_face(rank, SUIT_LETTERS[suit])
        return small_face(rank if slot in known else None, "")

    return " ".join([*map(face, free_slots(FULL_BOARD)[:_CARDS_SHOWN]), "…"])


def small_face(rank: int | None, suit: str) -> str:
    letter = "?" if rank is None else RANK_LETTERS[rank].replace("T", "10")
    return letter + suit.translate(_SUIT_SIGNS)


def play_typed(*, is_number: bool) -> str:
    return _("Play this number") if is_number else _("Play these cards")


def terms(aces: Aces, *, counts: bool) -> str:
    sentences = [_("Aces do not wrap.")] * (aces == "strict")
    return " ".join(sentences + [_("A second go: it doesn't count.")] * (not counts))


def unfinished_limit(limit: int) -> str:
    message = _(
        "Deleting a Classic game abandons it. There is room for {limit} games, and every Daily."
    )
    return message.format(limit=limit)


def delete(game: str) -> str:
    return _("Delete: {game}").format(game=game)


def deleted(game: str) -> str:
    return _("Deleted: {game}.").format(game=game)


def restored(game: str) -> str:
    return _("Brought back: {game}.").format(game=game)


def share_line(day: date, game: Game, best: int | None, streak: int) -> str:
    left = len(game.board)
    points = ngettext("{score} point", "{score} points", game.score).format(score=game.score)
    if best:
        points = _("{points} (the best win scores {best})").format(points=points, best=best)
    lost = ngettext(
        "TriPeaks Daily, {day}: {left} card left, {points}.",
        "TriPeaks Daily, {day}: {left} cards left, {points}.",
        left,
    )
    message = lost if left else _("TriPeaks Daily, {day}: cleared, {points}.")
    line = message.format(day=day_name(day), left=left, points=points)
    days = ngettext("{days}-day streak.", "{days}-day streak.", streak).format(days=streak)
    return f"{line} {days}" if streak > 1 else line

"""Ranks as the coach and the reader speak of them."""

from tripeaks.language.cards import RANK_NAMES, by_rank, counted_by_rank
from tripeaks.language.catalogue import pgettext

_THE_RANK = by_rank("the RANK", "direct object")
_COUNTED = counted_by_rank("{count} RANK", "{count} RANKs")
_NONE_FREE = by_rank("No RANK is free.")


def the_rank(rank: int) -> str:
    """As a direct object."""
    return _THE_RANK[rank]()


def none_free(rank: int) -> str:
    return _NONE_FREE[rank]()


def count_word(count: int) -> str:
    """Of cards."""
    # Translators: 0 to 9, before your word for "cards", or alone in its place. Keep the bars.
    words = pgettext("counting cards", "no|one|two|three|four|five|six|seven|eight|nine")
    return _spelled(count, words)


def counted_rank(rank: int, count: int) -> str:
    # Translators: 0 to 9, before any rank ("five kings"). Use a digit where genders would differ.
    words = pgettext("counting a rank", "no|one|two|three|four|five|six|seven|eight|nine")
    return _COUNTED[rank](count).format(count=_spelled(count, words))


def numbered_rank(rank: int, count: int) -> str:
    """In digits, unless the rank is one too: "2 7s" would read as 27."""
    if RANK_NAMES[rank].isdigit():
        return counted_rank(rank, count)
    return _COUNTED[rank](count).format(count=count)


def ranks_name(rank: int) -> str:
    return _COUNTED[rank](2).format(count="").strip()


def _spelled(count: int, words: str) -> str:
    spelled = words.split("|")
    return spelled[count] if count < len(spelled) else str(count)

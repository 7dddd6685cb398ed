"""Ranks as the coach and the reader speak of them. The page's start needs none of these."""

from collections.abc import Callable
from typing import Literal

from tripeaks.cards import RANK_LETTERS
from tripeaks.words.cards import Messages
from tripeaks.words.catalogue import _, ngettext, pgettext

Form = Literal["object"]

_FORMS: dict[Form, Messages] = {
    "object": (
        lambda: pgettext("direct object", "the ace"),
        lambda: pgettext("direct object", "the 2"),
        lambda: pgettext("direct object", "the 3"),
        lambda: pgettext("direct object", "the 4"),
        lambda: pgettext("direct object", "the 5"),
        lambda: pgettext("direct object", "the 6"),
        lambda: pgettext("direct object", "the 7"),
        lambda: pgettext("direct object", "the 8"),
        lambda: pgettext("direct object", "the 9"),
        lambda: pgettext("direct object", "the 10"),
        lambda: pgettext("direct object", "the jack"),
        lambda: pgettext("direct object", "the queen"),
        lambda: pgettext("direct object", "the king"),
    ),
}
_COUNTED: tuple[Callable[[int], str], ...] = (
    lambda count: ngettext("{count} ace", "{count} aces", count),
    lambda count: ngettext("{count} 2", "{count} 2s", count),
    lambda count: ngettext("{count} 3", "{count} 3s", count),
    lambda count: ngettext("{count} 4", "{count} 4s", count),
    lambda count: ngettext("{count} 5", "{count} 5s", count),
    lambda count: ngettext("{count} 6", "{count} 6s", count),
    lambda count: ngettext("{count} 7", "{count} 7s", count),
    lambda count: ngettext("{count} 8", "{count} 8s", count),
    lambda count: ngettext("{count} 9", "{count} 9s", count),
    lambda count: ngettext("{count} 10", "{count} 10s", count),
    lambda count: ngettext("{count} jack", "{count} jacks", count),
    lambda count: ngettext("{count} queen", "{count} queens", count),
    lambda count: ngettext("{count} king", "{count} kings", count),
)
_NONE_FREE: Messages = (
    lambda: _("No ace is free."),
    lambda: _("No 2 is free."),
    lambda: _("No 3 is free."),
    lambda: _("No 4 is free."),
    lambda: _("No 5 is free."),
    lambda: _("No 6 is free."),
    lambda: _("No 7 is free."),
    lambda: _("No 8 is free."),
    lambda: _("No 9 is free."),
    lambda: _("No 10 is free."),
    lambda: _("No jack is free."),
    lambda: _("No queen is free."),
    lambda: _("No king is free."),
)


def rank_as(form: Form, rank: int) -> str:
    """
    >>> rank_as("object", 0), rank_as("object", 11)
    ('the ace', 'the queen')
    """
    return _FORMS[form][rank]()


def none_free(rank: int) -> str:
    return _NONE_FREE[rank]()


def count_word(count: int) -> str:
    """Of cards."""
    # Translators: 0 to 9, before your word for "cards", or alone in its place. Keep the bars.
    words = pgettext("counting cards", "no|one|two|three|four|five|six|seven|eight|nine")
    return _spelled(count, words)


def counted_rank(rank: int, count: int) -> str:
    """
    >>> counted_rank(12, 5), counted_rank(0, 1), counted_rank(1, 0), counted_rank(1, 10)
    ('five kings', 'one ace', 'no 2s', '10 2s')
    """
    # Translators: 0 to 9, before any rank ("five kings"). Use a digit where genders would differ.
    words = pgettext("counting a rank", "no|one|two|three|four|five|six|seven|eight|nine")
    return _COUNTED[rank](count).format(count=_spelled(count, words))


def numbered_rank(rank: int, count: int) -> str:
    """In digits, unless the rank is one too: "2 7s" would read as 27."""
    if RANK_LETTERS[rank] not in "AJQK":
        return counted_rank(rank, count)
    return _COUNTED[rank](count).format(count=count)


def ranks_name(rank: int) -> str:
    """
    >>> ranks_name(12), ranks_name(6)
    ('kings', '7s')
    """
    return _COUNTED[rank](2).format(count="").strip()


def _spelled(count: int, words: str) -> str:
    spelled = words.split("|")
    return spelled[count] if count < len(spelled) else str(count)

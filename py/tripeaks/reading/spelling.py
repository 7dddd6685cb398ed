"""The words of a line: cards however they are spelled, and labels."""

import re
import unicodedata
from typing import NamedTuple

from tripeaks.game import RANK_LETTERS, SUIT_LETTERS, SUIT_NAMES
from tripeaks.reading.labels import LABEL, NAMES

_AS_NUMBER = r"\b1[1-4](?=[CDHS]?\b)"
CARD = re.compile(rf"({_AS_NUMBER}|10|[A0-9TJQK])([CDHS]?)|\?\??|XX")
# For those who write 1 for an ace and 0 for a ten, "108" is three cards.
CARD_OF_ONE_DIGIT = re.compile(r"([A0-9TJQK])([CDHS]?)|\?\??|XX")
# For those who write one sign a card, "???" is three.
CARD_OF_ONE_SIGN = re.compile(rf"({_AS_NUMBER}|10|[A0-9TJQK])([CDHS]?)|^\?\?$|\?|XX")
# Without the bare 0 and 1, of which dates and numbers are full.
SURE_CARD = re.compile(r"(?:10|[A2-9TJQK])[CDHS]?|[01][CDHS]|\?\??|XX")
CARDS = re.compile(r"(?:[A0-9TJQK][CDHS]?|\?|XX)+")
_SUIT_FIRST = re.compile(r"([CDHS])(1[0-4]|[A0-9TJQK])")

_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS", "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060")
_GAP_SIGNS = r"""\s,;:=_.|/"'`“”„‘’«»()\[\]{}<>\-–—*•"""
# A single card comes first, which spares it the long pattern of the labels.
_WORD = f"(?:[A0-9TJQK][CDHS]?|{LABEL})(?![^{_GAP_SIGNS}])|[^{_GAP_SIGNS}]+"
_GAP_AND_WORD = re.compile(f"([{_GAP_SIGNS}]*+)({_WORD}|$)", re.IGNORECASE)
# From the weakest to the strongest. A plain space is weaker still.
GAPS = (frozenset(",;"), frozenset("\t\"'`“”„‘’«»"), frozenset("\n|/()[]{}<>"))

_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = {
    name + ending: letter
    for name, letter in zip(_NAMES.split(), RANK_LETTERS, strict=True)
    for ending in ("", "es" if name == "six" else "s")
} | {"deuce": "2", "deuces": "2"}
_SUIT_WORDS = {
    word: letter
    for name, letter in zip(SUIT_NAMES, SUIT_LETTERS, strict=True)
    for word in (name, name[:-1], letter.lower())
}


class Word(NamedTuple):
    typed: str
    # What stands before it.
    gap: str
    # In our letters, or "" if it isn't cards.
    cards: str = ""
    label: str = ""


def plain(line: str) -> str:
    return unicodedata.normalize("NFKC", line).translate(_SIGNS).rstrip()


def words_in(text: str) -> list[Word]:
    """
    >>> [word.label or word.cards for word in words_in("Waste pile: sixes of clubs, a D")]
    ['waste', '6C', 'AD']
    """
    words: list[Word] = []
    last = Word("", "")
    for gap, typed, *labels in _GAP_AND_WORD.findall(text):
        lower = typed.lower()
        if any(labels):
            label = next(name for name, found in zip(NAMES, labels, strict=True) if found)
            words.append(last := Word(typed, gap, label=label))
        elif last.cards and lower == "of":
            # "10s of hearts" has no spade in it.
            words[-1] = last = last._replace(cards=last.cards.removesuffix("S"))
        elif last.cards and lower in _SUIT_WORDS and last.cards[-1] not in f"{SUIT_LETTERS}?X":
            words[-1] = last = last._replace(cards=last.cards + _SUIT_WORDS[lower])
        elif typed:
            words.append(last := Word(typed, gap, _cards(_RANK_WORDS.get(lower, typed.upper()))))
    return words


def _cards(letters: str) -> str:
    if CARDS.fullmatch(letters):
        return letters
    return "" if _SUIT_FIRST.sub("", letters).strip("?") else _SUIT_FIRST.sub(r"\2\1", letters)


def is_surely_cards(word: Word) -> bool:
    return bool(word.cards) and not SURE_CARD.sub("", word.cards)

"""The words of a line: cards however they are spelled, and labels."""

import re
import unicodedata
from typing import NamedTuple

from tripeaks.game import RANK_LETTERS, SUIT_LETTERS, SUIT_NAMES

# What people call the parts and rows of a deal, in the game's five languages.
_THE = r"(?:(?:the|my|der|die|das|el|la|los|les?|os?) )?"
_ENDING = r"(?:[ _-]?(?:pile|cards?|karte|stapel)){0,2}"
_STOCK = "stock|talon|(?:nachzieh)?stapel|pioche|mazo|monte"
# A "deck" is the stock to some, and all 52 cards to others.
_DECK = "deck|pile|draw"
_ORDINAL = (
    "first|second|third|fourth|1st|2nd|3rd|4th|middle|erste|zweite|dritte|vierte"
    "|fifth|sixth|[56]th|fünfte|cinqui[eè]me|quinta"
    "|premi[eè]re|deuxi[eè]me|troisi[eè]me|quatri[eè]me|primei?ra|segunda|tercei?ra|[cq]uarta"
)
ROW = "(?:row|reihe|rang[eé]e|fila|fileira)"
BACKWARDS = r"(?:revers\w*|backwards?|inver[st]\w*|r(?:ü|ue)ckwärts|umgekehrt|à l.envers|al revés)"

NAMES = {
    "backwards": rf"(?:{_STOCK}|{_DECK}){_ENDING}[ _(,:-]+{BACKWARDS}"
    rf"|{BACKWARDS}[ _-](?:{_STOCK}|{_DECK})",
    "waste": "(?:first )?(?:waste|discards?|foundations?)|ablage|d[eé]fausse|descarte",
    "stock": _STOCK,
    "deck": _DECK,
    "peaks": "peaks|board|tableau|gipfel|feld|pics|picos|tablero|mesa",
    "top": f"(?:top|oberste)(?:[ _-]{ROW})?|sommets",
    "base": f"(?:{ROW} (?:de la|da) )?(?:base|bottom|unterste)(?:[ _-]{ROW})?",
    # People count rows from either end, so its length says which it is.
    "row": f"(?:{_ORDINAL})[ _-]{ROW}",
}
LABEL = f"{_THE}(?:{'|'.join(f'(?P<{name}>{each})' for name, each in NAMES.items())}){_ENDING}"
PARTS = ("peaks", "waste", "stock")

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

    @property
    def is_surely_cards(self) -> bool:
        return bool(self.cards) and not SURE_CARD.sub("", self.cards)


def plain(line: str) -> str:
    return unicodedata.normalize("NFKC", line).translate(_SIGNS).rstrip()


def words_in(text: str) -> list[Word]:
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
            if not CARDS.fullmatch(cards := _RANK_WORDS.get(lower, typed.upper())):
                is_suit_first = not _SUIT_FIRST.sub("", cards).strip("?")
                cards = _SUIT_FIRST.sub(r"\2\1", cards) if is_suit_first else ""
            words.append(last := Word(typed, gap, cards))
    return words

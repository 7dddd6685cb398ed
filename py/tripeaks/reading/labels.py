"""What people call the parts and rows of a deal, in the game's five languages, as patterns."""

_THE = r"(?:(?:the|my|der|die|das|el|la|los|les?|os?) )?"
_ENDING = r"(?:[ _-]?(?:pile|cards?|karte|stapel)){0,2}"
_STOCK = "stock|talon|(?:nachzieh)?stapel|pioche|mazo|monte"
# A "deck" is the stock to some, and all 52 cards to others.
_DECK = "deck|pile|draw"
_ORDINAL = (
    "first|second|third|fourth|1st|2nd|3rd|4th|middle|erste|zweite|dritte|vierte"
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

"""The words beside the cards: which are labels, which say nothing, and which leave a doubt."""

import re
from functools import partial
from typing import NamedTuple

from tripeaks.reading.labels import BACKWARDS, LABEL, PARTS, ROW
from tripeaks.reading.spelling import Word, is_surely_cards, words_in

_COUNTED_LABEL = re.compile(
    rf"\b({LABEL}):? ?(?:\((?:[1369]|\d\d)\)(?=:)|\((?:1|\d\d)\)(?<!\(10\))|\(?\d+ cards?\b\)?)",
    re.IGNORECASE,
)
_LINE_NUMBER = rf"\d+(?:\.\s(?!.*\.\s)|\)(?!.*\)))(?=.*\w)|{ROW} ?\d\b(?!.*:)"
_CAPTION = re.compile(rf"\s*(?:{_LINE_NUMBER}|([^:]{{1,40}}):)", re.IGNORECASE)
# "Foundation puzzle:" names the whole deal, and not its waste.
_TITLE = re.compile(r"\b(?:puzzle|deal|game|level|solitaire|(?:tri|three).?peaks)\b", re.IGNORECASE)
_FILLER = re.compile(
    rf"(?:{ROW}|r|line)?\d*|rows|second|third|[&+]|and|in|order|cards?|rank|suit", re.IGNORECASE
)
_BEFORE_JSON_CARDS = re.compile(r'^\s*\{.*"cards":')
_JSON_FIELD = re.compile(
    r'"([^"]+)" ?: ?(?:(-?[\d.]+|true|false|null|"[^"]{0,40}")|(?=(\{|\[\]))|)'
)
_DIRECTION = re.compile(
    rf"\b(?:{BACKWARDS}|upside.down|last.(?:card.)?first|(?:right|bottom|base|back).(?:to|up)"
    r"|from.the.(?:right|bottom|base|end))\b",
    re.IGNORECASE,
)
_PLACE = re.compile(r"first|last|zuerst|zuletzt|premier|dernier|primei?ro|[uú]ltimo", re.IGNORECASE)


class Caption(NamedTuple):
    text: str
    # It may turn the cards round, as "bottom row first" does. Else it only may name a part.
    speaks_of_order: bool


def without_captions(text: str) -> tuple[str, list[Caption]]:
    """The cards and labels of a line, and each caption or key that isn't understood."""
    unknown: list[Caption] = []
    if _JSON_FIELD.search(text):
        field = partial(_json_field, unknown)
        start = _BEFORE_JSON_CARDS.match(text)
        if start and not any(word.label for word in words_in(start[0])):
            _JSON_FIELD.sub(field, start[0])  # For what it says of the order.
            text = text[start.end() :]
        return _JSON_FIELD.sub(field, text), unknown
    if "(" in text or "card" in text.lower():
        text = _COUNTED_LABEL.sub(r"\1 ", text)
    caption = _CAPTION.match(text)
    if not caption or _is_cards(caption[1] or ""):
        return text, unknown
    rest = text[caption.end() :]
    is_title = any(word.label for word in words_in(rest)[:1])
    return f"{_label(caption[1] or '', unknown, names_cards=not is_title)} {rest}", unknown


def _label(caption: str, unknown: list[Caption], *, names_cards: bool) -> str:
    # "Draw" and "pile" may only describe another label.
    words = sorted(_telling(caption), key=lambda word: word.label == "deck")
    if len(words) == 1 and words[0].label:
        return words[0].typed
    if speaks_of_order(caption):
        unknown.append(Caption(caption.strip(), True))
    elif all(word.label in (*PARTS, "deck") for word in words):
        return words[0].typed if words else ""
    elif names_cards and not _TITLE.search(caption):
        unknown.append(Caption(caption.strip(), any(word.label == "stock" for word in words)))
    return ""


def _json_field(unknown: list[Caption], field: re.Match[str]) -> str:
    key, value = re.sub("(?<=[a-z])(?=[A-Z])", " ", field[1]), field[2] or ""
    is_cards = value.startswith('"') and all(word.cards for word in words_in(value))
    if label := _label(key, unknown, names_cards=is_cards or not (value or field[3])):
        return f"|{label} {value.replace('null', '')}"
    if speaks_of_order(value):
        unknown.append(Caption(value.strip('"'), True))
    return f" {value}" if is_cards or key in ("cards", "rank", "suit") else " "


def _telling(text: str) -> list[Word]:
    return [word for word in words_in(text) if not _FILLER.fullmatch(word.typed)]


def _is_cards(caption: str) -> bool:
    """What stands before a colon is no caption if it is cards, as in "5C stock:" or "AD:TH"."""
    words = words_in(caption)
    if not any(word.cards for word in words):
        return False
    if words[-1].typed.isdigit() and (len(words) == 1 or words[0].label):
        return False
    return all(
        word.label or (word.cards if words[-1].label else is_surely_cards(word)) for word in words
    )


def speaks_of_order(prose: str) -> bool:
    """
    >>> [speaks_of_order(each) for each in ("bottom row first", "reversed", "My first deal")]
    [True, True, False]
    """
    words = _telling(prose)
    labels = [word.label for word in words if word.label]
    parts = [label for label in dict.fromkeys(labels) if label in PARTS]
    placed = any(_PLACE.fullmatch(word.typed) for word in words)
    return bool(
        _DIRECTION.search(prose.replace("_", " "))
        or ("peaks" in parts and parts != sorted(parts, key=PARTS.index))
        or (placed and {"waste", "stock", "base"}.intersection(labels))
        # As in "Stock (drawn upwards)", but not "Stock market".
        or (labels == ["stock"] and words[0].label and words[1:] and words[1].gap.strip(" _"))
    )

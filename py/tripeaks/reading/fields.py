"""JSON, as one line of labels and cards."""

import json
import re

from tripeaks.game import DECK
from tripeaks.language import sentence
from tripeaks.reading.notes import LineError, on_line
from tripeaks.reading.prose import ABOUT, Prose
from tripeaks.reading.spelling import PARTS, plain, words_in

_OF_CARDS = re.compile(r"cards?|code|rank|value|suit|rows|(?:row|slot|card|line)? ?(\d{1,9})?")
_WHOLE_DEAL = re.compile("deals?|game|puzzle|rules|options|settings")
_PLACE = re.compile("slot|index|pos(?:ition)?|order|row")
_OF_ONE_CARD = {"card", "code", "rank", "value"}
_FACE = re.compile("(?:is )?(?:face ?(?:up|down)|visible|hidden)")


def from_json(text: str, prose: Prose) -> str | None:
    """None for what was never meant as JSON."""
    try:
        # An object becomes a tuple of pairs, so that a repeated key hides nothing.
        value = json.loads(text.rstrip(", "), object_pairs_hook=tuple, parse_int=str)
        return plain(_text(value, prose))
    except json.JSONDecodeError as error:
        if re.match(r'[\s\[]*\{\s*"[^"]*"\s*:', text):
            said = sentence("The JSON is broken at character {column}.", column=error.colno)
            raise LineError(on_line(prose.line + error.lineno - 1, said)) from None
    except RecursionError:
        pass
    return None


def _text(value: object, prose: Prose) -> str:
    if isinstance(value, list):
        if len(value) == len(PARTS) and [] in value:
            prose.note("no waste", "")
        return f"[{','.join(_text(each, prose) for each in value)}]"
    if not isinstance(value, tuple):
        return '"?"' if value is None else f'"{value}"'
    if all(re.fullmatch(r"\d{1,9}", key) for key, _ in value):
        return _text([each for _, each in sorted(value, key=lambda pair: int(pair[0]))], prose)
    # The rank comes before its suit.
    pairs = sorted(value, key=lambda pair: pair[0].lower() == "suit")
    if not _OF_ONE_CARD.isdisjoint(key.lower() for key, _ in pairs):
        pairs = [("slot" if key in ("id", "number") else key, each) for key, each in pairs]
    return " ".join(_field(key, each, prose) for key, each in pairs)


def _field(key: str, value: object, prose: Prose) -> str:
    key = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", key)
    is_empty, is_whole = value in (None, "", [], ()), isinstance(value, list | tuple)
    name, said = key.lower(), key if is_whole else f"{key}: {json.dumps(value, ensure_ascii=False)}"
    if isinstance(value, str) and not words_in(prose.without_setting(said)):
        return ""
    if _PLACE.fullmatch(name) and re.fullmatch(r"\d{1,9}", str(value)):
        prose.note("number", str(value))
        return ""
    if of_cards := _OF_CARDS.fullmatch(name):
        if of_cards[1]:
            prose.note("number", of_cards[1])
        return "" if is_empty and name == "suit" else _text(value, prose)
    if not isinstance(value, bool) and (label := prose.label(key, names_cards=False)):
        prose.note("number", "")  # The numbers may start again.
        return f"|{label} {'' if is_empty else _text(value, prose)}|"
    if _WHOLE_DEAL.fullmatch(name) and (is_whole or len(str(value)) >= len(DECK)):
        return _text(value, prose)
    is_known = all(map(ABOUT.fullmatch, key.split())) or _FACE.fullmatch(name)
    if not (prose.talks(said) or is_empty or is_known):
        prose.note("key", key)
    return ""

"""Captions, comments and JSON keys: which are labels, which harmless, and which leave a note."""

import json
import re

from tripeaks.game import DECK
from tripeaks.language import sentence
from tripeaks.reading.notes import Kind, LineError, Note, on_line
from tripeaks.reading.spelling import BACKWARDS, LABEL, NAMES, PARTS, ROW, Word, plain, words_in


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


# What is said of a whole deal. "Foundation puzzle:" doesn't name the waste.
ABOUT = _any_of(
    "puzzles?|deals?|games?|level|solitaire|(?:tri|three).?peaks|number|id|seed|name|title|date"
    "|day|time|notes?|remarks?|comments?|description|source|author|version|count|total|score"
    "|moves|won|winnable|best|difficulty|created|url|app|player"
)
_FILLER = _any_of(
    rf"(?:{ROW}|r|line|slot|card)?\d*|rows|second|third|and|in|order|cards|rank|suit|index|position"
)
_RULES = _any_of(
    r"aces?|asse?|ases|les as|^as(?= ?:)|\w*wrap\w*|stri[ck]t\w*|rules?|regeln?"
    r"|r[eè]gles?|reg[lr]as?"
    r"|variante?|layout|corner|circular|cyclic|loop\w*|wild\w*|jokers?|re-?deals?|recycl\w*|passes"
    r"|(?:k|kings?)(?:[-–/<>→↔]+| (?:on|onto|to|and) (?:an? )?)a|a(?:[-–/<>→↔]+| on | to )k"
    r"|(?:on|onto) (?:a )?kings?|kings? (?:are|is|block|stop|end|can)\w*|golf|pyramid|klondike"
)
_DIRECTION = _any_of(
    rf"{BACKWARDS}|upside.down|last.(?:card.)?first|(?:right|bottom|base|back).(?:to|up)"
    r"|from.(?:the.)?(?:right|bottom|base|end|below)|upwards?|mirror\w*|flipped|by.(?:peak|column)s?"
    r"|column.?wise|von (?:unten|rechts|hinten)|d[ea] (?:bas|droite|abajo|derecha|baixo|direita)"
)
_PLACE = _any_of("first|last|zuerst|zuletzt|premier|dernier|primei?ro|[uú]ltimo")
_FACE_UP = _any_of("face.?up|visible|open|lowest|front")
_NO_WASTE = _any_of(
    rf"(?:no|empty|without|leere|keine|ohne|sans|sin|sem) (?:\w+ )?(?:{NAMES['waste']})"
    rf"|(?:{NAMES['waste']})(?: \w+){{0,2}}[\s:(,]+(?:none|empty|leer|keine|vide|va[cz][ií]o)"
)
_SETTING = re.compile(
    r"""\b(?:aces?|asse|ases|as)["']? ?[:=,;\t|][\s"',;]*(wrap|strict)\b"""
    r"|^\W*aces (?:(wrap|strict)|(?:do not|don.t) wrap)[\s.,;]*$",
    re.IGNORECASE,
)
_COUNTED_LABEL = re.compile(
    rf"\b({LABEL}):? ?(?:\((?:[1369]|\d\d)\)(?=:)|\((?:[01]|\d\d)\)(?<!\(10\))|\(?\d+ cards?\b\)?)",
    re.IGNORECASE,
)
_LINE_NUMBER = rf"\d+(?:\.\s(?!.*\.\s)|\)(?!.*\)))(?=.*\w)|{ROW} ?\d\b(?!.*:)"
_CAPTION = re.compile(rf"\s*(?:({_LINE_NUMBER})|([^:]{{1,40}}):)", re.IGNORECASE)
_ANSWERED_BY: dict[str, Kind] = {"base": "rows", "stock": "stock", "backwards": "stock"}
_OUR_PLACES = {"peaks": 0, "top": 0, "row": 1, "base": 2, "waste": 3, "stock": 4, "deck": 4}
_OF_CARDS = re.compile(r"cards?|code|rank|value|suit|rows|(?:row|slot|card|line)? ?(\d{1,9})?")
_WHOLE_DEAL = re.compile("deals?|game|puzzle|rules|options|settings")
_SLOT = re.compile("slot|index|pos(?:ition)?|order|row")
_OF_ONE_CARD = {"card", "code", "rank", "value"}
_FACE = re.compile("(?:is )?(?:face ?(?:up|down)|visible|hidden)")


class Prose:
    """Reads the words of one line, and collects its notes."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.notes: list[Note] = []

    def note(self, kind: Kind, text: str) -> None:
        self.notes.append(Note(kind, text.strip(), self.line))

    def without_setting(self, text: str) -> str:
        for found in _SETTING.finditer(text):
            self.note("aces", (found[1] or found[2] or "strict").lower())
        rest = _SETTING.sub("", text)
        # As in "Aces: wrap? No".
        if rest != text and not all(w.label or w.cards or is_harmless(w) for w in words_in(rest)):
            self.note("rules", text)
        return rest

    def without_caption(self, text: str) -> str:
        if "(" in text or "card" in text.lower():
            text = _COUNTED_LABEL.sub(r"\1 ", text)
        if (pair := re.match(r"\s*\w+/\w+ ", text)) and all(w.label for w in words_in(pair[0])):
            text = text.replace(pair[0], f"{pair[0]}:", 1)  # As in "Waste/stock".
        caption = _CAPTION.match(text)
        if not caption or _is_cards(caption[2] or ""):
            return text
        rest = text[caption.end() :]
        is_title = any(word.label for word in words_in(rest)[:1])
        return f"{self.label(caption[1] or caption[2], names_cards=not is_title)} {rest}"

    def label(self, caption: str, *, names_cards: bool) -> str:
        """What a caption or a key calls the cards after it."""
        # "Draw" and "pile" may only describe another label.
        words = sorted(_telling(caption), key=lambda word: word.label == "deck")
        is_known = len(words) < 2 or all(word.label in (*PARTS, "deck") for word in words)
        is_known = is_known and all(word.label for word in words)
        if (is_known or names_cards) and (number := re.search(r"\d{1,9}\b", caption)):
            self.note("number", number[0])
        if not (is_known and len(words) < 2) and self.talks(caption):
            return ""
        if not is_known and names_cards and not ABOUT.search(caption):
            self.note("stock" if any(w.label == "stock" for w in words) else "name", caption)
        return words[0].typed if words and is_known else ""

    def talks(self, text: str) -> bool:
        """Whether a title, a comment or a caption bears on the deal, which is then noted."""
        prose = text.replace("_", " ")
        words = _telling(prose)
        labels = [word.label for word in words if word.label]
        # Beside the stock, a deck is all 52.
        named = dict.fromkeys(each for each in labels if each != "deck" or "stock" not in labels)
        places = [_OUR_PLACES.get(label, _OUR_PLACES["stock"]) for label in named]
        placed = any(_PLACE.fullmatch(word.typed) for word in words)
        kinds: list[Kind] = ["no waste"] if _NO_WASTE.search(prose) else []
        if _RULES.search(prose) and not all(word.cards for word in words):
            kinds.append("rules")
        if (
            _DIRECTION.search(prose)
            or places != sorted(places)
            or (placed and ({"waste", "stock", "base"} & set(labels) or _FACE_UP.search(prose)))
            # As in "Stock (drawn upwards)", but not "Stock market".
            or (labels == ["stock"] and words[0].label and words[1:] and words[1].gap.strip())
        ):
            vague: Kind = "piles" if "waste" in named else "order"
            kinds.append(_ANSWERED_BY.get(" ".join(named), vague))
        for kind in kinds:
            self.note(kind, text.strip(" ,;\t"))
        return bool(kinds)

    def from_json(self, text: str) -> str | None:
        """As one line of labels and cards, or None for what was never meant as JSON."""
        try:
            # An object becomes a tuple of pairs, so that a repeated key hides nothing.
            value = json.loads(text.rstrip(", "), object_pairs_hook=tuple, parse_int=str)
            return plain(self._text(value))
        except json.JSONDecodeError as error:
            if re.match(r'[\s\[]*\{\s*"[^"]*"\s*:', text):
                said = sentence("The JSON is broken at character {column}.", column=error.colno)
                raise LineError(on_line(self.line + error.lineno - 1, said)) from None
        except RecursionError:
            pass
        return None

    def _text(self, value: object) -> str:
        if isinstance(value, list):
            if len(value) == len(PARTS) and [] in value:
                self.note("no waste", "")
            return f"[{','.join(self._text(each) for each in value)}]"
        if not isinstance(value, tuple):
            return '"?"' if value is None else f'"{value}"'
        if all(re.fullmatch(r"\d{1,9}", key) for key, _ in value):
            return self._text([each for _, each in sorted(value, key=lambda pair: int(pair[0]))])
        # The rank comes before its suit.
        pairs = sorted(value, key=lambda pair: pair[0].lower() == "suit")
        if not _OF_ONE_CARD.isdisjoint(key.lower() for key, _ in pairs):
            pairs = [("slot" if key in ("id", "number") else key, each) for key, each in pairs]
        return " ".join(self._field(key, each) for key, each in pairs)

    def _field(self, key: str, value: object) -> str:
        key = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", key)
        is_empty, is_whole = value in (None, "", [], ()), isinstance(value, list | tuple)
        said = key if is_whole else f"{key}: {json.dumps(value, ensure_ascii=False)}"
        if isinstance(value, str) and not words_in(self.without_setting(said)):
            return ""
        if _SLOT.fullmatch(name := key.lower()) and re.fullmatch(r"\d{1,9}", str(value)):
            self.note("number", str(value))
            return ""
        if of_cards := _OF_CARDS.fullmatch(name):
            if of_cards[1]:
                self.note("number", of_cards[1])
            return "" if is_empty and name == "suit" else self._text(value)
        if not isinstance(value, bool) and (label := self.label(key, names_cards=False)):
            self.note("number", "")  # The numbers may start again.
            return f"|{label} {'' if is_empty else self._text(value)}|"
        if _WHOLE_DEAL.fullmatch(name) and (is_whole or len(str(value)) >= len(DECK)):
            return self._text(value)
        is_known = all(map(ABOUT.fullmatch, key.split())) or _FACE.fullmatch(name)
        if not (self.talks(said) or is_empty or is_known):
            self.note("key", key)
        return ""


def is_harmless(word: Word) -> bool:
    return bool(ABOUT.fullmatch(word.typed) or _FILLER.fullmatch(word.typed) or word.typed in "&+#")


def _telling(text: str) -> list[Word]:
    return [word for word in words_in(text) if ABOUT.match(word.typed) or not is_harmless(word)]


def _is_cards(caption: str) -> bool:
    """What stands before a colon is no caption if it is cards, as in "5C stock:" or "AD:TH"."""
    words = words_in(caption)
    if not any(word.cards for word in words):
        return False
    if words[-1].typed.isdigit() and (len(words) == 1 or words[0].label):
        return False
    return all(it.label or (it.cards if words[-1].label else it.is_surely_cards) for it in words)

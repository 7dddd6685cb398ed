"""What a text says beside its cards. No note is dropped: it is followed, answered or refused."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from tripeaks.game import PEAKS, Aces, DealError, Layout
from tripeaks.language import Sentence, sentence

# A setting; a card's number; an unknown label or key; an empty waste; or talk that a flag answers.
Talk = Literal["rules", "rows", "stock", "piles", "order"]
Kind = Literal["aces", "number", "name", "key", "no waste"] | Talk
_LONGEST_QUOTED = 40
_FLAGS = {"rules": "--aces", "rows": "--base-first", "stock": "--stock-backwards"}
_REFUSALS = {
    "no waste": sentence(
        "The waste is empty, and games differ on how such a deal begins. "
        "If yours begins with a draw, give that card as the waste."
    ),
    "number": sentence("The number {text} is out of order. List the cards in order."),
    # Translators: the four keys are notation, and stay as they are.
    "key": sentence("The key “{text}” isn't understood. Use board, waste, stock and aces."),
    # Translators: the two settings are notation, and stay as they are.
    "rules": sentence(
        "“{text}” may be about the rules, and isn't understood. "
        "Take it out, and write “Aces: wrap” or “Aces: strict”."
    ),
}
_UNCLEAR = sentence(
    "“{text}” may say which cards go where, and isn't understood. "
    "Take it out, or label the board, the waste and the stock."
)


class Note(NamedTuple):
    kind: Kind
    text: str
    line: int


class Flags(NamedTuple):
    """What the user says, outside the text."""

    base_first: bool = False
    stock_backwards: bool = False
    aces: Aces | None = None
    layout: Layout = PEAKS


class LineError(DealError):
    """A refusal that names its line, and the command's flag that would answer it, if any."""

    flag = ""


def on_line(line: int, said: object) -> Sentence:
    return sentence("Line {line}: {sentence}", line=line, sentence=said)


def quoted(text: str) -> str:
    shown = "".join(each if each.isprintable() else "\ufffd" for each in " ".join(text.split()))
    return shown if len(shown) <= _LONGEST_QUOTED else f"{shown[:_LONGEST_QUOTED]}…"


def refusal(note: Note) -> LineError:
    said = replace(_REFUSALS.get(note.kind, _UNCLEAR), values=(("text", quoted(note.text)),))
    error = LineError(on_line(note.line, said))
    error.flag = _FLAGS.get(note.kind, "")
    return error


def check_talk(notes: Iterable[Note], flags: Flags) -> None:
    # The first three are judged elsewhere, by where they stand.
    answered = ["aces", "number", "name"] + ["rules"] * bool(flags.aces)
    answered += ["rows", "order"] * flags.base_first
    answered += ["stock", "piles", "order"] * flags.stock_backwards
    for note in notes:
        if note.kind not in answered:
            raise refusal(note)


def aces_in(notes: Iterable[Note], chosen: Aces | None) -> Aces | None:
    """The text's own setting, which must agree with itself and with the one chosen."""
    own = None
    for kind, text, line in notes:
        if kind == "aces":
            if (other := own or chosen or text) != text:
                said = sentence(
                    # Translators: the settings are notation, and stay as they are.
                    "“Aces: {here}” contradicts the setting already in use, which is {other}.",
                    here=text,
                    other=other,
                )
                raise LineError(on_line(line, said))
            own = cast("Aces", text)
    return own

"""A sentence that is kept unmade, and made in the language in use each time that it is called."""

from dataclasses import dataclass

from tripeaks.language.catalogue import in_use
from tripeaks.language.formats import number


@dataclass(frozen=True)
class Sentence:
    # The message, or its singular, its plural and their count.
    forms: tuple[str] | tuple[str, str, int]
    values: tuple[tuple[str, object], ...]

    def __call__(self) -> str:
        forms, language = self.forms, in_use()
        message = language.gettext(*forms) if len(forms) == 1 else language.ngettext(*forms)
        return message.format_map({name: _worded(value) for name, value in self.values})


def sentence(message: str, **values: object) -> Sentence:
    """A value that needs translating too is given as a function."""
    return Sentence((message,), tuple(values.items()))


def counted_sentence(one: str, many: str, count: int, **values: object) -> Sentence:
    return Sentence((one, many, count), (("count", count), *values.items()))


def _worded(value: object) -> object:
    return value() if callable(value) else number(value) if isinstance(value, int) else value

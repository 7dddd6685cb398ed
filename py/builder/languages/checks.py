"""What can be wrong with a catalogue."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog, Message

# What a translation must keep: placeholders, tags, the bars of a list, and any stray brace or <.
_KEPT = re.compile(r"\{\{\w+\}\}|\{\w+\}|<[^<>]*>|[{}<|]")


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    for wanted in source:
        if wanted.id and (fault := fault_in(catalogue, wanted)):
            yield f"{fault}: {wanted.id!r}"
    for message in (*catalogue, *catalogue.obsolete.values()):
        if message.id and not source.get(message.id, message.context):
            yield f"stale: {message.id!r}"


def fault_in(catalogue: Catalog, wanted: Message) -> str | None:
    message = catalogue.get(wanted.id, wanted.context)
    if message is None or not all(forms_of(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    english, forms = forms_of(wanted.id), forms_of(message.string)
    if forms_of(message.id) != english:
        return "stale"
    if len(forms) != (catalogue.num_plurals if wanted.pluralizable else 1):
        return "wrong number of plural forms"
    # The first form alone may do without its count, as the English singular does.
    allowed = [_kept(each) for each in english]
    if _kept(forms[0]) not in allowed or any(_kept(form) != allowed[-1] for form in forms[1:]):
        return "placeholders differ"
    return None


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _kept(text: str) -> Counter[str]:
    """A placeholder may be used more often, or less, so long as it is used."""
    found = _KEPT.findall(text)
    return Counter({part: 1 if part.startswith("{") else found.count(part) for part in found})

"""The catalogues as the browser takes them. A faulty entry is left out, and so stays English."""

from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.numbers import format_percent, get_group_symbol

from builder.languages.checks import fault_in, forms_of
from tripeaks.language.catalogue import Formats, _

# Their words are in the page itself, since they may be needed before anything else has loaded.
EARLY = {
    "index.html",
    "static/slot.html",
    "static/panels/menu.html",
    "static/panels/help.html",
    "static/panels/close.html",
    "static/main.js",
    "static/start/runtime.js",
}
_LONGEST_LABEL = 20
_WORDY = 1.3
# Shown where none of the page's scripts runs.
_SCRIPTLESS = {
    "blocked": _(
        "TriPeaks needs JavaScript and a recent browser. If you have both, this site's "
        "Content-Security-Policy blocks it: the site must allow inline scripts and styles."
    ),
    "no_page": _(
        "TriPeaks can't be reached, and this browser no longer has its offline copy. "
        "Reload when you are online, and the copy will be made again."
    ),
}


def compiled(catalogues: dict[str, Catalog], source: Catalog) -> dict[str, Any]:
    """`Phrases` and `LateWords` in `static/types.d.ts` give the shapes."""
    early, late, engine = [], [], []
    for message in source:
        files = {file for file, _line in message.locations}
        if files & EARLY:
            early.append(message)
        elif any(file.startswith("static/") for file in files):
            late.append(message)
        if any(file.startswith("py/tripeaks/") for file in files):
            engine.append(message)
    return {
        "names": {"en": "English"} | {tag: _own_name(tag) for tag in catalogues},
        "early": _phrases(catalogues, early),
        "wordy": [tag for tag, each in catalogues.items() if _is_wordy(each, early)],
        "late": {
            "page": _phrases(catalogues, late),
            "engine": {tag: _for_engine(tag, each, engine) for tag, each in catalogues.items()},
        },
    } | {
        name: {"en": english}
        | {tag: _translated(each, Message(english)) or english for tag, each in catalogues.items()}
        for name, english in _SCRIPTLESS.items()
    }


def _own_name(tag: str) -> str:
    name = Locale.parse(tag, sep="-").display_name or tag
    return name[0].upper() + name[1:]


def _is_wordy(catalogue: Catalog, messages: list[Message]) -> bool:
    """Whether the table's labels run so much longer than in English that a phone must fold some."""
    labels = [each for each in messages if len(_key(each)) <= _LONGEST_LABEL]
    length = sum(len(str(_translated(catalogue, each) or _key(each))) for each in labels)
    return length > _WORDY * sum(len(_key(each)) for each in labels)


def _key(message: Message) -> str:
    """As in a .mo file: a context ends in \\x04, and the singular of a plural in \\x00."""
    context = f"{message.context}\x04" if message.context else ""
    return context + forms_of(message.id)[0] + "\x00" * message.pluralizable


def _translated(catalogue: Catalog, wanted: Message) -> object:
    message = catalogue.get(wanted.id, wanted.context)
    return message.string if message and not fault_in(catalogue, wanted) else None


def _phrases(catalogues: dict[str, Catalog], messages: list[Message]) -> dict[str, object]:
    translations = {
        tag: [_translated(catalogue, message) for message in messages]
        for tag, catalogue in catalogues.items()
    }
    return {"messages": list(map(_key, messages)), "translations": translations}


def _for_engine(tag: str, catalogue: Catalog, messages: list[Message]) -> dict[str, object]:
    """The arguments of a `Catalogue`."""
    found = {_key(each): words for each in messages if (words := _translated(catalogue, each))}
    locale = Locale.parse(tag, sep="-")
    formats = Formats(
        first_weekday=locale.first_week_day,
        thousands=get_group_symbol(locale),
        percent=format_percent(0, locale=locale).replace("0", "{0}"),
        list_middle=locale.list_patterns["standard"]["middle"],
        list_end=locale.list_patterns["standard"]["end"],
    )
    return {"messages": found, "plural": catalogue.plural_expr, "formats": formats._asdict()}

"""The messages in the source, and the `.po` files that translate them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po

from builder.languages.markup import COMMENT_TAG, extract_html
from builder.shell import ROOT, BuildError
from tripeaks.language.cards import with_each_rank

FOLDER = ROOT / "py/tripeaks/locale"
_SOURCES: dict[str, Any] = {
    "index.html": extract_html,
    "static/**/*.html": extract_html,
    "static/**/*.js": "javascript",
    "py/builder/languages/compiling.py": "python",
    "py/tripeaks/**/*.py": "python",
}
# Which arguments are the message, and which its context. For `by_rank`, by how many there are.
_KEYWORDS: dict[str, Any] = {
    **DEFAULT_KEYWORDS,
    "lazy": None,
    "sentence": None,
    "counted": (1, 2),
    "counted_sentence": (1, 2),
    "by_rank": {1: (1,), 2: (1, (2, "c"))},
    "counted_by_rank": (1, 2),
}
_NEW_HEADER = """\
# TriPeaks in {language}. docs/languages.md says how to correct this, or add another.
#
# Glossary
#   stock:
#   waste:
#   run:
#   take:
#   draw:
"""


def template() -> Catalog:
    found = Catalog()
    for pattern, method in _SOURCES.items():
        for file in sorted(ROOT.glob(pattern), key=Path.as_posix):
            messages = extract_from_file(
                method, file, _KEYWORDS, comment_tags=[COMMENT_TAG], strip_comment_tags=True
            )
            place = file.relative_to(ROOT).as_posix(), 0
            for _line, message, comments, context in messages:
                for each in _stood_for(message):
                    found.add(each, locations=[place], auto_comments=comments, context=context)
    return found


def _stood_for(message: str | tuple[str, ...]) -> Iterable[str | tuple[str, ...]]:
    if "RANK" not in str(message):
        return [message]
    if isinstance(message, str):
        return with_each_rank(message)
    return zip(*map(with_each_rank, message), strict=True)


def catalogues() -> dict[str, Catalog]:
    """By language tag, such as pt-BR."""
    return {file.stem.replace("_", "-"): read(file) for file in sorted(FOLDER.glob("*.po"))}


def read(file: Path) -> Catalog:
    try:
        with file.open(encoding="utf-8-sig") as text:
            return read_po(text, locale=file.stem, abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        raise BuildError(f"{file.name} can't be read: {error}") from None


def add(tag: str) -> None:
    try:
        locale = Locale.parse(tag.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise BuildError(f"“{tag}” is no language tag. Give one such as it, or pt-PT.") from None
    if not (file := FOLDER / f"{locale}.po").exists():
        header = _NEW_HEADER.format(language=locale.english_name)
        nobody = {"last_translator": "", "language_team": "", "msgid_bugs_address": ""}
        catalogue = Catalog(locale, header_comment=header, project="TriPeaks", fuzzy=False)
        vars(catalogue).update(nobody, version="1", revision_date=catalogue.creation_date)
        write(catalogue, file)


def update() -> None:
    """Add the source's new messages to each catalogue, and drop those that it no longer has."""
    source = template()
    for file in FOLDER.glob("*.po"):
        catalogue = read(file)
        catalogue.update(source, update_creation_date=False)
        write(catalogue, file)


def write(catalogue: Catalog, file: Path) -> None:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "97% of" for one.
    with file.open("wb") as out:
        write_po(out, catalogue, width=100, ignore_obsolete=True, include_lineno=False)

"""A Babel extractor for the page's HTML, which finds what `start/language.js` translates.

A message is the whole inside of an element with `data-words`, whose value, if any, is its context.
So is every aria-label, title and placeholder.
"""

from collections.abc import Iterator
from html.parser import HTMLParser
from typing import IO

WORDED_ATTRIBUTES = "aria-label", "title", "placeholder"
COMMENT_TAG = "Translators:"
# As Babel takes it: a line, a gettext function, its arguments, and comments.
Found = tuple[int, str, str | tuple[str, str], list[str]]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.found: list[Found] = []
        self._comments: list[str] = []
        # Within a message: its context, the tags that are open, and its text so far.
        self._context, self._open, self._text = "", list[str](), ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        for name in WORDED_ATTRIBUTES:
            if value := attributes.get(name):
                self._add("", value)
        if self._open:
            self._open.append(tag)
            self._text += self.get_starttag_text() or ""
        elif "data-words" in attributes:
            self._context, self._open, self._text = attributes["data-words"] or "", [tag], ""

    def handle_endtag(self, tag: str) -> None:
        if not self._open:
            return
        self._open.pop()
        if self._open:
            self._text += f"</{tag}>"
        else:
            self._add(self._context, self._text)
            self._comments = []

    def handle_data(self, data: str) -> None:
        self._text += data

    def handle_comment(self, data: str) -> None:
        if data.strip().startswith(COMMENT_TAG):
            self._comments = [data.strip()]

    def _add(self, context: str, text: str) -> None:
        line, message = self.getpos()[0], " ".join(text.split())
        if context:
            self.found.append((line, "pgettext", (context, message), self._comments))
        else:
            self.found.append((line, "_", message, self._comments))


def extract_html(file: IO[bytes], *_settings: object, **_named: object) -> Iterator[Found]:
    reader = _Reader()
    reader.feed(file.read().decode())
    yield from reader.found

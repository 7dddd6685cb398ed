"""Fills in `index.html`, so that the table is drawn from one file before Python has loaded."""

import json
import re
import tomllib
from collections.abc import Mapping
from html import escape
from typing import Any
from urllib.parse import quote

from builder.cardart import card_faces
from builder.shell import ROOT
from tripeaks.app.storage.backup import LIMIT_MB
from tripeaks.app.table.layouts import layout_view
from tripeaks.game.deals import STOCK_SIZE
from tripeaks.game.layout import PEAKS, SLOTS

# {{name}} is a value and {{static/path}} a file. Either may stand in a comment.
_PLACEHOLDER = re.compile(r"<!-- \{\{([\w./-]+)\}\} -->|\{\{([\w./-]+)\}\}")
_COMMENT = re.compile(r"<!-- (?!\{\{).*?-->", re.DOTALL)
_UNBUILT = re.compile(r'<p class="unbuilt">.*?</p>', re.DOTALL)


def slot_styles() -> str:
    """Classic's layout, for as long as no view has been painted."""
    rules = []
    for element, properties in layout_view(PEAKS).items():
        if own := [f"{name}:{it}" for name, it in properties.items() if name.startswith("--")]:
            rules.append(f"#{element}{{{';'.join(own)}}}")
    return "".join(rules)


def filled(text: str, values: Mapping[str, str]) -> str:
    def fill(placeholder: re.Match[str]) -> str:
        name = placeholder[1] or placeholder[2]
        return values[name] if name in values else filled(_source(name), values)

    return _PLACEHOLDER.sub(fill, text)


def _packed(words: object, notices: str) -> str:
    """As JSON. A message of the HTML may have a placeholder of the build in it."""
    text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
    return filled(text, {"import_limit_mb": str(LIMIT_MB), "notices": notices})


def late_words(words: dict[str, Any], *, script: str, style: str, notices: str) -> str:
    """What the page downloads with the runtime."""
    late = {
        "help": _source("static/panels/help-text.html"),
        "panels": filled(_source("static/panels/late.html"), {}),
        "review": _source("static/panels/review.html"),
        "script": script,
        "style": style,
    }
    return _packed(words["late"] | late, notices)


def render_page(words: dict[str, Any], *, script: str, style: str, **values: str) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    early = words["early"] | {"wordy": words["wordy"]}
    values |= {
        "script": f"<script>{script}</script>",
        "style": f"<style>{style}</style>",
        "runtime": _data("runtime", values["runtime"]),
        "words": _data("early-words", _packed(early, values["notices"])),
        "languages": _in_each_language("<option value={0} lang={0}>{1}</option>", words["names"]),
        "blocked": _in_each_language("<p lang={0}>{1}</p>", words["blocked"]),
        "version": project["version"],
        "slot_count": str(len(SLOTS)),
        "stock_size": str(STOCK_SIZE),
        "import_limit_mb": str(LIMIT_MB),
        "card_faces": card_faces(),
        "icon": f"data:image/svg+xml,{quote(_source('static/art/icon.svg'))}",
    }
    return filled(_UNBUILT.sub("", _source("index.html")), values)


def _data(name: str, text: str) -> str:
    return f'<script type="application/json" id="{name}">{text}</script>'


def _in_each_language(element: str, texts: Mapping[str, str]) -> str:
    return "".join(element.format(tag, escape(text)) for tag, text in texts.items())


def _source(path: str) -> str:
    text = _COMMENT.sub("", (ROOT / path).read_text(encoding="utf-8"))
    return re.sub(r"\n\s+", "\n", text)

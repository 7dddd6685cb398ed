"""What Python sends has somewhere to go."""

import re

from builder.shell import ROOT
from pages import replies_of_the_tour

FILES = [ROOT / "index.html", *(ROOT / "static").rglob("*.*")]
PAGE = "".join(file.read_text("utf-8") for file in FILES if file.suffix in (".html", ".css", ".js"))
HOOKS = (ROOT / "docs/architecture.md").read_text("utf-8")
# The binding's own, the browser's, and two that are read through `dataset`.
BUILT_IN = (
    "text value checked art rows hidden disabled tabindex id max points d data-day data-refuge"
)
ARIA = "label disabled pressed current hidden busy valuetext"


def test_every_element_field_and_attribute_of_a_reply_is_one_that_the_page_has(monkeypatch):
    names = set()

    def note(attribute, elements):
        for name, properties in elements.items():
            stem = re.sub("[0-9]+$", "", name)
            names.update([f'{attribute}="{stem}', *properties])
            for row in properties.get("rows", ()):
                note("data-field", row)

    for reply in replies_of_the_tour(monkeypatch):
        note("id", reply.get("elements", {}))
    known = {*BUILT_IN.split(), *(f"aria-{each}" for each in ARIA.split())}
    assert len(names) > 150
    assert {name for name in names - known if name not in PAGE + HOOKS} == set()

"""What players stored with a release must open, whole, in every later one. Never edit a sample."""

import json
from pathlib import Path

import pytest

from builder.headless import HeadlessPage, MemoryDevice
from pages import figures, import_text

VERSION_1 = Path(__file__).parents[1] / "samples/saves-v1"


def from_storage():
    storage = json.loads((VERSION_1 / "storage.json").read_text(encoding="utf-8"))
    page = HeadlessPage(MemoryDevice(storage=storage))
    assert "notice" not in page.first_reply
    assert (page["large"]["checked"], page["page"]["data-mode"]) == (True, "practice")
    return page


def from_export():
    page = HeadlessPage(MemoryDevice())
    text = (VERSION_1 / "export.json").read_text(encoding="utf-8")
    assert import_text(page, text) == "Imported 3 results and 4 saved games."
    return page


@pytest.mark.parametrize("opened", [from_storage, from_export])
def test_version_1_opens_whole(opened):
    page = opened()
    page.do("choose_mode", mode="classic")
    assert (page["best"]["text"], page["stock-count"]["text"]) == (142, 21)
    assert (figures(page)["Won"], figures(page)["Abandoned"]) == ("1", "1")
    page.do("review", result=json.loads(page["games"]["rows"][0]["game"]["data-command"])["result"])
    assert page["verdict"]["data-verdict"] == "won"

    page.do("open_link", link="#daily=2026-12-25")
    assert (page.state, page["score"]["text"]) == ("lost", 65)

    page.do("choose_mode", mode="practice")
    page.do("redo")
    assert (page["aces"]["value"], page["stock-count"]["text"]) == ("strict", 20)
    page.do("bring_back")
    assert (page["caption"]["text"], page["stock-count"]["text"]) == ("Deal 2", 22)

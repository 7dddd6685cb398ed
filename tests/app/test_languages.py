import json
import re

import pytest

from games import LOST
from languages import PSEUDO, TRANSLATED, packed
from pages import export, import_text, play_through, position, replies_of_the_tour
from support.headless import HeadlessPage, MemoryDevice

pytestmark = pytest.mark.usefixtures("hasty_coach")

WORDED = "text", "aria-label", "aria-valuetext", "data-word"


def words_in(value, name=""):
    """Everything in a reply that is seen or heard."""
    if isinstance(value, dict):
        return [each for key, inner in value.items() for each in words_in(inner, key)]
    if isinstance(value, list):
        return [each for inner in value for each in words_in(inner, name)]
    return [value] if isinstance(value, str) and name in (*WORDED, "say", "copy") else []


def english_in(texts):
    # Links and notation are the same in every language, and so is what the player typed.
    same = r"#\S+|“.*?”|\b[A2-9TJQK][CDHS]?\b"
    return {text for text in texts if re.search("[A-Za-z]", re.sub(same, "", text))}


def toured_in(tag, monkeypatch):
    replies = replies_of_the_tour(monkeypatch, packed(tag))
    return set(words_in([{**reply, "download": None} for reply in replies]))


def test_nothing_that_any_command_says_bypasses_the_catalogue(monkeypatch):
    said = toured_in(PSEUDO, monkeypatch)
    assert len(said) > 300
    assert english_in(said) == set()


@pytest.mark.parametrize("tag", TRANSLATED)
def test_every_command_speaks_each_language_with_its_placeholders_filled(tag, monkeypatch):
    said = toured_in(tag, monkeypatch)
    assert [text for text in said if re.search(r"[{}]|\b(the|None)\b", text)] == []


def hint(page):
    page.do("open_link", link="#deal=1")
    page.do("hint")


def refusal_and_notice(page):
    page.do("open_link", link="#deal=1")
    page.do("choose_number", number="0")
    import_text(page, export(page))
    page.do("take", slot=0)


def ending_and_panels(page):
    play_through(page, LOST)
    for command in ("copy_link", "statistics", "unfinished", "calendar"):
        page.do(command)


def review(page):
    play_through(page, LOST)
    page.do("statistics")
    page.do("new_game")
    page.click(page["games"]["rows"][0]["game"])


def helper(page):
    page.do("open_link", link="#helper")
    for rank in range(11):
        page.do("tell_rank", rank=rank)


@pytest.mark.parametrize("scene", [hint, refusal_and_notice, ending_and_panels, review, helper])
def test_a_change_of_language_rewords_all_that_shows_and_changes_nothing_else(scene):
    page = HeadlessPage(MemoryDevice())
    scene(page)
    english, saves = json.loads(json.dumps(page.elements)), dict(page.device.storage)
    table = position(page)
    changed = page.do("choose_language", catalogue=packed(PSEUDO))
    assert english_in(words_in(changed)) == set()
    assert changed["say"]
    for name, look in changed["elements"].items():
        assert any(words_in(look)) == any(words_in(english[name])) or look.get("hidden"), name
    page.do("choose_language", catalogue={})
    assert (page.elements, position(page), page.device.storage) == (english, table, saves)


def test_saves_and_exports_are_the_same_in_every_language():
    def stored(tag):
        page = HeadlessPage(MemoryDevice(), catalogue=packed(tag))
        for scene in (ending_and_panels, hint, helper):
            scene(page)
        return export(page), page.device.storage

    assert stored("de") == stored("en")

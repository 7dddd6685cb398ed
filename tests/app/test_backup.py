import json

import pytest

from builder.headless import HeadlessPage, MemoryDevice
from games import LOST, WON
from pages import export, figures, import_text, page_with, play, play_through, set_up
from tripeaks import Deal, Game


@pytest.fixture
def file():
    """From a device with one win, and a game under way."""
    page = HeadlessPage(MemoryDevice(seed=5))
    play_through(page, WON)
    set_up(page, Game(Deal.numbered(2)).play("draw", "draw"))
    return export(page)


def test_import_merges_and_is_harmless_when_repeated(page, file):
    play_through(page, LOST)
    assert import_text(page, file) == "Imported 1 result and 1 saved game."
    assert (figures(page)["Finished"], page["best"]["text"]) == ("2", 477)
    assert page["stock-count"]["text"] == 21
    before = dict(page.device.storage)
    assert "here already" in import_text(page, file)
    assert page.device.storage == before


def test_import_never_replaces_another_game_under_way(file):
    page = page_with(Game(Deal.numbered(1)).play(26))
    import_text(page, file)
    assert page["waste"]["data-card"] == "6C"


def test_import_carries_on_the_same_game_from_where_it_got_further(file):
    page = page_with(Game(Deal.numbered(2)).play("draw"))
    import_text(page, file)
    assert page["stock-count"]["text"] == 21
    play(page, "draw")
    import_text(page, file)
    assert page["stock-count"]["text"] == 20


def test_a_game_abandoned_here_and_finished_there_counts_as_finished(file):
    page = page_with(Game(WON.deal).play("draw"))
    page.do("new_game")
    import_text(page, file)
    assert (figures(page)["Won"], figures(page)["Abandoned"]) == ("1", "0")


def with_record(file, name, data):
    parsed = json.loads(file)
    parsed["records"][name] = data
    return json.dumps(parsed)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: "", "isn't a TriPeaks export"),
        (lambda file: file[:-9], "cut short"),
        (lambda file: '{"format": "other", "version": 9}', "isn't a TriPeaks export"),
        (lambda file: "[" * 100_000, "isn't a TriPeaks export"),
        (lambda file: file.replace('"version": 1', '"version": 2'), "newer version"),
        (lambda file: file + " " * 8_000_000, "limit of 8 MB"),
        (lambda file: with_record(file, "best", 478), "damaged, at “best”"),
        (lambda file: with_record(file, "settings", {}), "damaged, at “settings”"),
        (lambda file: file.replace('"cww", 477', '"cww", 476'), "damaged, at “result."),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(page, file, spoil, cause):
    before = dict(page.device.storage)
    assert cause in import_text(page, spoil(file))
    assert page.device.storage == before

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games import WON
from screens import assert_axe_finds_nothing
from support.browser import FORBID_STORAGE, SAVES, Table
from support.history import long_history
from tripeaks.game.rules import rewound

SAMPLES = Path(__file__).parents[1] / "samples"


def finish(table, game):
    table.set_up(rewound(game, len(game.moves) - 1))
    table.play(game.moves[-1])


def import_bytes(table, content):
    table.page.click("#open-menu")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    table.page.set_input_files("#import", file)
    return table.page.locator("#notice")


def test_a_tab_follows_another_at_once_and_charts_its_result(open_table, table):
    other = open_table()
    finish(other, WON)
    expect(table.page.locator("#best")).to_have_text("477")
    table.choose_from_menu("Statistics")
    expect(table.page.locator("#figures div:has(dt:text-is('Finished')) dd")).to_have_text("1")
    expect(table.page.locator("#score-chart span")).to_have_text(["477"])


def test_export_here_and_import_on_another_device(open_table, table, context):
    finish(table, WON)
    with table.page.expect_download() as download:
        table.choose_from_menu("Export")
    content = download.value.path().read_bytes()
    context.reset()
    other = open_table()
    assert other.text("#best") == "0"
    expect(import_bytes(other, content)).to_contain_text("1 result")
    as_notepad_saves_it = b"\xef\xbb\xbf" + content + b"\r\n"
    expect(import_bytes(other, as_notepad_saves_it)).to_contain_text("already")
    assert other.text("#best") == "477"


def test_a_wrong_file_is_refused_and_its_text_stays_text(table, page):
    before = page.evaluate(SAVES)
    markup = b'{"format":"tripeaks-backup","version":1,"records":{"<img src=x>":1}}'
    for content, cause in [
        (bytes(8_000_001), "8 MB"),
        (b"\x89PNG\r\n\xff", "export"),
        (markup, "<img src=x>"),
        (b"[" * 1_000_000, "export"),
    ]:
        expect(import_bytes(table, content)).to_contain_text(cause)
    assert (table.state, page.locator("img").count()) == ("playing", 0)
    assert page.evaluate(SAVES) == before


FILL_STORAGE = """
for (let size = 2 ** 22; size >= 1; size /= 2) {
  try { localStorage[`filler${size}`] = "x".repeat(size); } catch {}
}"""


@pytest.mark.parametrize("script", [FILL_STORAGE, FORBID_STORAGE], ids=["full", "forbidden"])
def test_without_storage_the_game_plays_and_says_so(open_table, script):
    table = open_table(script)
    expect(table.page.locator("#notice")).to_contain_text("save")
    table.play("draw", "draw")
    assert table.text("#stock-count") == "21"


def test_erasing_statistics_asks_first_offers_an_export_and_makes_room(table, page):
    table.store(long_history(30))
    table.reload()
    page.evaluate("localStorage.removeItem('tripeaks.last-view')")
    page.evaluate(FILL_STORAGE)
    table.play("draw")
    page.click("#notice-erase")
    assert_axe_finds_nothing(table)
    with page.expect_download() as download:
        page.click("#export-first")
    assert download.value.path().read_text().count('"result.') == 30
    page.click("#erase-statistics")
    expect(page.locator("#notice-text")).to_contain_text("erased")
    assert table.reload().text("#stock-count") == "22"


def test_the_storage_of_format_3_opens(open_table):
    old = (SAMPLES / "saves-v3/storage.json").read_text(encoding="utf-8")
    table = open_table(f"localStorage.length || Object.assign(localStorage, {old})")
    assert (table.state, table.text("#stock-count")) == ("playing", "22")
    assert {key[:12] for key, _ in table.page.evaluate(SAVES)} == {"tripeaks.v4."}


@pytest.mark.parametrize(("agent", "asked"), [("Chrome/150", True), ("Gecko Firefox/140", False)])
def test_persistent_storage_is_asked_for_unless_that_would_prompt(open_table, agent, asked):
    browser = f"navigator.__defineGetter__('userAgent', () => '{agent}'); navigator.standalone = 1"
    watch = "(navigator.storage ?? {}).persist = async () => window.asked = 1"
    assert open_table(browser, watch).page.evaluate("!!window.asked") is asked


def test_an_import_chosen_while_the_page_loads_is_done_and_reported(new_context, server):
    page, held = new_context(service_workers="block").new_page(), []
    page.route("**/engine-*", lambda route: held.append(route))
    page.goto(server.url())
    notice = import_bytes(Table(page), (SAMPLES / "saves-v1/export.json").read_bytes())
    expect(page.locator("#menu")).to_be_hidden()
    assert Table(page).state == "loading"
    held[0].continue_()
    expect(notice).to_contain_text("3 results")


def test_a_file_too_large_for_storage_is_refused_and_games_are_still_saved(table, page):
    page.evaluate(f"localStorage.a = 'a'.repeat(50_000); {FILL_STORAGE}; delete localStorage.a")
    records = {f"result.{each:011x}": [1798200000000, "cwl", 46, 4] for each in range(2_000)}
    file = json.dumps({"format": "tripeaks-backup", "version": 1, "records": records})
    before = page.evaluate(SAVES)
    expect(import_bytes(table, file.encode())).to_contain_text("Nothing")
    assert page.evaluate(SAVES) == before
    table.play("draw")
    assert table.reload().text("#stock-count") == "22"


def test_each_tab_keeps_its_practice_game_and_lists_the_others(open_table):
    tabs = [open_table(link=f"#deal={n}") for n in (111, 222)]
    for tab in tabs:
        tab.play("draw")
    assert [tab.reload().text("#caption") for tab in tabs] == ["Deal 111", "Deal 222"]
    page = tabs[0].page
    tabs[0].choose_from_menu("Unfinished games")
    tabs[1].play("draw")
    expect(page.locator("#unfinished-games")).to_contain_text("2 moves")
    assert_axe_finds_nothing(tabs[0])
    page.get_by_role("button", name="Practice, deal 222").first.click()
    assert tabs[0].text("#stock-count") == "21"
    tabs[0].choose_from_menu("Unfinished games")
    page.get_by_role("button", name="Delete: Practice, deal 111").press("Enter")
    expect(page.locator("#none-unfinished")).to_be_visible()
    expect(page.locator("#unfinished :focus")).to_have_count(1)

import re

import pytest
from playwright.sync_api import expect

from languages import PSEUDO, TRANSLATED, translation
from scenes import SCENES
from screens import english_on
from support.browser import DIST, Table

# What could be read on the page, at each change to it from the first byte on.
WATCH = """window.readable = new Set();
const shown = () => [...(document.body?.children ?? [])].filter((each) => each.checkVisibility());
new MutationObserver(() => readable.add(shown().map((each) => each.innerText).join(" ")))
  .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });"""


def choose(table, tag):
    table.page.click("#open-menu")
    table.page.select_option("#language", tag)
    table.page.keyboard.press("Escape")


def assert_speaks(table, tag):
    assert table.page.get_attribute("html", "lang") == table.page.input_value("#language") == tag
    assert table.text("#new-game") == translation(tag, "New game").replace("\xa0", " ")
    waste = table.page.get_attribute("#waste", "aria-label")
    assert waste.startswith(translation(tag, "Waste: {card}").format(card=""))


def test_a_change_in_any_scene_leaves_no_word_of_the_language_before(open_in):
    table = open_in(PSEUDO)
    table.page.select_option("#language", "en", force=True)
    for scene in SCENES[-1](table):
        if "notice" not in scene:  # The scene writes that itself.
            table.page.select_option("#language", PSEUDO, force=True)
            assert english_on(table.page) == set(), scene
            table.page.select_option("#language", "en", force=True)
            assert english_on(table.page)


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        (["de-AT"], "de"),
        (["pt-PT", "en"], "pt-BR"),
        (["ja", "ES-419", "fr"], "es"),
        (["en-GB", "fr"], "en"),
        (["ja"], "en"),
    ],
)
@pytest.mark.usefixtures("first_visit")
def test_the_language_comes_from_the_browsers_list(context, server, wanted, tag):
    context.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})")
    context.add_init_script("if (location.host) localStorage['tripeaks.language'] = 'constructor'")
    server.faults["python"] = "stalled"
    page = context.new_page()
    page.goto(server.url())
    assert page.get_attribute("html", "lang") == tag
    expect(page.locator(".loading label")).to_have_text(translation(tag, "Shuffling the cards…"))


def test_a_first_visit_never_shows_english(new_context, server):
    context = new_context(locale="de")
    context.add_init_script(WATCH)
    page = Table(context.new_page()).open(server.url()).page
    readable = " ".join(filter(None, page.evaluate("[...readable]")))
    assert translation("de", "Shuffling the cards…") in readable
    assert not re.search("Shuffling|Score|Stock|Classic|New game|the", readable)


def test_a_failure_is_told_in_the_language_with_nothing_but_the_page(new_context, server):
    server.faults.update({file.name.split("-")[0]: "missing" for file in DIST.glob("*.bin")})
    table = Table(new_context(locale="fr").new_page()).open(server.url())
    for tag in ("fr", "es"):
        file = re.search(r"\S+\.bin", table.text("#failure-detail"))[0]
        detail = translation(tag, "{file} didn't arrive whole: the server answered {status}.")
        shown = [table.page.text_content(f"#failure-{part}") for part in ("summary", "detail")]
        assert shown == [
            translation(tag, "The game couldn't load."),
            detail.format(file=file, status=404),
        ]
        assert table.text("#help-text")
        choose(table, "es")


def test_all_five_work_offline_in_mid_game_and_the_choice_is_remembered(table, server, context):
    table.wait_until_offline_ready()
    table.play("draw", "draw")
    other = Table(context.new_page()).open(server.url())
    server.stop()
    for tag in (*TRANSLATED, "en"):
        choose(table, tag)
        assert_speaks(table, tag)
        expect(other.page.locator("html")).to_have_attribute("lang", tag)
        assert_speaks(other, tag)
        assert_speaks(table.reload(), tag)
        assert table.text("#stock-count") == "21"


def test_the_cached_view_is_dropped_with_its_language_and_misnames_no_card(table, server):
    page = table.page
    page.wait_for_function("() => localStorage['tripeaks.last-view']")
    english = page.evaluate("localStorage['tripeaks.last-view']")
    label = page.get_attribute("#slot-20", "aria-label")
    page.add_init_script("WebAssembly.compileStreaming = () => new Promise(() => {})")
    page.reload()
    choose(table, "de")
    assert page.get_attribute("#slot-20", "aria-label") == label
    assert table.text("#new-game") == translation("de", "New game")
    assert "last-view" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.goto(server.url("/sw.js"))
    page.evaluate("text => localStorage['tripeaks.last-view'] = text", english)
    page.goto(server.url())
    assert page.locator("#waste[data-card]").count() == 0

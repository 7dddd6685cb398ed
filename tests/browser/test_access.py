import json

from playwright.sync_api import expect

from games import LOST, WON
from screens import SHOW_ART, assert_axe_finds_nothing
from tripeaks import Deal, Game

FOCUS = """() => {
  const focused = document.activeElement;
  const ringed = getComputedStyle(focused).outlineStyle !== "none";
  return ringed && focused.checkVisibility({ visibilityProperty: true }) ? focused.id : null;
}"""


def test_a_whole_game_by_rank_keys(table, page):
    game = Game(LOST.deal)
    table.set_up(game)
    page.keyboard.press("ArrowLeft")
    for move in LOST.moves:
        key = "d" if move == "draw" else str(game.deal.cards[move])[0].lower()
        rivals = [slot for slot in game.free if str(game.deal.cards[slot])[0].lower() == key]
        page.keyboard.press(key)
        if len(rivals) > 1:
            while page.evaluate(FOCUS) != f"slot-{move}":
                page.keyboard.press(key)
            page.keyboard.press("Enter")
        game = game.play(move)
        assert page.get_attribute("#waste", "data-card") == str(game.waste)
        assert page.evaluate(FOCUS)
    assert table.state == "lost"


def test_a_whole_game_by_arrows_and_space_never_drops_the_focus(table, page):
    table.set_up(Game(WON.deal))
    for move in WON.moves:
        page.keyboard.press("ArrowRight")  # Or this would be the second half of a double Space.
        while page.evaluate(FOCUS) != f"slot-{move}":
            page.keyboard.press("ArrowLeft")
        page.keyboard.press("Space")
        assert page.evaluate(FOCUS)
    assert (table.state, page.evaluate(FOCUS)) == ("won", "ending")


def test_a_tap_forces_no_layout_and_the_focus_still_moves_on(browser, table, page):
    page.emulate_media(reduced_motion="no-preference")
    table.set_up(Game(WON.deal))
    table.settle()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for move in WON.moves[:3]:
        box = page.locator(f'[data-slot="{move}"]').bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.locator("[data-face=up]:focus")).to_have_count(1)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    handled = [each for each in events if each["name"] == "EventDispatch"]
    clicks = [each for each in handled if each["args"]["data"]["type"] == "click"]
    layouts = [each["ts"] for each in events if each["name"] in ("UpdateLayoutTree", "Layout")]
    assert (len(clicks), bool(layouts)) == (3, True)
    assert not [at for at in layouts for click in clicks if 0 < at - click["ts"] < click["dur"]]


def test_keys_leave_panels_and_shortcuts_alone(table, page):
    page.keyboard.press("Alt+d")
    page.click("#open-menu")
    page.keyboard.press("d")
    assert table.text("#stock-count") == "23"


def test_a_whole_game_by_spoken_names(table, page):
    game = Game(LOST.deal)
    table.set_up(game)
    expect(page.get_by_role("status")).to_have_count(1)
    for move in LOST.moves:
        name = "Stock: draw" if move == "draw" else game.deal.cards[move].name
        page.get_by_role("button", name=name).click(force=True)
        game = game.play(move)
        assert game.waste.name in table.text("[role=status]")
    assert "no moves" in table.text("[role=status]")


def test_the_dom_is_the_same_whatever_the_hidden_cards_are(table, page):
    cards = Deal.numbered(1).cards
    doms = []
    for deal in (cards, cards[:18][::-1] + cards[18:29] + cards[29:][::-1]):
        table.set_up(Game(Deal(deal)))
        doms.append(page.inner_html(".table").replace("Ready to play offline.", ""))
    assert doms[0] == doms[1]


def test_axe_finds_nothing_on_the_table_or_in_a_panel(table, page):
    page.evaluate(SHOW_ART)
    assert_axe_finds_nothing(table)
    table.set_up(Game(WON.deal).play(*WON.moves[:-1]))
    table.play(WON.moves[-1])
    assert_axe_finds_nothing(table)
    for entry, shown in (("Sound", "#menu"), ("How to play", "#help"), ("Statistics", "#recent")):
        table.choose_from_menu(entry)
        expect(page.locator(shown)).to_be_visible()
        assert_axe_finds_nothing(table)
        page.keyboard.press("Escape")
        expect(page.locator("#open-menu")).to_be_focused()


def test_letters_on_the_aces_box_play_the_game_and_never_deal_again(table, page):
    page.focus("#aces")
    page.keyboard.press("d")
    assert (table.text("#stock-count"), page.input_value("#aces")) == ("22", "wrap")
    page.focus("#aces")
    page.keyboard.press("w")
    assert (table.text("#stock-count"), page.input_value("#aces")) == ("22", "wrap")

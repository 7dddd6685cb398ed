import json
from itertools import product

from playwright.sync_api import expect

from games import LOST, WON
from scenes import send
from screens import SHOW_ART, assert_axe_finds_nothing
from tripeaks import Game
from tripeaks.app.core import FELTS

FOCUS = """() => {
  const focused = document.activeElement;
  const ringed = getComputedStyle(focused).outlineStyle !== "none";
  return ringed && focused.checkVisibility({ visibilityProperty: true }) ? focused.id : null;
}"""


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


def test_keys_leave_panels_and_shortcuts_alone_and_letters_on_the_aces_box_are_the_games(table):
    table.page.keyboard.press("Alt+d")
    for key in "dw":
        table.page.locator("#aces").press(key)
        assert (table.text("#stock-count"), table.page.input_value("#aces")) == ("22", "wrap")
    table.page.click("#open-menu")
    table.page.keyboard.press("d")
    assert table.text("#stock-count") == "22"


def test_cards_are_played_by_their_spoken_names(table, page):
    game = Game(LOST.deal)
    table.set_up(game)
    expect(page.get_by_role("status")).to_have_count(1)
    for move in LOST.moves[:5]:
        name = "Stock: draw" if move == "draw" else game.deal.cards[move].name
        page.get_by_role("button", name=name).click(force=True)
        game = game.play(move)
        assert game.waste.name in table.text("[role=status]")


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


# axe can't judge words on a gradient. A ground is its layers, from the bottom up.
CONTRAST = """(pairs) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const style = getComputedStyle(document.documentElement);
  const light = (layers) => {
    for (const layer of layers.split(" ")) {
      pen.fillStyle = style.getPropertyValue(`--${layer}`) || layer;
      pen.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((each) =>
      each <= 10 ? each / 3294.6 : ((each / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return pairs.filter(([ink, ground, least]) =>
    Math.max(light(ink) / light(ground), light(ground) / light(ink)) < least);
}"""
HILLS = "felt-low #00201e2b"
GROUNDS = "felt-high", "felt-low", HILLS, "felt-low button", "paper", "paper wash"
PAIRS = [
    *([ink, ground, 4.5] for ink in ("ink", "soft-ink") for ground in GROUNDS),
    *(["focus", ground, 3] for ground in GROUNDS),
    *([ink, "covered", 4.5] for ink in ("card-black", "covered-red")),
    ["ink", "chosen", 4.5],
    ["warning", "paper", 4.5],
    ["on-accent", "accent", 4.5],
]


def test_every_table_has_its_own_back_and_enough_contrast_by_day_and_night(table, page):
    backs = set()
    for felt, theme in product(FELTS, ("light", "dark")):
        send(table, do="switch", setting="felt", value=felt)
        send(table, do="switch", setting="theme", value=theme)
        assert page.evaluate(CONTRAST, PAIRS) == [], (felt, theme)
        backs.add(page.evaluate("getComputedStyle(stock.querySelector('.back')).backgroundImage"))
    assert len(backs) == len(FELTS)

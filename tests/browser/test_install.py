import json

import pytest

from games import first_move_game
from pages import play_through
from scenes import send
from support.browser import Table
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal

OFFER = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => { window.prompts = (window.prompts ?? 0) + 1; };
  window.heldBack = !dispatchEvent(offer);
}"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


@pytest.fixture(scope="module")
def three_games():
    """The saves of a player who has finished three games, and has been dealt a fourth."""
    page = HeadlessPage(MemoryDevice())
    for number in (1, 2, 3):
        play_through(page, first_move_game(Deal.numbered(number)))
    page.do("new_game")
    return json.dumps(page.device.storage)


@pytest.fixture
def visit(context, server, three_games):
    def visit(script=""):
        context.add_init_script(f"Object.assign(localStorage, {three_games}); {script}")
        return Table(context.new_page()).open(server.url())

    return visit


@pytest.mark.parametrize("early", [True, False])
def test_the_browsers_offer_waits_for_the_install_button(visit, early):
    table = visit(f"addEventListener('DOMContentLoaded', {OFFER})" if early else "")
    page = table.page
    if not early:
        assert not page.is_visible("#install")
        send(table, do="dismiss")  # The warning that storage may be cleared.
        page.evaluate(OFFER)
    assert page.evaluate("[heldBack, window.prompts]") == [True, None]
    page.click("#install", timeout=5000)
    assert (page.evaluate("window.prompts"), page.is_visible("#install")) == (1, False)


def test_nothing_is_offered_once_the_game_is_installed(visit):
    installed = "dispatchEvent(new Event('appinstalled'))"
    table = visit(f"addEventListener('DOMContentLoaded', () => {{ ({OFFER})(); {installed} }})")
    assert not table.page.is_visible("#install")


@pytest.mark.parametrize(
    ("device", "is_told"),
    [
        ({"userAgent": IPHONE, "standalone": False}, True),
        ({"userAgent": IPHONE, "standalone": True}, False),
        ({"userAgent": MAC, "standalone": False, "maxTouchPoints": 5}, True),
        ({"userAgent": MAC, "standalone": False, "maxTouchPoints": 0}, False),
    ],
)
def test_an_iphone_or_ipad_is_told_how_unless_it_is_installed(visit, device, is_told):
    table = visit(
        f"""for (const [name, value] of Object.entries({json.dumps(device)}))
          Object.defineProperty(navigator, name, {{ value }});"""
    )
    assert ("Add to Home Screen" in table.text("#notice-text")) == is_told
    assert not table.page.is_visible("#install")

import json

import pytest

from scenes import send
from support.history import long_history

OFFER = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => { window.prompts = (window.prompts ?? 0) + 1; };
  window.heldBack = !dispatchEvent(offer);
}"""
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
THREE_GAMES = f"Object.assign(localStorage, {json.dumps(long_history(3))})"


@pytest.mark.parametrize("early", [True, False])
def test_the_browsers_offer_waits_for_the_install_button(open_table, early):
    table = open_table(THREE_GAMES, f"addEventListener('DOMContentLoaded', {OFFER})" * early)
    page = table.page
    if not early:
        assert not page.is_visible("#install")
        send(table, do="dismiss")  # The warning that storage may be cleared.
        page.evaluate(OFFER)
    assert page.evaluate("[heldBack, window.prompts]") == [True, None]
    page.click("#install", timeout=5000)
    assert (page.evaluate("window.prompts"), page.is_visible("#install")) == (1, False)


def test_nothing_is_offered_once_the_game_is_installed(open_table):
    installed = f"() => {{ ({OFFER})(); dispatchEvent(new Event('appinstalled')) }}"
    table = open_table(THREE_GAMES, f"addEventListener('DOMContentLoaded', {installed})")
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
def test_an_iphone_or_ipad_is_told_how_unless_it_is_installed(open_table, device, is_told):
    pretend = f"""for (const [name, value] of Object.entries({json.dumps(device)}))
          Object.defineProperty(navigator, name, {{ value }});"""
    table = open_table(THREE_GAMES, pretend)
    assert ("Add to Home Screen" in table.text("#notice-text")) == is_told
    assert not table.page.is_visible("#install")

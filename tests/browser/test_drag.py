import pytest

from games import LOST, PERFECT_DEAL, PERFECT_MOVES
from scenes import click, open_review, send
from screens import SHOW_ART, resize
from support.browser import selector_of
from support.hands import centre
from tripeaks import Game

FITS, NEXT = map(selector_of, PERFECT_MOVES[:2])
# The copy of a card that follows the pointer.
HELD = "#effects .card"


class Hand:
    """A mouse, a pen or a finger."""

    def __init__(self, page, kind="mouse"):
        self.page, self.kind, self.tools = page, kind, page.context.new_cdp_session(page)

    def _send(self, mouse, touch):
        x, y = self.at
        if self.kind == "finger":
            self.touch(touch, *([] if touch == "touchEnd" else [self.at]))
        else:
            event = {"type": mouse, "x": x, "y": y, "pointerType": self.kind, "clickCount": 1}
            buttons = {"button": "left", "buttons": int(mouse != "mouseReleased")}
            self.tools.send("Input.dispatchMouseEvent", event | buttons)
        return self

    def touch(self, kind, *points):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def press(self, selector):
        self.at = centre(self.page, selector)
        return self._send("mousePressed", "touchStart")

    def move(self, selector, right=0, down=0):
        x, y = centre(self.page, selector)
        self.at = x + right, y + down
        self._send("mouseMoved", "touchMove")
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self

    def release(self):
        self._send("mouseReleased", "touchEnd")
        self.page.evaluate("new Promise(requestAnimationFrame)")


@pytest.fixture
def table(open_table):
    table = open_table()
    table.page.evaluate(SHOW_ART)
    resize(table.page, (390, 844))
    table.set_up(Game(PERFECT_DEAL))
    return table


def gone(page):
    return page.locator("[data-face=gone]").count()


def is_put_back(page):
    return page.locator(f"{HELD}, .lifted, .catching").count() == 0


@pytest.mark.parametrize("kind", ["mouse", "pen", "finger"])
def test_only_a_card_that_fits_and_is_dropped_near_the_waste_is_taken(table, page, kind):
    hand = Hand(page, kind)
    hand.press(FITS).move(FITS, down=-90)
    assert centre(page, HELD) == pytest.approx(hand.at, abs=1)
    assert page.get_attribute(f"{HELD} .face", "data-art")[4:] == page.get_attribute(
        FITS, "data-card"
    )
    hand.release()
    hand.press(FITS).move("#waste").move(FITS).release()
    assert (gone(page), table.text("#note"), is_put_back(page)) == (0, "", True)
    hand.press(NEXT).move("#waste").release()
    assert (gone(page), is_put_back(page)) == (0, True)
    assert "You need" in table.text("#note")
    hand.press(FITS).move("#waste", right=60, down=-30).release()
    assert (gone(page), table.text("#score"), is_put_back(page)) == (1, "1", True)
    hand.press(NEXT).move(NEXT, right=5, down=5).release()
    page.wait_for_selector(f"{NEXT}[data-face=gone]", state="attached", timeout=5000)


@pytest.mark.parametrize("flicked", [FITS, NEXT], ids=["taken", "refused"])
def test_a_tap_straight_after_a_flick_counts(table, page, flicked):
    tapped = NEXT if flicked == FITS else FITS
    start, waste, tap = (centre(page, each) for each in (flicked, "#waste", tapped))
    hand = Hand(page, "finger").press(flicked)
    for step in range(1, 7):
        hand.touch("touchMove", [a + (b - a) * step / 6 for a, b in zip(start, waste, strict=True)])
    hand.touch("touchEnd")
    hand.touch("touchStart", tap)
    hand.touch("touchEnd")
    page.wait_for_selector(f"{tapped}[data-face=gone]", state="attached", timeout=5000)


def test_a_taken_card_flies_on_from_the_drop_and_another_glides_home(table, page):
    page.emulate_media(reduced_motion="no-preference")
    hand = Hand(page)
    hand.tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    hand.press(FITS).move(FITS, down=-90).release()
    assert centre(page, HELD) == pytest.approx(hand.at, abs=2)
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    page.wait_for_selector(HELD, state="detached")
    hand.press(FITS).move("#waste", right=50).release()
    assert centre(page, "#waste .sheet:last-child") == pytest.approx(hand.at, abs=2)


@pytest.mark.parametrize("how", ["Escape", "d", "second finger", "cancel", "another tab"])
def test_a_drag_that_is_interrupted_takes_nothing(table, page, how):
    hand = Hand(page, "finger" if how in ("second finger", "cancel") else "mouse")
    hand.press(FITS).move("#waste")
    assert not is_put_back(page)
    if how == "second finger":
        hand.touch("touchStart", hand.at, centre(page, NEXT))
    elif how == "cancel":
        hand.touch("touchCancel")
    elif how == "another tab":
        table.set_up(Game(PERFECT_DEAL, "strict").play("draw"))
    else:
        page.keyboard.press(how)
    page.wait_for_selector(HELD, state="detached", timeout=5000)
    if how != "cancel":
        hand.release()
    assert (gone(page), table.text("#note"), is_put_back(page)) == (0, "", True)


def test_a_press_on_one_card_is_no_tap_on_the_card_that_is_dealt_under_it(table, page):
    table.set_up(Game(LOST.deal))
    hand = Hand(page).press(FITS)
    table.set_up(Game(PERFECT_DEAL))
    hand.move("#waste").move(FITS).release()
    assert gone(page) == 0


def test_a_finger_scrolls_from_anywhere_but_a_free_card(table, page):
    page.evaluate("root.style.fontSize = '200%'")
    table.set_up(Game(PERFECT_DEAL), "practice")
    resize(page, (320, 340))
    page.wait_for_function("() => root.scrollHeight > innerHeight + 40", timeout=5000)
    for start, scrolls in ((FITS, False), (selector_of(0), True)):
        hand = Hand(page, "finger").press(start)
        x, y = hand.at
        for step in (20, 40, 60):
            hand.touch("touchMove", (x, y - step))
        hand.release()
        page.wait_for_timeout(100)
        assert (page.evaluate("scrollY") > 0) == scrolls


def test_practice_the_helper_and_the_drill_take_a_dragged_card(table, page):
    def takes(card):
        before = gone(page)
        Hand(page).press(card).move("#waste").release()
        return gone(page) == before + 1

    table.set_up(Game(PERFECT_DEAL), "practice")
    assert takes(FITS)
    table.choose_from_menu("Stuck in another app?")
    send(table, do="choose_typed", text=" ".join(["?", *map(str, PERFECT_DEAL.cards[1:-1]), "?"]))
    page.wait_for_selector("[data-hinted]")
    assert takes(FITS)
    click(table, "#mode-classic")
    open_review(table)
    click(table, "#drill")
    Hand(page).press(selector_of(21)).move("#waste").release()
    page.wait_for_selector("#answer[data-right]", timeout=20_000)
    assert is_put_back(page)  # The drill judges a move without making it.

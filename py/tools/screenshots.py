"""Takes the pictures in docs/images."""

from playwright.sync_api import Browser

from builder.shell import ROOT
from support.browser import DIST, Table, chromium
from support.history import first_move_game
from support.server import Server
from tripeaks import Deal, Game
from tripeaks.app.journey.levels import all_levels

IMAGES = ROOT / "docs/images"
DEAL = Deal.numbered(1)


def open_table(browser: Browser, url: str, width: int, height: int, *, dark: bool) -> Table:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5 if width < height else 1,
        color_scheme="dark" if dark else "light",
    )
    table = Table(page).open(url)
    table.wait_until_offline_ready()
    table.reload().set_up(Game(DEAL))  # The reload takes the offline note away.
    return table


def shoot(table: Table, name: str) -> None:
    table.page.mouse.move(0, 0)
    table.settle()
    table.page.screenshot(path=IMAGES / f"{name}.jpg", quality=88)


def main() -> None:
    with chromium() as browser, Server({"/": DIST}) as server:
        desktop = open_table(browser, server.url(), 1366, 680, dark=False)
        desktop.play(26, 19, "draw", 24, 25)
        shoot(desktop, "desktop")

        phone = open_table(browser, server.url() + "#level=1", 390, 700, dark=False)
        for level in all_levels()[:13]:
            phone.play(*level.stars[2 if level.level % 3 else 1].moves)
            phone.page.dispatch_event("#level-on", "click")
        phone.page.click("#open-map")
        phone.page.evaluate("map.scrollBy(0, 170)")
        shoot(phone, "phone-map")

        phone = open_table(browser, server.url() + "#deal=1", 390, 700, dark=False)
        phone.play(26, 19, "draw")
        phone.page.click("#hint")
        phone.page.wait_for_selector("[data-hinted]")
        shoot(phone, "phone-hint")

        phone = open_table(browser, server.url(), 390, 700, dark=True)
        phone.play(*first_move_game(DEAL).moves)
        phone.page.click("#review")
        phone.page.wait_for_selector("#verdict[data-verdict]:not([data-busy])")
        shoot(phone, "phone-review")

        phone = open_table(browser, server.url() + "#helper", 390, 700, dark=False)
        for card in DEAL.cards[18:29]:
            phone.page.click(f'[data-rank="{str(card)[0]}"]', delay=500)
        phone.page.wait_for_selector("#plan[data-moves]")
        shoot(phone, "phone-helper")


if __name__ == "__main__":
    main()

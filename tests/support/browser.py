"""Driving the built page in Chromium, for the tests, the benchmarks and the screenshots."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from builder.checks import CHROMIUM_FLAGS, find_chromium
from builder.shell import ROOT
from support.headless import MemoryDevice
from tripeaks import Game
from tripeaks.app.core import Store
from tripeaks.app.practice import PRACTICE
from tripeaks.app.storage.games import make_latest, save_game
from tripeaks.app.table import CLASSIC
from tripeaks.game.rules import DRAW, Move

DIST = ROOT / "dist"
# The names of the files in the offline copy.
KEPT = """async () => {
  const copy = await caches.open(`tripeaks ${new URL(".", location)}`);
  return (await copy.keys()).map(({ url }) => new URL(url).pathname.split("/").at(-1)).sort();
}"""
FORBID_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
SAVES = "Object.entries(localStorage).filter(([key]) => key.startsWith('tripeaks.v')).sort()"
SEND = """command => {
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.command = command;
  button.click();
  button.remove();
}"""


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        args = [*CHROMIUM_FLAGS, *flags]
        yield playwright.chromium.launch(executable_path=find_chromium(), args=args)


def saved(game: Game, mode: str = "classic") -> dict[str, str]:
    """The storage of a player who is in this game, and has played no other."""
    device = MemoryDevice()
    store = Store(device)
    play = PRACTICE.play(game, None, 0) if mode == PRACTICE.name else CLASSIC.play(game)
    save_game(store, play)
    make_latest(store, play)
    store.commit()
    return device.storage


class Table:
    """The page, through the hooks that it promises."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def open(self, url: str) -> "Table":
        self.page.goto(url)
        return self.wait()

    def reload(self) -> "Table":
        self.page.reload()
        return self.wait()

    def wait(self) -> "Table":
        self.page.wait_for_selector("body:not([data-state=loading])", timeout=60_000)
        return self

    def wait_until_offline_ready(self) -> None:
        # Releases without `data-copy` are driven too, and are in English.
        ready = "#offline-state:is([data-copy=whole], :has-text('Ready'))"
        self.page.wait_for_selector(ready, state="attached")

    def store(self, storage: dict[str, str]) -> None:
        """Put records in storage, as another tab would."""
        self.page.evaluate(
            """storage => {
                Object.assign(localStorage, storage);
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            storage,
        )

    def set_up(self, game: Game, mode: str = "classic") -> None:
        """Put the game on the table of a page that is in this mode."""
        self.store(saved(game, mode))
        if mode == PRACTICE.name:
            command = json.dumps({"do": "open_game", "game": PRACTICE.play(game, None, 0).id})
            self.page.evaluate(SEND, command)

    @property
    def state(self) -> str | None:
        return self.page.get_attribute("body", "data-state")

    def text(self, selector: str) -> str:
        return " ".join((self.page.text_content(selector) or "").split())

    def play(self, *moves: Move) -> None:
        for move in moves:
            # A card's button never moves, so there is no need to wait for it to come to rest.
            self.page.click(selector_of(move), force=True)

    def choose_from_menu(self, entry: str) -> None:
        self.page.click("#open-menu")
        self.page.locator("#menu").get_by_text(entry).first.click()

    def settle(self) -> None:
        """Skip to the end of every animation."""
        self.page.evaluate(
            """async () => {
                await new Promise(requestAnimationFrame);
                for (const animation of document.getAnimations()) animation.finish();
            }"""
        )


def selector_of(move: Move) -> str:
    return "#stock" if move == DRAW else f'[data-slot="{move}"]'

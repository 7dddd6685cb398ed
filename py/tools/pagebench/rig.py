"""What the parts measure with: the sites, a browser profile for each, and the order of turns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Literal, TypeVar

from playwright.sync_api import Page, Playwright

from builder.checks import CHROMIUM_FLAGS, find_chromium
from support.report import row
from support.server import Server

Site = Literal["game", "earlier", "stock"]
T = TypeVar("T")

BUILDS: tuple[Site, ...] = ("game", "earlier")
RESULTS = 10_000
# From before the page's own handler of a click until after it.
NOTE_TAPS = """window.taps = [];
let tapStart;
addEventListener("click", () => { tapStart = performance.now(); }, { capture: true });
addEventListener("click", () => taps.push(performance.now() - tapStart));"""


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    server: Server
    revision: str
    quick: bool

    def url(self, site: Site) -> str:
        return self.server.url(f"/{site}/")

    @contextmanager
    def profile(self, *scripts: str) -> Iterator[Page]:
        """A page in a new browser profile on disk, with the caches that a player's has."""
        with TemporaryDirectory() as folder:
            context = self.playwright.chromium.launch_persistent_context(
                folder, executable_path=find_chromium(as_players_have_it=True), args=CHROMIUM_FLAGS
            )
            with context:
                for script in scripts:
                    context.add_init_script(script)
                context.pages[0].wait_for_timeout(1500)  # Let the browser itself finish starting.
                yield context.pages[0]


def in_turn(rivals: Sequence[T], turn: int) -> Sequence[T]:
    """Forwards, then backwards, so that a drift in the machine's speed favours none."""
    return rivals[::-1] if turn % 2 else rivals


def compare(what: str, measured: float, baseline: float) -> None:
    row(what, f"{measured:.4g}", f"{baseline:.4g}", f"{measured / baseline:.2f}")

"""Choosing a page's Classic deal through its random numbers, whatever it stores."""

from random import Random

from playwright.sync_api import Page

from builder.shell import BuildError
from support.browser import selector_of
from support.history import first_move_game
from tripeaks import Deal
from tripeaks.game.deals import FIRST_WASTE, shuffled_deal

ENTROPY_BYTES = 64
# One call gets the planted bytes. The others stay random, since a page may make ids of them.
PLANT_ENTROPY = f"""window.entropy = {{ drawn: [], planted: {{}} }};
const getRandomValues = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (bytes) => {{
  getRandomValues(bytes);
  if (bytes.byteLength !== {ENTROPY_BYTES}) return bytes;
  bytes.set(entropy.planted[entropy.drawn.length] ?? []);
  entropy.drawn.push([...bytes]);
  return bytes;
}};"""
_DEAL_AGAIN = """([call, bytes]) => {
  const earlier = entropy.drawn.splice(0).slice(-8);
  entropy.planted = { [call]: bytes };
  document.querySelector("#new-game").click();
  entropy.planted = {};
  return [entropy.drawn, earlier];
}"""
_SHOWN = f"""() => [...document.querySelectorAll("#waste, [data-slot][data-face=up]")].map(
  ({{ dataset }}) => [Number(dataset.slot ?? {FIRST_WASTE}), dataset.card])"""


class Dealer:
    """Needs PLANT_ENTROPY among the page's init scripts."""

    def __init__(self, page: Page) -> None:
        self.page = page
        # Which of New game's calls for random numbers makes the deal.
        self._call = 0

    def new_game(self, seed: int) -> list[str]:
        """Deal the seed's deal, and say what to click to play the game out."""
        planted = list(Random(seed).randbytes(ENTROPY_BYTES))
        # A page that won't be steered has its own deal played.
        for _ in range(3):
            drawn, earlier = self.page.evaluate(_DEAL_AGAIN, [self._call, planted])
            entropy = self._behind_the_cards(drawn + earlier)
            if entropy == planted or entropy not in drawn:
                break
            self._call = drawn.index(entropy)
        return list(map(selector_of, first_move_game(_deal_of(entropy)).moves))

    def _behind_the_cards(self, candidates: list[list[int]]) -> list[int]:
        shown = self.page.evaluate(_SHOWN)
        for entropy in candidates:
            cards = _deal_of(entropy).cards
            if all(str(cards[place]) == card for place, card in shown):
                return entropy
        raise BuildError(f"The deal at {self.page.url} came from none of its random numbers.")


def _deal_of(entropy: list[int]) -> Deal:
    return shuffled_deal(int.from_bytes(entropy, "big"))

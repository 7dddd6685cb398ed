"""Cards, piles, endings and messages: what every feature shows. Alone, it is Classic."""

from collections.abc import Mapping
from datetime import date

from tripeaks.app.core import Mode, Play, Scene, State, Store, Tab, add_feature
from tripeaks.app.storage import games
from tripeaks.app.table import keys, placing, playing, position, speech
from tripeaks.game import PEAKS, Aces, Game, Layout, Move, shuffled_deal
from tripeaks.language import _


class GameMode(Mode):
    """Unless a mode says otherwise, its deal is shuffled, and a tap is a move by the rules."""

    def deal(self, entropy: int, aces: Aces = "wrap", layout: Layout = PEAKS) -> Play:
        return self.play(Game(shuffled_deal(entropy), aces, layout))

    def find(self, store: Store, tab: Tab, link: Mapping[str, str]) -> Play:
        here = tab.tables.get(self.name)
        if stored := games.table_game(store, self, here):
            return stored
        last = games.load_game(store, here or games.latest_id(store, self))
        return self.deal(store.entropy(), *((last.game.aces, last.game.layout) if last else ()))

    def new_game(self, state: State, store: Store, aces: Aces) -> State:
        play = self.deal(store.entropy(), aces, state.play.game.layout)
        return placing.advise(placing.put(state, store, play, "replace"), store)

    def tap(self, state: State, store: Store, move: Move) -> State:
        return playing.make_move(state, store, move)

    def key(self, state: State, store: Store, name: str, focus: Move | None) -> State:
        return keys.press(state, store, name, focus)

    def scene(self, state: State) -> Scene:
        scene = position.game_scene(state, {})
        return scene._replace(shown=f"{scene.shown} practise-this")

    def spoken(self, state: State) -> str:
        return speech.position(state.play.game)


class Classic(GameMode):
    name, code = "classic", "c"

    def title(self) -> str:
        # Translators: four modes share one row of a small phone, so keep their names short.
        return _("Classic")

    def address(self, play: Play, today: date) -> str:
        return ""

    def towards_best(self, score: int) -> int:
        return score


CLASSIC = Classic()
_PARTS = """sides options new-game deal-again aces-choice aces caption game-entries wrap
    ending new-best total review practise-this welcome fits explain"""
add_feature(__name__, "playing keys opening upkeep sharing", CLASSIC, _PARTS)

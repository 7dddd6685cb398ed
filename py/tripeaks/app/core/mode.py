"""What a mode decides. `table.GameMode` does the rest as Classic does."""

import re
from collections.abc import Mapping
from datetime import date

from tripeaks.app.core.play import Play, dump_play, parse_play
from tripeaks.app.core.records import fingerprint, require
from tripeaks.app.core.state import Holder, Job, State, Tab
from tripeaks.app.core.store import Store
from tripeaks.game import PEAKS, Aces, Game
from tripeaks.language import Words, _

UNFINISHED_LIMIT = 200


class Mode(Holder):
    name: str
    # It stands for the mode in each result's id. A mode without one leaves no results.
    code = ""
    # The first words of its links, besides its name.
    link_words: tuple[str, ...] = ()
    # Any deal can be chosen in it, and its cards looked at.
    has_tools = False
    # The ids of those that it has, of the controls that deal again.
    controls = "new-game deal-again aces-choice aces"
    # The mode in which a second go at one of its games is played.
    goes_in = "practice"
    # One game is on its table in every tab. Otherwise each tab has its own.
    shared = True
    # Each of its games has its deal and aces set, and is kept for good.
    fixed = False
    # No game is dealt while so many are unfinished.
    limit: int | None = None

    def title(self) -> str:
        raise NotImplementedError

    def new_game_words(self) -> str:
        return _("New game")

    def describe(self, play: Play) -> str:
        """What this game is, among games of all modes."""
        return self.title()

    def play(self, game: Game, number: int | None = None, go: object = None) -> Play:
        """Where a deal has many goes, anything will do to tell this one from the others."""
        tags = self.tag_for(game, number), *([] if go is None else [fingerprint(str(go))])
        return Play(self, ".".join([self.name, *tags]), game, number)

    def tag_for(self, game: Game, number: int | None) -> str:
        """In the id of a game of this deal, and of its result."""
        return fingerprint(game.deal.code)

    def check_tag(self, tag: str) -> None:
        require(re.fullmatch("[0-9a-f]{11}", tag), "under the tag of a deal")

    def tag_words(self, tag: str) -> str:
        """What a list of results says of it, in place of its age."""
        return ""

    def has_deal(self, play: Play) -> bool:
        return self.has_tools or play.game.layout == PEAKS

    def dump(self, play: Play) -> dict[str, object]:
        return dump_play(play)

    def parse(self, game_id: str, data: object) -> Play:
        play = parse_play(self, game_id, data)
        tags = game_id.split(".")[1:]
        require(len(tags) == (1 if self.shared or self.fixed else 2), "under a game's id")
        require(self.has_deal(play), "a deal that its mode has")
        self.check_tag(tags[0])
        require(self.tag_for(play.game, play.number) in (tags[0], ""), "what its id names")
        return play

    def find(self, store: Store, tab: Tab, link: Mapping[str, str]) -> Play:
        """The game that a link leads to, stored or new. With no words, it is the tab's own."""
        raise NotImplementedError

    def arrived(self, state: State, link: Mapping[str, str]) -> State:
        """With whatever should be said once that game is on the table."""
        return state

    def link(self, play: Play) -> str:
        """The fragment that leads back to this game."""
        return f"#{self.name}"

    def address(self, play: Play, today: date) -> str:
        """The fragment for the address bar."""
        return self.link(play)

    def new_game(self, state: State, store: Store, aces: Aces) -> State:
        raise NotImplementedError

    def change_aces(self, state: State, store: Store, aces: Aces, *, offered: bool) -> State:
        """It is `offered` for a deal that has just been shown to need the other setting."""
        return self.new_game(state, store, aces)

    def settle(self, state: State, store: Store) -> State:
        """After any command but a plain move: read what its table shows beside the game."""
        return state

    def follow_up(self, play: Play) -> tuple[object, Job | None]:
        """What a position calls to be worked out, unasked, and the job that does so."""
        return None, None

    def after_any_win(self, state: State, store: Store) -> State:
        """In whichever mode it was."""
        return state

    def towards_best(self, score: int) -> int:
        return 0

    def figures(self, store: Store, today: date) -> list[tuple[Words, int]]:
        """Its own statistics, each with its heading."""
        return []

"""Text to copy or share. It never gives away a game in progress that has only one try."""

from dataclasses import dataclass

from tripeaks.app.core import Elements, Panel, State, Store, command
from tripeaks.language import Words, lazy


@dataclass(frozen=True, eq=False)
class Shared(Panel):
    name = "share"
    title: Words
    text: Words

    def view(self) -> Elements:
        return {"share-title": {"text": self.title()}, "share-text": {"value": self.text()}}


@command
def copy_link(state: State, store: Store) -> State:
    play = state.play
    if play.own or not (play.mode.has_tools or play.over):
        return state
    # In Practice, a fixed deal would be spoilt for whoever has yet to play it.
    link = state.tab.address + (play.mode.link(play) if play.mode.fixed else play.deal_link)
    return state.opening(Shared(lazy("A link to this deal"), lambda: link)).then(copy=link)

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
    play, mode = state.play, state.play.mode
    if play.own or not (play.over or mode.goes_in == mode.name):
        return state
    # In Practice, a Daily or a level would be spoilt for whoever has yet to play it.
    link = state.tab.address + (play.deal_link if mode.shared else mode.link(play))
    return state.opening(Shared(lazy("A link to this deal"), lambda: link)).then(copy=link)

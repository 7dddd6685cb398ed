"""Choosing a deal: by its level, its number or its cards."""

import re
from dataclasses import replace
from functools import partial

from tripeaks.app.core import MODES, Job, Play, Said, State, Store, command
from tripeaks.app.practice import PRACTICE, go_at
from tripeaks.app.practice.chooser import Chooser
from tripeaks.app.practice.tools import can_win
from tripeaks.app.table import placing
from tripeaks.game import Aces, DealError, Game, Layout
from tripeaks.game.deals import LAST_NUMBER, Deal, Level, numbers_from, parse_number
from tripeaks.language import lazy

# A deal's number, or a slip in one. It is too short to be the cards.
_NUMBER = re.compile(r"#?-?\d[\d,.]{0,12}\w?|#?\d{1,3}(?:\s\d{3}){1,3}|")
_FINDING = {
    "easy": lazy("Finding a winnable easy deal…"),
    "medium": lazy("Finding a winnable medium deal…"),
    "hard": lazy("Finding a winnable hard deal…"),
}


def same_deal(state: State, store: Store, aces: Aces) -> State:
    here = state.play
    play = go_at(store, Game(here.game.deal, aces, here.game.layout), here.number)
    state = placing.put(state, store, play, "replace")
    if not here.line and state.play.id != here.id:  # The deal lives on in that one.
        placing.give_up(store, here, counting=False)
    return state


def deal_of_level(
    state: State, store: Store, level: Level, aces: Aces, layout: Layout, how: placing.How
) -> State:
    """The search goes on through moves and hints, and ends when another game takes the table."""
    entropy, words, line = store.entropy(), _FINDING[level], state.play.line

    def arrive(found: Play, now: State, store: Store) -> State:
        # A game that has been played on meanwhile isn't one to give up.
        way = how if now.play.line == line else "visit"
        return placing.put(now, store, found._replace(level=level, wanted=way == "visit"), way)

    def job() -> Job:
        from tripeaks.coach.levels import find_steps

        numbers = numbers_from(1 + entropy % LAST_NUMBER)
        number = yield from find_steps(level, aces, layout, numbers)
        found = PRACTICE.play(Game(Deal.numbered(number), aces, layout), number, entropy)
        return partial(arrive, found)

    state = state.cleared()._replace(said=Said(words)).with_job("deal", job())
    return state.saying(words()).then(open="")


def _shown(state: State) -> Chooser:
    game = state.play.game
    return state.panel if isinstance(state.panel, Chooser) else Chooser(game.aces, game.layout)


@command
def chooser(state: State, store: Store, value: Aces | None = None) -> State:
    """Open the Deals panel, or set its aces. It opens with the aces and the layout of the game."""
    game, shown = state.play.game, _shown(state)
    shown = shown if value else shown.on(game.layout)
    return state.opening(replace(shown, aces=value or game.aces, refusal=None))


@command
def choose_layout(state: State, store: Store, name: str) -> State:
    return state._replace(panel=_shown(state).on(Layout.named(name)))


@command
def choose_level(state: State, store: Store, level: Level | None = None) -> State:
    shown = _shown(state)
    if level:
        return deal_of_level(state, store, level, shown.aces, shown.layout, "visit")
    play = PRACTICE.deal(store.entropy(), shown.aces, shown.layout)
    return placing.put(state, store, play._replace(wanted=True), "visit")


@command
def choose_number(state: State, store: Store, number: str) -> State:
    aces, layout = _shown(state).aces, _shown(state).layout
    try:
        parsed = parse_number(number)
    except DealError as error:
        return state._replace(panel=Chooser(aces, layout, error.words, is_number=True))
    return _put_asked(state, store, Game(Deal.numbered(parsed), aces, layout), parsed)


def _put_asked(state: State, store: Store, game: Game, number: int | None) -> State:
    state = placing.put(state, store, go_at(store, game, number), "visit")
    return state if state.notice else PRACTICE.arrived(state, {})


@command
def choose_typed(
    state: State, store: Store, text: str, rows: str = "", stock: str = "", preview: bool = False
) -> State:
    """Play what the field holds or, while it is being typed, show it. Two switches flip a deal."""
    shown = _shown(state)
    if _NUMBER.fullmatch(text.strip()):
        state = state._replace(panel=Chooser(shown.aces, shown.layout, is_number=True))
        return state if preview else choose_number(state, store, text)
    panel = shown.reading(text, (bool(rows), bool(stock)), preview=preview)
    state, typed = state._replace(panel=panel), panel.typed
    if preview or not typed:
        return state
    here = state.play
    if typed.deal and here.mode.name != "helper":
        state = _put_asked(state, store, Game(typed.deal, panel.aces, panel.layout), None)
    elif "helper" in MODES:
        from tripeaks.app.helper import typed_in

        state = typed_in(state, store, panel.aces, typed.ranks)
    if state.play is here:  # There is no room for another game.
        return state
    state = state if state.play.game.moves else can_win(state, store)
    return state.notifying(typed.what_to_check) if typed.what_to_check() else state

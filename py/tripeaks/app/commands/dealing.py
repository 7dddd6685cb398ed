"""Commands that deal: New game, a change of Aces, and the Deals panel."""

import re
from functools import partial

from tripeaks.app.commands import REACH, table
from tripeaks.app.commands.helping import set_aces
from tripeaks.app.commands.hints import can_win
from tripeaks.app.commands.upkeep import caution
from tripeaks.app.modes import HELPER, PRACTICE, HelperGame, Mode, Play, is_unfinished
from tripeaks.app.modes.practice import random_number
from tripeaks.app.state import Chooser, Job, State
from tripeaks.app.storage.store import Store
from tripeaks.app.words import notices
from tripeaks.app.words.table import finding
from tripeaks.game import Aces, Deal, DealError, Game, Level, loading, numbers_from, parse_number
from tripeaks.helper.notes import card_entry

# A deal's number, or a slip in one. It is too short to be the cards.
_NUMBER = re.compile(r"#?-?\d[\d,.]{0,12}\w?|#?\d{1,3}(?:\s\d{3}){1,3}|")


def new_game(state: State, store: Store) -> State:
    return _deal_again(state, store, state.play.game.aces, same_deal=False)


def choose_aces(state: State, store: Store, value: Aces) -> State:
    play = state.play
    if value == play.game.aces and "table" not in state.jobs:
        return state  # It was chosen while Python loaded, or another tab got there first.
    if isinstance(play, HelperGame):
        return set_aces(state, store, play, value)
    return _deal_again(state, store, value, same_deal=play.chosen)


def let_aces_wrap(state: State, store: Store) -> State:
    """The same deal, which couldn't be won with strict aces, under the other setting."""
    play = state.play
    if play.game.aces == "wrap" or state.looks_back:
        return state
    if isinstance(play, HelperGame):
        return set_aces(state, store, play, "wrap")
    if state.said.offer != "wrap":
        return state
    return can_win(_deal_again(state, store, "wrap", same_deal=True), store)


def _deal_again(state: State, store: Store, aces: Aces, *, same_deal: bool) -> State:
    here = state.play
    if here.day:
        return state
    if state.looks_back and is_unfinished(here):  # It isn't the one on the screen.
        return table.cleared(state).notifying(notices.still_under_way)
    if isinstance(here, HelperGame):  # Its cards took long to enter, so only the bin gives it up.
        return _deal(state, store, here.mode, None, aces, "visit")
    if not same_deal:
        return caution(_deal(state, store, here.mode, here.level, aces, "replace"), store)
    play = table.go_at(store, Game(here.game.deal, aces), here.number)
    state = table.put(state, store, play, "replace")
    if not here.line and state.play.id != here.id:  # The deal lives on in that one.
        table.give_up(store, here, counting=False)
    return state


def _deal(
    state: State, store: Store, mode: Mode, level: Level | None, aces: Aces, how: table.How
) -> State:
    entropy = table.entropy(store)
    if not level:
        play = mode.deal(aces, entropy, state.tab.today)
        play = play._replace(wanted=how == "visit") if isinstance(play, Play) else play
        return table.put(state, store, play, how)
    words = partial(finding, level)

    def job() -> Job:
        yield from loading(*REACH, "coach.levels")
        from tripeaks.coach.levels import find_steps

        number = yield from find_steps(level, aces, numbers_from(random_number(entropy)))
        found = PRACTICE.go(Game(Deal.numbered(number), aces), number, entropy)
        return partial(table.put, play=found._replace(level=level, wanted=how == "visit"), how=how)

    return table.working(state, job(), words).saying(words()).then(open="")


def chooser(state: State, store: Store, value: Aces | None = None) -> State:
    """Open the Deals panel, or set its aces. Each time it opens, they are the game's own."""
    panel = _chooser(state)._replace(aces=value or state.play.game.aces, refusal=None)
    return state._replace(panel=panel).then(open="chooser")


def _chooser(state: State) -> Chooser:
    return state.panel if isinstance(state.panel, Chooser) else Chooser(state.play.game.aces)


def _aces(state: State) -> Aces:
    return _chooser(state).aces


def choose_level(
    state: State, store: Store, level: Level | None = None, aces: Aces | None = None
) -> State:
    return _deal(state, store, PRACTICE, level, aces or _aces(state), "visit")


def choose_number(state: State, store: Store, number: str) -> State:
    try:
        parsed = parse_number(number)
    except DealError as error:
        return state._replace(panel=Chooser(_aces(state), error.words, "number"))
    return table.put_asked(state, store, Game(Deal.numbered(parsed), _aces(state)), parsed)


def choose_typed(
    state: State, store: Store, text: str, rows: str = "", stock: str = "", preview: bool = False
) -> State:
    """Play what the field holds or, while it is being typed, show it. Two switches flip a deal."""
    if _NUMBER.fullmatch(text.strip()):
        state = state._replace(panel=Chooser(_aces(state), holds="number"))
        return state if preview else choose_number(state, store, text)
    from tripeaks.app.commands.typed import read_field  # Few players type a deal.

    panel = read_field(_chooser(state), text, (bool(rows), bool(stock)), preview=preview)
    state, typed = state._replace(panel=panel), panel.holds
    if preview or not isinstance(typed, tuple):
        return state
    if typed.deal:
        state = table.put_asked(state, store, Game(typed.deal, _aces(state)), None)
    else:
        cards = [card_entry(at, rank) for at, rank in enumerate(typed.ranks) if rank is not None]
        play = HELPER.go([_aces(state), *cards], table.entropy(store))
        state = table.put(state, store, play, "visit")
    if state.notice:  # There is no room for another game.
        return state
    state = state if state.play.game.moves else can_win(state, store)
    return state.notifying(typed.what_to_check) if typed.what_to_check() else state

"""Commands that choose a Practice deal. The game that was on the table is put aside."""

from collections.abc import Sequence
from functools import partial

from tripeaks.app.commands import table
from tripeaks.app.commands.dealing import find_level
from tripeaks.app.commands.hints import can_win
from tripeaks.app.commands.playing import practising
from tripeaks.app.commands.upkeep import notify
from tripeaks.app.modes import HELPER, PRACTICE
from tripeaks.app.state import Outcome, State
from tripeaks.app.storage.store import Store
from tripeaks.deals import Deal, Level, parse_number
from tripeaks.errors import DealError
from tripeaks.helper.notes import card_entry
from tripeaks.rules import Aces, Game
from tripeaks.words.problems import explain


def _aces(state: State) -> Aces:
    return state.wanted_aces or state.play.game.aces


def want_aces(state: State, store: Store, value: Aces) -> Outcome:
    return Outcome(state._replace(wanted_aces=value, refusal=None))


def choose_any(state: State, store: Store) -> Outcome:
    if not practising(state):
        return Outcome(state)
    play = PRACTICE.deal(_aces(state), table.entropy(store), state.today)
    return table.begin_visit(state, store, play)


def choose_level(state: State, store: Store, level: Level) -> Outcome:
    if not practising(state):
        return Outcome(state)
    return find_level(state, store, level, _aces(state), table.begin_visit)


def choose_number(state: State, store: Store, number: str) -> Outcome:
    try:
        parsed = parse_number(number)
    except DealError as error:
        return Outcome(state._replace(refusal=("number", partial(explain, error))))
    return _choose(state, store, Deal.numbered(parsed), parsed)


def choose_typed(state: State, store: Store, text: str) -> Outcome:
    # Few players type a deal.
    from tripeaks.reading.typed import read_typed
    from tripeaks.words.reading import what_to_check

    try:
        deal, ranks, remarks = read_typed(text)
    except DealError as error:
        return Outcome(state._replace(refusal=("typed", partial(explain, error))))
    outcome = _choose(state, store, deal, None) if deal else _help_with(state, store, ranks)
    if outcome.state.play.id == state.play.id:
        return outcome
    outcome = Outcome(can_win(outcome.state, store).state, *outcome.effects)
    words = partial(what_to_check, remarks, ranks)
    return notify(outcome, words) if words() else outcome


def _help_with(state: State, store: Store, ranks: Sequence[int | None]) -> Outcome:
    cards = [card_entry(at, rank) for at, rank in enumerate(ranks) if rank is not None]
    play = HELPER.play([_aces(state), *cards], table.entropy(store))
    return table.begin_visit(state, store, play) if practising(state) else Outcome(state)


def _choose(state: State, store: Store, deal: Deal, number: int | None) -> Outcome:
    if not practising(state):
        return Outcome(state)
    play = table.chosen_deal(store, Game(deal, _aces(state)), number)
    return table.begin_visit(state, store, play)

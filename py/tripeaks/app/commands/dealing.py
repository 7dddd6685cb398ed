"""Commands that deal again: New game, a change of Aces, and a second go."""

from collections.abc import Callable
from functools import partial

from tripeaks.app.commands import table
from tripeaks.app.commands.helping import set_aces
from tripeaks.app.commands.late_code import REACH
from tripeaks.app.commands.upkeep import notify
from tripeaks.app.effects import Open, Say
from tripeaks.app.modes import PRACTICE, Play
from tripeaks.app.modes.practice import random_number
from tripeaks.app.state import Job, Outcome, State
from tripeaks.app.storage.store import Store
from tripeaks.deals import Deal, Level, numbers_from
from tripeaks.rules import Aces, Game, rewound
from tripeaks.steps import loading
from tripeaks.words import notices
from tripeaks.words import table as table_words

PutOnTable = Callable[[State, Store, Play], Outcome]


def new_game(state: State, store: Store) -> Outcome:
    return _deal_again(state, store, state.play.game.aces, same_deal=False)


def choose_aces(state: State, store: Store, value: Aces) -> Outcome:
    if value == state.play.game.aces and "table" not in state.jobs:
        return Outcome(state)  # It was chosen while Python loaded, or another tab got there first.
    if state.play.notes:
        return set_aces(state, store, state.play.notes, value)
    return _deal_again(state, store, value, same_deal=state.play.chosen)


def _deal_again(state: State, store: Store, aces: Aces, *, same_deal: bool) -> Outcome:
    play = state.play
    if play.mode.dated:
        return Outcome(state)
    if state.review and play.unfinished:
        # The game that would be replaced isn't the one on the screen.
        return notify(Outcome(table.cleared(state)), notices.still_under_way)
    if same_deal:
        again = table.chosen_deal(store, Game(play.game.deal, aces), play.number)
        return table.replace(state, store, again)
    if play.level:
        return find_level(state, store, play.level, aces, table.replace)
    return table.replace(state, store, play.mode.deal(aces, table.entropy(store), state.today))


def find_level(state: State, store: Store, level: Level, aces: Aces, put: PutOnTable) -> Outcome:
    entropy, before = table.entropy(store), state.play.game

    def job() -> Job:
        yield from loading(*REACH, "levels")
        from tripeaks.levels import find_steps

        number = yield from find_steps(level, aces, numbers_from(random_number(entropy)))
        found = PRACTICE.play(Game(Deal.numbered(number), aces), number, entropy)
        # Another tab may have moved.
        return lambda now, _: (
            put(now, store, found._replace(level=level))
            if now.play.game == before
            else Outcome(now)
        )

    words = partial(table_words.finding, level)
    return Outcome(table.working(state, job(), words), Say(words()), Open(None)).then(refusal=None)


def practise_this(state: State, store: Store) -> Outcome:
    """A second go at the finished game on the table."""
    play = state.play
    if not play.over or play.mode.advises:
        return Outcome(state)
    again = table.second_go(store, rewound(play.game, 0), play.number)
    return table.begin_visit(state, store, again)

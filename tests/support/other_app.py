"""Another app, which shows a card only when it turns up, played by the helper's advice."""

from dataclasses import dataclass, field
from functools import cache
from math import ceil

from tripeaks import Deal, Game, winnable
from tripeaks.game.cards import DECK
from tripeaks.game.deals import FIRST_WASTE
from tripeaks.game.goals import CLEAR, Goal
from tripeaks.game.rules import DRAW, Move, rewound
from tripeaks.game.steps import finish
from tripeaks.helper.advice import advice_steps, through_the_stock
from tripeaks.helper.facts import Advice, Done, Follow, Lost, Reached, Rewind
from tripeaks.helper.series import series_steps
from tripeaks.solver.solutions import most

IN_MIND = 4


@dataclass
class OtherApp:
    """A real game, and what a player has learned of it."""

    game: Game
    goal: Goal = CLEAR
    # With this, the goal's target is what a challenge of several deals still needs.
    several: bool = False
    # The player begins with the whole stock, and restarts as it runs out.
    scouting: bool = False
    known: frozenset[int] = frozenset()
    # The moves undone by each rewind.
    rewinds: list[int] = field(default_factory=list)
    # On the helper: one for each card told, each rewind, and each plan that asks for no card.
    taps: int = 0
    # To this app and back, with at most four cards in mind, to take there or to enter here.
    visits: int = 0
    # Plans that showed two cards. Asked for singly, each would cost another visit.
    pairs: int = 0

    def __post_init__(self) -> None:
        self.play()
        self.visits = ceil((len(self.known) + self.scouting * self.game.stock) / IN_MIND)

    def play(self, *moves: Move) -> None:
        self.game = self.game.play(*moves)
        known = self.known | {*self.game.free, *range(FIRST_WASTE, len(DECK) - self.game.stock)}
        self.taps += (told := min(len(known), len(DECK) - 1) - min(len(self.known), len(DECK) - 1))
        self.pairs += told == 2
        self.known = frozenset(range(len(DECK))) if len(known) == len(DECK) - 1 else known

    def follow(self, advice: Follow | Rewind) -> None:
        if isinstance(advice, Follow):
            self.play(*advice.plan)
            self.taps += advice.asks is None
            takes = sum(move != DRAW for move in advice.plan)
            self.visits += 0 if self.scouting else max(1, ceil(takes / IN_MIND))
        else:
            self.game = rewound(self.game, len(self.game.moves) - advice.moves)
            self.rewinds += [] if self.scouting else [advice.moves]
            self.taps, self.visits = self.taps + 1, self.visits + (not self.scouting)
            self.scouting = False

    def stand_in(self) -> Game:
        """The same line, with the unknown cards in the order of a new deck."""
        real = self.game.deal.cards
        left_over = iter(sorted(card for at, card in enumerate(real) if at not in self.known))
        cards = (card if at in self.known else next(left_over) for at, card in enumerate(real))
        return Game(Deal(tuple(cards)), self.game.aces).play(*self.game.moves)

    def advice(self) -> Advice:
        game, steps = self.stand_in(), series_steps if self.several else advice_steps
        scouting = through_the_stock(game, self.known) if self.scouting else None
        return scouting or finish(steps(game, self.known, bool(self.rewinds), self.goal))


def ending(app: OtherApp) -> Advice:
    """Follow the advice to its end."""
    met = set()
    while isinstance(advice := app.advice(), Follow | Rewind):
        if (state := (app.game.moves, app.known, bool(app.rewinds))) in met:
            raise SystemExit(f"The advice goes in a circle on {app.game!r}")
        met.add(state)
        app.follow(advice)
        if app.game.state == "won" and not isinstance(app.advice(), Reached | Done):
            raise SystemExit(f"The advice cleared the board short of {app.goal} on {app.game!r}")
    return advice


# A deal is solved once for all its targets.
@cache
def allowed_by(start: Game, goal: Goal) -> int:
    return most(start, goal.kind, goal.scoring).most


def ends_rightly(app: OtherApp) -> bool:
    """Follow the advice, and set its end against the solver, which sees every card."""
    start, goal = Game(app.game.deal, app.game.aces), app.goal
    end, progress = ending(app), goal.progress(app.game)
    if goal.kind == "clear":
        return end == (Reached(goal.ceiling) if winnable(start) else Lost())
    allowed = allowed_by(start, goal._replace(target=None))
    wanted = allowed if goal.target is None else goal.target
    if wanted > allowed:
        return end in (Lost(), Lost(allowed))
    return end == Reached(progress) and progress >= wanted

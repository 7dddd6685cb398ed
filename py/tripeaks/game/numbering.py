"""Each board's own number: the sum of a weight for each slot that is on it.

The slots are decided one by one, "stays" or "gone", each after its coverers.

state  of the slots gone so far, those that a slot still to be decided has as a coverer
span   how many numbers the remaining decisions need, from a state
"""

from tripeaks.game.layout import SLOTS, Layout

State = frozenset[int]
START: State = frozenset()


class Numbering:
    def __init__(self, layout: Layout) -> None:
        # Along diagonals from the right, few coverers wait at a time, and so there are few states.
        diagonals = [(column + row / 2, row) for row, column in layout.places]
        self.order = sorted(SLOTS, key=diagonals.__getitem__, reverse=True)
        # By a slot and the state before it: the state if it stays, and if it goes, where it can.
        self.choices: dict[int, dict[State, tuple[State, State | None]]] = {}
        states = {START}
        for done, slot in enumerate(self.order, 1):
            needed = START.union(*(layout.coverers[later] for later in self.order[done:]))
            self.choices[slot] = {
                it: (it & needed, (it | {slot}) & needed if layout.coverers[slot] <= it else None)
                for it in states
            }
            states = {it for pair in self.choices[slot].values() for it in pair if it is not None}

        weights, spans = {}, {START: 1}
        for slot in reversed(self.order):
            choices = self.choices[slot].items()
            weights[slot] = max(spans[stays] for _, (stays, goes) in choices if goes is not None)
            spans = {
                state: spans[stays] if goes is None else weights[slot] + spans[goes]
                for state, (stays, goes) in choices
            }
        self.weights = tuple(weights[slot] for slot in SLOTS)
        # The full board has the last number. Some before it may belong to no board.
        self.size = sum(self.weights) + 1

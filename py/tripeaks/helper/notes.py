"""What the player has told the helper, as a log of entries, and the position that follows from it.

position  a card's place in the deal: 0-27 the slots, 28 the first waste card, then the stock
entry     "18=Q" tells a card and "18=?" takes that back; "17" and "d" are moves;
          "<7" undoes seven moves; "wrap" and "strict" set the aces; "stock" begins a look through
          the whole stock, which a take or a rewind ends; "next" starts a challenge's next deal
"""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from tripeaks.game import ACES_SETTINGS, DRAW, FIRST_WASTE, FULL_BOARD, Aces, Deal, Game, Move
from tripeaks.game.cards import DECK, RANK_LETTERS, RANKS, SUITS
from tripeaks.game.errors import IllegalMoveError, TriPeaksError
from tripeaks.game.layout import PEAKS

# A deal takes about a hundred, and forty more for each rewind.
MOST_ENTRIES = 2_000
_ENTRY = re.compile(rf"[0-9]{{1,2}}(=[?{RANK_LETTERS}])?|<[0-9]{{1,2}}|d|wrap|strict|stock|next")
_EVERY_POSITION = frozenset(range(len(DECK)))


class Notes(NamedTuple):
    # On a stand-in deal, in which the cards that aren't known hold the ranks that are left over.
    game: Game
    log: tuple[str, ...] = ()
    # The positions whose ranks were given, in that order.
    told: tuple[int, ...] = ()
    # The moves made. While a card is being corrected, `game` may have only the first of them.
    moves: tuple[Move, ...] = ()
    rewound: bool = False
    # The positions that the player wants to correct, the latest first.
    doubted: tuple[int, ...] = ()
    # Moves that a correction has cost since the last move. The other app has yet to undo them.
    dropped: int = 0
    # Since the last move, a card has been corrected while a plan may have been under way.
    corrected: bool = False
    scouting: bool = False
    # The challenge's deals before this one, as they were left.
    earlier: tuple[Game, ...] = ()

    @property
    def is_blank(self) -> bool:
        return not (self.told or self.moves)

    @property
    def known(self) -> frozenset[int]:
        """The last unknown card fills itself in."""
        return _EVERY_POSITION if len(self.told) >= len(DECK) - 1 else frozenset(self.told)

    @property
    def shown(self) -> list[int]:
        """The positions that this line has turned up: the peaks' first, and then the waste's."""
        taken = [move for move in self.moves if move != DRAW]
        wastes = range(FIRST_WASTE, FIRST_WASTE + 1 + self.moves.count(DRAW))
        return [*taken, *PEAKS.free_slots(FULL_BOARD.difference(taken)), *wastes]

    @property
    def asked(self) -> int | None:
        """A card that is being corrected comes first, since the next tap is meant for it."""
        known = self.known
        unknown = [position for position in self.shown if position not in known]
        return next((at for at in (*self.doubted, *unknown) if at in unknown), None)

    @property
    def full_ranks(self) -> set[int]:
        counts = Counter(self.rank_at(position) for position in self.told)
        return {rank for rank in RANKS if counts[rank] == len(SUITS)}

    def rank_at(self, position: int) -> int:
        return self.game.deal.cards[position].rank

    def after(self, entry: str) -> "Notes":
        """Raises TriPeaksError for an entry that can't follow."""
        if len(self.log) >= MOST_ENTRIES:
            raise TriPeaksError("too many entries")
        if not _ENTRY.fullmatch(entry):
            raise TriPeaksError("no such entry")
        return self._after(entry)._replace(log=(*self.log, entry))

    def _after(self, entry: str) -> "Notes":
        position, is_card, letter = entry.partition("=")
        if is_card and letter == "?":
            at = int(position)
            told = tuple(each for each in self.told if each != at)
            doubted = (at, *self.doubted) if at in self.shown else self.doubted
            corrected = self.corrected or self.asked is None
            return self._replace(told=told, doubted=doubted, corrected=corrected)
        if is_card:
            return self._telling(int(position), RANK_LETTERS.index(letter))
        if entry in ACES_SETTINGS:
            return self._replayed(self.game.deal, entry)
        if entry == "stock":
            return self._replace(scouting=True)
        if entry == "next":
            return Notes(Game(Deal(DECK), self.game.aces), earlier=(*self.earlier, self.game))
        moved = self._replace(dropped=0, corrected=False, scouting=self.scouting and entry == "d")
        if entry.startswith("<"):
            if not 0 < int(entry[1:]) <= len(self.moves):
                raise TriPeaksError("there are not so many moves")
            moves, rewound = self.moves[: -int(entry[1:])], self.rewound or not self.scouting
            back = moved._replace(moves=moves, rewound=rewound)
            return back._replayed(self.game.deal, self.game.aces)
        if self.asked is not None:
            raise TriPeaksError("a card is being asked for")
        game = self.game.play(DRAW if entry == "d" else int(entry))
        return moved._replace(game=game, moves=game.moves)

    def _telling(self, position: int, rank: int) -> "Notes":
        if position not in _EVERY_POSITION.difference(self.told):
            raise TriPeaksError("no such card is unknown")
        shown, cards = self.shown, list(self.game.deal.cards)
        spare = [at for at in _EVERY_POSITION.difference(self.told) if cards[at].rank == rank]
        if not spare:
            raise TriPeaksError("all four of that rank are known")
        # Another card that is being corrected keeps its rank for now, if it can.
        source = min(spare, key=lambda at: (at != position, at in shown, at))
        cards[position], cards[source] = cards[source], cards[position]
        doubted = tuple(each for each in self.doubted if each != position)
        told = self._replace(told=(*self.told, position), doubted=doubted)
        return told._replayed(Deal(tuple(cards)), self.game.aces)

    def _replayed(self, deal: Deal, aces: Aces) -> "Notes":
        """Keep the moves that still hold. None is dropped while a card that matters is in doubt."""
        game = Game(deal, aces)
        with suppress(IllegalMoveError):
            for move in self.moves:
                game = game.play(move)
        dropped = self.dropped + len(self.moves) - len(game.moves)
        holding = self._replace(game=game, moves=game.moves, dropped=dropped)
        return holding if holding.asked is None else self._replace(game=game)


def notes_from(entries: Iterable[str]) -> Notes:
    return reduce(Notes.after, entries, Notes(Game(Deal(DECK))))


def card_entry(position: int, rank: int | None) -> str:
    return f"{position}={'?' if rank is None else RANK_LETTERS[rank]}"


def move_entry(move: Move) -> str:
    return "d" if move == DRAW else str(move)

"""A move tried out on the engine."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine.account import Account
from snakes_uno_tui.engine.cards import Card, matching
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import PUBLIC, event_for
from snakes_uno_tui.engine.state import Cards, State
from snakes_uno_tui.engine.views import View


class Trial(NamedTuple):
    """A move, and what came of it in an imagined state. Only its public side means anything."""

    view: View
    move: Move
    after: State
    account: Account

    @staticmethod
    def of(view: View, move: Move) -> "Trial":
        after, events = apply(imagine(view, move.cards), move)
        public = (event_for(event, PUBLIC) for event in events)
        return Trial(view, move, after, Account(view.turn, view.turn_number, public))

    @property
    def seat(self) -> int:
        return self.view.turn

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.view.setup.seats) if seat != self.seat]

    @property
    def kept(self) -> Cards:
        """The mover's cards that were not laid, or none if the hand is hidden."""
        return tuple((Counter(self.view.hands[self.seat]) - Counter(self.move.cards)).elements())

    def matches(self, cards: Iterable[Card]) -> int:
        """How many of the cards match the pile that the move leaves."""
        return sum(card in matching(self.after.top, self.after.colour) for card in cards)

    def saves(self, other: "Trial") -> list[Card]:
        """The cards that this move keeps and the other lays."""
        return list(Counter(self.kept) - Counter(other.kept))

    def cards_left(self, seat: int) -> int:
        """Not counting the draw that begins the next turn of snakes."""
        has_drawn = bool(self.after.squares) and self.after.winner is None
        return self.after.count(seat) - (has_drawn and self.after.turn == seat)

"""A game with its secrets left out."""

from collections import Counter
from itertools import chain

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.state import BaseState, Cards


class View(BaseState):
    """A game as a viewer may see it: no other hand, no order of the pile and no luck."""

    # Sorted, and None where hidden.
    hands: tuple[Cards | None, ...]
    counts: tuple[int, ...]
    draw_count: int

    @property
    def hand(self) -> Cards:
        hand = self.hands[self.turn]
        if hand is None:
            raise ValueError(f"this view does not show the hand of seat {self.turn}")
        return hand

    def count(self, seat: int) -> int:
        return self.counts[seat]

    def unseen(self) -> tuple[Card, ...]:
        """The cards that are somewhere in the draw pile or a hidden hand, in the pack's order."""
        seen = Counter(chain(self.discard, *filter(None, self.hands)))
        return tuple((Counter(self.setup.pack) - seen).elements())

    def standings(self) -> list[int]:
        """Seats from first to last: the winner, then by square, or in Uno by fewest cards."""
        on_board = self.setup.game.facts.has_board
        behind = [-square for square in self.squares] if on_board else self.counts
        return sorted(range(self.setup.seats), key=lambda seat: (seat != self.winner, behind[seat]))

    def standing(self, seat: int) -> str:
        """How far a seat has got, in words: "on 42", or in Uno "3 cards"."""
        if self.setup.game.facts.has_board:
            return f"on {self.squares[seat]}"
        return "1 card" if self.counts[seat] == 1 else f"{self.counts[seat]} cards"

"""A game with its secrets left out."""

from collections import Counter
from itertools import chain

from pydantic import NonNegativeInt

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.state import BaseState, Cards, require


class View(BaseState):
    """A game as a viewer may see it: no other hand, no order of the pile and no luck."""

    # Sorted, and None where hidden.
    hands: tuple[Cards | None, ...]
    counts: tuple[NonNegativeInt, ...]
    draw_count: NonNegativeInt

    def model_post_init(self, context: object) -> None:
        """Check a view from outside, as from a socket. It may show a move that is half done."""
        seats, pack = self.setup.seats, self.setup.pack
        require(len(self.hands) == len(self.counts) == seats, "each seat needs a hand and a count")
        for hand, count in zip(self.hands, self.counts, strict=True):
            require(hand is None or len(hand) == count, "a hand that is shown must fit its count")
        total = sum(self.counts) + self.draw_count + len(self.discard)
        require(total == len(pack), f"the pack has {len(pack)} cards, not {total}")
        extra = self._seen() - Counter(pack)
        require(not extra, f"cards too many: {' '.join(extra.elements())}")
        self._check_public_facts()

    @property
    def hand(self) -> Cards:
        hand = self.hands[self.turn]
        if hand is None:
            raise ValueError(f"this view does not show the hand of seat {self.turn}")
        return hand

    def count(self, seat: int) -> int:
        self.check_seat(seat)
        return self.counts[seat]

    def unseen(self) -> tuple[Card, ...]:
        """The cards that are somewhere in the draw pile or a hidden hand, in the pack's order."""
        return tuple((Counter(self.setup.pack) - self._seen()).elements())

    def _seen(self) -> Counter[Card]:
        return Counter(chain(self.discard, *filter(None, self.hands)))

    def places(self) -> dict[int, int]:
        """Each seat's place, first to last: by square, or in Uno by fewest cards.

        Seats that stand alike share a place, but never with the winner.
        """
        on_board = self.setup.game.facts.has_board
        behind = [-square for square in self.squares] if on_board else self.counts
        ranks = {seat: (seat != self.winner, gap) for seat, gap in enumerate(behind)}
        order = sorted(ranks.values())
        return {seat: order.index(ranks[seat]) + 1 for seat in sorted(ranks, key=ranks.__getitem__)}

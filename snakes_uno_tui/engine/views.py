"""Secrecy. Whatever leaves the engine for a bot, a hint or a widget passes through here."""

from collections import Counter
from collections.abc import Collection
from itertools import chain

from snakes_uno_tui.engine.cards import HAND_ORDER, Card
from snakes_uno_tui.engine.events import CardsDrawn, CardTaken, Event
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.engine.state import Cards, State, Table

# One seat, or the seats whose hands are open to an onlooker: none of them for the public.
Viewer = int | Collection[int]
PUBLIC: Viewer = ()

_OPEN_FIELDS = tuple(name for name in Table.model_fields if name != "drawn")


class View(Table):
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
        return tuple((Counter(self.setup.game.facts.pack) - seen).elements())

    def standings(self) -> list[int]:
        """Seats from first to last: the winner, then by square, or in Uno by fewest cards."""
        on_board = self.setup.game is Game.SNAKES
        behind = [-square for square in self.squares] if on_board else self.counts
        return sorted(range(self.setup.seats), key=lambda seat: (seat != self.winner, behind[seat]))


def view_for(state: State, viewer: Viewer) -> View:
    """What a seat may see of a state, or what an onlooker may to whom some hands are open."""
    seats, truth = _seats_of(viewer), state.__dict__
    seen = {name: truth[name] for name in _OPEN_FIELDS}
    seen["drawn"] = state.drawn if state.turn in seats else None
    seen["hands"] = [
        sorted(hand, key=HAND_ORDER.__getitem__) if seat in seats else None
        for seat, hand in enumerate(state.hands)
    ]
    seen["counts"] = tuple(map(len, state.hands))
    seen["draw_count"] = len(state.draw)
    return View.model_validate(seen)


def event_for(event: Event, viewer: Viewer) -> Event:
    """The event with any card that the viewer may not see replaced by None."""
    seats = _seats_of(viewer)
    if isinstance(event, CardsDrawn) and event.seat not in seats:
        return event.model_copy(update={"cards": None})
    if isinstance(event, CardTaken) and event.seat not in seats and event.victim not in seats:
        return event.model_copy(update={"card": None})
    return event


def _seats_of(viewer: Viewer) -> Collection[int]:
    return (viewer,) if isinstance(viewer, int) else viewer

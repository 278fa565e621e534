"""Which cards are new in a hand."""

from collections.abc import Sequence

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.events import (
    CardsDrawn,
    CardsLaid,
    CardTaken,
    Event,
    HandsPassed,
    HandsSwapped,
    Passed,
    TurnBegan,
)


def gained(events: Sequence[Event], seat: int) -> list[Card]:
    """The cards that came to a seat by its latest move or after it, as far as `events` show."""
    cards: list[Card] = []
    to_move = False
    for event in events:
        if isinstance(event, TurnBegan):
            to_move = event.seat == seat
        elif isinstance(event, HandsPassed) or (
            isinstance(event, HandsSwapped) and seat in (event.seat, event.other)
        ):
            cards = []  # They have gone to another seat.
        elif isinstance(event, CardsLaid | Passed | CardsDrawn | CardTaken) and event.seat == seat:
            # A turn's own draw comes before the move; anything else that a seat does is its move.
            if to_move and not (isinstance(event, CardsDrawn) and event.cause == "turn"):
                cards, to_move = [], False
            if isinstance(event, CardsDrawn):
                cards += event.cards or ()
            elif isinstance(event, CardTaken) and event.card:
                cards.append(event.card)
            elif isinstance(event, CardsLaid):
                cards = []
    return cards

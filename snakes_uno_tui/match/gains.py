"""Which cards are new in a hand."""

from collections.abc import Sequence

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.events import CardsDrawn, CardsLaid, CardTaken, Event, Passed, TurnBegan


def gained(events: Sequence[Event], seat: int) -> list[Card]:
    """The cards that came to a seat by its latest move or after it, as far as `events` show."""
    cards: list[Card] = []
    moved_by_drawing = False
    for event in reversed(events):
        if getattr(event, "seat", None) != seat:
            continue
        if isinstance(event, CardsLaid | Passed) or (
            moved_by_drawing and isinstance(event, TurnBegan)
        ):
            break
        if isinstance(event, CardsDrawn):
            cards += reversed(event.cards or ())
            moved_by_drawing = moved_by_drawing or event.cause == "move"
        elif isinstance(event, CardTaken) and event.card:
            cards.append(event.card)
    return cards[::-1]

"""What each viewer may see. Whatever leaves the engine for a bot or a screen passes here."""

from collections.abc import Collection

from snakes_uno_tui.engine.cards import HAND_ORDER
from snakes_uno_tui.engine.events import CardsDrawn, CardTaken, Event
from snakes_uno_tui.engine.state import BaseState, State
from snakes_uno_tui.engine.views import View

# One seat, or the seats whose hands are open to an onlooker: none of them for the public.
Viewer = int | Collection[int]
PUBLIC: Viewer = ()

_OPEN_FIELDS = tuple(name for name in BaseState.model_fields if name != "drawn")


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


def narrowed(view: View, viewer: Viewer) -> View:
    """A view with only the viewer's hands left open. It cannot open a hand that was hidden."""
    seats = _seats_of(viewer)
    hands = tuple(hand if seat in seats else None for seat, hand in enumerate(view.hands))
    drawn = view.drawn if view.turn in seats else None
    return view.model_copy(update={"hands": hands, "drawn": drawn})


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

"""What each viewer may see. Whatever leaves the engine for a bot or a screen passes here."""

from collections.abc import Collection
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import HAND_ORDER
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.state import BaseState, State
from snakes_uno_tui.engine.views import View

# One seat, or the seats whose hands are open to an onlooker: none of them for the public.
Viewer = int | Collection[int]
PUBLIC: Viewer = ()

_OPEN_FIELDS = tuple(name for name in BaseState.model_fields if name != "drawn")


class Secret(NamedTuple):
    """The field of an event that holds secret cards, and the fields that name who may see them."""

    field: str
    witnesses: tuple[str, ...]


SECRET_EVENTS: dict[type, Secret] = {
    ev.CardsDrawn: Secret("cards", witnesses=("seat",)),
    ev.CardTaken: Secret("card", witnesses=("seat", "victim")),
    ev.Challenged: Secret("cards", witnesses=("seat",)),
}
# An event that is in neither list is shown to no one: `event_for` refuses it.
PUBLIC_EVENTS: frozenset[type] = frozenset(
    {
        *(ev.StarterChosen, ev.HandsDealt, ev.TurnBegan, ev.PileReshuffled, ev.CardsLaid),
        *(ev.Passed, ev.GoLost, ev.GameWon, ev.TokenMoved, ev.TokenCarried, ev.BoardFlipped),
        *(ev.OrderReversed, ev.PenaltyStacked, ev.ChallengeOffered, ev.Caught),
        *(ev.HandsSwapped, ev.HandsPassed),
    }
)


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
    if type(event) in PUBLIC_EVENTS:
        return event
    secret = SECRET_EVENTS.get(type(event))
    if secret is None:
        raise TypeError(f"{type(event).__name__} is not an event that is known to be safe to show")
    if any(getattr(event, witness) in seats for witness in secret.witnesses):
        return event
    return event.model_copy(update={secret.field: None})


def _seats_of(viewer: Viewer) -> Collection[int]:
    return (viewer,) if isinstance(viewer, int) else viewer

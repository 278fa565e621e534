"""What each viewer may see. Whatever leaves the engine for a bot or a screen passes here."""

from collections.abc import Collection, Iterable
from numbers import Integral
from typing import NamedTuple

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import in_hand_order
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.model import wrong_type
from snakes_uno_tui.engine.state import Cards, State
from snakes_uno_tui.engine.views import View

# One seat, or the seats whose hands are open to an onlooker: none of them for the public.
Viewer = int | Collection[int]
PUBLIC: Viewer = ()

# A field that is added to the state is secret unless it is added to the view too.
_STATE_ONLY_FIELDS = tuple(name for name in State.model_fields if name not in View.model_fields)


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
        *(ev.HandsSwapped, ev.HandsPassed, ev.BotStoodIn),
    }
)


def view_for(state: State, viewer: Viewer) -> View:
    """What a seat may see of a state, or what an onlooker may to whom some hands are open."""
    if not isinstance(state, State):
        raise wrong_type(state, "a State")
    seen, hands = state.__dict__.copy(), state.hands
    for name in _STATE_ONLY_FIELDS:
        del seen[name]
    shown: list[Cards | None] = [None] * len(hands)
    for seat in _seats_of(viewer):
        state.check_seat(seat)
        shown[seat] = in_hand_order(hands[seat])
    if shown[state.turn] is None:
        seen["drawn"] = None
    seen["hands"] = tuple(shown)
    seen["counts"] = tuple(map(len, hands))
    seen["draw_count"] = len(state.draw)
    return View.of_valid(seen)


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
        raise wrong_type(event, "an event that is declared secret or public")
    if any(getattr(event, witness) in seats for witness in secret.witnesses):
        return event
    return event.model_copy(update={secret.field: None})


def _seats_of(viewer: Viewer) -> tuple[int, ...]:
    if type(viewer) is int and viewer >= 0:
        return (viewer,)
    seats = tuple(viewer) if isinstance(viewer, Iterable) else (viewer,)
    for seat in seats:
        if isinstance(seat, bool) or not isinstance(seat, Integral):
            raise wrong_type(seat, "a seat's number, or a collection of them")
        if seat < 0:
            raise ValueError(f"there is no seat {seat}: seats count from 0")
    return seats

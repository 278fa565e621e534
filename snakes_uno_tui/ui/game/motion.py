"""How each event is acted out, and for how long. Times are seconds at normal speed."""

from collections.abc import Callable, Iterator
from functools import partial

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import DRAWS, WILD_FOUR
from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.presenting.happenings import Transfer, transfers
from snakes_uno_tui.ui.game.news import (
    BoardTurned,
    CardsFlew,
    ConfettiFell,
    Flight,
    Headlined,
    PointsCounted,
    TokenHopped,
    TokenSlid,
)
from snakes_uno_tui.ui.game.pace import FRAME_SECONDS

# Some news, and how long it stays before the next.
Motion = Iterator[tuple[object, float]]

# How far a card has flown when the next sets off.
_LAG = 0.35
_HOP, _LONGEST_WALK = 0.055, 0.5
_SLIDE, _FLIP, _FLIGHT, _CONFETTI, _COUNTING = 0.5, 0.5, 0.27, 2.4, 1.5
_HEADLINE_OPENS, _HEADLINE_STAYS, _HAND_IS_SHOWN = 0.1, 0.6, 3.0
# A snake or a ladder is news if it spans this much of the board.
_LONG_LINK = 0.35
_RESTS: dict[type, float] = {
    ev.StarterChosen: 1.6,
    ev.HandsDealt: 0.3,
    ev.CardsLaid: 0.25,
    ev.Passed: 0.6,
    ev.TokenMoved: 0.1,
    ev.BoardFlipped: 0.2,
    ev.CardTaken: 0.4,
    ev.GoLost: 0.5,
    ev.OrderReversed: 0.3,
    ev.HandsSwapped: 0.5,
    ev.HandsPassed: 0.5,
}
_DRAW_RESTS = {"turn": 0.0, "card": 0.3, "move": 0.3, "penalty": 0.3}
# Uno has less motion to follow, so its bots take longer over their cards.
THINKING = {Game.SNAKES: 0.15, Game.UNO: 0.45}


def lead_up(event: ev.Event, view: View) -> Motion:
    """The motion before an event is delivered, so that no panel runs ahead of the table."""
    if seconds := _time_in_headline(event, view.setup):
        yield from _smoothly(partial(Headlined, event), _HEADLINE_OPENS)
        yield Headlined(event, 1.0), seconds
    if isinstance(event, ev.TokenMoved):
        path = event.path
        for square in path:
            yield TokenHopped(event.seat, square), min(_HOP, _LONGEST_WALK / len(path))
    elif isinstance(event, ev.TokenCarried):
        yield from _smoothly(partial(TokenSlid, event.seat, event.link), _SLIDE)
    elif isinstance(event, ev.BoardFlipped):
        yield from _smoothly(BoardTurned, _FLIP)
    elif not view.setup.game.facts.has_board and not isinstance(event, ev.HandsDealt):
        yield from _flying(transfers(event, view))


def celebration() -> Motion:
    return _smoothly(ConfettiFell, _CONFETTI)


def counting() -> Motion:
    return _smoothly(PointsCounted, _COUNTING)


def rest_after(event: ev.Event) -> float:
    if isinstance(event, ev.CardsDrawn):
        return _DRAW_RESTS[event.cause]
    return _RESTS.get(type(event), 0.0)


def _time_in_headline(event: ev.Event, setup: Setup) -> float:
    match event:
        case ev.Challenged(cards=cards):
            return _HAND_IS_SHOWN if cards else 2 * _HEADLINE_STAYS
        case ev.BoardFlipped() | ev.Caught():
            big = True
        case ev.TokenCarried(link=link):
            big = abs(link.end - link.start) >= _LONG_LINK * setup.board.size
        case ev.CardsDrawn(cause=cause, count=count):
            big = cause != "turn" and count >= DRAWS[WILD_FOUR]
        case ev.CardsLaid(move=move):
            big = move.call
        case _:
            big = False
    return _HEADLINE_STAYS if big else 0


def _flying(moved: list[Transfer]) -> Motion:
    """The cards of one transfer follow one another; hands that change places all fly at once."""
    lag = _LAG if len(moved) == 1 else 0
    flights = [
        Flight(card, source, target, 0)
        for source, target, cards in moved
        for card in (cards if lag else cards[:1])
    ]
    # Time is counted in flights of one card.
    span = 1 + lag * (len(flights) - 1)

    def frame(progress: float) -> CardsFlew:
        times = (progress * span - lag * place for place in range(len(flights)))
        moved = (flight._replace(progress=t) for flight, t in zip(flights, times, strict=True))
        return CardsFlew(tuple(flight for flight in moved if 0 < flight.progress <= 1))

    yield from _smoothly(frame, _FLIGHT * (span if lag and flights else len(flights[:2])))


def _smoothly(news: Callable[[float], object], seconds: float) -> Motion:
    frames = round(seconds / FRAME_SECONDS)
    for frame in range(1, frames + 1):
        yield news(frame / frames), FRAME_SECONDS

"""How each event is acted out, and for how long. Times are seconds at normal speed."""

from collections.abc import Callable, Iterator
from functools import partial

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.ui.table.news import BoardTurned, ConfettiFell, TokenHopped, TokenSlid
from snakes_uno_tui.ui.table.pace import FRAME_SECONDS

# Some news, and how long it stays before the next.
Motion = Iterator[tuple[object, float]]

_HOP, _LONGEST_WALK = 0.055, 0.5
_SLIDE, _FLIP, _CONFETTI = 0.5, 0.5, 1.8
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
}
_DRAW_RESTS = {"turn": 0.0, "card": 0.3, "move": 0.3, "penalty": 0.4}
# Uno has no motion to follow, so its bots take longer over their cards.
THINKING = {"snakes": 0.25, "uno": 0.85}


def lead_up(event: ev.Event) -> Motion:
    """The motion before an event is delivered, so that no panel runs ahead of the board."""
    if isinstance(event, ev.TokenMoved):
        path = _walk(event)
        for square in path:
            yield TokenHopped(event.seat, square), min(_HOP, _LONGEST_WALK / len(path))
    elif isinstance(event, ev.TokenCarried):
        yield from _smoothly(partial(TokenSlid, event.seat, event.link), _SLIDE)
    elif isinstance(event, ev.BoardFlipped):
        yield from _smoothly(BoardTurned, _FLIP)


def celebration() -> Motion:
    return _smoothly(ConfettiFell, _CONFETTI)


def rest_after(event: ev.Event) -> float:
    if isinstance(event, ev.CardsDrawn):
        return _DRAW_RESTS[event.cause]
    return _RESTS.get(type(event), 0.0)


def _walk(event: ev.TokenMoved) -> list[int]:
    if event.limit == "bounce":
        return [*range(event.start + 1, event.goal), *range(event.goal, event.end - 1, -1)]
    step = 1 if event.end > event.start else -1
    return list(range(event.start + step, event.end + step, step))


def _smoothly(news: Callable[[float], object], seconds: float) -> Motion:
    frames = round(seconds / FRAME_SECONDS)
    for frame in range(1, frames + 1):
        yield news(frame / frames), FRAME_SECONDS

"""How the page acts out each event."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.net.phone.drawable import face_of
from snakes_uno_tui.net.phone.messages import Cheer, Flip, Fly, Hop, Motion, Shout, Slide
from snakes_uno_tui.presenting.happenings import transfers


def motions_of(event: ev.Event, view: View) -> list[Motion]:
    """`view` is from after the event."""
    flights = [
        Fly(source=source, target=target, cards=[card and face_of(card) for card in cards])
        for source, target, cards in transfers(event, view)
    ]
    return [*_on_board(event), *flights, *_shouts(event)]


def _on_board(event: ev.Event) -> list[Motion]:
    match event:
        case ev.TokenMoved(seat=seat, path=path) if path:
            return [Hop(seat=seat, squares=path)]
        case ev.TokenCarried(seat=seat, link=link):
            return [Slide(seat=seat, start=link.start, end=link.end)]
        case ev.BoardFlipped():
            return [Flip()]
        case ev.GameWon():
            return [Cheer()]
    return []


def _shouts(event: ev.Event) -> list[Motion]:
    match event:
        case ev.StarterChosen(seat=seat):
            return [Shout(seat=seat, text="First!")]
        case ev.CardsLaid(seat=seat, move=move) if move.call:
            return [Shout(seat=seat, text="Uno!")]
        case ev.TokenMoved(seat=seat, limit="overshoot"):
            return [Shout(seat=seat, text="Too far")]
        case ev.Passed(seat=seat):
            return [Shout(seat=seat, text="Pass")]
        case ev.GoLost(seat=seat):
            return [Shout(seat=seat, text="Skipped")]
        case ev.OrderReversed():
            return [Shout(seat=None, text="Reverse")]
        case ev.HandsPassed():
            return [Shout(seat=None, text="Hands pass on")]
        case ev.Caught(culprit=culprit):
            return [Shout(seat=culprit, text="Caught!")]
        case ev.Challenged(accused=accused, upheld=upheld):
            return [Shout(seat=accused, text="A bluff!" if upheld else "No bluff")]
    return []

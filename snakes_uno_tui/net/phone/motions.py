"""How the page acts out each event."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.net.phone.drawable import PageWriter
from snakes_uno_tui.net.phone.messages import Flourish, Fly, Hop, Motion, Shout, Slide
from snakes_uno_tui.presenting.happenings import transfers
from snakes_uno_tui.text.language import Words, say


def motions_of(event: ev.Event, view: View, writer: PageWriter) -> list[Motion]:
    """`view` is from after the event."""
    flights = [
        Fly(source=source, target=target, cards=[card and writer.face(card) for card in cards])
        for source, target, cards in transfers(event, view)
    ]
    seat, words = _shout(event)
    shouts = [Shout(seat=seat, text=writer.text(words))] if words else []
    return [*_on_board(event), *flights, *shouts]


def _on_board(event: ev.Event) -> list[Motion]:
    match event:
        case ev.TokenMoved(seat=seat, path=path) if path:
            return [Hop(seat=seat, squares=path)]
        case ev.TokenCarried(seat=seat, link=link):
            return [Slide(seat=seat, start=link.start, end=link.end)]
        case ev.BoardFlipped():
            return [Flourish(kind="flip")]
        case ev.GameWon():
            return [Flourish(kind="cheer")]
    return []


def _shout(event: ev.Event) -> tuple[int | None, Words]:
    match event:
        case ev.StarterChosen(seat=seat):
            return seat, say("First!")
        case ev.CardsLaid(seat=seat, move=move) if move.call:
            return seat, say("Uno!")
        case ev.TokenMoved(seat=seat, limit="overshoot"):
            return seat, say("Too far")
        case ev.Passed(seat=seat):
            return seat, say("Pass")
        case ev.GoLost(seat=seat):
            return seat, say("Skipped")
        case ev.OrderReversed():
            return None, say("Reverse")
        case ev.HandsPassed():
            return None, say("Hands pass on")
        case ev.Caught(culprit=culprit):
            return culprit, say("Caught!")
        case ev.Challenged(accused=accused, upheld=upheld):
            return accused, say("A bluff!") if upheld else say("No bluff")
    return None, ()

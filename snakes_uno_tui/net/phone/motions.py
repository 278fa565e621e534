"""How the page acts out each event."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.net.phone.looks import face_of
from snakes_uno_tui.net.phone.messages import Cheer, Flip, Fly, Hop, Motion, Shout, Slide

# More cards in the air than this would only be a blur.
_MOST_FLYING = 5


def motions_of(event: ev.Event, view: View) -> list[Motion]:
    """`view` is from after the event."""
    return [*_on_board(event), *_of_cards(event, view), *_shouts(event)]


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


def _of_cards(event: ev.Event, view: View) -> list[Motion]:
    seats = range(view.setup.seats)

    def hand_to(seat: int) -> list[None]:
        return _backs(view.counts[seat])

    match event:
        case ev.HandsDealt():
            return [Fly(source="deck", target=seat, cards=hand_to(seat)) for seat in seats]
        case ev.CardsLaid(seat=seat, move=move):
            return [Fly(source=seat, target="discard", cards=list(map(face_of, move.cards)))]
        # Another's draw at the start of every turn is no news, and would only slow the game.
        case ev.CardsDrawn(seat=seat, count=count) if event.cards or event.cause != "turn":
            return [Fly(source="deck", target=seat, cards=_backs(count))]
        case ev.CardTaken(seat=seat, victim=victim, card=card, found=True):
            return [Fly(source=victim, target=seat, cards=[card and face_of(card)])]
        case ev.HandsSwapped(seat=seat, other=other):
            pairs = ((seat, other), (other, seat))
            return [Fly(source=giver, target=to, cards=hand_to(to)) for giver, to in pairs]
        case ev.HandsPassed(direction=direction):
            givers = {seat: (seat - direction) % len(seats) for seat in seats}
            return [Fly(source=givers[to], target=to, cards=hand_to(to)) for to in seats]
    return []


def _backs(count: int) -> list[None]:
    return [None] * min(count, _MOST_FLYING)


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
        case ev.Caught(culprit=culprit):
            return [Shout(seat=culprit, text="Caught!")]
        case ev.Challenged(accused=accused, upheld=upheld):
            return [Shout(seat=accused, text="A bluff!" if upheld else "No bluff")]
    return []

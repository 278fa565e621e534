"""What the table's widgets are told besides the engine's events."""

from typing import Literal, NamedTuple

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.presenting.happenings import Place
from snakes_uno_tui.presenting.offer import Choice, Offer
from snakes_uno_tui.text.language import Words
from snakes_uno_tui.ui.control import Control


class Reset(NamedTuple):
    """The game, the viewer or the moment has changed: draw afresh from the feed."""


class TokenHopped(NamedTuple):
    """A walking token has reached the next square."""

    seat: int
    square: int


class TokenSlid(NamedTuple):
    """A token is part of the way along a snake or ladder."""

    seat: int
    link: Link
    progress: float


class BoardTurned(NamedTuple):
    """A flip is part of the way down the board."""

    progress: float


class Flight(NamedTuple):
    """A card part of the way from one place to another; face down if it is None."""

    card: Card | None
    start: Place
    end: Place
    progress: float


class CardsFlew(NamedTuple):
    """Where the cards in the air are now."""

    flights: tuple[Flight, ...]


class Headlined(NamedTuple):
    """A big moment is announced across the table, in a band that has `opened` from 0 to 1."""

    event: Event
    opened: float


class ConfettiFell(NamedTuple):
    """The celebration of a win is part of the way through."""

    progress: float


class PointsCounted(NamedTuple):
    """A race's points are part of the way onto the cup's score."""

    progress: float


class PickChanged(NamedTuple):
    """What the person is offered now, or None when nobody is choosing."""

    offer: Offer | None


class MessageShown(NamedTuple):
    """The message line."""

    sentence: Words
    tone: Literal["plain", "call", "refusal"] = "plain"


class NoteShown(NamedTuple):
    """A tip or a hint beside the board; with no text, it goes away."""

    title: Words = ()
    text: Words = ()
    # Whether its cards are drawn small, and not named.
    chips: bool = False


class ControlsShown(NamedTuple):
    """The buttons, and the entries of the key bar."""

    buttons: tuple[Control, ...] = ()
    keys: tuple[Control, ...] = ()
    caption: str = ""
    # The move shown and the number of moves, for a timeline.
    timeline: tuple[int, int] | None = None
    # A button at the end of the message line, where nothing that ends a turn ever appears.
    aside: Control | None = None
    # The answers to the question that the caption asks.
    choices: tuple[Choice, ...] = ()


class PersonAwaited(NamedTuple):
    """On a shared board, the seat of the person who is to decide; None once they have."""

    seat: int | None


class Forecast(NamedTuple):
    """Each seat's chance of winning."""

    chances: tuple[float, ...]


class Captioned(NamedTuple):
    """What a bot says of its move has changed, in the feed's `captions`."""


class Spoke(NamedTuple):
    """An opponent's mood or words may have changed, in the feed's `talk`."""


class LinkAskedFor(NamedTuple):
    """Light up the next snake or ladder, or the one before."""

    by: int


class PointedAt(NamedTuple):
    """What the square or card under the pointer is; empty when it leaves."""

    sentence: Words = ()


class LogScrolled(NamedTuple):
    """Move the turn log by some lines."""

    by: int

"""What can be clicked on a painted widget, besides a key's button."""

from dataclasses import dataclass

from textual.binding import Binding
from textual.message import Message


@dataclass(frozen=True)
class HandCard:
    """A card, by its place in the hand."""

    place: int


@dataclass(frozen=True)
class PlayerAt:
    """A player, on the board, in the list or round Uno's table."""

    seat: int


@dataclass(frozen=True)
class Square:
    """A square that the hand can reach."""

    number: int


@dataclass(frozen=True)
class Choice:
    """An answer to the present question, by its place among the options."""

    place: int


@dataclass(frozen=True)
class Moment:
    """A point on a timeline or chart."""

    move_number: int


@dataclass(frozen=True)
class HandPage:
    """The arrow at one end of a long hand."""

    by: int


@dataclass(frozen=True)
class LogLines:
    """The mark at one end of the turn log."""

    by: int


# A click on a key's button does what the key does.
Target = Binding | HandCard | PlayerAt | Square | Choice | Moment | HandPage | LogLines


@dataclass
class Clicked(Message):
    """Sent to the screen."""

    target: Target

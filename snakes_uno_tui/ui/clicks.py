"""What can be clicked on a painted widget, besides a key's button."""

from dataclasses import dataclass

from textual.binding import Binding
from textual.message import Message

LEFT_BUTTON, RIGHT_BUTTON = 1, 3


@dataclass(frozen=True)
class _Numbered:
    """Two of different kinds are never equal."""

    number: int


class HandCard(_Numbered):
    """A card, by its place in the hand."""


class PlayerAt(_Numbered):
    """A player by their seat: on the board, in the list or round Uno's piles."""


class Square(_Numbered):
    """A square that the hand can reach."""


class Choice(_Numbered):
    """An answer to the present question, by its place among the options."""


class Moment(_Numbered):
    """A point on a timeline or chart, by the number of its move."""


class HandPage(_Numbered):
    """The arrow at one end of a long hand, by how many pages it turns."""


class LogLines(_Numbered):
    """The mark at one end of the turn log, by how many lines it scrolls."""


# A click on a key's button does what the key does.
Target = Binding | _Numbered


@dataclass
class Clicked(Message):
    """Sent to the screen."""

    target: Target

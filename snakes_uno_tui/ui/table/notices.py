"""What the table's widgets are told besides the engine's events."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.match.narration import Sentence
from snakes_uno_tui.match.picker import Picker


class Control(NamedTuple):
    """Something to press or click. `action` is one of the screen's, or "" for a mere label."""

    label: str
    action: str
    key: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Reset:
    """The game, the viewer or the moment has changed: draw afresh from the feed."""


@dataclass(frozen=True)
class TokenHopped:
    seat: int
    square: int


@dataclass(frozen=True)
class TokenSlid:
    seat: int
    link: Link
    progress: float


@dataclass(frozen=True)
class BoardTurned:
    """A flip is part of the way down the board."""

    progress: float


@dataclass(frozen=True)
class ConfettiFell:
    progress: float


@dataclass(frozen=True)
class PickChanged:
    picker: Picker | None
    preview: bool = False


@dataclass(frozen=True)
class Said:
    """The message line."""

    sentence: Sentence
    tone: Literal["plain", "call", "refusal"] = "plain"


@dataclass(frozen=True)
class Noted:
    """A tip or a hint beside the board; with no text, it goes away."""

    title: str = ""
    text: str = ""


@dataclass(frozen=True)
class Offered:
    buttons: tuple[Control, ...] = ()
    keys: tuple[Control, ...] = ()
    caption: str = ""
    # The move shown and the number of moves, for a timeline.
    timeline: tuple[int, int] | None = None


@dataclass(frozen=True)
class Forecast:
    chances: tuple[float, ...]


@dataclass(frozen=True)
class Tallied:
    wins: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
    """The result is to be shown. Only now is the seed no secret."""

    seed: int


@dataclass(frozen=True)
class LinkAskedFor:
    by: int


@dataclass(frozen=True)
class PointedAt:
    """What the square under the pointer is; empty when it leaves."""

    sentence: Sentence = ()


@dataclass(frozen=True)
class LogScrolled:
    by: int

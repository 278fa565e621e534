"""A move tried out on the engine, and the words that both games' sentences share."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import Cards, State
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import before_target

E = TypeVar("E")
# By seat, as they stand inside a sentence: "Ana", but "you".
Names = Sequence[str]
# A way in which one move is worse than another: how much it matters, and the words for it.
Drawback = tuple[float, str]


class Trial(NamedTuple):
    """A move, and what came of it in an imagined state. Only its public side means anything."""

    view: View
    move: Move
    after: State
    events: tuple[Event, ...]

    @staticmethod
    def of(view: View, move: Move) -> "Trial":
        return Trial(view, move, *apply(imagine(view, move.cards), move))

    @property
    def seat(self) -> int:
        return self.view.turn

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.view.setup.seats) if seat != self.seat]

    @property
    def kept(self) -> Cards:
        """The mover's cards that were not laid, or none if the hand is hidden."""
        return tuple((Counter(self.view.hands[self.seat]) - Counter(self.move.cards)).elements())

    def all_of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


def named(move: Move, setup: Setup, names: Names) -> str:
    """A move as the subject of a sentence: "Red 8 on Ben + Wild as green"."""
    if not move.cards:
        return _DOING[move.action]
    cards = (
        card.full_name + ("" if target is None else before_target(card, setup) + names[target])
        for card, target in zip(move.cards, move.targets, strict=True)
    )
    return " + ".join(cards) + (f" as {move.colour.name.lower()}" if move.colour else "")


_DOING = {"pass": "Passing", "draw": "Drawing", "catch": "Catching", "challenge": "Challenging"}


def a_or_many(count: int, thing: str) -> str:
    return f"a {thing}" if count == 1 else f"{count or 'no'} {thing}s"


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]

"""A move tried out on the engine, and the words that both games' sentences share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from snakes_uno_tui.analysis.imagined import imagine
from snakes_uno_tui.engine.cards import Card, matching
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import BaseState, Cards, State
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.narration import as_object, before_target, without_target

E = TypeVar("E")
# By seat, as they stand inside a sentence. One may be "you", so none takes a verb that must agree.
Names = Sequence[str]

_DOING = {"pass": "passing", "draw": "drawing", "catch": "catching", "challenge": "challenging"}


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

    def matches(self, cards: Iterable[Card]) -> int:
        """How many of the cards match the pile that the move leaves."""
        return sum(card in matching(self.after.top, self.after.colour) for card in cards)

    def saves(self, other: "Trial") -> list[Card]:
        """The cards that this move keeps and the other lays."""
        return list(Counter(self.kept) - Counter(other.kept))


def in_sentences(names: Iterable[str], addressed: int | None = None) -> list[str]:
    """If a seat is `addressed`, it alone is "you"."""
    if addressed is None:
        return [as_object(name) for name in names]
    return ["you" if seat == addressed else name for seat, name in enumerate(names)]


def named(move: Move, setup: Setup, names: Names) -> str:
    """A move of your own inside a sentence: "Red 8 on Ben + Wild as green"."""
    if not move.cards:
        return _DOING[move.action]
    aims = ["yourself" if name == "you" else name for name in names]
    cards = (
        card.full_name
        + (
            without_target(card, setup)
            if target is None
            else before_target(card, setup) + aims[target]
        )
        for card, target in zip(move.cards, move.targets, strict=True)
    )
    return " + ".join(cards) + (f" as {move.colour.name.lower()}" if move.colour else "")


def spelled(cards: Iterable[Card]) -> str:
    return " + ".join(card.full_name for card in cards)


def pile(state: BaseState) -> str:
    """What a card must match: "Blue 6", or after a wild, "green"."""
    return state.top.full_name if state.top.colour else state.colour.name.lower()


def whose(name: str) -> str:
    return "your" if name == "you" else f"{name}'s"


def a_or_many(count: int, thing: str) -> str:
    return f"a {thing}" if count == 1 else f"{count or 'no'} {thing}s"


def sentences(*parts: str | None) -> str:
    """Each part that says something, as a sentence."""
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts if part)

"""Moves and their notation."""

import re
from functools import lru_cache
from itertools import product
from typing import Literal

from pydantic import NonNegativeInt

from snakes_uno_tui.engine.cards import COLOURS, Card, Colour
from snakes_uno_tui.engine.model import Frozen, wrong_type

Targets = tuple[int | None, ...]

_ONLY_WILDS = "only a wild laid last names a colour"
_SPELLING = re.compile(r"(?P<card>[RYGB][0-9SRD]|W4?)(?:@(?P<seat>[0-9]))?")


class UnreadableMoveError(ValueError):
    """The text is not a move in any position."""


class IllegalMoveError(ValueError):
    """The move is not allowed here. Its argument says why: the engine's `Refusal`, or words."""


class Move(Frozen):
    """Cards in the order laid, or a move without cards. `str(move)` is its notation."""

    action: Literal["lay", "pass", "draw", "catch", "challenge"] = "lay"
    cards: tuple[Card, ...] = ()
    # One for each card: the seat that it is aimed at, or None.
    targets: tuple[NonNegativeInt | None, ...] = ()
    colour: Colour | None = None
    # Whether "Uno" is called with the play.
    call: bool = False

    def model_post_init(self, context: object) -> None:
        if (self.action == "lay") != bool(self.cards):
            raise ValueError("a move is either pass, draw, catch, challenge or some cards")
        if len(self.targets) != len(self.cards):
            raise ValueError("each card needs a target or None")
        if self.colour and not (self.cards and self.cards[-1].colour is None):
            raise ValueError(_ONLY_WILDS)
        if self.call and not self.cards:
            raise ValueError("only a play of cards carries the call")

    def __str__(self) -> str:
        if not self.cards:
            return self.action
        laid = " ".join(
            card if target is None else f"{card}@{target}"
            for card, target in zip(self.cards, self.targets, strict=True)
        )
        named = f"={self.colour}" if self.colour else ""
        return f"{laid}{named}{'!' if self.call else ''}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move such as `G7`, `Y8 R3@0`, `W@2=B`, `G7!`, `pass` or `draw`."""
        if not isinstance(text, str):
            raise wrong_type(text, "a Move or its notation")
        if text in _WORDS:
            return _WORDS[text]
        laid, equals, colour = text.removesuffix("!").partition("=")
        spellings = [found for word in laid.split(" ") if (found := _SPELLING.fullmatch(word))]
        if len(spellings) != laid.count(" ") + 1 or (equals and colour not in tuple(Colour)):
            raise UnreadableMoveError(
                f"{text[:40]!r} is not a move; moves look like G7, Y8 R3@0, W4=R, pass or draw"
            )
        cards = tuple(Card(found["card"]) for found in spellings)
        if equals and cards[-1].colour:
            raise UnreadableMoveError(f"{text[:40]!r} is not a move: {_ONLY_WILDS}")
        targets = tuple(int(found["seat"]) if found["seat"] else None for found in spellings)
        return lay(cards, targets, Colour(colour) if equals else None, text.endswith("!"))


PASS, DRAW = Move(action="pass"), Move(action="draw")
CATCH, CHALLENGE = Move(action="catch"), Move(action="challenge")
_WORDS = {str(move): move for move in (PASS, DRAW, CATCH, CHALLENGE)}


@lru_cache(maxsize=1024)
def lay(
    cards: tuple[Card, ...], targets: Targets, colour: Colour | None, call: bool = False
) -> Move:
    """Moves are immutable, so the common ones are validated once and shared."""
    return Move(cards=cards, targets=targets, colour=colour, call=call)


def with_call(move: Move) -> Move:
    """The same play, with "Uno" called."""
    return lay(move.cards, move.targets, move.colour, True)


@lru_cache(maxsize=2048)
def ways_to_lay(cards: tuple[Card, ...], *aims: Targets) -> tuple[Move, ...]:
    """Every move that lays these cards in this order, given where each of them may be aimed."""
    colours = (None,) if cards[-1].colour else COLOURS
    return tuple(lay(cards, targets, colour) for targets in product(*aims) for colour in colours)

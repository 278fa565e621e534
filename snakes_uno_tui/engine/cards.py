"""Cards, their notation and the packs."""

from collections.abc import Iterable
from functools import cache

from snakes_uno_tui.engine.model import FrozenEnum


class Colour(FrozenEnum):
    """The colour of a card, whose value is its letter in the notation."""

    RED = "R"
    YELLOW = "Y"
    GREEN = "G"
    BLUE = "B"


COLOURS = tuple(Colour)

SKIP, REVERSE, DRAW_TWO, WILD, WILD_FOUR = "S", "R", "D", "W", "W4"
# How many cards each of these ranks makes someone draw, in both games.
DRAWS = {DRAW_TWO: 2, WILD_FOUR: 4}


class Card(FrozenEnum):
    """A card, whose value is its notation. Members stand in the order of a sorted hand."""

    # None for a wild.
    colour: Colour | None
    # The notation less the colour.
    rank: str
    # What a number counts for on the board, 0 being 10. Other cards count for nothing.
    points: int

    R0 = "R0"
    R1 = "R1"
    R2 = "R2"
    R3 = "R3"
    R4 = "R4"
    R5 = "R5"
    R6 = "R6"
    R7 = "R7"
    R8 = "R8"
    R9 = "R9"
    RS = "RS"
    RR = "RR"
    RD = "RD"
    Y0 = "Y0"
    Y1 = "Y1"
    Y2 = "Y2"
    Y3 = "Y3"
    Y4 = "Y4"
    Y5 = "Y5"
    Y6 = "Y6"
    Y7 = "Y7"
    Y8 = "Y8"
    Y9 = "Y9"
    YS = "YS"
    YR = "YR"
    YD = "YD"
    G0 = "G0"
    G1 = "G1"
    G2 = "G2"
    G3 = "G3"
    G4 = "G4"
    G5 = "G5"
    G6 = "G6"
    G7 = "G7"
    G8 = "G8"
    G9 = "G9"
    GS = "GS"
    GR = "GR"
    GD = "GD"
    B0 = "B0"
    B1 = "B1"
    B2 = "B2"
    B3 = "B3"
    B4 = "B4"
    B5 = "B5"
    B6 = "B6"
    B7 = "B7"
    B8 = "B8"
    B9 = "B9"
    BS = "BS"
    BR = "BR"
    BD = "BD"
    W = "W"
    W4 = "W4"

    def __init__(self, notation: str) -> None:
        suit = None if notation.startswith("W") else Colour(notation[0])
        face = notation[1] if suit else notation
        vars(self).update(colour=suit, rank=face, points=(int(face) or 10) if face.isdigit() else 0)


HAND_ORDER = {card: place for place, card in enumerate(Card)}


def in_hand_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards as a hand is shown. The order in which they were drawn is not to be seen."""
    return tuple(sorted(cards, key=HAND_ORDER.__getitem__))


def score_of(cards: Iterable[Card]) -> int:
    """What cards left in a hand are worth to the winner, in a match of Uno played to points."""
    return sum(int(card.rank) if card.points else 20 if card.colour else 50 for card in cards)


def pack(wilds: int) -> tuple[Card, ...]:
    """The unshuffled pack. Saved games depend on its order."""
    return tuple(
        card
        for card in Card
        for _ in range(wilds if card.colour is None else 1 if card.rank == "0" else 2)
    )


@cache
def matching(top: Card, colour: Colour) -> frozenset[Card]:
    """Every card that may be laid on `top` while `colour` is in play."""
    return frozenset(
        card for card in Card if card.colour in (colour, None) or card.rank == top.rank
    )

"""Why a move is refused. The words for each reason are in `text.refusals`."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState


class Reason(Enum):
    """A rule that a move would break."""

    GAME_OVER = auto()
    NO_SEAT = auto()
    NOT_HELD = auto()
    HELD_ONCE = auto()
    NO_MATCH = auto()
    MUST_PLAY = auto()
    ONLY_PASS = auto()
    ONLY_DRAW = auto()
    NOT_AIMED = auto()
    NEEDS_COLOUR = auto()
    # Snakes.
    TWO_A_TURN = auto()
    RED_NEEDS_TARGET = auto()
    NOTHING_TO_TAKE = auto()
    # Uno.
    ONE_A_TURN = auto()
    GOES_ALONE = auto()
    NOT_A_PAIR = auto()
    ONLY_THE_DRAWN = auto()
    CHALLENGE_OR_DRAW = auto()
    ANSWER_OR_DRAW = auto()
    ANSWER_CHALLENGE_OR_DRAW = auto()
    HOLDS_COLOUR = auto()
    SWAP_NEEDS_TARGET = auto()
    NOBODY_TO_CATCH = auto()
    NO_CATCHING = auto()
    NOTHING_TO_CHALLENGE = auto()
    NO_CHALLENGING = auto()
    NO_CALLING = auto()
    CALL_TOO_SOON = auto()
    CALL_WITHOUT_HAND = auto()


class Refusal(NamedTuple):
    """A reason, and the facts that explain it. It holds no secret, as it may be printed."""

    reason: Reason
    top: Card
    colour: Colour
    # The card at fault, and the seat that does not exist or else the penalty that waits.
    card: Card | None
    number: int


def refused(reason: Reason, state: BaseState, card: Card | None = None, number: int = 0) -> Refusal:
    return Refusal(reason, state.top, state.colour, card, number or state.penalty)


def without_cards(state: BaseState, move: Move, idle: Move | None) -> Reason:
    """Why a move without cards is refused, given the pass or draw that is allowed, if any."""
    rules = state.setup.rules
    if move.action == "catch":
        return Reason.NOBODY_TO_CATCH if Rule.CALL_UNO in rules else Reason.NO_CATCHING
    if move.action == "challenge":
        return Reason.NOTHING_TO_CHALLENGE if Rule.CHALLENGE in rules else Reason.NO_CHALLENGING
    if idle is None:
        return Reason.MUST_PLAY
    return Reason.ONLY_PASS if idle.action == "pass" else Reason.ONLY_DRAW


def call(state: BaseState, cards: Sequence[Card]) -> Reason:
    """Why a play may not carry the call."""
    if Rule.CALL_UNO not in state.setup.rules:
        return Reason.NO_CALLING
    leaves_one = state.count(state.turn) - len(cards) == 1
    return Reason.CALL_WITHOUT_HAND if leaves_one else Reason.CALL_TOO_SOON

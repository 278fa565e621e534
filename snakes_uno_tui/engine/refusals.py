"""Wording that both games use to say why a move is refused."""

from collections.abc import Sequence

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.engine.state import BaseState


def to_match(state: BaseState) -> str:
    """What a first card must have: "Blue or 8", or on a wild just "Blue"."""
    if state.penalty:
        return state.top.rank_name
    colour = state.colour.title_case
    return f"{colour} or {state.top.rank_name}" if state.top.colour else colour


def mismatch(state: BaseState, card: Card) -> str:
    return f"{card.full_name} does not match {to_match(state)}."


def not_aimed(card: Card) -> str:
    return f"{card.full_name} is not aimed at anyone."


def without_cards(state: BaseState, move: Move, idle: Move | None) -> str:
    """Why a move without cards is refused, given the pass or draw that is allowed, if any."""
    if move.action == "catch":
        if Rule.CALL_UNO in state.setup.rules:
            return "There is no one to catch: no rival has just failed to call Uno."
        return "There is no catching without the house rule call-uno."
    if move.action == "challenge":
        if Rule.CHALLENGE in state.setup.rules:
            return "Only a Wild Draw 4 that has just been laid on you can be challenged."
        return "There is no challenging without the house rule challenge."
    if idle is None:
        return "You have a card that matches, so you must play."
    return f"You cannot {move} now, only {idle}."


def call(state: BaseState, cards: Sequence[Card]) -> str:
    """Why a play may not carry the call."""
    if Rule.CALL_UNO not in state.setup.rules:
        return "Nobody calls Uno without the house rule call-uno."
    if state.count(state.turn) - len(cards) != 1:
        return "Call Uno only with a play that leaves you one card."
    return "A 7 or a 0 moves your hand away, so it carries no call."

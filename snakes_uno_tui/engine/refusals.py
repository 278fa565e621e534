"""Wording that both games use to say what must be matched."""

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.state import BaseState


def to_match(state: BaseState) -> str:
    """What a first card must have: "Blue or 8", or on a wild just "Blue"."""
    if state.penalty:
        return state.top.rank_name
    colour = state.colour.title_case
    return f"{colour} or {state.top.rank_name}" if state.top.colour else colour


def mismatch(state: BaseState, card: Card) -> str:
    return f"{card.full_name} does not match {to_match(state)}."

"""Wording that both games use to say what must be matched."""

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.state import BaseState


def to_match(table: BaseState) -> str:
    """What a first card must have: "Blue or 8", or on a wild just "Blue"."""
    if table.penalty:
        return table.top.rank_name
    colour = table.colour.title_case
    return f"{colour} or {table.top.rank_name}" if table.top.colour else colour


def mismatch(table: BaseState, card: Card) -> str:
    return f"{card.full_name} does not match {to_match(table)}."

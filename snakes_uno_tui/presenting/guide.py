"""What a newcomer is told of a table before the first card: its choices, and every card."""

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import deal
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.match.score import Goal
from snakes_uno_tui.text import rules
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.landmarks import meaning

# A card on the pile, and then one that matches it in each way.
MATCHING = {Card.B8: "On this", Card.B3: "its colour", Card.Y8: "its number", Card.W: "a wild"}


def choices(setup: Setup, goal: Goal | None, turn_seconds: int | None, hints: bool) -> list[str]:
    """What the host has chosen, in a sentence each."""
    facts, board = setup.game.facts, setup.board
    where = f" on the {board_label(board.name)}, of {board.size} squares" if facts.has_board else ""
    lines = [f"The game is {facts.title}{where}."]
    if goal is None:
        lines.append("It is a single game.")
    else:
        lines.append(f"It is a match: {goal}.")
        if goal.kind == "points":
            lines.append(rules.scoring())
    if turn_seconds:
        lines.append(f"You have {turn_seconds} seconds for a turn, and then a bot plays it.")
    else:
        lines.append("There is no turn timer.")
    if not hints:
        lines.append("Hints are off.")
    return lines


def meanings(setup: Setup) -> dict[Card, str]:
    """What each card does in an ordinary turn, such as the first of any game."""
    opening = deal(setup, seed=0).state
    return {card: meaning(opening, card) for card in setup.pack}

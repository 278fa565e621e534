"""What a card, a square, a snake or a ladder means to one player, in words."""

from collections.abc import Sequence

from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.state import BaseState
from snakes_uno_tui.text.narration import Name, Named, Sentence, is_you


def meaning(view: BaseState, card: Card) -> str:
    return f"{card.full_name}: {rulebook(view).effect(view, card)}."


def links_as_shown(board: Board, flipped: bool) -> list[Link]:
    """What runs now, from the lowest start to the highest."""
    return sorted(board.live(flipped).values(), key=lambda link: link.start)


def link_at(board: Board, flipped: bool, square: int) -> Link | None:
    """The link that runs from a square, or else one that leads to it."""
    leading_there = (link for link in links_as_shown(board, flipped) if link.end == square)
    return board.live(flipped).get(square) or next(leading_there, None)


def describe(
    square: int, link: Link | None, directed: bool, players: Sequence[Named], seat: int, here: int
) -> Sentence:
    """Without `directed`, it gives away nothing of the way in which the board runs."""
    if link is None:
        what = f"Square {square} is"
    elif directed:
        square = link.start
        way = "up" if link.end > link.start else "down"
        what = f"{link.kind.title()} from {link.start} {way} to {link.end}. It starts"
    else:
        low, high = sorted((link.start, link.end))
        what = f"{link.kind.title()} between {low} and {high}. Square {square} is"
    who = "you" if is_you(players[seat].name) else Name(seat)
    if square == here:
        return (f"{what} under ", who, ".")
    return (
        f"{what} {abs(square - here)} {'ahead of' if square > here else 'behind'} ",
        who,
        ".",
    )

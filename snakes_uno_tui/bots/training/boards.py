"""Boards to practise on. They need not be pretty, and no shipped board but `classic` is used."""

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.luck import Luck


def scattered_board(size: int, luck: Luck) -> Board:
    """About a link for every six squares. Some boards have a ladder to the last square."""
    free = list(luck.shuffled(range(1, size)))
    ladders, snakes = {}, {}
    if luck.random() < 0.25:
        ladders[free.pop(free.index(size - 4 - luck.below(size // 4)))] = size
    for _ in range(size // 10 + luck.below(size // 8)):
        one, longest = free.pop(), 4 + luck.below(size * 2 // 3)
        other = next((square for square in free if 2 < abs(square - one) <= longest), free[0])
        free.remove(other)
        low, high = sorted((one, other))
        if luck.random() < 0.5:
            ladders[low] = high
        else:
            snakes[high] = low
    return Board(name="scattered", size=size, ladders=ladders, snakes=snakes)

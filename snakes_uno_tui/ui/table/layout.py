"""How the window is shared out among the table's widgets."""

from typing import NamedTuple

from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.ui.art.grid import Grid

# The message line and the key bar.
_FIXED_ROWS = 2
_NARROWEST_SIDE, _WIDEST_SIDE = 28, 60
_SHORTEST_HAND, _TALLEST_HAND = 2, 10
_ROOMY_ROWS = 27


def least_window(setup: Setup) -> tuple[int, int]:
    """The columns and rows that a game needs. Only a board can need more than 80×24."""
    width, height = Grid.least(setup.board) if setup.game.facts.has_board else (0, 0)
    return max(80, width + _NARROWEST_SIDE), max(24, height + _FIXED_ROWS + _SHORTEST_HAND)


class Layout(NamedTuple):
    """The sizes of the table's parts in one window."""

    banner: bool
    hand_height: int
    side_width: int
    controls_width: int
    side_height: int

    @property
    def roomy(self) -> bool:
        """Whether the side panels have the height for frames and large art."""
        return self.side_height >= _ROOMY_ROWS

    @staticmethod
    def fit(width: int, height: int, setup: Setup) -> "Layout":
        side = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, round(width * 0.28)))
        if setup.game.facts.has_board:
            grid = Grid.fit(setup.board, width - side, height - _FIXED_ROWS - 4)
            side = min(_WIDEST_SIDE, width - grid.width)
            spare = height - _FIXED_ROWS - grid.height
        else:
            spare = height // 5 + 1
        banner = spare > 2
        hand = max(_SHORTEST_HAND, min(_TALLEST_HAND, spare - banner))
        side_height = height - _FIXED_ROWS - banner - hand
        return Layout(
            banner, hand, side, max(24 if hand < 4 else 20, min(44, width // 4)), side_height
        )

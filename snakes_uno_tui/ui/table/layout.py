"""How the window is shared out among the table's widgets."""

from typing import NamedTuple

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.ui.art.grid import Grid

# The message line and the key bar.
_FIXED_ROWS = 2
_NARROWEST_SIDE, _WIDEST_SIDE = 28, 60
_TALLEST_HAND = 10
_ROOMY_ROWS = 27


class Layout(NamedTuple):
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
    def fit(width: int, height: int, game: Game) -> "Layout":
        side = min(_WIDEST_SIDE, max(_NARROWEST_SIDE, round(width * 0.28)))
        if game is Game.SNAKES:
            grid = Grid.fit(width - side, height - _FIXED_ROWS - 4)
            side = min(_WIDEST_SIDE, width - grid.width)
            spare = height - _FIXED_ROWS - grid.height
        else:
            spare = height // 5 + 1
        banner = spare > 2
        hand = max(2, min(_TALLEST_HAND, spare - banner))
        side_height = height - _FIXED_ROWS - banner - hand
        return Layout(
            banner, hand, side, max(24 if hand < 4 else 20, min(44, width // 4)), side_height
        )

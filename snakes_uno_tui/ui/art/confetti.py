"""A shower of confetti."""

from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.palette import Palette

_CELLS_PER_PIECE = 14


def draw_confetti(canvas: Canvas, palette: Palette, progress: float) -> None:
    """At 0 it has yet to fall, and at 1 it has all gone by."""
    luck = Luck("confetti")
    for _ in range(canvas.width * canvas.height // _CELLS_PER_PIECE):
        start, speed, drift = -luck.random(), 2 + luck.random(), luck.random() - 0.5
        x = luck.below(canvas.width) + round(drift * 12 * progress)
        y = round((start + speed * progress) * canvas.height) - 1
        canvas.put(x, y, luck.choice("★◆●■"), luck.choice(palette.colour_inks), bold=True)

"""A table's address as a QR code."""

import segno

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.widgets.painted import Painted

_BLACK, _WHITE = "#000000", "#ffffff"
_LEAST_MARGIN = 2


class QrCode(Painted):
    """Black on white in every theme, as large as fits and with all the margin that fits."""

    DEFAULT_CSS = "QrCode { width: 37; height: 19; }"

    def __init__(self, text: str) -> None:
        super().__init__()
        self._modules = segno.make_qr(text, error="l").matrix

    def paint(self, canvas: Canvas) -> None:
        if self.app.look.ascii:
            canvas.frame(canvas.box, self.palette.frame)
            for y, line in enumerate(
                (tr("Plain ASCII cannot draw a QR code."), tr("Type the address."))
            ):
                canvas.centre(canvas.box, canvas.height // 2 + y, [Span(line, self.palette.muted)])
            return
        size = len(self._modules)
        # Line spacing can leave stripes across half blocks, but never across a background.
        large = min(canvas.width // 2, canvas.height) >= size + 2 * _LEAST_MARGIN
        scale = 2 if large else 1
        left, top = (canvas.width // scale - size) // 2, (2 * canvas.height // scale - size) // 2

        def colour(column: int, half_row: int) -> str:
            x, y = column // scale - left, half_row // scale - top
            return _BLACK if 0 <= x < size and 0 <= y < size and self._modules[y][x] else _WHITE

        for y in range(canvas.height):
            for x in range(canvas.width):
                upper, lower = colour(x, 2 * y), colour(x, 2 * y + 1)
                # The lower half is the one to ink: with line spacing, `▀` does not decode.
                canvas.put(x, y, " " if upper == lower else "▄", lower, upper)

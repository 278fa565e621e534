"""A table's address as a QR code."""

import segno

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.widgets.painted import Painted

_BLACK, _WHITE = "#000000", "#ffffff"


class QrCode(Painted):
    """Black on white in every theme, two modules to a cell, with all the margin that fits."""

    DEFAULT_CSS = "QrCode { width: 37; height: 19; }"

    def __init__(self, text: str) -> None:
        super().__init__()
        self._modules = segno.make_qr(text, error="l").matrix

    def paint(self, canvas: Canvas) -> None:
        if self.app.look.ascii:
            canvas.frame(canvas.box, self.palette.frame)
            for y, line in enumerate(("Plain ASCII cannot draw a QR code.", "Type the address.")):
                canvas.centre(canvas.box, canvas.height // 2 + y, [Span(line, self.palette.muted)])
            return
        size = len(self._modules)
        left, top = (canvas.width - size) // 2, (2 * canvas.height - size) // 2

        def colour(x: int, y: int) -> str:
            inside = 0 <= x < size and 0 <= y < size
            return _BLACK if inside and self._modules[y][x] else _WHITE

        for y in range(canvas.height):
            for x in range(canvas.width):
                upper, lower = (colour(x - left, 2 * y + half - top) for half in (0, 1))
                canvas.put(x, y, " " if upper == lower else "▀", upper, lower)

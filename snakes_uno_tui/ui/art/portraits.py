"""An opponent's face: as a picture, or in three cells."""

from snakes_uno_tui.presenting.portraits import SIZE, Portrait
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import Look, ink_on
from snakes_uno_tui.ui.art.text import Line, Span, wrap

PORTRAIT_WIDTH, PORTRAIT_ROWS = SIZE[0], SIZE[1] // 2


def tiny_face(face: Portrait) -> Span:
    return Span(face.tiny, ink_on(face.colour), face.colour, bold=True)


def draw_portrait(canvas: Canvas, left: int, top: int, look: Look, face: Portrait) -> None:
    """Two pixels to a cell; or with no block characters, one."""
    rows = [[pixel or look.palette.paper for pixel in row] for row in face.pixels]
    for y, pair in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
        for x, (upper, lower) in enumerate(zip(*pair, strict=True), left):
            canvas.put(x, y, "▄", lower, upper)


def draw_speech(
    canvas: Canvas, box: Box, look: Look, face: Portrait, name: Span, words: Line
) -> None:
    """The portrait, with the name and the words beside it."""
    draw_portrait(canvas, box.x, box.y, look, face)
    lines = [[name], *wrap(words, box.width - PORTRAIT_WIDTH - 2)]
    for y, line in enumerate(lines, box.y + max(0, PORTRAIT_ROWS - len(lines)) // 2):
        canvas.spans(box.x + PORTRAIT_WIDTH + 2, y, line)

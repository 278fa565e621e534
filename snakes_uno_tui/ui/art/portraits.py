"""An opponent's face: as a picture, or in three cells."""

from collections.abc import Sequence

from snakes_uno_tui.presenting.portraits import SIZE, Portrait
from snakes_uno_tui.presenting.talk import Talk
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span, wrap

PORTRAIT_WIDTH, PORTRAIT_ROWS = SIZE[0], SIZE[1] // 2


def tiny_face(face: Portrait) -> Span:
    return Span(face.tiny, ink_on(face.colour), face.colour, bold=True)


def draw_pixels(canvas: Canvas, left: int, top: int, rows: Sequence[Sequence[str]]) -> None:
    """Two to a cell; or with no block characters, one. An empty one lets the ground show."""
    for y, pair in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
        for x, (upper, lower) in enumerate(zip(*pair, strict=True), left):
            canvas.put(x, y, "▄", lower or canvas.ground, upper or canvas.ground)


def draw_speech(canvas: Canvas, box: Box, talk: Talk, styles: PlayerStyles) -> None:
    """The portrait of whoever spoke last, with the name and the words beside it."""
    if talk.latest and (face := talk.face(talk.latest.seat)):
        draw_pixels(canvas, box.x, box.y, face.pixels)
        words = wrap(styles.spans(talk.latest.words), box.width - PORTRAIT_WIDTH - 2)
        top = box.y + max(0, PORTRAIT_ROWS - 1 - len(words)) // 2
        canvas.lines(box.x + PORTRAIT_WIDTH + 2, top, [[styles.name(talk.latest.seat)], *words])

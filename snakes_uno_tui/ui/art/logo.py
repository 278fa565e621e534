"""The title screen's picture."""

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.ui.art.board import draw_links
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.lettering import doubled, pixels, stamp
from snakes_uno_tui.ui.art.palette import WHITE, Look, ink_on
from snakes_uno_tui.ui.art.text import Span

_UNO = {"U": Colour.RED, "N": Colour.YELLOW, "O": Colour.BLUE}
_SCENERY = Board(name="scenery", ladders={9: 69}, snakes={79: 1})


def logo_height(height: int) -> int:
    """The rows above the menu."""
    return 24 if height >= 38 else 8


def draw_title(canvas: Canvas, look: Look, top: int) -> None:
    grid = Grid(max(5, min(15, canvas.width // 10)), max(2, canvas.height // 10), _SCENERY)
    scenery = draw_links(_SCENERY, grid, look)
    canvas.paste((canvas.width - grid.width) // 2, canvas.height - grid.height, scenery)
    snake, wood = look.palette.colour_ink(Colour.GREEN), look.palette.accent
    middle = canvas.width // 2
    if look.ascii:
        words = [Span("S N A K E S   ", snake, bold=True), Span(" " * 17, snake)]
        canvas.centre(canvas.box, top + 3, [*words, Span("   L A D D E R S", wood, bold=True)])
        _uno_cards(canvas, look, Box(middle - 10, top + 2, 5, 3))
    elif logo_height(canvas.height) > 8:
        stamp(canvas, middle - 26, top + 1, doubled(pixels("SNAKES")), snake)
        _uno_cards(canvas, look, Box(middle - 16, top + 8, 10, 7))
        stamp(canvas, middle - 31, top + 16, doubled(pixels("LADDERS")), wood)
    else:
        stamp(canvas, middle - 39, top + 2, pixels("SNAKES"), snake)
        _uno_cards(canvas, look, Box(middle - 11, top + 2, 5, 3))
        stamp(canvas, middle + 8, top + 2, pixels("LADDERS"), wood)


def _uno_cards(canvas: Canvas, look: Look, first: Box) -> None:
    for place, (letter, colour) in enumerate(_UNO.items()):
        box, face = first._replace(x=first.x + place * (first.width + 1)), look.palette.face(colour)
        canvas.fill(box, face)
        canvas.frame(box, WHITE)
        if box.height > 3:
            stamp(canvas, box.x + 3, box.y + 2, pixels(letter), ink_on(face))
        else:
            canvas.put(box.x + 2, box.y + 1, letter, ink_on(face), bold=True)

"""The title screen's picture."""

from rich.cells import cell_len

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.board import draw_links
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.lettering import cells_of, doubled, pixels, stamp
from snakes_uno_tui.ui.art.palette import WHITE, Look, ink_on

_UNO = {"U": Colour.RED, "N": Colour.YELLOW, "O": Colour.BLUE}
_GAP = 2
_SCENERY = Board(name="scenery", ladders={9: 69}, snakes={79: 1})


def logo_height(height: int) -> int:
    """The rows above the menu."""
    return 24 if height >= 38 else 8


def draw_title(canvas: Canvas, look: Look, top: int) -> None:
    grid = Grid(max(5, min(15, canvas.width // 10)), max(2, canvas.height // 10), _SCENERY)
    scenery = draw_links(_SCENERY, grid, look)
    canvas.paste((canvas.width - grid.width) // 2, canvas.height - grid.height, scenery)
    palette, rows = look.palette, logo_height(canvas.height)
    words = {tr("SNAKES"): palette.colour_ink(Colour.GREEN), tr("LADDERS"): palette.accent}
    is_tall = rows > 8 and not look.ascii
    is_large = is_tall and all(2 * cells_of(pixels(word))[0] < canvas.width for word in words)
    first, last = (_word(look, word, ink, is_large) for word, ink in words.items())
    cards = _uno_cards(look, *((10, 7) if is_tall else (5, 3)))
    lines = [[first], [cards], [last]] if is_tall else [[first, cards, last]]
    if _width(lines[0]) > canvas.width:
        lines = [[first], [cards, last]]
    y = top + (rows - sum(line[0].height + 1 for line in lines)) // 2 + 1
    for line in lines:
        x = (canvas.width - _width(line)) // 2
        for part in line:
            canvas.paste(x, y, part)
            x += part.width + _GAP
        y += line[0].height + 1


def _width(line: list[Canvas]) -> int:
    return sum(part.width + _GAP for part in line) - _GAP


def _word(look: Look, word: str, ink: str, is_large: bool) -> Canvas:
    shape = [] if look.ascii else doubled(pixels(word)) if is_large else pixels(word)
    canvas = Canvas(*cells_of(shape) if shape else (2 * cell_len(word), 3), look.palette.paper)
    if shape:
        stamp(canvas, 0, 0, shape, ink)
    else:
        canvas.write(0, 1, " ".join(word), ink, bold=True)
    return canvas


def _uno_cards(look: Look, width: int, height: int) -> Canvas:
    canvas = Canvas(3 * width + 2, height, look.palette.paper)
    for place, (letter, colour) in enumerate(_UNO.items()):
        box, face = Box(place * (width + 1), 0, width, height), look.palette.face(colour)
        canvas.fill(box, face)
        canvas.frame(box, WHITE)
        if height > 3:
            stamp(canvas, box.x + 3, 2, pixels(letter), ink_on(face))
        else:
            canvas.put(box.x + 2, 1, letter, ink_on(face), bold=True)
    return canvas

"""Pixel art for the faces of large cards, the score, the title and the big moments."""

from collections.abc import Sequence

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.glyphs import QUADRANTS

# Rows of `#` and `.`. A pixel is a quarter of a cell, so it is twice as tall as it is wide.
Pixels = Sequence[str]

_FIGURES = {
    "0": "..######.. .###..###. ###....### ###....### ###....### .###..###. ..######..",
    "1": "....###... ..#####... ....###... ....###... ....###... ....###... ..#######.",
    "2": ".########. ###....### .......### ....#####. ..####.... .###...... ##########",
    "3": ".########. ##.....### .......### ...######. .......### ##.....### .########.",
    "4": ".....####. ...######. .###..###. ###...###. ########## ......###. ......###.",
    "5": "#########. ###....... #########. .......### .......### ###....### .########.",
    "6": "..#######. .###...... ###....... #########. ###....### ###....### .########.",
    "7": "########## .......### .....####. ....###... ...###.... ...###.... ...###....",
    "8": ".########. ###....### ###....### .########. ###....### ###....### .########.",
    "9": ".########. ###....### ###....### .######### .......### ......###. .#######..",
    "+": "...... ...... ..##.. ###### ..##.. ...... ......",
    "-": "...... ...... ...... ###### ...... ...... ......",
}
_SMALL_FIGURES = {
    "0": ".####. ##..## ##..## ##..## .####.",
    "1": "..##.. ####.. ..##.. ..##.. ######",
    "2": "#####. ....## .####. ##.... ######",
    "3": "#####. ....## .####. ....## #####.",
    "4": "##..## ##..## ###### ....## ....##",
    "5": "###### ##.... #####. ....## #####.",
    "6": ".####. ##.... #####. ##..## .####.",
    "7": "###### ....## ...##. ..##.. ..##..",
    "8": ".####. ##..## .####. ##..## .####.",
    "9": ".####. ##..## .##### ....## .####.",
    "+": "...... ..##.. ###### ..##.. ......",
    "-": "...... ...... ###### ...... ......",
}
# Drawn in square pixels, and widened when they are used.
_LETTERS = {
    " ": ". . . . . .",
    "!": "# # # # . #",
    "'": "# # . . . .",
    "A": ".##. #..# #..# #### #..# #..#",
    "B": "###. #..# ###. #..# #..# ###.",
    "C": ".### #... #... #... #... .###",
    "D": "###. #..# #..# #..# #..# ###.",
    "E": "### #.. ##. #.. #.. ###",
    "F": "### #.. ##. #.. #.. #..",
    "G": ".### #... #.## #..# #..# .###",
    "H": "#..# #..# #### #..# #..# #..#",
    "I": "### .#. .#. .#. .#. ###",
    "J": "..# ..# ..# ..# #.# ###",
    "K": "#..# #.#. ##.. #.#. #..# #..#",
    "L": "#.. #.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...# #...#",
    "N": "#..# ##.# ##.# #.## #.## #..#",
    "O": ".##. #..# #..# #..# #..# .##.",
    "P": "###. #..# #..# ###. #... #...",
    "Q": ".##. #..# #..# #..# #.#. .#.#",
    "R": "###. #..# #..# ###. #.#. #..#",
    "S": "### #.. ### ..# ..# ###",
    "T": "### .#. .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# #..# .##.",
    "V": "#...# #...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# #.#.# #.#.# .#.#.",
    "X": "#..# #..# .##. .##. #..# #..#",
    "Y": "#.# #.# #.# .#. .#. .#.",
    "Z": "#### ...# ..#. .#.. #... ####",
}


def _widened(shape: Pixels) -> Pixels:
    return ["".join(pixel * 2 for pixel in row) for row in shape]


def pixels(text: str, small: bool = False) -> Pixels:
    """Figures, or else capital letters, side by side. There are no rows for any other text."""
    figures = _SMALL_FIGURES if small else _FIGURES
    if set(text) <= figures.keys():
        shapes: list[Pixels] = [figures[sign].split() for sign in text]
    elif set(text) <= _LETTERS.keys():
        shapes = [_widened(_LETTERS[sign].split()) for sign in text]
    else:
        return []
    return ["..".join(rows) for rows in zip(*shapes, strict=True)]


def doubled(shape: Pixels) -> Pixels:
    return [row for row in _widened(shape) for _ in range(2)]


def lowered(shape: Pixels) -> Pixels:
    """Half a cell further down."""
    return ["." * len(shape[0]), *shape]


def cells_of(shape: Pixels) -> tuple[int, int]:
    """The width and height that a shape takes up."""
    return (len(shape[0]) // 2 if shape else 0), (len(shape) + 1) // 2


def stamp(canvas: Canvas, x: int, y: int, shape: Pixels, ink: str) -> None:
    width, _ = cells_of(shape)
    rows = [*shape, "." * 2 * width]
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
        for column in range(width):
            quarters = upper[2 * column : 2 * column + 2] + lower[2 * column : 2 * column + 2]
            if inked := sum(1 << place for place, pixel in enumerate(quarters) if pixel == "#"):
                # Some fonts leave hairlines round a full block, which a like ground hides.
                ground = ink if "." not in quarters else None
                canvas.put(x + column, line, QUADRANTS[inked], ink, ground)


def stamp_plainly(canvas: Canvas, x: int, y: int, shape: Pixels, ink: str) -> None:
    """Draw a row of pixels to a row of cells, for terminals without blocks."""
    for line, row in enumerate(shape, y):
        for column in range(len(row) // 2):
            if row[2 * column : 2 * column + 2] == "##":
                canvas.put(x + column, line, "#", ink, ink)

"""A small pixel font, for the faces of large cards and the title."""

from collections.abc import Sequence

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.glyphs import QUADRANTS

Pixels = Sequence[str]

_FONT = {
    "0": ".###. ##.## ##.## ##.## ##.## ##.## .###.",
    "1": "..##. .###. ..##. ..##. ..##. ..##. .####",
    "2": ".###. ##.## ...## ..##. .##.. ##... #####",
    "3": "####. ...## ...## .###. ...## ...## ####.",
    "4": "##.## ##.## ##.## ##### ...## ...## ...##",
    "5": "##### ##... ####. ...## ...## ##.## .###.",
    "6": ".###. ##... ####. ##.## ##.## ##.## .###.",
    "7": "##### ...## ...## ..##. .##.. .##.. .##..",
    "8": ".###. ##.## ##.## .###. ##.## ##.## .###.",
    "9": ".###. ##.## ##.## ##.## .#### ...## .###.",
    "+2": "....... ....### .#....# ###.### .#..#.. ....### .......",
    "+4": "....... ....#.# .#..#.# ###.### .#....# ......# .......",
    "skip": "..###.. .#####. ####### #.....# ####### .#####. ..###..",
    "reverse": "..#.#.. .##.#.. ###.#.. ..#.#.. ..#.### ..#.##. ..#.#..",
    "wild": "#.....# #.....# #..#..# #..#..# #.#.#.# ##...## #.....#",
    "A": ".##. #..# #..# #### #..# #..#",
    "D": "###. #..# #..# #..# #..# ###.",
    "E": "### #.. ##. #.. #.. ###",
    "K": "#..# #.#. ##.. #.#. #..# #..#",
    "L": "#.. #.. #.. #.. #.. ###",
    "N": "#..# ##.# ##.# #.## #.## #..#",
    "O": ".##. #..# #..# #..# #..# .##.",
    "R": "###. #..# #..# ###. #.#. #..#",
    "S": "### #.. ### ..# ..# ###",
    "U": "#..# #..# #..# #..# #..# .##.",
}


def pixels(*symbols: str) -> Pixels:
    """The symbols side by side, as rows of `#` and `.`."""
    shapes = [_FONT[symbol].split() for symbol in symbols]
    return [".".join(rows) for rows in zip(*shapes, strict=True)]


def doubled(shape: Pixels) -> Pixels:
    return ["".join(pixel * 2 for pixel in row) for row in shape for _ in range(2)]


def stamp(canvas: Canvas, x: int, y: int, shape: Pixels, ink: str, lowered: bool = False) -> None:
    """Draw square pixels, two to a cell. `lowered` starts half a cell down."""
    blank = "." * len(shape[0])
    rows = [blank] * lowered + list(shape) + [blank]
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False), y):
        for column, (top, bottom) in enumerate(zip(upper, lower, strict=True), x):
            if inked := 3 * (top == "#") + 12 * (bottom == "#"):
                canvas.put(column, line, QUADRANTS[inked], ink)


def stamp_plainly(canvas: Canvas, x: int, y: int, shape: Pixels, ink: str) -> None:
    """Draw one pixel to a cell, for terminals without blocks."""
    for line, row in enumerate(shape, y):
        for column, pixel in enumerate(row, x):
            if pixel == "#":
                canvas.put(column, line, "#", ink, ink)

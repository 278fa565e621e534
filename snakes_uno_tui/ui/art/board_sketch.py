"""A board as a small picture, with two pixels to a square each way."""

from itertools import product

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.grid import Point, between
from snakes_uno_tui.ui.art.palette import Look
from snakes_uno_tui.ui.art.portraits import draw_pixels

SKETCH_ROWS = 10


def sketch(board: Board, look: Look, flipped: bool) -> Canvas:
    colours, across, down = look.palette.board, 2 * board.columns, 2 * board.rows
    shades = colours.flipped_squares if flipped else colours.squares
    pixels = {(x, y): shades[(x // 2 + y // 2) % 2] for x in range(across) for y in range(down)}

    def pixel(square: int) -> Point:
        column, row = board.place_of(square)
        return 2 * column + 1, down - 2 * row - 1

    goal_x, goal_y = map(int, pixel(board.size))
    pixels |= dict.fromkeys(product((goal_x - 1, goal_x), (goal_y - 1, goal_y)), colours.goal)
    for link in board.links:
        ink = colours.wood if link.kind == "ladder" else colours.up if flipped else colours.down
        for step in range(down + 1):
            x, y = between(pixel(link.start), pixel(link.end), step / down)
            sway = link.kind == "snake" and round(y) % 4 < 2
            pixels[round(x) - sway, round(y)] = ink
    canvas = Canvas(across, board.rows, look.palette.paper)
    draw_pixels(canvas, 0, 0, [[pixels[x, y] for x in range(across)] for y in range(down)])
    return canvas

"""Pictures as Rich prints them, outside the app."""

from rich.segment import Segment, Segments

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.canvas import segments
from snakes_uno_tui.ui.art.glyphs import TO_ASCII
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import Look

_ROWS_PER_SQUARE = 3


def board_picture(board: Board, width: int, ascii: bool = False) -> Segments:
    grid = Grid.fit(board, width, _ROWS_PER_SQUARE * board.rows)
    rows = draw_board(board, grid, Look(ascii=ascii), Facing()).rows
    runs = (run for row in rows for run in (*segments(row[:width]), Segment.line()))
    return Segments(
        run._replace(text=run.text.translate(TO_ASCII if ascii else {})) for run in runs
    )

"""Pictures as Rich text, for printing outside the app."""

from rich.text import Text

from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.canvas import segments
from snakes_uno_tui.ui.art.glyphs import TO_ASCII
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import Look

_ROWS_PER_SQUARE = 3


def board_picture(board: Board, width: int, ascii: bool = False) -> Text:
    canvas = draw_board(
        board, Grid.fit(board, width, _ROWS_PER_SQUARE * board.rows), Look(ascii=ascii), Facing()
    )
    lines = (
        Text.assemble(
            *((text.translate(TO_ASCII) if ascii else text, style or "") for text, style, _ in row)
        )
        for row in map(segments, canvas.rows)
    )
    return Text("\n", no_wrap=True, overflow="crop").join(lines)

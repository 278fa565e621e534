"""A board to look at, with nobody on it."""

from snakes_uno_tui.boards.catalogue import BoardError, load_board
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.widgets.painted import Painted


class BoardPicture(Painted):
    _board: Board | None = None

    def show(self, name_or_file: str) -> None:
        """A board that will not load leaves a blank, and `random` shows an example."""
        try:
            self._board = load_board(name_or_file, seed=0)
        except BoardError:
            self._board = None
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if self._board:
            picture = draw_board(self._board, Grid.fit(*self.size), self.app.look, Facing())
            corner = (canvas.width - picture.width) // 2, (canvas.height - picture.height) // 2
            canvas.paste(*corner, picture)

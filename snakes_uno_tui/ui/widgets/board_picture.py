"""A board to look at, with nobody on it."""

from collections.abc import Mapping
from types import MappingProxyType

from textual import events

from snakes_uno_tui.boards.catalogue import BoardError, load_board
from snakes_uno_tui.engine.board import CLASSIC, Board, Link
from snakes_uno_tui.ui.art.board import Facing, Mark, draw_board, draw_mark
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.widgets.painted import Painted

_NO_MARKS: Mapping[int, Mark] = MappingProxyType({})


class BoardPicture(Painted):
    """Draws a board as large as it fits. One that does not fit scrolls with the cursor mark."""

    _board: Board | None = None
    _marks = _NO_MARKS
    _lit: Link | None = None
    # Where the board's top left corner was last drawn.
    _corner = (0, 0)

    @property
    def grid(self) -> Grid:
        return Grid.fit(self._board or CLASSIC, *self.size)

    def show(self, name_or_file: str) -> None:
        """A board that will not load leaves a blank, and `random` shows an example."""
        try:
            self.show_board(load_board(name_or_file, seed=0))
        except BoardError:
            self.show_board(None)

    def show_board(
        self, board: Board | None, marks: Mapping[int, Mark] = _NO_MARKS, lit: Link | None = None
    ) -> None:
        self._board, self._marks, self._lit = board, marks, lit
        self.repaint()

    def square_under(self, event: events.MouseEvent) -> int | None:
        return self.grid.square_at(
            *(event.screen_offset - self.content_region.offset - self._corner)
        )

    def paint(self, canvas: Canvas) -> None:
        if not self._board:
            return
        grid = self.grid
        picture = draw_board(self._board, grid, self.app.look, Facing(), self._lit).copy()
        marks = {square: mark for square, mark in self._marks.items() if square in grid.squares}
        for square, mark in marks.items():
            draw_mark(picture, grid, self.palette, square, mark)
        cursor = next((square for square in marks if marks[square].tone == "cursor"), None)
        # With no cursor, the part in sight stays as it is.
        x, y = self._corner
        if cursor:
            box = grid.box(cursor)
            x = min(max(x, -box.x), canvas.width - box.x - box.width)
            y = min(max(y, -box.y), canvas.height - box.y - box.height)
        self._corner = grid.corner_within(canvas.width, canvas.height, (x, y))
        canvas.paste(*self._corner, picture)

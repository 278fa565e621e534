"""The board that is being edited, with its faults and the link that is on its way."""

from contextlib import suppress
from dataclasses import dataclass

from textual import events
from textual.message import Message

from snakes_uno_tui.boards.editing import Editor
from snakes_uno_tui.boards.sketch import link_between
from snakes_uno_tui.ui.art.board import Mark
from snakes_uno_tui.ui.clicks import LEFT_BUTTON, RIGHT_BUTTON
from snakes_uno_tui.ui.widgets.board_picture import BoardPicture

# In cells. A hand that slips less than this during a click is not dragging.
_SHORTEST_DRAG = 2


class Drawing(BoardPicture):
    """Shows an editor's board, and reports clicks and drags on its squares."""

    @dataclass
    class Pointed(Message):
        """A square was clicked, or a drag began or ended on it."""

        square: int

    @dataclass
    class Struck(Message):
        """A square was clicked with the right button."""

        square: int

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._hovered_square: int | None = None
        self._pressed: events.MouseDown | None = None

    def redraw(self, *squares: int) -> None:
        """`squares` are about to be entered: the last is the cursor, and two make a link."""
        editor = self._editor
        board, held = editor.board, editor.held
        lit = selected = None if editor.selected is None else editor.sketch.links[editor.selected]
        marks = {fault.square: Mark(tone="fault") for fault in editor.faults.values()}
        if lit and not (squares or held):
            marks.setdefault(lit.start, Mark())
        if len(squares) == 2:
            lit, marks[squares[0]] = link_between(*squares), Mark(tone="picked")
        elif held:
            marks[held.square] = Mark(tone="picked" if squares else "cursor")
            if squares:
                lit = editor.link_to(squares[0])
        if squares:
            marks.setdefault(squares[-1], Mark())
        if lit and lit not in board.links:
            with suppress(ValueError):
                kept = (link for link in board.links if not (held and link == selected))
                board = editor.sketch.board([*kept, lit])
        self.show_board(board, marks, lit if lit in board.links else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._hover_over(self.square_under(event))

    def on_leave(self) -> None:
        self._hover_over(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed = None
        self._hovered_square = square = self.square_under(event)
        if square and event.button == RIGHT_BUTTON:
            self.post_message(self.Struck(square))
        elif square and event.button == LEFT_BUTTON:
            self._pressed = None if self._editor.held else event
            self.post_message(self.Pointed(square))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed, self._pressed = self._pressed, None
        square = self.square_under(event)
        if pressed and square and square != self.square_under(pressed):
            moved = event.screen_offset.get_distance_to(pressed.screen_offset)
            if moved >= _SHORTEST_DRAG:
                self.post_message(self.Pointed(square))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._scroll(event, -1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._scroll(event, 1)

    def _scroll(self, event: events.MouseEvent, by: int) -> None:
        """Move a board that does not fit by a square: sideways with Shift or Ctrl."""
        (x, y), grid = self._corner, self.grid
        if event.shift or event.ctrl:
            self._corner = x + by * grid.square_width, y
        else:
            self._corner = x, y + by * grid.square_height
        # A cursor would pull the board back, to stay in sight.
        marks = {square: mark for square, mark in self._marks.items() if mark.tone != "cursor"}
        self._hovered_square = None
        self.show_board(self._board, marks, self._lit)

    def _hover_over(self, square: int | None) -> None:
        if square != self._hovered_square:
            self._hovered_square = square
            self.redraw(*([square] if square else []))

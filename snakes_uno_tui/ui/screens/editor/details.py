"""The dialog that asks for a board's name and size."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from snakes_uno_tui.engine.board import COLUMNS, SIZES, Board, squarest_columns
from snakes_uno_tui.text.board_names import LONGEST_BOARD_NAME, check_board_name
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import Form, PushButton, as_fault_line

# The squares and the columns of boards that are often sold.
_COMMON_SHAPES = {25: 5, 30: 6, 36: 6, 50: 10, 64: 8, 72: 9, 100: 10, 120: 12}
_COUNTS = {"size": (tr("Squares"), SIZES), "columns": (tr("In a row"), COLUMNS)}


class DetailsDialog(Dialog[Board]):
    """Closes with an empty board that has the name and the size that were given."""

    CSS_PATH = "editor.tcss"
    AUTO_FOCUS = "#name"

    def __init__(self, heading: str, board: Board) -> None:
        super().__init__()
        self._heading, self._board = heading, board
        # Until they are chosen, the columns follow the size.
        self._usual_columns = str(squarest_columns(board.size))

    def compose(self) -> ComposeResult:
        with Form(classes="box"):
            yield Static(self._heading, classes="heading")
            with Horizontal(classes="row"):
                yield Static(tr("Name"))
                yield Input(
                    self._board.name, compact=True, max_length=LONGEST_BOARD_NAME, id="name"
                )
            for key, (label, _) in _COUNTS.items():
                with Horizontal(classes="row"):
                    yield Static(label)
                    value = str(getattr(self._board, key))
                    yield Input(value, compact=True, restrict=r"[0-9]{0,3}", id=key)
                    yield PushButton("−", partial(self._step, key, -1))
                    yield PushButton("+", partial(self._step, key, 1))
            with Horizontal(classes="row"):
                yield Static(tr("Or choose"))
                for size in _COMMON_SHAPES:
                    yield PushButton(str(size), partial(self._choose_size, size))
            yield Static(markup=False, id="fault")
            with Horizontal(classes="buttons"):
                yield PushButton(tr("OK"), self._accept)
                yield PushButton(tr("Cancel"), self.close)

    def on_input_changed(self) -> None:
        self._follow_the_size()
        self._read()

    def on_input_submitted(self) -> None:
        self._accept()

    def _step(self, key: str, by: int) -> None:
        field, allowed = self._input(key), _COUNTS[key][1]
        field.value = str(min(max(int(field.value or 0) + by, allowed[0]), allowed[-1]))

    def _choose_size(self, size: int) -> None:
        self._input("size").value = str(size)
        self._input("columns").value = str(_COMMON_SHAPES[size])
        self._usual_columns = str(squarest_columns(size))

    def _accept(self) -> None:
        self._follow_the_size()
        if board := self._read():
            self.close(board)

    def _input(self, key: str) -> Input:
        return self.query_one(f"#{key}", Input)

    def _follow_the_size(self) -> None:
        size, columns = int(self._input("size").value or 0), self._input("columns")
        if size in SIZES:
            if columns.value == self._usual_columns:
                columns.value = str(squarest_columns(size))
            self._usual_columns = str(squarest_columns(size))

    def _read(self) -> Board | None:
        """The board, or None. The line below the fields says how it lies, or what is wrong."""
        line = self.query_one("#fault", Static)
        try:
            name = check_board_name(self._input("name").value)
            if not name:
                raise ValueError(tr("give the board a name"))
            size, columns = (int(self._input(key).value or 0) for key in _COUNTS)
            if size not in SIZES:
                raise ValueError(tr("a board has {a} to {b} squares", a=SIZES[0], b=SIZES[-1]))
            if columns not in COLUMNS:
                raise ValueError(tr("a board has {a} to {b} columns", a=COLUMNS[0], b=COLUMNS[-1]))
            board = Board(name=name, size=size, columns=columns)
        except ValueError as error:
            line.remove_class("-sound").update(as_fault_line(explain(error)))
            return None
        told = partial(tr, rows=board.rows, columns=columns, n=size % columns)
        short = told("{rows} rows of {columns}, with {n} in the top one.")
        line.add_class("-sound").update(
            short if size % columns else told("{rows} rows of {columns}.")
        )
        return board

"""Choosing a board by its picture."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.boards.catalogue import list_boards
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.printable import printable
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.board_picture import BoardPicture
from snakes_uno_tui.ui.widgets.fields import Menu, PreviewMenu, PushButton


class BoardPicker(Dialog[str]):
    CSS_PATH = "board_picker.tcss"

    def __init__(self, chosen: str) -> None:
        super().__init__()
        self._boards = list_boards()
        self._place = next((n for n, board in enumerate(self._boards) if board.key == chosen), 0)

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="shelf"):
                yield Static("Choose a board", classes="heading")
                yield PreviewMenu(
                    Option(f" {board.title}{' ×' * bool(board.fault)}") for board in self._boards
                )
                yield Static(markup=False, id="blurb")
                yield PushButton("Use this board", self.action_choose, id="use")
            yield BoardPicture()
        folder = printable(str(boards_folder()))
        yield Static(f"Your own board files go in {folder}", markup=False, classes="muted")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(Menu).highlighted = self._place

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._place = event.option_index
        choice = self._boards[self._place]
        self.query_one(BoardPicture).show(choice.key)
        self.query_one("#blurb", Static).update(choice.fault or choice.blurb)
        self.query_one("#use").disabled = bool(choice.fault)

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if not self._boards[self._place].fault:
            self.close(self._boards[self._place].key)

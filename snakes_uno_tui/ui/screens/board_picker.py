"""Choosing a board by its picture, and making, changing and deleting boards of one's own."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static
from textual.widgets.option_list import Option

from snakes_uno_tui.boards.catalogue import BoardChoice, board_choice, list_boards, load_board
from snakes_uno_tui.boards.saving import Original, free_name, open_original
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.printable import printable
from snakes_uno_tui.ui.art.board import Mark
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.screens.editor.details import DetailsDialog
from snakes_uno_tui.ui.screens.editor.screen import EditorScreen
from snakes_uno_tui.ui.screens.menu import ask_to_delete
from snakes_uno_tui.ui.widgets.board_picture import BoardPicture
from snakes_uno_tui.ui.widgets.fields import KeyFooter, Menu, PreviewMenu, PushButton, as_fault_line


class BoardPicker(Dialog[str]):
    """Closes with the key of the board to play on, or with None to keep the one chosen before."""

    CSS_PATH = "board_picker.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new", tr("New")),
        Binding("c", "copy", tr("Copy")),
        Binding("e", "edit", tr("Edit")),
        Binding("d,delete", "delete", tr("Delete")),
    ]

    def __init__(self, chosen: str) -> None:
        super().__init__()
        self._chosen = chosen
        self._boards: list[BoardChoice] = []

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="shelf"):
                yield Static(tr("Choose a board"), classes="heading")
                yield PreviewMenu()
                yield PushButton(tr("Use this board"), self.action_choose, id="use")
                with Horizontal(classes="row"):
                    yield PushButton(tr("New"), self.action_new)
                    yield PushButton(tr("Copy"), self.action_copy)
                with Horizontal(classes="row"):
                    yield PushButton(tr("Edit"), self.action_edit)
                    yield PushButton(tr("Delete"), self.action_delete, id="delete")
            yield BoardPicture()
        yield Static(markup=False, id="about")
        yield KeyFooter()

    def on_mount(self) -> None:
        self._list(self._chosen)

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if not self._choice.fault:
            self.close(self._choice.key)

    def action_close(self) -> None:
        now = board_choice(self._chosen)
        # The board that was chosen before may have been deleted.
        self.close(CLASSIC.name if now.fault and now.path is None else None)

    def action_new(self) -> None:
        def draw(blank: Board | None) -> None:
            if blank:
                self._open_editor(Sketch.of(blank))

        blank = Board(name=free_name(tr("My board")))
        self.app.open_dialog(DetailsDialog(tr("A new board"), blank), draw)

    def action_copy(self) -> None:
        choice = self._choice
        if choice.path is None:
            sketch = Sketch.of(load_board(choice.key, seed=0))
            self._open_editor(replace(sketch, name=free_name(tr("My {name}", name=sketch.name))))
        elif original := self._open_file():
            sketch = original.sketch
            self._open_editor(replace(sketch, name=free_name(sketch.name, " " + tr("copy"))))

    def action_edit(self) -> None:
        if self._choice.path is None:
            # A built-in board stays as it is.
            self.action_copy()
        elif original := self._open_file():
            self._open_editor(original.sketch, original)

    def action_delete(self) -> None:
        if (path := self._choice.path) is None:
            self._refuse(tr("a built-in board cannot be deleted"))
            return
        told = partial(tr, title=self._choice.title, path=printable(path.name))
        question = told("Delete {title}, with its file {path}?")
        ask_to_delete(self.app, question, partial(self._delete, path))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self._refuse(tr("it was not deleted: {cause}", cause=explain(error)))
        else:
            self._list(self._boards[self._boards.index(self._choice) - 1].key)

    @property
    def _choice(self) -> BoardChoice:
        return self._boards[self.query_one(Menu).highlighted or 0]

    def _open_file(self) -> Original | None:
        try:
            return open_original(path) if (path := self._choice.path) else None
        except (OSError, ValueError) as error:
            self._refuse(tr("mend it in a text editor first: {cause}", cause=explain(error)))
            return None

    def _open_editor(self, sketch: Sketch, original: Original | None = None) -> None:
        def use(key: str | None) -> None:
            if key:
                self._list(key)
                self.action_choose()
            self.query_one(Menu).focus()

        self.app.open_dialog(EditorScreen(sketch, original), use)

    def _list(self, key: str) -> None:
        self._boards = list_boards()
        menu = self.query_one(Menu)
        menu.set_options(
            Option(f" {choice.title}{' ×' if choice.fault else ' !' if choice.notices else ''}")
            for choice in self._boards
        )
        menu.highlighted = next((n for n, one in enumerate(self._boards) if one.key == key), 0)
        menu.focus()
        self._show()

    def _show(self) -> None:
        choice = self._choice
        if faulty := choice.faulty:
            marks = {fault.square: Mark(tone="fault") for fault in faulty.faults()}
            self.query_one(BoardPicture).show_board(faulty.sound_part(), marks)
        else:
            self.query_one(BoardPicture).show(choice.key)
        self.query_one("#use").disabled = bool(choice.fault)
        self.query_one("#delete").disabled = choice.path is None
        if choice.fault:
            self._say(f"× {choice.fault}")
        elif choice.notices:
            self._say(f"! {choice.blurb}: {'; '.join(choice.notices)}.", "$accent")
        else:
            folder = f"{tr('Your own board files go here:')} {printable(str(boards_folder()))}"
            about = Content.assemble(f"{choice.blurb}.\n", (folder, "$muted"))
            self.query_one("#about", Static).update(about)

    def _refuse(self, cause: str) -> None:
        self._say(as_fault_line(cause))

    def _say(self, words: str, style: str = "$error") -> None:
        self.query_one("#about", Static).update(Content.styled(words, style))

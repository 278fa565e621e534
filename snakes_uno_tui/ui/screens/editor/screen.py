"""The editor's screen. It closes with the key of the board that was saved."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import Footer, OptionList, Static

from snakes_uno_tui.boards import saving
from snakes_uno_tui.boards.board_file import sketch_text
from snakes_uno_tui.boards.catalogue import key_of
from snakes_uno_tui.boards.editing import Editor
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.match.plan import fresh_seed
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.screens.editor.advice import advice, fault_in_words
from snakes_uno_tui.ui.screens.editor.details import DetailsDialog
from snakes_uno_tui.ui.screens.editor.drawing import Drawing
from snakes_uno_tui.ui.screens.editor.entry import Entry
from snakes_uno_tui.ui.screens.editor.game_length import GameLength
from snakes_uno_tui.ui.screens.editor.link_list import LinkList
from snakes_uno_tui.ui.screens.menu import MenuDialog
from snakes_uno_tui.ui.widgets.fields import Form, PushButton


class EditorScreen(Dialog[str]):
    """Draws a new board, or changes the one in `original`."""

    CSS_PATH = "editor.tcss"
    AUTO_FOCUS = "Entry"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z", "undo", tr("Undo")),
        Binding("ctrl+y", "redo", tr("Redo")),
        Binding("f2", "details", tr("Name and size")),
        Binding("ctrl+s", "save", tr("Save")),
        Binding("escape", "back", tr("Back")),
    ]

    def __init__(self, sketch: Sketch, original: saving.Original | None = None) -> None:
        super().__init__()
        self.editor, self._original = Editor(sketch), original
        self._listed: Sketch | None = None
        self._left_on_purpose = False

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield PushButton("", self.action_details, id="details", classes="line")
            yield PushButton(tr("Random layout"), self.action_scatter)
        with Horizontal():
            yield Drawing(self.editor)
            with Form(id="panel"):
                yield Entry()
                yield LinkList()
                with Horizontal(classes="row"):
                    yield PushButton(tr("Remove"), self.action_remove, id="remove")
                    yield PushButton(tr("Undo"), self.action_undo, id="undo")
                    yield PushButton(tr("Redo"), self.action_redo, id="redo")
                yield GameLength()
                with Horizontal(classes="row"):
                    yield PushButton(tr("Save"), self.action_save)
                    yield PushButton(tr("Back"), self.action_back)
        yield Static(id="advice")
        yield Footer()

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self.call_after_refresh(self._advise)

    def on_unmount(self) -> None:
        # The app is ending, by Ctrl+C, a signal or a crash, and there is no asking.
        if self.editor.changed and not self._left_on_purpose:
            try:
                saving.save_copy(self.editor.sketch, " " + tr("(unsaved)"))
            except OSError as error:
                text = sketch_text(self.editor.sketch)
                self.app.losses.append(
                    tr(
                        "your board was not saved: {cause}. To keep it, copy these lines into a "
                        "file, or paste them into the editor.\n\n{lines}",
                        cause=explain(error),
                        lines=text,
                    )
                )

    def on_drawing_pointed(self, event: Drawing.Pointed) -> None:
        self._do(partial(self.editor.point, event.square))

    def on_drawing_struck(self, event: Drawing.Struck) -> None:
        self._do(partial(self.editor.remove_at, event.square))

    def on_entry_entered(self, event: Entry.Entered) -> None:
        self._do(partial(self.editor.enter, event.text))

    def on_entry_delete_asked(self) -> None:
        self.action_remove()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._do(partial(self.editor.enter, event.text))

    def on_input_changed(self) -> None:
        self._redraw()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._do(partial(self.editor.select, event.option_index))

    def action_step(self, by: int) -> None:
        self._do(partial(self.editor.step, by))

    def action_remove(self) -> None:
        self._do(self.editor.remove)

    def action_undo(self) -> None:
        self._do(self.editor.undo)

    def action_redo(self) -> None:
        self._do(self.editor.redo)

    def action_scatter(self) -> None:
        self._do(partial(self.editor.scatter, fresh_seed()))

    def action_details(self) -> None:
        def reshape(blank: Board | None) -> None:
            if blank:
                self.editor.reshape(blank)
            self._show()

        self.app.open_dialog(DetailsDialog(tr("Name and size"), self.editor.board), reshape)

    def action_save(self) -> None:
        if not self._take_what_is_typed():
            return
        if faults := self.editor.faults:
            self.editor.select(min(faults))
            self._show(tr("not saved: {cause}", cause=fault_in_words(self.editor)))
        else:
            self._save()

    def action_back(self) -> None:
        entry, editor = self.query_one(Entry), self.editor
        if entry.value or editor.held:
            entry.clear()
            self._do(partial(editor.select, None))
        elif editor.changed:
            save = tr("Save it, to mend later") if editor.faults else tr("Save it")
            self._ask(
                tr("This board is not saved."),
                {self._save: save, self._leave: tr("Discard the changes")},
            )
        else:
            self._leave()

    def _ask(self, question: str, answers: Mapping[Callable[[], None], str]) -> None:
        dialog = MenuDialog(question, {**answers, self._show: tr("Keep editing")})
        self.app.open_dialog(dialog, lambda answer: (answer or self._show)())

    def _take_what_is_typed(self) -> bool:
        """Enter a link that still waits for its Enter. False if it is no link."""
        entry = self.query_one(Entry)
        text, entry.value = entry.value, ""
        return not text.strip() or (
            self._do(partial(self.editor.enter, text)) and not self.editor.held
        )

    def _save(self) -> None:
        sketch, original = self.editor.sketch, self._original
        clash = saving.clash_of(sketch, original)
        if clash is None:
            self._write(partial(saving.save, sketch, original.path if original else None))
            return
        keep_both = partial(self._write, partial(saving.save_copy, sketch))
        overwrite = partial(self._write, partial(saving.save, sketch, clash.path))
        copy = tr("Keep both: save as {name}", name=saving.free_name(sketch.name))
        self._ask(clash.reason, {keep_both: copy, overwrite: tr("Replace it")})

    def _write(self, write: Callable[[], Path]) -> None:
        try:
            path = write()
        except OSError as error:
            self._show(tr("the board was not saved: {cause}", cause=explain(error)))
        else:
            self._leave(key_of(path))

    def _leave(self, key: str | None = None) -> None:
        self._left_on_purpose = True
        self.close(key)

    def _do(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except ValueError as error:
            self._show(explain(error))
            return False
        self._show()
        return True

    def _show(self, refusal: str = "") -> None:
        editor, board = self.editor, self.editor.board
        if editor.sketch != self._listed:
            self._listed = editor.sketch
            self.query_one(LinkList).show(editor)
            told = partial(tr, name=board.name, size=board.size, columns=board.columns)
            title = told("{name} · {size} squares, {columns} in a row …")
            self.query_one("#details", PushButton).show(title)
            self.query_one(GameLength).measure(board)
        self.query_one(LinkList).highlighted = editor.selected
        entry = self.query_one(Entry)
        entry.placeholder = tr("Second square") if editor.held else tr("Type a link: 4 14")
        entry.focus()
        self.query_one("#remove").disabled = editor.selected is None
        self.query_one("#undo").disabled = not editor.can_undo
        self.query_one("#redo").disabled = not editor.can_redo
        self._redraw()
        self._advise(refusal)

    def _redraw(self) -> None:
        typed = re.findall(r"[0-9]{1,3}", self.query_one(Entry).value)
        self.query_one(Drawing).redraw(*map(int, typed[-1:] if len(typed) % 2 else typed[-2:]))

    def _advise(self, refusal: str = "") -> None:
        room = self.query_one(Drawing).size
        width, height = Grid.least(self.editor.board)
        lacking = Size(max(0, width - room.width), max(0, height - room.height))
        wanted = self.size + lacking if room and any(lacking) else None
        self.query_one("#advice", Static).update(advice(self.editor, refusal, wanted), layout=False)

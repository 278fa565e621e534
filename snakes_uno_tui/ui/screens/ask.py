"""A question that is answered by typing."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import FaultLine, Form, PushButton

T = TypeVar("T")


class AskDialog(Dialog[T]):
    """Closes with what `read` makes of the text, or stays open and shows why it could not."""

    def __init__(self, heading: str, text: str, read: Callable[[str], T]) -> None:
        super().__init__()
        self._heading, self._text, self._read = heading, text, read

    def compose(self) -> ComposeResult:
        with Form(classes="box"):
            yield Static(self._heading, markup=False, classes="heading")
            yield Input(self._text, compact=True, max_length=64)
            yield FaultLine()
            with Horizontal(classes="buttons"):
                yield PushButton(tr("OK"), self._accept)
                yield PushButton(tr("Cancel"), self.close)

    def on_input_submitted(self) -> None:
        self._accept()

    def _accept(self) -> None:
        with self.query_one(FaultLine).catching():
            self.close(self._read(self.query_one(Input).value))

"""A question that is answered by typing."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import Field, Form

T = TypeVar("T")


def as_fault_line(cause: str) -> str:
    """A cause as a form shows it: marked, and written as a sentence."""
    return f"× {cause[:1].upper()}{cause[1:].rstrip('.')}."


class AskDialog(Dialog[T]):
    """Closes with what `read` makes of the text, or stays open and shows why it could not."""

    def __init__(self, heading: str, text: str, read: Callable[[str], T]) -> None:
        super().__init__()
        self._heading, self._text, self._read = heading, text, read

    def compose(self) -> ComposeResult:
        with Form(classes="box"):
            yield Static(self._heading, markup=False, classes="heading")
            yield Input(self._text, compact=True, max_length=64)
            yield Static(markup=False, id="fault")
            with Horizontal(classes="buttons"):
                yield Field("accept", "OK")
                yield Field("close", "Cancel")

    def on_input_submitted(self) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        try:
            self.close(self._read(self.query_one(Input).value))
        except ValueError as error:
            self.query_one("#fault", Static).update(as_fault_line(explain(error)))

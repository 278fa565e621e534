"""The menu at the table, and a question with a few answers."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.widgets.fields import Menu


class MenuDialog(Dialog[str]):
    """Closes with the key of the label that was chosen."""

    def __init__(self, heading: str, labels: Mapping[str, str]) -> None:
        super().__init__()
        self._heading, self._labels = heading, labels

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(self._heading, markup=False, classes="heading")
            yield Menu(Option(f" {label}", id=key) for key, label in self._labels.items())

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(event.option_id)

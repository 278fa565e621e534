"""The menu at the table, and a question with a few answers."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList, Static

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.base import Dialog
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.widgets.fields import Menu

T = TypeVar("T")


def ask(app: Shell, question: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
    """Offer these labels, and do what the chosen one stands for."""

    def follow(label: str | None) -> None:
        if deed := answers.get(label or ""):
            deed()

    app.open_dialog(MenuDialog(question, {label: label for label in answers}), follow)


def ask_to_delete(app: Shell, question: str, delete: Callable[[], object]) -> None:
    ask(app, question, {tr("Keep it"): None, tr("Delete it for good"): delete})


class MenuDialog(Dialog[T]):
    """Closes with the key of the label that was chosen."""

    def __init__(self, heading: str, labels: Mapping[T, str]) -> None:
        super().__init__()
        self._heading, self._labels = heading, labels

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(self._heading, markup=False, classes="heading")
            yield Menu(f" {label}" for label in self._labels.values())

    def on_click(self, event: events.Click) -> None:
        """A click outside cancels, unless it is the second half of the one that opened this."""
        inside = self.query_one(".box").region.contains_point(event.screen_offset)
        if not inside and event.chain == 1:
            self.close()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(list(self._labels)[event.option_index])

"""The notice that covers everything while the window is too small."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.screens.base import LEAST_SIZE, Dialog


class TooSmall(Dialog[None]):
    """The app closes it when the window has grown. Only a large board can be left from it."""

    def __init__(self, least: tuple[int, int], hosted: bool) -> None:
        super().__init__()
        self._least = least
        self._meanwhile = tr("The others play on.") if hosted else tr("The game is waiting.")

    def compose(self) -> ComposeResult:
        yield Static()
        if self._least != LEAST_SIZE:
            from snakes_uno_tui.ui.widgets.fields import KeyedButton

            yield KeyedButton(tr("Leave this game (esc)"), self.action_close)

    def on_resize(self, event: events.Resize) -> None:
        (width, height), (least_width, least_height) = event.size, self._least
        told = partial(tr, least=f"{least_width}×{least_height}", now=f"{width}×{height}")
        wish = told("Please enlarge the window to {least} for this board.")
        if self._least == LEAST_SIZE:
            wish = told("Please enlarge the window to {least}.")
        lines = wish, f"{told('It is {now} now.')} {self._meanwhile}", tr("Ctrl+C quits.")
        self.query_one(Static).update("\n".join(lines))

    def action_close(self) -> None:
        if self._least != LEAST_SIZE:
            self.app.go.title()

"""The notice that covers everything while the window is too small."""

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from snakes_uno_tui.ui.screens.base import LEAST_SIZE, Dialog


class TooSmall(Dialog[None]):
    """The app closes it when the window has grown. Only a large board can be left from it."""

    def __init__(self, least: tuple[int, int]) -> None:
        super().__init__()
        self._least = least

    def compose(self) -> ComposeResult:
        yield Static()
        if self._least != LEAST_SIZE:
            from snakes_uno_tui.ui.widgets.fields import PushButton

            leave = PushButton("Leave this game (esc)", self.action_close)
            leave.can_focus = False  # An Enter that was meant for the table must not press it.
            yield leave

    def on_resize(self, event: events.Resize) -> None:
        (width, height), (least_width, least_height) = event.size, self._least
        reason = " for this board" * (self._least != LEAST_SIZE)
        self.query_one(Static).update(
            f"Please enlarge the window to {least_width}×{least_height}{reason}.\n"
            f"It is {width}×{height} now. The game is waiting.\nCtrl+C quits."
        )

    def action_close(self) -> None:
        if self._least != LEAST_SIZE:
            self.app.go.title()

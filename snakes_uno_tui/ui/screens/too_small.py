"""The notice that covers everything while the window is too small."""

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

LEAST_WIDTH, LEAST_HEIGHT = 80, 24


def fits(width: int, height: int) -> bool:
    return width >= LEAST_WIDTH and height >= LEAST_HEIGHT


class TooSmall(ModalScreen[None]):
    def compose(self) -> ComposeResult:
        yield Static()

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.query_one(Static).update(
            f"Please enlarge the window to {LEAST_WIDTH}×{LEAST_HEIGHT}.\n"
            f"It is {width}×{height} now. The game is waiting.\nCtrl+C quits."
        )

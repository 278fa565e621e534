"""The line into which squares are typed or pasted."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Input

from snakes_uno_tui.text.language import tr


class Entry(Input):
    """Hands over its text on Enter, and a pasted list at once."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "screen.step(-1)", show=False),
        Binding("down", "screen.step(1)", tr("Pick"), key_display="↑↓"),
    ]

    @dataclass
    class Entered(Message):
        """Text for the editor to act on."""

        text: str

    class DeleteAsked(Message):
        """Delete or Backspace was pressed with no text to take away."""

    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False, max_length=200)

    def on_key(self, event: events.Key) -> None:
        # A binding would run only after the next line of a quick typist had joined this one.
        if event.key == "enter":
            self.post_message(self.Entered(self.value))
            self.clear()
        elif event.key in ("delete", "backspace") and not self.value:
            self.post_message(self.DeleteAsked())
        else:
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        # Textual would keep only the first line. The screen takes all of it instead.
        event.prevent_default()

"""The app: its first screen, its least size, and how it ends."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from rich.segment import Segments
from textual import events
from textual.binding import Binding, BindingType

from snakes_uno_tui.ui.router import Router
from snakes_uno_tui.ui.screens.too_small import TooSmall, fits
from snakes_uno_tui.ui.shell import Shell


class GameApp(Shell):
    TITLE = "Snakes Uno Ladders"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", "Quit", priority=True, show=False, id="quit"),
    ]

    def __init__(
        self,
        opening: Callable[[Router], None],
        flags: Mapping[str, object] | None = None,
        notices: Sequence[str] = (),
    ) -> None:
        super().__init__(flags)
        self.go = self.router = Router(self)
        self._opening, self._notices = opening, notices

    def on_mount(self) -> None:
        self._opening(self.router)
        for notice in self._notices:
            self.tell(notice)
        self._mind_size(*self.size)

    def on_resize(self, event: events.Resize) -> None:
        if len(self.screen_stack) > 1:
            self._mind_size(*event.size)

    def _mind_size(self, width: int, height: int) -> None:
        waiting = isinstance(self.screen, TooSmall)
        if waiting and fits(width, height):
            self.pop_screen()
        elif not waiting and not fits(width, height):
            self.push_screen(TooSmall())

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, and so the hidden hands."""
        from rich.traceback import Traceback

        cause = getattr(error, "error", error)  # A failed worker wraps what went wrong.
        super()._handle_exception(error)
        report = Traceback.from_exception(type(cause), cause, cause.__traceback__, width=None)
        self._exit_renderables[:] = [Segments(self.console.render(report))]

"""What all screens and all dialogs have in common."""

from typing import ClassVar, TypeVar

from textual import events, getters
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen, Screen

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.shell import SUSPEND, Shell

T = TypeVar("T")

LEAST_SIZE = (80, 24)
BACK = Binding("escape,q", "leave", tr("Back"))


class WindowScreen(Screen[T]):
    """The base of every screen, the app's empty first one too."""

    async def on_event(self, event: events.Event) -> None:
        # A screen that is laid out at a new size sends itself that size. With two sizes in its
        # queue it would go from one to the other for ever, so only the present one may count.
        if isinstance(event, events.Resize):
            event.size = self.app.size
        await super().on_event(event)

    @property
    def is_on_top(self) -> bool:
        """Whether it may still act. A press can arrive after it was covered, or the app ended."""
        return self.app.is_running and self.app.screen_stack[-1:] == [self]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # A second press in one burst may arrive after the first has opened something else.
        return self.is_on_top


class Page(WindowScreen[None]):
    """A screen that fills the window."""

    app = getters.app(Shell)

    def on_screen_suspend(self) -> None:
        # Textual removes a closed screen's widgets before it stops the work that uses them.
        if self not in self.app.screen_stack:
            self.workers.cancel_node(self)

    def action_leave(self) -> None:
        self.app.go.back()

    @property
    def least_size(self) -> tuple[int, int]:
        """The columns and rows that this screen needs."""
        return LEAST_SIZE


class Dialog(WindowScreen[T | None], ModalScreen[T | None]):
    """A box over a page. It closes with its answer, or with None if it is cancelled."""

    app = getters.app(Shell)

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", tr("Close")), SUSPEND]

    def close(self, result: T | None = None) -> None:
        # Else a second Enter in one burst would also close the screen underneath.
        if self.is_on_top:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close()

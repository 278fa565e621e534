"""The app: its first screen, its least size, the keys that work everywhere, and how it ends."""

import os
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from rich.console import RenderableType
from rich.segment import Segments
from textual import events
from textual.app import SuspendNotSupported
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.errors import NoWidget

from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.clicks import LEFT_BUTTON
from snakes_uno_tui.ui.control import KEY_NAMES
from snakes_uno_tui.ui.keyboards import meanings
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.base import Page, WindowScreen
from snakes_uno_tui.ui.screens.too_small import TooSmall
from snakes_uno_tui.ui.shell import SUSPEND, Shell
from snakes_uno_tui.ui.widgets.painted import Painted


class GameApp(Shell):
    """The whole program on screen. `opening` shows the first screen, and `notices` go over it."""

    TITLE = "Snakes Uno Ladders"
    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", tr("Quit"), priority=True, show=False),
        SUSPEND,
    ]

    def __init__(
        self,
        opening: Callable[[Router], None],
        flags: Mapping[str, object] | None = None,
        notices: Sequence[str] = (),
        driver_class: type[Driver] | None = None,
    ) -> None:
        super().__init__(flags, driver_class)
        # There are none, and Textual would start a timer for one at every move of the pointer.
        self._disable_tooltips = True
        self.go = self.router = Router(self)
        self._opening, self._notices = opening, notices
        self._pressed_on: object = None

    def get_default_screen(self) -> WindowScreen[None]:
        return WindowScreen(id="_default")

    def get_key_display(self, binding: Binding) -> str:
        return KEY_NAMES.get(binding.key_display or binding.key) or super().get_key_display(binding)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self._check_size(*self.size))
        self._opening(self.router)
        for notice in self._notices:
            self.tell(notice)

    def on_unmount(self) -> None:
        if self.router.hosted_table:
            self.router.hosted_table.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent):
            await self.screens_mounted()
            if isinstance(event, events.Key) and not event.is_forwarded:
                self._read_as_command(event)
            elif isinstance(event, events.MouseDown | events.MouseUp) and not event.is_forwarded:
                self._refuse_stray_click(event)
        await super().on_event(event)

    async def on_resize(self, event: events.Resize) -> None:
        await self._check_size(*event.size)

    def action_suspend_process(self) -> None:
        """Textual's own stops this process alone, which hangs the terminal under `make run`."""
        if sys.platform != "win32":
            with suppress(SuspendNotSupported), self.suspend():
                handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(os.getpgrp(), signal.SIGTSTP)
                signal.signal(signal.SIGTSTP, handler)

    def exit(
        self, result: None = None, return_code: int = 0, message: RenderableType | None = None
    ) -> None:
        """Textual mounts nothing once it is exiting, so a half-built screen would crash."""
        exit_now = super().exit

        async def exit_when_mounted() -> None:
            await self.screens_mounted()
            exit_now(result, return_code, message)

        self.call_later(exit_when_mounted)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual ends with status 0 after a fault in its own threads."""
        self._return_code = 1
        super().panic(*renderables)

    def _read_as_command(self, event: events.Key) -> None:
        """A key that is not bound acts as the one that it stands for, but still types as itself."""
        if len(keys := meanings(event.key)) > 1:
            bound = self.screen.active_bindings
            event.key = next((key for key in keys if key in bound), event.key)

    def _refuse_stray_click(self, event: events.MouseEvent) -> None:
        """Textual makes a click of any button's press and release anywhere on one widget."""
        thing = self._thing_under(event) if event.button == LEFT_BUTTON else None
        if isinstance(event, events.MouseDown):
            self._pressed_on = thing
            return
        if thing is None or thing != self._pressed_on:
            self._mouse_down_widget = None
        self._pressed_on = None

    def _thing_under(self, event: events.MouseEvent) -> object:
        try:
            widget, _ = self.get_widget_at(*event.screen_offset)
        except NoWidget:
            return None
        if isinstance(widget, Painted):
            return widget, widget.thing_under(event)
        return widget, self.screen.get_style_at(*event.screen_offset).meta.get("option")

    async def _check_size(self, width: int, height: int) -> None:
        await self.screens_mounted()
        if not (pages := [screen for screen in self.screen_stack if isinstance(screen, Page)]):
            return
        least = pages[-1].least_size
        fits = width >= least[0] and height >= least[1]
        waiting = isinstance(self.screen, TooSmall)
        if waiting and fits:
            self.pop_screen()
        elif not waiting and not fits:
            self.push_screen(TooSmall(least, hosted=self.router.hosted_table is not None))

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable, and so the hidden hands.

        It has no public hook for this, which is why pyproject.toml pins its version.
        """
        from rich.traceback import Traceback

        cause = getattr(error, "error", error)  # A failed worker wraps what went wrong.
        super()._handle_exception(error)
        report = Traceback.from_exception(type(cause), cause, cause.__traceback__, width=None)
        self._exit_renderables[:] = [Segments(self.console.render(report))]

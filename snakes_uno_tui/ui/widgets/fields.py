"""Textual's buttons and lists, set up for forms and menus that need no typing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import ClassVar, Self

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Footer, OptionList, Static
from textual.widgets.option_list import Option

from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr


def _is_in_front(widget: Widget) -> bool:
    # A second press in one burst may arrive after the first has opened something else.
    app = widget.app
    return app.is_running and widget.is_attached and app.screen_stack[-1:] == [widget.screen]


class PushButton(Button):
    """A one-row button that calls a function."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "press", tr("Press"))]

    def __init__(
        self, label: str, pressed: Callable[[], object], id: str | None = None, classes: str = ""
    ) -> None:
        super().__init__(Content(label or " "), id=id, classes=classes, compact=True)
        self._pressed = pressed

    def press(self) -> Self:
        """Textual's own flashes, and ignores presses meanwhile, which would lose quick ones."""
        if self.display and not self.disabled and _is_in_front(self):
            self._pressed()
        return self

    def show(self, text: str, style: str = "") -> None:
        self.label = Content.styled(text, style) if style else Content(text)

    def show_choice(self, text: str, chosen: bool) -> None:
        self.show(f"({'●' if chosen else ' '}) {text}")


class KeyedButton(PushButton, can_focus=False):
    """One that has a key of its own, and so leaves the focus with its screen's list."""


class Switch(Checkbox):
    """A checkbox that calls a function. Its screen sets `value`, so a change can be refused."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "toggle_button", tr("Press"))]

    def __init__(self, label: str, pressed: Callable[[], object], id: str | None = None) -> None:
        super().__init__(Content(label), id=id, compact=True)
        self._pressed = pressed

    def toggle(self) -> Self:
        if _is_in_front(self):
            self._pressed()
        return self

    def render(self) -> Content:
        """Textual's own tells on from off by colour alone."""
        return Content.assemble(f" [{'x' if self.value else ' '}] ", self.label)


class FaultLine(Static):
    """Where a form says why it refused a change."""

    def __init__(self) -> None:
        super().__init__(markup=False, id="fault")

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Show the cause of a `ValueError` in the block, or nothing if there is none."""
        self.update("")
        try:
            yield
        except ValueError as error:
            self.update(as_fault_line(explain(error)))


def as_fault_line(cause: str) -> str:
    """A cause as a form shows it: marked, and written as a sentence."""
    return f"× {cause[:1].upper()}{cause[1:].rstrip('.')}."


class Form(Vertical):
    """Arrow keys move among the fields inside, as they lie on the screen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", tr("Move"), key_display="←↑↓→"),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
    ]

    def action_move(self, across: int, down: int) -> None:
        if (focused := self.screen.focused) is None:
            return
        here = focused.region

        def progress(there: Region) -> int:
            if across:
                return there.x - here.right if across > 0 else here.x - there.right
            return there.y - here.bottom if down > 0 else here.y - there.bottom

        def distance(there: Region) -> tuple[int, int]:
            rows = abs(there.y - here.y)
            columns = max(0, there.x - here.right + 1, here.x - there.right + 1)
            aside = 20 * rows if across else 4 * columns
            return progress(there) + aside, abs(there.x - here.x)

        ahead = [field for field in self.screen.focus_chain if progress(field.region) >= 0]
        if ahead:
            self.screen.set_focus(min(ahead, key=lambda field: distance(field.region)))


class KeyFooter(Footer):
    """Textual's footer, rebuilt only when its keys change and not at each move of the focus."""

    _shown: object = None

    def bindings_changed(self, screen: Screen[object]) -> None:
        shown = [
            (key, active.binding.description, active.enabled)
            for key, active in screen.active_bindings.items()
            if active.binding.show
        ]
        if shown != self._shown:
            # Textual rebuilds nothing while the terminal is out of focus.
            self._shown = shown if self.app.app_focus else None
            super().bindings_changed(screen)


class Menu(OptionList):
    """A list of plain-text entries, chosen by Enter, Space or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", tr("Choose"), key_display="↑↓"),
        Binding("enter,space", "select", tr("Go")),
    ]

    def __init__(self, options: Iterable[Option | str] = ()) -> None:
        super().__init__(*options, markup=False, compact=True)


class PreviewMenu(Menu):
    """A first click only moves to an entry, so that it can be looked at or acted on."""

    def on_click(self, event: events.Click) -> None:
        place = event.style.meta.get("option")
        if place is not None and place != self.highlighted:
            event.prevent_default()
            self.highlighted = place

"""Textual's buttons and lists, set up for forms and menus that need no typing."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Button, OptionList
from textual.widgets.option_list import Option


class Field(Button):
    """A one-row button that runs one of its screen's actions."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "press", "Press", key_display="enter")
    ]

    def __init__(self, action: str, label: str = "", id: str | None = None, classes: str = ""):
        super().__init__(
            Content(label or " "), action=f"screen.{action}", id=id, classes=classes, compact=True
        )
        # Textual ignores presses while a button flashes, which would lose quick ones.
        self.active_effect_duration = 0

    def show(self, text: str, style: str = "") -> None:
        self.label = Content.styled(text, style) if style else Content(text)

    def show_switch(self, text: str, on: bool) -> None:
        self.show(f"[{'x' if on else ' '}] {text}")


class Form(Vertical):
    """Arrow keys move among the fields inside, as they lie on the screen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", "Move", key_display="←↑↓→"),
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
            min(ahead, key=lambda field: distance(field.region)).focus()


class Menu(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "Choose", key_display="↑↓"),
        Binding("enter,space", "select", "Go", key_display="enter"),
    ]

    def __init__(self, options: Iterable[Option] = ()) -> None:
        super().__init__(*options, markup=False, compact=True)


class PreviewMenu(Menu):
    """A first click only moves to an entry, so that it can be looked at or acted on."""

    async def _on_click(self, event: events.Click) -> None:
        place = event.style.meta.get("option")
        if place is not None and place != self.highlighted:
            event.prevent_default()
            self.highlighted = place

"""A list of any length. Textual's own measure every entry, which is slow for a thousand."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.widgets.painted import Painted

_FAR = 10**9


class Rows(Painted, can_focus=True):
    """A click moves to a row, and a click on that row runs the screen's `open` action."""

    # The columns taken by the pointer and the scroll arrows.
    MARGIN = 4
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("home", f"move(-{_FAR})"),
        Binding("end", f"move({_FAR})"),
    ]

    class Moved(Message):
        pass

    def __init__(self, describe: Callable[[Any, int], str], when_empty: str) -> None:
        super().__init__()
        self._describe, self._when_empty = describe, when_empty
        self._items: Sequence[object] = ()
        self.cursor = self._first = 0

    def show(self, items: Sequence[object]) -> None:
        self._items = items
        self.action_move(0)

    def action_move(self, by: int) -> None:
        self.cursor = max(0, min(len(self._items) - 1, self.cursor + by))
        self.post_message(self.Moved())
        self.repaint()

    def action_page(self, by: int) -> None:
        self.action_move(by * self.size.height)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def paint(self, canvas: Canvas) -> None:
        palette, width = self.palette, canvas.width - self.MARGIN
        if not self._items:
            canvas.write(1, 1, self._when_empty, palette.muted)
        self._first = max(min(self._first, self.cursor), self.cursor - canvas.height + 1)
        for y, item in enumerate(self._items[self._first : self._first + canvas.height]):
            row, away = Box(0, y, width + 2, 1), self._first + y - self.cursor
            action, ink = (f"focused.move({away})" if away else "open"), palette.ink
            if not away:
                canvas.fill(row, palette.accent_fill)
                ink = ink_on(palette.accent_fill)
            elif Binding("", action) == self.hovered:
                canvas.fill(row, palette.button)
            text = (" " if away else "▶") + self._describe(item, width)
            canvas.spans(0, y, [Span(text, ink)], row.width)
            canvas.on_click(row, Binding("", action))
        more = {-1: self._first > 0, 1: self._first + canvas.height < len(self._items)}
        for by, arrow, y in ((-1, "▲", 0), (1, "▼", canvas.height - 1)):
            if more[by]:
                canvas.put(canvas.width - 1, y, arrow, palette.accent)
                canvas.on_click(Box(canvas.width - 2, y, 2, 1), Binding("", f"focused.page({by})"))

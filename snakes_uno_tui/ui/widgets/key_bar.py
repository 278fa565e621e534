"""The bottom line, which names the keys that work now. Each can be clicked."""

from collections.abc import Sequence

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.widgets.painted import Painted

# The last two are help and the way out, which must never be dropped for want of room.
_ALWAYS_KEPT = 2


class KeyBar(Painted):
    def __init__(self, *keys: Control) -> None:
        super().__init__()
        self._keys: Sequence[Control] = keys

    def show(self, keys: Sequence[Control]) -> None:
        if keys != self._keys:
            self._keys = keys
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette, keys = self.palette, list(self._keys)
        canvas.fill(canvas.box, palette.panel)
        while len(keys) > _ALWAYS_KEPT and sum(map(_width, keys)) > canvas.width + 1:
            del keys[-_ALWAYS_KEPT - 1]
        x = 0
        for key in keys:
            box = Box(x, 0, _width(key), 1)
            if key.action == self.hovered:
                canvas.fill(box, palette.button)
            after = canvas.write(x + 1, 0, key.key, palette.accent, bold=True)
            canvas.write(after + 1, 0, key.label, palette.ink)
            canvas.on_click(box, key.action)
            x += box.width


def _width(key: Control) -> int:
    return len(key.key) + len(key.label) + 3

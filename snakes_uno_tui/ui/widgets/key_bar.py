"""The bottom line, which names the keys that work now. Each can be clicked."""

from collections.abc import Sequence

from rich.cells import cell_len

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game.news import ControlsShown
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

# The last two are help and the way out, which must never be dropped for want of room.
_ALWAYS_KEPT = 2


class KeyBar(Subscriber):
    """The table's footer. Textual's own takes too long to change, and this does with most keys."""

    SUBSCRIBES_TO = (ControlsShown,)
    _keys: Sequence[Control] = ()

    def ignores(self, news: object) -> bool:
        return not isinstance(news, ControlsShown) or news.keys == self._keys

    def receive(self, news: object) -> None:
        if isinstance(news, ControlsShown):
            self._keys = news.keys

    def paint(self, canvas: Canvas) -> None:
        palette, keys = self.palette, list(self._keys)
        widths = [cell_len(key.key + key.label) + 3 for key in keys]
        canvas.fill(canvas.box, palette.panel)
        while len(keys) > _ALWAYS_KEPT and sum(widths) > canvas.width + 1:
            del keys[-_ALWAYS_KEPT - 1], widths[-_ALWAYS_KEPT - 1]
        x = 0
        for key, width in zip(keys, widths, strict=True):
            box = Box(x, 0, width, 1)
            if key.binding == self.hovered:
                canvas.fill(box, palette.button)
            after = canvas.write(x + 1, 0, key.key, palette.accent, bold=True)
            canvas.write(after + 1, 0, key.label, palette.ink)
            canvas.on_click(box, key.binding)
            x += box.width

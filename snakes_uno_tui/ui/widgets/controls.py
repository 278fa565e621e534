"""The buttons beside the hand."""

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.clicks import Moment
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import ControlsShown
from snakes_uno_tui.ui.widgets.subscriber import Subscriber


class Controls(Subscriber):
    """The buttons on offer, under a caption or a timeline if there is one."""

    SUBSCRIBES_TO = (ControlsShown,)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._offer = ControlsShown()

    def ignores(self, news: object) -> bool:
        return news == self._offer

    def receive(self, news: object) -> None:
        if isinstance(news, ControlsShown):
            self._offer = news

    def paint(self, canvas: Canvas) -> None:
        offer = self._offer
        area = canvas.box.inset(1, int(canvas.height > 5))
        if offer.caption:
            self._paint_caption(canvas, area._replace(height=1))
            gap = 1 + (area.height > 4)
            area = Box(area.x, area.y + gap, area.width, area.height - gap)
        rows = [offer.buttons]
        padded = sum(len(button.label) + 3 for button in offer.buttons)
        if padded > area.width + 1 and area.height > 1:
            half = (len(offer.buttons) + 1) // 2
            rows = [offer.buttons[:half], offer.buttons[half:]]
        height = 3 if area.height >= 4 * len(rows) - 1 else 1
        pitch = height + (area.height >= 2 * len(rows) - 1)
        top = area.y + (area.height - pitch * (len(rows) - 1) - height + 1) // 2
        for line, buttons in enumerate(rows):
            spare = area.width + 1 - sum(len(button.label) + 1 for button in buttons)
            x = area.x
            for place, button in enumerate(buttons):
                width = len(button.label) + (spare + place) // len(buttons)
                self._paint_button(canvas, Box(x, top + line * pitch, width, height), button)
                x += width + 1

    def _paint_caption(self, canvas: Canvas, row: Box) -> None:
        palette, offer = self.palette, self._offer
        if offer.timeline is None:
            canvas.centre(row, row.y, [Span(offer.caption, palette.muted)])
            return
        now, last = offer.timeline
        left = canvas.write(row.x, row.y, offer.caption, palette.ink) + 1
        steps = max(1, row.x + row.width - left - 1)
        marker = round(steps * now / max(1, last))
        for step in range(steps + 1):
            glyph = "●" if step == marker else "━" if step < marker else "─"
            canvas.put(
                left + step, row.y, glyph, palette.frame if step > marker else palette.accent
            )
            canvas.on_click(Box(left + step, row.y, 1, 1), Moment(round(last * step / steps)))

    def _paint_button(self, canvas: Canvas, box: Box, button: Control) -> None:
        palette = self.palette
        ground = palette.accent_fill if button.primary else palette.button
        if button.binding == self.hovered:
            ground = palette.shade(ground, palette.ink, 0.25)
        ink = ink_on(ground)
        if not button.enabled:
            ground, ink = palette.panel, palette.frame
        canvas.fill(box, ground)
        canvas.centre(box, box.y + box.height // 2, [Span(button.label, ink, bold=button.primary)])
        if button.enabled:
            canvas.on_click(box, button.binding)

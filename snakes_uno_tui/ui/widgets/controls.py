"""The buttons beside the hand, and the answers to a question."""

from math import ceil

from rich.cells import cell_len

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.presenting import offer
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.clicks import Choice, Moment
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game.news import ControlsShown
from snakes_uno_tui.ui.widgets.subscriber import SidePanel

_NARROWEST_ANSWER = 9


class Controls(SidePanel):
    """A row of buttons. Above it go a question's answers, a caption or a timeline."""

    SUBSCRIBES_TO = (ControlsShown,)

    _offer = ControlsShown()

    @property
    def is_asking(self) -> bool:
        return bool(self._offer.choices)

    def ignores(self, news: object) -> bool:
        return isinstance(news, ControlsShown) and news._replace(keys=()) == self._offer

    def receive(self, news: object) -> None:
        if isinstance(news, ControlsShown):
            self._offer = news._replace(keys=())

    def rows_needed(self, width: int) -> int:
        _, rows, height = self._answer_grid(width)
        return self._has_heading + rows * (height + 1) + self._button_height(width)

    def paint(self, canvas: Canvas) -> None:
        area = canvas.box._replace(x=1, width=canvas.width - 1)
        heading, area = area.less_top(self._has_heading)
        if heading.height:
            self._paint_caption(canvas, heading)
        columns, _, height = self._answer_grid(canvas.width)
        pitch = area.width // columns
        for place, choice in enumerate(self._offer.choices):
            x, y = area.x + place % columns * pitch, area.y + place // columns * (height + 1)
            self._paint_answer(canvas, Box(x, y, pitch - 1, height), place, choice)
        _, area = area.less_bottom(self._button_height(canvas.width))
        for buttons in self._button_rows(canvas.width):
            row, area = area.less_top(4 if self.roomy else 2)
            x, spare = row.x, row.width - sum(cell_len(button.label) + 1 for button in buttons)
            for place, button in enumerate(buttons):
                width = cell_len(button.label) + (spare + place) // len(buttons)
                box = Box(x, row.y, width, 3 if self.roomy else 1)
                # One that would do nothing keeps its place, so that none moves under the pointer.
                if button.enabled:
                    self._paint_button(canvas, box, button)
                x += box.width + 1

    def _button_rows(self, width: int) -> list[tuple[Control, ...]]:
        buttons = self._offer.buttons
        if sum(cell_len(button.label) + 2 for button in buttons) < width:
            return [buttons]
        half = (len(buttons) + 1) // 2
        return [buttons[:half], buttons[half:]]

    def _button_height(self, width: int) -> int:
        rows = len(self._button_rows(width))
        return 4 * rows if self.roomy else 2 * rows - 1

    @property
    def _has_heading(self) -> bool:
        """With the hand at the side, the message is just above, and asks the question."""
        return bool(self._offer.caption) and not (self.is_asking and self.room.hand_at_side)

    def _answer_grid(self, width: int) -> tuple[int, int, int]:
        """The columns and rows of answers, and the height of each."""
        count = len(self._offer.choices)
        rows = ceil(count / (width // _NARROWEST_ANSWER))
        cramped = rows > 1 and self.room.hand_at_side and not self.roomy
        return ceil(count / rows) if count else 1, rows, 2 if cramped else 3

    def _paint_answer(self, canvas: Canvas, box: Box, place: int, choice: offer.Choice) -> None:
        palette, text = self.palette, self.player_styles.reader.text
        label = text(choice.label)
        if isinstance(choice.answer, Colour):
            ground = palette.face(choice.answer)
        elif choice.answer is None:
            ground = palette.button
        else:
            ground = self.player_styles.colours[choice.answer]
        canvas.fill(box, ground)
        number, ink = str(place + 1), ink_on(ground)
        if box.height > 2:
            canvas.write(box.x, box.y, number, ink)
        elif cell_len(label) < box.width - 1:
            label = f"{number} {label}"
        canvas.centre(box, box.y + box.height - 2, [Span(label, ink, bold=True)])
        canvas.centre(box, box.y + box.height - 1, [Span(text(choice.fact), ink)])
        hovered = self.hovered == Choice(place)
        if hovered or choice.chosen:
            canvas.bracket(box, palette.ink if hovered else palette.accent, arrows=choice.chosen)
        canvas.on_click(box, Choice(place))

    def _paint_caption(self, canvas: Canvas, row: Box) -> None:
        palette, shown = self.palette, self._offer
        if shown.timeline is None:
            ink = palette.accent if self.is_asking else palette.muted
            canvas.centre(row, row.y, [Span(shown.caption, ink, bold=self.is_asking)])
            return
        now, last = shown.timeline
        left = canvas.write(row.x, row.y, shown.caption, palette.ink) + 1
        steps = max(1, row.x + row.width - left - 1)
        marker = round(steps * now / max(1, last))
        for step in range(steps + 1):
            glyph = "●" if step == marker else "━" if step < marker else "─"
            canvas.put(
                left + step, row.y, glyph, palette.frame if step > marker else palette.accent
            )
            canvas.on_click(Box(left + step, row.y, 1, 1), Moment(round(last * step / steps)))

    def _paint_button(self, canvas: Canvas, box: Box, button: Control) -> None:
        ground = self.palette.button_ground(button.primary, button.binding == self.hovered)
        canvas.fill(box, ground)
        label = Span(button.label, ink_on(ground), bold=button.primary)
        canvas.centre(box, box.y + box.height // 2, [label])
        canvas.on_click(box, button.binding)

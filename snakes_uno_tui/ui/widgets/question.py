"""The question of a target or a colour, asked beside the board."""

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.presenting import offer
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.clicks import Choice
from snakes_uno_tui.ui.table.news import PickChanged
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


class QuestionPanel(SidePanel):
    """The options, a row each, while a target or a colour is to be chosen."""

    SUBSCRIBES_TO = (PickChanged,)

    _offer: offer.Offer | None = None

    def receive(self, news: object) -> None:
        if isinstance(news, PickChanged):
            self._offer = news.offer if news.offer and news.offer.choices else None

    def rows_needed(self, width: int) -> int:
        return len(self._offer.choices) + 2 if self._offer else 0

    def paint(self, canvas: Canvas) -> None:
        if not self._offer:
            return
        palette = self.palette
        title = Span(self._offer.question, palette.accent, bold=True)
        canvas.frame(canvas.box, palette.accent, [title])
        for place, choice in enumerate(self._offer.choices):
            row, target = Box(1, 1 + place, canvas.width - 2, 1), Choice(place)
            if choice.chosen or target == self.hovered:
                canvas.fill(row, palette.button)
            pointer = Span("▶" if choice.chosen else " ", palette.accent, bold=True)
            label = [pointer, Span(f"{place + 1} ", palette.muted), *self._label(choice)]
            fact = Span(f"{choice.fact} ", palette.ink)
            canvas.spans(row.x, row.y, label, row.width - width_of([fact]) - 1)
            canvas.spans(row.x + row.width - width_of([fact]), row.y, [fact])
            canvas.on_click(row, target)

    def _label(self, choice: offer.Choice) -> list[Span]:
        if isinstance(choice.answer, Colour):
            face = self.palette.face(choice.answer)
            return [Span(f" {choice.answer.title_case:<9}", ink_on(face), face, bold=True)]
        if choice.answer is None:
            return self.player_styles.spans(choice.label, self.palette.ink)
        tag = self.player_styles.tag(choice.answer)
        [name] = choice.label
        return [tag._replace(text=f" {name} ") if isinstance(name, str) else tag]

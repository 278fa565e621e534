"""The question of a target or a colour, asked beside the board."""

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.picking.picker import Answer, Picker, Question
from snakes_uno_tui.picking.wording import option, question_title
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.clicks import Choice
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import PickChanged
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


class QuestionPanel(SidePanel):
    """The options, a row each, while a target or a colour is to be chosen."""

    SUBSCRIBES_TO = (PickChanged,)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._picker: Picker | None = None

    def receive(self, news: object) -> None:
        if isinstance(news, PickChanged):
            self._picker = news.picker

    def rows_needed(self, width: int) -> int:
        question = self._picker and self._picker.question
        return len(question.options) + 2 if question else 0

    def paint(self, canvas: Canvas) -> None:
        picker, palette = self._picker, self.palette
        if not picker or not (question := picker.question):
            return
        title = Span(question_title(question), palette.accent, bold=True)
        canvas.frame(canvas.box, palette.accent, [title])
        for choice, answer in enumerate(question.options):
            row, target = Box(1, 1 + choice, canvas.width - 2, 1), Choice(choice)
            if choice == picker.choice or target == self.hovered:
                canvas.fill(row, palette.button)
            pointer = Span("▶" if choice == picker.choice else " ", palette.accent, bold=True)
            label, fact = self._option(picker, question, answer)
            lead = [pointer, Span(f"{choice + 1} ", palette.muted)]
            canvas.spans(row.x, row.y, [*lead, *label], row.width - width_of([fact]) - 1)
            canvas.spans(row.x + row.width - width_of([fact]), row.y, [fact])
            canvas.on_click(row, target)

    def _option(
        self, picker: Picker, question: Question, answer: Answer
    ) -> tuple[list[Span], Span]:
        ink, (label, fact) = self.palette.ink, option(picker, question, answer)
        if isinstance(answer, Colour):
            face = self.palette.face(answer)
            spans = [Span(f" {answer.title_case:<9}", ink_on(face), face, bold=True)]
        elif answer is None:
            spans = self.player_styles.spans(label, ink)
        else:
            tag = self.player_styles.tag(answer)
            spans = [tag._replace(text=" Me ") if answer == picker.view.turn else tag]
        return spans, Span(f"{fact} ", ink)

"""The question of a target or a colour, asked beside the board."""

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.picking.picker import Answer, Picker, Question
from snakes_uno_tui.text.narration import counted
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import PickChanged
from snakes_uno_tui.ui.table.prompts import question_title
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


class QuestionPanel(SidePanel):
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
            row, action = Box(1, 1 + choice, canvas.width - 2, 1), f"answer({choice})"
            if choice == picker.choice or action == self.hovered:
                canvas.fill(row, palette.button)
            pointer = Span("▶" if choice == picker.choice else " ", palette.accent, bold=True)
            label, fact = self._option(picker, question, answer)
            lead = [pointer, Span(f"{choice + 1} ", palette.muted)]
            canvas.spans(row.x, row.y, [*lead, *label], row.width - width_of([fact]) - 1)
            canvas.spans(row.x + row.width - width_of([fact]), row.y, [fact])
            canvas.on_click(row, action)

    def _option(
        self, picker: Picker, question: Question, answer: Answer
    ) -> tuple[list[Span], Span]:
        view, ink = picker.view, self.palette.ink
        if answer is None:
            return [Span("Take nothing", ink)], Span("", ink)
        if isinstance(answer, Colour):
            face = self.palette.face(answer)
            swatch = Span(f" {answer.title_case:<9}", ink_on(face), face, bold=True)
            held = sum(card.colour is answer for card in picker.kept)
            return [swatch], Span(f"you hold {held} ", ink)
        name = self.player_styles.tag(answer)
        if answer == view.turn:
            name = name._replace(text=" Me ")
        fact = f"on {view.squares[answer]}"
        if not question.card.points:
            fact = counted(view.counts[answer], "card")
        return [name], Span(f"{fact} ", ink)

"""A tip or a hint."""

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.text import Line, Span, wrap
from snakes_uno_tui.ui.game.news import NoteShown
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


class Note(SidePanel):
    """A tip, a hint or a lesson's task: in a frame, or where rows are few, after its title."""

    SUBSCRIBES_TO = (NoteShown,)

    _note = NoteShown()

    def receive(self, news: object) -> None:
        if isinstance(news, NoteShown) and news != self._note:
            self._note = news
            self.rearrange()

    def rows_needed(self, width: int) -> int:
        if not self._note.text:
            return 0
        return len(self._lines(width)) + (2 if self.roomy else 0)

    def paint(self, canvas: Canvas) -> None:
        palette, inside = self.palette, canvas.box.inset(1, 0)
        if self.roomy:
            self.draw_border(canvas, palette.accent, Span(self._title, palette.accent, bold=True))
            inside = self.inside_border(canvas.width, canvas.height)
        else:
            canvas.fill(canvas.box, palette.panel)
        for y, line in enumerate(self._lines(canvas.width), inside.y):
            canvas.spans(inside.x, y, line)

    @property
    def _title(self) -> str:
        return self.player_styles.reader.text(self._note.title)

    def _lines(self, width: int) -> list[Line]:
        (_, text, chips), fill, styles = self._note, self.palette.accent_fill, self.player_styles
        spans = styles.spans(text) if chips else styles.brief(text, chips=False)
        if self.roomy:
            return wrap(spans, self.inside_border(width, 0).width)
        return wrap(
            [Span(f" {self._title} ", ink_on(fill), fill, True), Span(" ", fill), *spans], width - 1
        )

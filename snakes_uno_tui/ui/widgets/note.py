"""A tip or a hint."""

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.text import Line, Span, wrap
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import NoteShown, PickChanged
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


def _is_asking(news: PickChanged) -> bool:
    return bool(news.picker and news.picker.question)


class Note(SidePanel):
    """A tip, a hint or a lesson's task. It makes way while a question is asked."""

    SUBSCRIBES_TO = (NoteShown, PickChanged)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._note = NoteShown()
        self._making_way = False

    def ignores(self, news: object) -> bool:
        return isinstance(news, PickChanged) and _is_asking(news) == self._making_way

    def receive(self, news: object) -> None:
        if isinstance(news, NoteShown):
            self._note = news
        elif isinstance(news, PickChanged):
            self._making_way = _is_asking(news)

    def rows_needed(self, width: int) -> int:
        shown = self._note.text and not self._making_way
        return len(self._lines(width)) + 1 + self.roomy if shown else 0

    def paint(self, canvas: Canvas) -> None:
        accent, inside = self.palette.accent, self.inside_border(canvas.width, canvas.height)
        self.draw_border(canvas, accent, Span(self._note.title, accent, bold=True))
        for y, line in enumerate(self._lines(canvas.width), inside.y):
            canvas.spans(inside.x, y, line, inside.width)

    def _lines(self, width: int) -> list[Line]:
        text = self._note.text
        spans = self.player_styles.spans((text,) if isinstance(text, str) else text)
        return wrap(spans, self.inside_border(width, 0).width)

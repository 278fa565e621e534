"""A tip or a hint."""

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.text import Span, wrap
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import NoteShown, PickChanged
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


def _is_asking(news: PickChanged) -> bool:
    return bool(news.picker and news.picker.question)


class Note(SidePanel):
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
        return len(self._lines(width)) + 2 if self._note.text and not self._making_way else 0

    def paint(self, canvas: Canvas) -> None:
        accent = self.palette.accent
        canvas.frame(canvas.box, accent, [Span(self._note.title, accent, bold=True)])
        for y, line in enumerate(self._lines(canvas.width), 1):
            canvas.spans(2, y, line, canvas.width - 3)

    def _lines(self, width: int) -> list[list[Span]]:
        return wrap([Span(self._note.text, self.palette.ink)], width - 4)

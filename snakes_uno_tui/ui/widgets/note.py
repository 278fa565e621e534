"""A tip or a hint."""

from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.text import Line, Span, wrap
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import NoteShown, PickChanged
from snakes_uno_tui.ui.widgets.subscriber import SidePanel

_LEAST_LOG_ROWS = 2


def _options_asked(news: PickChanged) -> int:
    return len(news.offer.choices) if news.offer else 0


class Note(SidePanel):
    """A tip, a hint or a lesson's task. It makes way for a question unless both fit."""

    SUBSCRIBES_TO = (NoteShown, PickChanged)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._note = NoteShown()
        self._options = 0

    def ignores(self, news: object) -> bool:
        return isinstance(news, PickChanged) and _options_asked(news) == self._options

    def receive(self, news: object) -> None:
        if isinstance(news, NoteShown):
            self._note = news
        elif isinstance(news, PickChanged):
            self._options = _options_asked(news)

    def rows_needed(self, width: int) -> int:
        rows = len(self._lines(width)) + 1 + self.roomy if self._note.text else 0
        return 0 if self._options and rows > self._rows_left(width) else rows

    def paint(self, canvas: Canvas) -> None:
        accent, inside = self.palette.accent, self.inside_border(canvas.width, canvas.height)
        self.draw_border(canvas, accent, Span(self._note.title, accent, bold=True))
        for y, line in enumerate(self._lines(canvas.width), inside.y):
            canvas.spans(inside.x, y, line, inside.width)

    def _rows_left(self, width: int) -> int:
        others = (panel for panel in self.siblings if isinstance(panel, SidePanel))
        taken = sum(panel.rows_needed(width) for panel in others)
        return self.room.side_height - taken - _LEAST_LOG_ROWS

    def _lines(self, width: int) -> list[Line]:
        text = self._note.text
        spans = self.player_styles.spans((text,) if isinstance(text, str) else text)
        return wrap(spans, self.inside_border(width, 0).width)

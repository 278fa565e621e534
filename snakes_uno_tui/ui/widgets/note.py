"""A tip or a hint."""

from snakes_uno_tui.text.language import Name
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.portraits import PORTRAIT_ROWS, draw_speech, tiny_face
from snakes_uno_tui.ui.art.text import Line, Span, wrap
from snakes_uno_tui.ui.game.news import NoteShown, Spoke
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


class Note(SidePanel):
    """A tip, a hint or a lesson's task: in a frame, or where rows are few, after its title.

    With none of those, it is where an opponent sits and speaks.
    """

    SUBSCRIBES_TO = (NoteShown, Spoke)

    _note = NoteShown()

    def receive(self, news: object) -> None:
        if isinstance(news, NoteShown) and news != self._note:
            self._note = news
            self.rearrange()

    def rows_needed(self, width: int) -> int:
        if not self._note.text:
            return PORTRAIT_ROWS + 1 if self._shows_portrait else len(self._speech(width))
        return len(self._lines(width)) + (2 if self.roomy else 0)

    def paint(self, canvas: Canvas) -> None:
        palette, inside = self.palette, canvas.box.inset(1, 0)
        if not self._note.text:
            self._paint_speaker(canvas, inside)
            return
        if self.roomy:
            self.draw_border(canvas, palette.accent, Span(self._title, palette.accent, bold=True))
            inside = self.inside_border(canvas.width, canvas.height)
        else:
            canvas.fill(canvas.box, palette.panel)
        canvas.lines(inside.x, inside.y, self._lines(canvas.width))

    @property
    def _shows_portrait(self) -> bool:
        return self.roomy and bool(self.feed.talk.latest) and not self.feed.result

    def _speech(self, width: int) -> list[Line]:
        seat, words = self.feed.talk.latest or (0, ())
        if self.feed.result or not (words and (face := self.feed.talk.face(seat))):
            return []
        said = self.player_styles.spans((" ", Name(seat), ": ", words))
        return wrap([tiny_face(face), *said], width - 2)

    def _paint_speaker(self, canvas: Canvas, box: Box) -> None:
        if self._shows_portrait:
            draw_speech(canvas, box.bottom_rows(PORTRAIT_ROWS), self.feed.talk, self.player_styles)
        else:
            canvas.lines(box.x, 0, self._speech(canvas.width))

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

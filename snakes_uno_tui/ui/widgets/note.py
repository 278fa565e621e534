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
        for y, line in enumerate(self._lines(canvas.width), inside.y):
            canvas.spans(inside.x, y, line)

    @property
    def _shows_portrait(self) -> bool:
        return self.roomy and bool(self.feed.talk.latest) and not self.feed.result

    def _speech(self, width: int) -> list[Line]:
        talk = self.feed.talk
        if (
            not (talk.latest and talk.latest.words and (face := talk.face(talk.latest.seat)))
            or self.feed.result
        ):
            return []
        seat, words = talk.latest
        return wrap(
            [tiny_face(face), *self.player_styles.spans((" ", Name(seat), ": ", words))], width - 2
        )

    def _paint_speaker(self, canvas: Canvas, box: Box) -> None:
        talk, styles = self.feed.talk, self.player_styles
        if self._shows_portrait and talk.latest and (face := talk.face(talk.latest.seat)):
            seat, words = talk.latest
            draw_speech(
                canvas,
                box.bottom_rows(PORTRAIT_ROWS),
                self.app.look,
                face,
                styles.name(seat),
                styles.spans(words),
            )
        else:
            for y, line in enumerate(self._speech(canvas.width)):
                canvas.spans(box.x, y, line)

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

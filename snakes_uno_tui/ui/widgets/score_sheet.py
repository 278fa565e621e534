"""The score sheet, laid over the table between the games of a match."""

from snakes_uno_tui.match.messages import GameOver
from snakes_uno_tui.presenting.standings import Standing, result_of
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.text import Span, width_of, wrap
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_WIDEST = 76
_NAME_WIDTH, _FIGURE_WIDTH = 12, 6
# The frame, the headings, a gap and the verdict.
_OTHER_ROWS = 5

Lines = list[list[Span]]


class ScoreSheet(Subscriber):
    """How each player ended the game, what that counted, and where the match stands."""

    SUBSCRIBES_TO = (GameOver,)
    DEFAULT_CSS = "ScoreSheet { position: absolute; overlay: screen; display: none; }"

    def repaint(self) -> None:
        result = self.feed.result
        self.display = result is not None and result.score.goal is not None
        if result and self.display:
            room = self.app.size.width - self.room.side_width
            width = min(_WIDEST, room)
            rows = result_of(result, self.feed.info).standings
            height = sum(len(self._ending(row, width)) for row in rows) + _OTHER_ROWS
            top = self.room.banner + max(0, (self.room.side_height - height + 1) // 2)
            self.styles.width, self.styles.height = width, height
            self.styles.offset = ((room - width) // 2, top)
            super().repaint()

    def paint(self, canvas: Canvas) -> None:
        if not (over := self.feed.result):
            return
        palette, score, styles = self.palette, over.score, self.player_styles
        result = result_of(over, self.feed.info)
        title = Span(result.stage, palette.accent, bold=True)
        canvas.frame(canvas.box, palette.accent, [title], "╔╗╚╝═║")
        figures_at = canvas.width - 2 * _FIGURE_WIDTH - 2
        headings = ("Cards left", "Worth", "Total") if score.in_points else ("Ended", "", "Wins")
        canvas.write(_NAME_WIDTH + 3, 1, headings[0], palette.muted)
        canvas.write(figures_at, 1, _figures(*headings[1:]), palette.muted)
        y = 2
        for row in result.standings:
            won = row.seat == over.view.winner
            worth = row.worth if score.in_points else ""
            figures = _figures(f"+{row.gain}" if won else worth, row.total)
            canvas.spans(2, y, [styles.tag(row.seat, _NAME_WIDTH)])
            canvas.write(figures_at, y, figures, palette.accent if won else palette.ink, bold=won)
            for line in self._ending(row, canvas.width):
                canvas.spans(_NAME_WIDTH + 3, y, line)
                y += 1
        canvas.centre(canvas.box.inset(1, 0), y + 1, styles.spans(result.verdict, bold=True))

    def _ending(self, row: Standing, width: int) -> Lines:
        """The lines that show how a seat ended, as far as there is room."""
        view, palette = self.feed.view, self.palette
        if row.seat == view.winner:
            return [[Span("★ won", palette.accent, bold=True)]]
        if not row.cards:
            return [[Span(row.ending, palette.ink)]]
        width -= _NAME_WIDTH + 2 * _FIGURE_WIDTH + 5
        most_lines = max(1, (self.room.side_height - _OTHER_ROWS - 1) // (view.setup.seats - 1))
        gap = Span(" ", palette.ink)
        lines = wrap([part for card in row.cards for part in (chip(card, palette), gap)], width)
        if len(lines) > most_lines:
            del lines[most_lines:]
            while width_of(lines[-1]) >= width:
                lines[-1].pop()
            lines[-1].append(Span("…", palette.muted))
        return lines


def _figures(*figures: object) -> str:
    return "".join(f"{figure:>{_FIGURE_WIDTH}}" for figure in figures)

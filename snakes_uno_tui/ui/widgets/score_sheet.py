"""The score sheet, laid over the table between the games of a match."""

from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.match.messages import GameOver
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
            height = sum(map(len, self._endings(result, width))) + _OTHER_ROWS
            top = self.room.banner + max(0, (self.room.side_height - height + 1) // 2)
            self.styles.width, self.styles.height = width, height
            self.styles.offset = ((room - width) // 2, top)
            super().repaint()

    def paint(self, canvas: Canvas) -> None:
        if not (result := self.feed.result):
            return
        palette, score, styles = self.palette, result.score, self.player_styles
        title = Span(f"After game {score.game_number} · {score.goal}", palette.accent, bold=True)
        canvas.frame(canvas.box, palette.accent, [title], "╔╗╚╝═║")
        figures_at = canvas.width - 2 * _FIGURE_WIDTH - 2
        headings = ("Cards left", "Worth", "Total") if score.in_points else ("Ended", "", "Wins")
        canvas.write(_NAME_WIDTH + 3, 1, headings[0], palette.muted)
        canvas.write(figures_at, 1, _figures(*headings[1:]), palette.muted)
        y = 2
        for seat, ending in enumerate(self._endings(result, canvas.width)):
            won = seat == result.view.winner
            gain = score.total(seat) - self.feed.info.score.total(seat)
            left = score_of(result.view.hands[seat] or ()) if score.in_points else ""
            figures = _figures(f"+{gain}" if won else left, score.total(seat))
            canvas.spans(2, y, [styles.tag(seat, _NAME_WIDTH)])
            canvas.write(figures_at, y, figures, palette.accent if won else palette.ink, bold=won)
            for line in ending:
                canvas.spans(_NAME_WIDTH + 3, y, line)
                y += 1
        verdict = score.verdict(self.feed.info.players)
        canvas.centre(canvas.box.inset(1, 0), y + 1, styles.spans(verdict, bold=True))

    def _endings(self, result: GameOver, width: int) -> list[Lines]:
        """For each seat, the lines that show how it ended, as far as there is room."""
        view, palette = result.view, self.palette
        width -= _NAME_WIDTH + 2 * _FIGURE_WIDTH + 5
        most_lines = max(1, (self.room.side_height - _OTHER_ROWS - 1) // (view.setup.seats - 1))
        endings = []
        for seat, hand in enumerate(view.hands):
            if seat == view.winner:
                lines = [[Span("★ won", palette.accent, bold=True)]]
            elif hand and result.score.in_points:
                gap = Span(" ", palette.ink)
                lines = wrap([part for card in hand for part in (chip(card, palette), gap)], width)
            else:
                lines = [[Span(view.standing(seat), palette.ink)]]
            if len(lines) > most_lines:
                del lines[most_lines:]
                while width_of(lines[-1]) >= width:
                    lines[-1].pop()
                lines[-1].append(Span("…", palette.muted))
            endings.append(lines)
        return endings


def _figures(*figures: object) -> str:
    return "".join(f"{figure:>{_FIGURE_WIDTH}}" for figure in figures)

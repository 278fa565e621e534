"""For a room to follow from afar: the score in large figures, and a chart of the chances."""

from snakes_uno_tui.match.messages import GameOver
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.chart import draw_bands
from snakes_uno_tui.ui.art.lettering import Pixels, cells_of, lowered, pixels, stamp
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.news import Forecast
from snakes_uno_tui.ui.widgets.subscriber import SidePanel

_TOKEN_WIDTH, _WIDTH_FOR_NAMES = 3, 8
_FRAME_AND_NAMES = 3
# Until a game has this many moves, the chart grows from the left and does not stretch.
_LEAST_MOMENTS = 24


class Scoreboard(SidePanel):
    """Everyone's wins or points, side by side. It stays away if the side has no room for it."""

    SUBSCRIBES_TO = (GameOver,)

    def rows_needed(self, width: int) -> int:
        column = self._column_width(width)
        if not self.shares.shows_score or column <= max(_TOKEN_WIDTH, len(self._highest)):
            return 0
        return _FRAME_AND_NAMES + max(1, cells_of(self._figures(self._highest, column))[1])

    def paint(self, canvas: Canvas) -> None:
        palette, styles, score = self.palette, self.player_styles, self.feed.score
        title = tr("Score · {goal}", goal=score.goal) if score.goal else tr("Games won")
        canvas.frame(canvas.box, palette.frame, [Span(title, palette.muted)])
        seats, width = self.feed.info.setup.seats, self._column_width(canvas.width)
        for seat in range(seats):
            column = Box((canvas.width - width * seats) // 2 + seat * width, 1, width, 1)
            name = styles.tag(seat, width - 1) if width >= _WIDTH_FOR_NAMES else styles.token(seat)
            canvas.centre(column, 1, [name])
            total, colour = str(score.total(seat)), styles.colours[seat]
            if shape := self._figures(total, width):
                stamp(canvas, column.x + (width - cells_of(shape)[0]) // 2, 2, shape, colour)
            else:
                canvas.centre(column, 2, [Span(total, colour, bold=True)])

    @property
    def _highest(self) -> str:
        return str(max(self.feed.score.totals, default=0))

    def _column_width(self, width: int) -> int:
        return (width - 2) // self.feed.info.setup.seats

    def _figures(self, total: str, width: int) -> Pixels:
        """A total at the largest size at which the highest fits, or no rows if none does."""
        for small in () if self.app.look.ascii else (False, True):
            if cells_of(pixels(self._highest, small))[0] < width:
                return lowered(pixels(total, small))
        return []


class LiveChart(SidePanel):
    """Each player's chance to win, at every move that this screen has shown."""

    SUBSCRIBES_TO = (Forecast,)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        # By the number of events there had been.
        self._chances: dict[int, tuple[float, ...]] = {}

    def receive(self, news: object) -> None:
        now = len(self.feed.history)
        # A new game, or a step back in a replay, leaves some of them in the future.
        while self._chances and next(reversed(self._chances)) > now:
            self._chances.popitem()
        if isinstance(news, Forecast):
            self._chances[now] = news.chances

    def rows_needed(self, width: int) -> int:
        return self.shares.chart_rows if self._chances else 0

    def paint(self, canvas: Canvas) -> None:
        if not (chances := list(self._chances.values())):
            return
        canvas.frame(
            canvas.box, self.palette.frame, [Span(tr("Chance to win"), self.palette.muted)]
        )
        box = canvas.box.inset(2, 1)
        canvas.fill(box, self.palette.panel)
        width = max(4, box.width * len(chances) // max(_LEAST_MOMENTS, len(chances)))
        draw_bands(canvas, box._replace(width=width), self.app.look, self.player_styles, chances)

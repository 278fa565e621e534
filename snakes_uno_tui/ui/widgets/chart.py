"""The review's chart."""

from collections.abc import Sequence

from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.chart import column_of, draw_bands, moment_at
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.clicks import Moment
from snakes_uno_tui.ui.widgets.painted import Painted

_LEGEND_WIDTH = 19


class Chart(Painted):
    """Each seat's chance of winning through a game, as bands, with one move pointed at."""

    def __init__(self, players: Sequence[Player], turns: Sequence[int]) -> None:
        super().__init__()
        self._players, self._turns = players, turns
        self.chances: Sequence[Sequence[float]] = ()
        # The move that the chart points at.
        self.moment = 0

    def paint(self, canvas: Canvas) -> None:
        if not self.chances:
            return
        palette, moments = self.palette, len(self.chances)
        player_styles = PlayerStyles(self._players, self.app.look)
        box = Box(1, 0, canvas.width - _LEGEND_WIDTH - 2, canvas.height - 1)
        draw_bands(canvas, box, self.app.look, player_styles, self.chances)
        for x in range(box.x, box.x + box.width):
            column = Box(x, 0, 1, canvas.height)
            canvas.on_click(column, Moment(round(moment_at(box, x, moments))))
        x = column_of(box, self.moment, moments)
        for y in range(box.height):
            if not canvas.glyph_at(x, y).isalnum():  # It passes behind the bands' labels.
                canvas.put(x, y, "┃", palette.ink, palette.paper)
        label, last = ("▲ " + tr("turn {n}", n=self._turns[self.moment]), str(self._turns[-1]))
        canvas.write(box.x, box.height, "1", palette.muted)
        if x + len(label) < (last_x := box.x + box.width - len(last)):
            canvas.write(last_x, box.height, last, palette.muted)
        canvas.write(x, box.height, label, palette.accent)
        left = box.x + box.width + 1
        for seat, chance in enumerate(self.chances[self.moment]):
            name = [player_styles.tag(seat)]
            canvas.spans(left, seat, name, _LEGEND_WIDTH - 6)
            canvas.write(canvas.width - 5, seat, f"{chance:4.0%}", palette.ink)

"""The winner and the standings, beside the final table."""

from snakes_uno_tui.match.messages import GameOver
from snakes_uno_tui.presenting.standings import result_of
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.widgets.subscriber import SidePanel


class Result(SidePanel):
    """Appears when the game ends, with the players from first to last."""

    SUBSCRIBES_TO = (GameOver,)

    def rows_needed(self, width: int) -> int:
        return len(self.feed.info.players) + 2 if self.feed.result else 0

    def paint(self, canvas: Canvas) -> None:
        if not self.feed.result:
            return
        palette, player_styles = self.palette, self.player_styles
        result = result_of(self.feed.result, self.feed.info)
        headline = player_styles.spans(result.headline, palette.accent, True)
        canvas.frame(canvas.box, palette.accent, headline, "╔╗╚╝═║")
        for y, (seat, place, fact, *_) in enumerate(result.standings, 1):
            right = canvas.width - len(fact) - 2
            level = Span(f" {self.feed.info.players[seat].level}".rstrip(), palette.muted)
            lead = [Span(f"{place:2} ", palette.muted)]
            canvas.spans(1, y, [*lead, player_styles.name(seat), level], right - 2)
            canvas.write(right, y, fact, palette.ink)

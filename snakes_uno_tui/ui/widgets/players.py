"""Everyone at the table, as a list beside the board."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.text.narration import counted
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.text import Line, Span, width_of
from snakes_uno_tui.ui.clicks import Seat
from snakes_uno_tui.ui.table.news import Forecast
from snakes_uno_tui.ui.widgets.seats import SEAT_NEWS, Seats
from snakes_uno_tui.ui.widgets.subscriber import SidePanel

# A bot's level is shown for all or for none: wherever the longest default would fit.
_NAME_AND_LEVEL = len("▶ Python  medium")
_NAME_AND_SQUARE = len("▶ Ben away  on 100 ▮10")


class Players(SidePanel):
    """A row for each player: name, square, number of cards, and any chance or score."""

    SUBSCRIBES_TO = (*SEAT_NEWS, ev.TokenMoved, ev.TokenCarried, Forecast)

    _chances: tuple[float, ...] = ()

    def receive(self, news: object) -> None:
        if isinstance(news, Forecast):
            self._chances = news.chances

    def rows_needed(self, width: int) -> int:
        return len(self.feed.info.players) * (1 + self.shares.lists_hands) + 2 * self.roomy

    def paint(self, canvas: Canvas) -> None:
        box, rows = canvas.box, 1 + self.shares.lists_hands
        seats = Seats(self.feed, self.app.look, self._chances)
        if self.roomy:
            title = "Players, and chance to win" if self._chances else "Players"
            canvas.frame(box, self.palette.frame, [Span(title, self.palette.muted)])
            box = box.inset(1, 1)
        for seat in range(len(self.feed.info.players)):
            row = Box(box.x, box.y + seat * rows, box.width - self.roomy, rows)
            if seats.is_active(seat):
                canvas.fill(row, self.palette.panel)
            self._paint_row(canvas, row, seats, seat)
            canvas.on_click(row, Seat(seat))

    def _paint_row(self, canvas: Canvas, row: Box, seats: Seats, seat: int) -> None:
        view, palette = self.feed.view, self.palette
        square, count, figures = view.squares[seat], view.counts[seat], seats.figures(seat)
        room = row.width - width_of(figures)
        wordy = room >= (_NAME_AND_LEVEL + 16 if self.roomy and figures else 27)
        says_on = wordy or (not self.roomy and room >= _NAME_AND_SQUARE)
        facts = [
            Span(f" on {square:<3}" if says_on else f"{square:4}", palette.ink, bold=True),
            Span(f" {counted(count, 'card'):>8}" if wordy else f" ▮{count:<2}", palette.muted),
            *figures,
        ]
        room = row.width - width_of(facts)
        heading = seats.heading(seat, room, room >= _NAME_AND_LEVEL)
        canvas.spans(row.x, row.y, heading, room)
        canvas.spans(row.x + room, row.y, facts)
        if row.height > 1:
            canvas.spans(row.x + 1, row.y + 1, self._listed_hand(seat, row.width - 1))

    def _listed_hand(self, seat: int, width: int) -> Line:
        hand, muted = self.feed.view.hands[seat] if self.feed.dealt else None, self.palette.muted
        spans: Line = []
        for card in hand or ():
            spans += [chip(card, self.palette, padding=""), Span(" ", muted)]
        if width_of(spans) <= width + 1:
            return spans[:-1]
        while spans and width_of(spans) >= width:
            del spans[-2:]
        return [*spans, Span("…", muted)]

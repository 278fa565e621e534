"""Everyone at the table: as a list beside the board, or in a ring round Uno's piles."""

from textual import events
from textual.app import ComposeResult

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.match.messages import GameOver
from snakes_uno_tui.text.narration import counted
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import tiny_chip
from snakes_uno_tui.ui.art.confetti import draw_confetti
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.ring import draw_track, middle_of, plates
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.clicks import Seat
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import ConfettiFell, Forecast
from snakes_uno_tui.ui.widgets.discard import Piles
from snakes_uno_tui.ui.widgets.subscriber import SidePanel, Subscriber

# A bot's level is shown for all or for none: wherever the longest default would fit.
_NAME_AND_LEVEL = len("Python medium") - 1


class _Roster(Subscriber):
    SUBSCRIBES_TO = (
        *(ev.HandsDealt, ev.TurnBegan, ev.CardsDrawn, ev.CardsLaid, ev.CardTaken, ev.GoLost),
        *(ev.TokenMoved, ev.TokenCarried, ev.OrderReversed, ev.GameWon),
        *(Forecast, GameOver, ConfettiFell),
    )

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self.chances: tuple[float, ...] = ()
        self.confetti = 0.0

    def receive(self, news: object) -> None:
        self.confetti = news.progress if isinstance(news, ConfettiFell) else 0.0
        if isinstance(news, Forecast):
            self.chances = news.chances

    def is_active(self, seat: int) -> bool:
        view = self.feed.view
        return view.turn_number > 0 and seat == (view.turn if view.winner is None else view.winner)

    def pointer(self, seat: int) -> Span:
        mark = "▶" if self.feed.view.winner is None else "★"
        return Span(mark if self.is_active(seat) else " ", self.palette.accent, bold=True)

    def figures(self, seat: int) -> list[Span]:
        """The chance of winning and the games won, for onlookers."""
        spans = []
        if self.chances:
            spans.append(Span(f"{self.chances[seat]:4.0%}".rjust(5), self.palette.accent))
        if any(self.feed.score.totals):
            digits = len(str(max(self.feed.score.totals)))
            spans.append(Span(f" ★{self.feed.score.totals[seat]:<{digits}}", self.palette.muted))
        return spans

    def small_cards(self, seat: int, width: int) -> list[Span]:
        """An open hand in miniature, or a hidden one as a row of backs."""
        view, muted = self.feed.view, self.palette.muted
        hand = view.hands[seat]
        if hand is None or not self.feed.dealt:
            return [Span("▮" * min(view.counts[seat], width), muted)]
        spans: list[Span] = []
        for card in hand:
            spans += [tiny_chip(card, self.palette), Span(" ", muted)]
        if width_of(spans) <= width + 1:
            return spans[:-1]
        while spans and width_of(spans) >= width:
            del spans[-2:]
        return [*spans, Span("…", muted)]


class Players(SidePanel, _Roster):
    @property
    def _rows_each(self) -> int:
        return 1 + self.hands_are_listed

    def rows_needed(self, width: int) -> int:
        return len(self.feed.info.players) * self._rows_each + 2 * self.roomy

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        if self.roomy:
            title = "Players, and chance to win" if self.chances else "Players"
            canvas.frame(box, self.palette.frame, [Span(title, self.palette.muted)])
            box = box.inset(1, 1)
        for seat in range(len(self.feed.info.players)):
            row = Box(box.x, box.y + seat * self._rows_each, box.width, self._rows_each)
            if self.is_active(seat):
                canvas.fill(row, self.palette.panel)
            self._paint_row(canvas, row, seat)
            canvas.on_click(row, Seat(seat))

    def _paint_row(self, canvas: Canvas, row: Box, seat: int) -> None:
        view, palette, player_styles = self.feed.view, self.palette, self.player_styles
        square, count, figures = view.squares[seat], view.counts[seat], self.figures(seat)
        terse = row.width - width_of(figures) < (36 if figures else 28)
        facts = [
            Span(f"{square:4}" if terse else f" on {square:<3}", palette.ink, bold=True),
            Span(f" ▮{count:<2}" if terse else f" {counted(count, 'card'):>8}", palette.muted),
            *figures,
        ]
        left = canvas.spans(row.x, row.y, [self.pointer(seat), player_styles.token(seat)]) + 1
        right = row.x + row.width - width_of(facts) - self.roomy
        skips = " skip" if view.skips[seat] else ""
        x = canvas.spans(left, row.y, [player_styles.name(seat, right - left - len(skips))])
        level = self.feed.info.players[seat].level
        if skips:
            canvas.write(x, row.y, skips, palette.alarm)
        elif right - left > _NAME_AND_LEVEL:
            canvas.spans(x + 1, row.y, [Span(level, palette.muted)], right - x - 1)
        canvas.spans(right, row.y, facts)
        if row.height > 1:
            canvas.spans(left, row.y + 1, self.small_cards(seat, row.x + row.width - left))


class Ring(_Roster):
    def compose(self) -> ComposeResult:
        yield Piles(self.feed)

    def on_resize(self, event: events.Resize) -> None:
        middle, piles = middle_of(*event.size), self.query_one(Piles).styles
        piles.offset, piles.width, piles.height = (middle.x, middle.y), middle.width, middle.height

    def paint(self, canvas: Canvas) -> None:
        players = self.feed.info.players
        nearest = next((seat for seat, player in enumerate(players) if not player.bot), 0)
        boxes = plates(canvas.width, canvas.height, len(players), nearest)
        draw_track(canvas, self.palette, boxes, self.feed.view.direction)
        for seat, box in enumerate(boxes):
            self._paint_plate(canvas, box, seat)
            canvas.on_click(box, Seat(seat))
        if self.confetti:
            draw_confetti(canvas, self.palette, self.confetti)

    def _paint_plate(self, canvas: Canvas, box: Box, seat: int) -> None:
        palette, player_styles, active = self.palette, self.player_styles, self.is_active(seat)
        count, figures = self.feed.view.counts[seat], self.figures(seat)
        framed = box.height > 2
        canvas.fill(box, palette.paper if framed else palette.button if active else palette.panel)
        title = [self.pointer(seat), player_styles.token(seat), Span(" ", palette.ink)]
        if framed:
            edge = (palette.accent, "┏┓┗┛━┃") if active else (palette.frame, "╭╮╰╯─│")
            title = [*title[not active :], player_styles.name(seat, box.width - 9)]
            canvas.frame(box, edge[0], title, edge[1])
            box = box.inset(2, 1)
            canvas.spans(box.x, box.y + 1, self.small_cards(seat, box.width))
        else:
            canvas.spans(box.x, box.y, [*title, player_styles.name(seat)], box.width)
            box = Box(box.x + 1, box.y + 1, box.width - 1, 1)
        room = box.width - width_of(figures)
        held = Span(counted(count, "card") if room >= 8 else f"▮{count}", palette.ink)
        if count == 1:
            alert = "1 card UNO!" if room >= 11 else "UNO!"
            held = Span(alert, ink_on(palette.alarm), palette.alarm, bold=True)
        canvas.spans(box.x, box.y, [held])
        canvas.spans(box.x + room, box.y, figures)

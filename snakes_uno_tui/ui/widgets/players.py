"""Everyone at the table, as a list beside the board."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.results import MAY_WIN
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap
from snakes_uno_tui.ui.clicks import PlayerAt
from snakes_uno_tui.ui.game.news import Captioned, Forecast, PickChanged
from snakes_uno_tui.ui.widgets.seats import SEAT_NEWS, Seats
from snakes_uno_tui.ui.widgets.subscriber import SidePanel

# A bot's level is shown for all or for none: wherever the longest default would fit.
_NAME_AND_LEVEL = len("▶ Python  medium")
_NAME_AND_SQUARE = len("▶ Ben away  on 100 ▮10")


def _threats_in(news: PickChanged) -> tuple[int, ...]:
    return news.offer.threats if news.offer else ()


class Players(SidePanel):
    """A row for each player: name, square, number of cards, and any chance or score.

    Beside a small felt, whose plates have all that, it only quotes the bots.
    """

    SUBSCRIBES_TO = (*SEAT_NEWS, ev.TokenMoved, ev.TokenCarried, Forecast, Captioned, PickChanged)

    _chances: tuple[float, ...] = ()
    _threats: tuple[int, ...] = ()

    def ignores(self, news: object) -> bool:
        return isinstance(news, PickChanged) and _threats_in(news) == self._threats

    def receive(self, news: object) -> None:
        if isinstance(news, Forecast):
            self._chances = news.chances
        elif isinstance(news, PickChanged):
            self._threats = _threats_in(news)

    def rows_needed(self, width: int) -> int:
        shares = self.shares
        rows = len(self.feed.info.players) * (1 + shares.lists_hands) + shares.caption_rows
        return rows + (2 if self.roomy else 0) if shares.lists_players else shares.caption_rows

    def paint(self, canvas: Canvas) -> None:
        box, rows = canvas.box, 1 + self.shares.lists_hands
        seats = Seats(self.feed, self.app.look, self._chances)
        if not self.shares.lists_players:
            said = (
                [self.player_styles.tag(seat), *self.player_styles.brief((" ", words), False)]
                for seat, words in [*self.feed.captions.items()][-2:]
            )
            blocks = [wrap(line, box.width - 1) for line in said]
            lines = [
                line for block in blocks[sum(map(len, blocks)) > box.height :] for line in block
            ]
            canvas.lines(1, 0, lines)
            return
        if self.roomy:
            title = tr("Players, and chance to win") if self._chances else tr("Players")
            canvas.frame(box, self.palette.frame, [Span(title, self.palette.muted)])
            box = box.inset(1, 1)
        for seat, caption in enumerate(self._captions(seats, box.width - 1)):
            row, box = box.less_top(rows)
            if self.hovered == PlayerAt(seat):
                canvas.fill(row, self.palette.button)
            elif seats.is_active(seat):
                canvas.fill(row, self.palette.panel)
            self._paint_row(canvas, row._replace(width=row.width - self.roomy), seats, seat)
            canvas.on_click(row, PlayerAt(seat))
            for line in caption:
                row, box = box.less_top(1)
                canvas.spans(row.x + 1, row.y, line, row.width - 1)

    def _captions(self, seats: Seats, width: int) -> list[list[Line]]:
        """The lines under each seat. The newest captions are the first to get room."""
        players, spare = self.feed.info.players, self.shares.caption_rows
        captions: list[list[Line]] = [[] for _ in players]
        for seat in reversed(self.feed.captions):
            lines = seats.caption(seat, width, min(spare, self.shares.caption_rows // 2 + 1))
            captions[seat], spare = lines, spare - len(lines)
        # Rows left over are shared evenly, so that the names move as little as they can.
        bots = [caption for caption, player in zip(captions, players, strict=True) if player.bot]
        for _ in range(spare):
            min(bots, key=len).append([])
        return captions

    def _paint_row(self, canvas: Canvas, row: Box, seats: Seats, seat: int) -> None:
        view, palette = self.feed.view, self.palette
        count, figures = view.counts[seat], seats.figures(seat)
        room = row.width - width_of(figures)
        wordy = room >= (_NAME_AND_LEVEL + 16 if self.roomy and figures else 27)
        says_on = wordy or (not self.roomy and room >= _NAME_AND_SQUARE)
        cards = f" {card_count(count)!s:>8}" if wordy or not view.squares else f" ▮{count:<2}"
        facts = [Span(cards, palette.muted), *figures]
        if view.squares:
            square = view.squares[seat]
            words = tr("on {square}", square=square) if square else tr("start")
            place = f" {words:<6}" if says_on else f"{square:4}"
            facts.insert(0, Span(place, palette.ink, bold=True))
        if seat in self._threats:
            facts[1] = Span(f" {MAY_WIN[not wordy]}", palette.alarm, bold=True)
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
            spans += [chip(card, self.palette), Span(" ", muted)]
        if width_of(spans) <= width + 1:
            return spans[:-1]
        while spans and width_of(spans) >= width:
            del spans[-2:]
        return [*spans, Span("…", muted)]

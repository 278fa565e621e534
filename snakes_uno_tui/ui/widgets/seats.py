"""What is said of each seat, wherever it is shown: in a list, or on a plate with its cards."""

from collections.abc import Sequence
from math import ceil

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.match.messages import GameOver, Status
from snakes_uno_tui.presenting.standings import active_seat, flags, has_called, is_on_last_card
from snakes_uno_tui.text.cards import card_count
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.results import level_words
from snakes_uno_tui.ui.art.canvas import HEAVY, THIN, Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize
from snakes_uno_tui.ui.art.lettering import cells_of, lowered, pixels, stamp
from snakes_uno_tui.ui.art.palette import Look, ink_on
from snakes_uno_tui.ui.art.player_styles import styles_for
from snakes_uno_tui.ui.art.portraits import tiny_face
from snakes_uno_tui.ui.art.spread import draw_backs, draw_spread, size_for
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap
from snakes_uno_tui.ui.clicks import PlayerAt
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.news import Flight, Spoke

# Whatever may change a hand, whose turn it is, the score, or who is there.
SEAT_NEWS = (
    *(ev.HandsDealt, ev.TurnBegan, ev.CardsDrawn, ev.CardsLaid, ev.CardTaken, ev.Passed),
    *(ev.GoLost, ev.Challenged, ev.Caught, ev.HandsSwapped, ev.HandsPassed, ev.GameWon),
    *(GameOver, Status, Spoke),
)
_SHORTEST_TAG = 7
_CAPTION_CELLS = 72
_ROWS_WITHOUT_CARDS = 3
_LEAST_ROWS_OF_BACKS, _MOST_ROWS_OF_BACKS = 5, 11


class Seats:
    """The seats as the feed shows them at this moment, with their `chances` of winning if known."""

    def __init__(
        self, feed: Feed, look: Look, chances: Sequence[float] = (), flights: Sequence[Flight] = ()
    ) -> None:
        # A card on its way to the pile has left the hand, though the view does not say so yet.
        self._flights = flights
        self._feed, self._view, self._chances = feed, feed.view, chances
        self._look, self._palette = look, look.palette
        self._styles = styles_for(feed.info.players, look)

    def is_active(self, seat: int) -> bool:
        return seat == active_seat(self._view)

    def heading(self, seat: int, width: int, level: bool = True) -> Line:
        """The pointer, the name, and as much as fits of who is playing this seat."""
        palette, mark = self._palette, "▶" if self._view.winner is None else "★"
        if self._feed.result and seat in self._feed.result.uncounted:
            mark = " "
        pointer = Span(mark if self.is_active(seat) else " ", palette.accent, bold=True)
        unusual = flags(self._view, self._feed.status, seat)
        if words := self._styles.reader.fitting(unusual, width - 3 - _SHORTEST_TAG):
            note = Span(f" {words}", palette.alarm)
            return [pointer, self._styles.tag(seat, max(4, width - 1 - len(note.text))), note]
        line = [pointer, self._styles.tag(seat, width - 1)]
        if (face := self._feed.talk.face(seat)) and width - width_of(line) >= len(face.tiny):
            line.append(tiny_face(face))
        if level and (bot := self._feed.info.players[seat].level):
            whole = [*line, Span(f" {level_words(bot)}", palette.muted)]
            return whole if width_of(whole) <= width else line
        return line

    def figures(self, seat: int) -> Line:
        """The chance of winning, and the games won."""
        spans, score = [], self._feed.score
        if self._chances:
            spans.append(Span(f"{self._chances[seat]:4.0%}", self._palette.accent))
        if score.is_cup:
            spans.append(Span(f" ◆{score.total(seat):<2}", self._palette.ink))
        elif score.is_kept and not score.in_points:
            digits = len(str(max(score.totals, default=0)))
            # Beside a board there may be no banner to name the goal.
            on_board = self._view.setup.game.facts.has_board
            goal = f"/{score.goal.target}" if score.goal and on_board else ""
            spans.append(Span(f" ★{score.total(seat):>{digits}}{goal}", self._palette.ink))
        return spans

    def caption(self, seat: int, width: int, rows: int) -> list[Line]:
        """What a bot said of its latest move, behind a bar of its colour. It is whole or absent."""
        words, bar = self._feed.captions.get(seat), Span("▎", self._styles.colours[seat])
        for chips in (False, True) if words else ():
            if len(lines := wrap(self._styles.brief(words or (), chips), width - 1)) <= rows:
                return [[bar, *line] for line in lines]
        return []

    def _points(self, seat: int) -> Line:
        score = self._feed.score
        points = Span(" " + tr("{n} pts", n=score.total(seat)), self._palette.ink)
        return [points] if score.in_points else []

    def paint_plates(self, canvas: Canvas, boxes: Sequence[Box], captioned: bool = False) -> None:
        """One for each seat. Their open hands all have one size of card."""
        rooms = []
        for box, player in zip(boxes, self._feed.info.players, strict=False):
            rows = min(ceil(_CAPTION_CELLS / box.width), box.height - 4)
            rooms.append(box.inset(1, 1).less_bottom(rows if captioned and player.bot else 0)[0])
        size = size_for([room for room in rooms if room.height > 1], self._feed.most_cards)
        for seat, (box, room) in enumerate(zip(boxes, rooms, strict=True)):
            self._paint_plate(canvas, box, seat, room, size)

    def _paint_plate(self, canvas: Canvas, box: Box, seat: int, room: Box, size: CardSize) -> None:
        """A frame round the seat's cards and caption, with its name above and its figures below."""
        palette, hand, count = self._palette, self._hand(seat), self._count(seat)
        canvas.fill(
            box, palette.shade(canvas.ground_at(box.x, box.y) or palette.paper, palette.paper, 0.55)
        )
        edge = (palette.accent, HEAVY) if self.is_active(seat) else (palette.frame, THIN)
        heading = self.heading(seat, box.width - 4)
        canvas.frame(box, edge[0], heading[not self.is_active(seat) :], edge[1])
        foot = Box(box.x + 1, box.y + box.height - 1, box.width - 2, 1)
        figures = [*self.figures(seat), *self._points(seat)]
        self._paint_count_and_figures(canvas, foot, seat, figures, padding=" ")
        _, under = box.inset(1, 1).less_top(room.height)
        canvas.lines(under.x, under.y, self.caption(seat, under.width, under.height))
        if box.height <= _ROWS_WITHOUT_CARDS:
            self._paint_pips(canvas, box.inset(2, 1), seat)
        elif hand is None:
            draw_backs(canvas, self._paint_large_name(canvas, room, seat), self._look, count)
        else:
            draw_spread(canvas, room, self._look, hand, size)
        canvas.on_click(box, PlayerAt(seat))

    def paint_small_plate(self, canvas: Canvas, box: Box, seat: int) -> None:
        """Two or three rows, with no frame."""
        canvas.fill(box, self._palette.button if self.is_active(seat) else self._palette.paper)
        canvas.spans(box.x, box.y, self.heading(seat, box.width, level=False), box.width)
        row = Box(box.x + 1, box.y + 1, box.width - 1, 1)
        figures, points = self.figures(seat), self._points(seat)
        if box.height > 2:
            room = row.width - width_of(points)
            self._paint_pips(canvas, row._replace(y=row.y + 1, width=room), seat)
            canvas.spans(row.x + room, row.y + 1, points)
        else:
            figures = points or figures
        self._paint_count_and_figures(canvas, row, seat, figures)
        canvas.on_click(box, PlayerAt(seat))

    def _hand(self, seat: int) -> Sequence[Card] | None:
        if not self._feed.dealt or (hand := self._view.hands[seat]) is None:
            return None
        cards = list(hand)
        for flight in self._flights:
            if flight.start == seat and flight.card in cards:
                cards.remove(flight.card)
        return cards

    def _count(self, seat: int) -> int:
        return self._view.counts[seat] if self._feed.dealt else 0

    def _paint_large_name(self, canvas: Canvas, box: Box, seat: int) -> Box:
        """Where there are rows to spare, for those across the room. Returns the rest of the box."""
        shape = pixels(self._styles.names[seat].upper())
        width, height = cells_of(shape)
        rest = min(_MOST_ROWS_OF_BACKS, box.height - height - 1)
        if self._look.ascii or not 0 < width <= box.width or rest < _LEAST_ROWS_OF_BACKS:
            return box
        top = box.y + (box.height - height - rest - 1) // 2
        left = box.x + (box.width - width) // 2
        stamp(canvas, left, top, lowered(shape), self._styles.colours[seat])
        return box._replace(y=top + height + 1, height=rest)

    def _paint_pips(self, canvas: Canvas, box: Box, seat: int) -> None:
        """A mark for each card, in its colour if the hand is open."""
        palette, hand = self._palette, self._hand(seat)
        inks = [palette.muted] * self._count(seat)
        if hand is not None:
            inks = [palette.colour_ink(c.colour) if c.colour else palette.ink for c in hand]
        for x, ink in enumerate(inks[: box.width], box.x):
            canvas.put(x, box.y, "▮", ink)

    def _paint_count_and_figures(
        self, canvas: Canvas, row: Box, seat: int, figures: Line, padding: str = ""
    ) -> None:
        palette, count = self._palette, self._count(seat)
        if figures and padding:
            figures = [*figures, Span(padding, palette.ink)]
        room = row.width - width_of(figures)
        ways, ground = [str(card_count(count)), f"▮{count}"], None
        if count and is_on_last_card(self._view, seat):
            if self._view.exposed == seat:
                ways, ground = [tr("1 card, no call!"), tr("No call!"), "▮1 ?"], palette.accent_fill
            elif has_called(self._view, self._feed.history, seat):
                ways, ground = [tr("1 card UNO!"), tr("UNO!")], palette.alarm
        words = next((way for way in ways if len(padding + way + padding) <= room), None)
        text = padding + words + padding if words else ways[-1]
        canvas.spans(row.x + room, row.y, figures)
        ink = ink_on(ground) if ground else palette.ink
        canvas.write(row.x, row.y, text, ink, ground, bold=bool(ground))

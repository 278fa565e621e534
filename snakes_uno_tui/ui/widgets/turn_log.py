"""The story of the game so far."""

from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from textual import events

from snakes_uno_tui.engine.events import EVENT_TYPES, StarterChosen, TurnBegan
from snakes_uno_tui.text.narration import LogEntry, Narrator
from snakes_uno_tui.text.recap import recap
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.recap_lines import RecapWriter
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap
from snakes_uno_tui.ui.clicks import LogLines
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import LogScrolled, PickChanged, Reset
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_WHEEL_ENTRIES = 2


class _Turn(NamedTuple):
    """Whose it is, and where it begins among the feed's events and the narrator's entries."""

    seat: int
    event: int
    entry: int


class TurnLog(Subscriber):
    """Shows every turn since the reader's last: in full if they fit, or else a line for each.

    Scrolling back always shows the full text. Only what is in sight is ever laid out.
    """

    SUBSCRIBES_TO = (*EVENT_TYPES, LogScrolled, PickChanged)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        # How many entries are shown when scrolled back; None to follow the newest.
        self._until: int | None = None
        self._shortened = False
        self._narrate_afresh()

    def ignores(self, news: object) -> bool:
        return isinstance(news, PickChanged) and news.offer is not None

    def receive(self, news: object) -> None:
        if isinstance(news, Reset):
            before = self._narrator.entries
            self._narrate_afresh()
            if self._narrator.entries != before:
                self._until = None
        elif isinstance(news, PickChanged):
            # Whoever has just played wants to see what came of it.
            self._until = None
        elif isinstance(news, LogScrolled):
            self._scroll(news.by)
        else:
            self._narrate(len(self.feed.history) - 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.feed.publish(LogScrolled(-_WHEEL_ENTRIES))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.feed.publish(LogScrolled(_WHEEL_ENTRIES))

    def paint(self, canvas: Canvas) -> None:
        inside, entries = self._inside, self._narrator.entries
        if inside.height < 1:
            return
        self.draw_border(canvas, self.palette.frame, Span("Turn log", self.palette.muted))
        lines, more = self._full_lines(self._until or len(entries))
        self._shortened = more and not self._until and not self._recent_turns_fit()
        for y, line in enumerate(self._short_lines() if self._shortened else lines, inside.y):
            canvas.spans(inside.x, y, line, inside.width)
        right = canvas.width - 1
        if more:
            right = self._paint_button(canvas, right, " ▲ ", -inside.height // 2)
        if self._until:
            later = len(entries) - self._until
            self._paint_button(canvas, right, f" ▼ {later} more " if later else " ▼ ", len(entries))

    @property
    def _inside(self) -> Box:
        return self.inside_border(*self.size)

    @property
    def _reader(self) -> int | None:
        """The seat of whoever is looking; or at a curtain, of whoever is about to."""
        return None if self.room.onlooker else self.feed.shown_seat

    def _narrate_afresh(self) -> None:
        self._narrator = Narrator(self.feed.info.players, reminder=self.feed.info.reminder)
        self._turns: list[_Turn] = []
        for place in range(len(self.feed.history)):
            self._narrate(place)

    def _narrate(self, place: int) -> None:
        event = self.feed.history[place]
        if isinstance(event, StarterChosen | TurnBegan):
            self._turns.append(_Turn(event.seat, place, len(self._narrator.entries)))
        self._narrator.tell(event)

    def _scroll(self, by: int) -> None:
        newest = len(self._narrator.entries)
        if self._shortened and by < 0:
            self._until, self._shortened = newest, False
        else:
            until = max(min(self._screenful(), newest), (self._until or newest) + by)
            self._until = until if until < newest else None

    def _screenful(self) -> int:
        """How many of the first entries fit in sight."""
        rows = 0
        for count, entry in enumerate(self._narrator.entries):
            rows += len(self._lines(entry))
            if rows > self._inside.height:
                return max(1, count)
        return len(self._narrator.entries)

    def _first_recent_turn(self) -> int:
        """The turn after the reader's last; or for an onlooker, the one a round ago."""
        turns, reader = self._turns, self._reader
        if reader is None:
            return min(len(turns) - 1, max(1, len(turns) - len(self.feed.info.players)))
        own = (place for place in range(len(turns) - 2, 0, -1) if turns[place].seat == reader)
        return min(len(turns) - 1, next(own, 0) + 1)

    def _recent_turns_fit(self) -> bool:
        first = self._turns[self._first_recent_turn()].entry if self._turns else 0
        entries, height = self._narrator.entries[first:], self._inside.height
        return len(entries) <= height and sum(len(self._lines(e)) for e in entries) <= height

    def _full_lines(self, until: int) -> tuple[list[Line], bool]:
        """The lines that end with an entry, and whether there are more above them."""
        entries, height = self._narrator.entries, self._inside.height
        upward = list(islice(self._lines_upward(until), height + 1))
        if not (len(upward) > height > 1 and self._turns):
            return [line for _, line in reversed(upward[:height])], len(upward) > height
        # The top row gives way to its turn's heading, so that no line is without a name.
        # The rest of its entry goes with it, unless nothing else would be left.
        top, under = upward[height - 1][0], upward[: height - 1]
        under = [(entry, line) for entry, line in under if entry != top] or under
        place = max(0, bisect(self._turns, top, key=lambda turn: turn.entry) - 1)
        heading = self._lines(entries[self._turns[place].entry])
        # A heading with nothing under it would say that nothing happened.
        if entries[under[-1][0]].turn is not None:
            heading = self._recap(place, rows=1) + heading
        return [heading[0], *(line for _, line in reversed(under))], True

    def _lines_upward(self, until: int) -> Iterator[tuple[int, Line]]:
        for place in range(until - 1, -1, -1):
            for line in reversed(self._lines(self._narrator.entries[place])):
                yield place, line

    def _lines(self, entry: LogEntry) -> list[Line]:
        spans, width = self.player_styles.spans(entry.sentence), self._inside.width
        if entry.turn is None:
            return wrap(spans, width)
        frame, number = self.palette.frame, f" {entry.turn}" if entry.turn else ""
        rule = "─" * (width - width_of(spans) - len(number) - 3)
        return [[Span("─ ", frame), *spans, Span(f" {rule}{number}", frame)]]

    def _short_lines(self) -> list[Line]:
        """A line for each recent turn. Spare rows go to their details, and then to older turns."""
        height, first = self._inside.height, self._first_recent_turn()
        places = range(len(self._turns) - 1, max(-1, len(self._turns) - height - 2), -1)
        recent = [place for place in places if place >= first]
        blocks = [self._recap(place, rows=1) for place in recent]
        for number, place in enumerate(recent):
            spare = height - sum(map(len, blocks))
            blocks[number] = self._recap(place, rows=len(blocks[number]) + max(0, spare))
        lines: list[Line] = []
        for block in [*blocks, *(self._recap(place, rows=2) for place in places[len(recent) :])]:
            if lines and len(lines) + len(block) > height:
                break
            lines[:0] = block
        return lines[:height]

    def _recap(self, place: int, rows: int) -> list[Line]:
        turn = self._turns[place]
        end = self._turns[place + 1].event if place + 1 < len(self._turns) else None
        clauses = recap(self.feed.history[turn.event : end], turn.seat, self._reader)
        return RecapWriter(self.player_styles, self._inside.width).lines(turn.seat, clauses, rows)

    def _paint_button(self, canvas: Canvas, right: int, label: str, by: int) -> int:
        x = right - len(label)
        canvas.write(x, 0, label, self.palette.accent)
        canvas.on_click(Box(x, 0, len(label), 1), LogLines(by))
        return x

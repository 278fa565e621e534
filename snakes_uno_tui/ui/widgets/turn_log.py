"""The story of the game so far."""

from collections.abc import Iterator
from itertools import islice
from typing import get_args

from textual import events

from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.text.narration import Entry, Narrator
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.text import Span, width_of, wrap
from snakes_uno_tui.ui.clicks import LogLines
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import LogScrolled, PickChanged, Reset
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_EVERY_EVENT = get_args(get_args(Event)[0])
_WHEEL_ENTRIES = 2


class TurnLog(Subscriber):
    """Only the entries in sight are ever laid out, so a long game costs no more to show."""

    SUBSCRIBES_TO = (*_EVERY_EVENT, LogScrolled, PickChanged)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        # How many entries are shown when scrolled back; None to follow the newest.
        self._until: int | None = None
        self._narrator = self._narrate()

    def ignores(self, news: object) -> bool:
        return isinstance(news, PickChanged) and news.picker is not None

    def receive(self, news: object) -> None:
        if isinstance(news, Reset):
            before, self._narrator = self._narrator.entries, self._narrate()
            if self._narrator.entries != before:
                self._until = None
        elif isinstance(news, PickChanged):
            # Whoever has just played wants to see what came of it.
            self._until = None
        elif isinstance(news, LogScrolled):
            newest = len(self._narrator.entries)
            until = max(min(self._screenful(), newest), (self._until or newest) + news.by)
            self._until = until if until < newest else None
        else:
            self._narrator.tell(self.feed.history[-1])

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.feed.publish(LogScrolled(-_WHEEL_ENTRIES))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.feed.publish(LogScrolled(_WHEEL_ENTRIES))

    def paint(self, canvas: Canvas) -> None:
        if canvas.height < 3:
            return
        palette, inside, entries = self.palette, self._inside, self._narrator.entries
        canvas.frame(canvas.box, palette.frame, [Span("Turn log", palette.muted)])
        lines = list(islice(self._lines_upward(self._until or len(entries)), inside.height + 1))
        for y, line in enumerate(reversed(lines[: inside.height]), inside.y):
            canvas.spans(inside.x, y, line, inside.width)
        if len(lines) > inside.height:
            self._paint_button(canvas, 0, " ▲ ", -inside.height // 2)
        if self._until:
            more = f" ▼ {len(entries) - self._until} more "
            self._paint_button(canvas, canvas.height - 1, more, len(entries))

    @property
    def _inside(self) -> Box:
        return Box(0, 0, *self.size).inset(1 + self.roomy, 1)

    def _narrate(self) -> Narrator:
        return Narrator(self.feed.info.players, self.feed.history, self.feed.info.reminder)

    def _screenful(self) -> int:
        """How many of the first entries fit in sight."""
        rows = 0
        for count, entry in enumerate(self._narrator.entries):
            rows += len(self._lines(entry))
            if rows > self._inside.height:
                return max(1, count)
        return len(self._narrator.entries)

    def _lines_upward(self, until: int) -> Iterator[list[Span]]:
        for place in range(until - 1, -1, -1):
            yield from reversed(self._lines(self._narrator.entries[place]))

    def _lines(self, entry: Entry) -> list[list[Span]]:
        spans, width, frame = (
            self.player_styles.spans(entry.sentence),
            self._inside.width,
            self.palette.frame,
        )
        if entry.turn is None:
            return wrap(spans, width)
        number = f" {entry.turn}" if entry.turn else ""
        rule = "─" * (width - width_of(spans) - len(number) - 3)
        return [[Span("─ ", frame), *spans, Span(f" {rule}{number}", frame)]]

    def _paint_button(self, canvas: Canvas, y: int, label: str, by: int) -> None:
        x = canvas.width - len(label) - 1
        canvas.write(x, y, label, self.palette.accent)
        canvas.on_click(Box(x, y, len(label), 1), LogLines(by))

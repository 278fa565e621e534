"""The story of the game so far."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from snakes_uno_tui.engine.account import Account, accounts
from snakes_uno_tui.engine.events import EVENT_TYPES
from snakes_uno_tui.presenting.happenings import since_last_turn
from snakes_uno_tui.text.language import Name, tr
from snakes_uno_tui.text.narration import log_of
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.recap_lines import RecapWriter
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap
from snakes_uno_tui.ui.clicks import LogLines
from snakes_uno_tui.ui.game.news import LogScrolled, PickChanged
from snakes_uno_tui.ui.widgets.subscriber import Subscriber


class TurnLog(Subscriber):
    """Shows every turn since the reader's last: in full if they fit, or else in a few words each.

    It scrolls by whole turns, so no line is ever without its name.
    """

    SUBSCRIBES_TO = (*EVENT_TYPES, LogScrolled, PickChanged)

    # How many events are told when scrolled back; None to follow the newest.
    _until: int | None = None
    # Of the last paint: how many turns it showed, and whether it had to shorten them.
    _in_sight, _shortened = 1, False

    def ignores(self, news: object) -> bool:
        return isinstance(news, PickChanged) and news.offer is not None

    def receive(self, news: object) -> None:
        # Whoever has just played wants to see what came of it. A new game has fewer events.
        if isinstance(news, PickChanged) or (self._until or 0) > len(self.feed.history):
            self._until = None
        elif isinstance(news, LogScrolled):
            self._scroll(news.by)

    def on_mouse_scroll_up(self) -> None:
        self.feed.publish(LogScrolled(-1))

    def on_mouse_scroll_down(self) -> None:
        self.feed.publish(LogScrolled(1))

    def paint(self, canvas: Canvas) -> None:
        if self.room.hand_at_side:
            inside = Box(0, 0, canvas.width - 2, canvas.height)
        else:
            inside = self.inside_border(canvas.width, canvas.height)
            self.draw_border(canvas, self.palette.frame, Span(tr("Turn log"), self.palette.muted))
        lines, more = self._lines(inside)
        canvas.lines(inside.x, inside.y, lines, inside.width)
        ends = ((more, "▲", 0, -2), (self._until, "▼", canvas.height - 1, 2))
        for shown, arrow, y, by in ends:
            if shown:
                ground = self.palette.button if self.hovered == LogLines(by) else None
                canvas.write(canvas.width - 2, y, f"{arrow} ", self.palette.accent, ground)
                canvas.on_click(Box(canvas.width - 3, y, 3, 1), LogLines(by))

    @property
    def _reader(self) -> int | None:
        """The seat of whoever is looking; or at a curtain, of whoever is about to."""
        return None if self.room.onlooker else self.feed.shown_seat

    def _turns(self, until: int | None) -> Iterator[Account]:
        return (turn for turn, _ in accounts(self.feed.history[:until]))

    def _scroll(self, by: int) -> None:
        """By one turn, or for any larger number by all those in sight."""
        if self._shortened and self._until is None and by < 0:
            self._until = len(self.feed.history)
            return
        ends = [end for turn, end in accounts(self.feed.history) if turn.has_begun]
        back = sum(end > self._until for end in ends) if self._until else 0
        step = 1 if abs(by) == 1 else self._in_sight
        back = min(back + step, len(ends) - self._in_sight) if by < 0 else back - step
        self._until = ends[back] if back > 0 else None

    def _lines(self, inside: Box) -> tuple[list[Line], bool]:
        """The lines in sight, and whether there are more above them."""
        rows, count = inside.height, self._recent_count(inside.height)
        turns = list(islice(self._turns(self._until), rows + count + 1))
        begun = [turns.pop(0)] if turns and not turns[0].has_begun else []
        recent = turns[:count]
        writer = RecapWriter(self.player_styles, self.feed.info, inside.width, self._reader)
        write = partial(self._in_full, width=inside.width)
        in_full = not self.room.hand_at_side
        lines = (
            [line for turn in reversed(begun + recent) for line in write(turn)] if in_full else []
        )
        in_full = in_full and len(lines) <= rows
        if not in_full:
            # Turns that cannot be squeezed in are left whole, to be scrolled to.
            while len(lines := writer.fitted(recent[::-1], rows)) > rows and len(recent) > 1:
                recent.pop()
        self._in_sight, self._shortened = max(1, len(recent)), not in_full and count > 1
        for turn in turns[len(recent) :]:
            block = write(turn) if in_full else writer.paragraph(turn)
            if len(lines) + len(block) > rows:
                return lines[:rows], True
            lines[:0] = block
            self._in_sight += 1
        return lines[:rows], False

    def _recent_count(self, rows: int) -> int:
        """How many turns must be in sight: a round for an onlooker, as far as that is fair."""
        feed = self.feed
        if self._until:
            return 1
        if self._reader is None:
            return max(1, min(feed.info.setup.seats, rows // 2))
        return max(1, len(since_last_turn(self._turns(None), self._reader)))

    def _in_full(self, turn: Account, width: int) -> list[Line]:
        styles, frame = self.player_styles, self.palette.frame
        then = partial(self.feed.info.at_turn, turn.number)
        said = log_of(turn, self.feed.info.reminder)
        lines = [line for words in said for line in wrap(styles.spans(then(words)), width)]
        [name] = styles.spans(then(Name(turn.seat)))
        rule = "─" * (width - width_of([name]) - len(str(turn.number)) - 4)
        heading = [Span("─ ", frame), name, Span(f" {rule} {turn.number}", frame)]
        return [heading, *lines] if turn.number else lines

"""Puts the table's widgets in their places, which depend on the window and on each other."""

from collections.abc import Iterator

from textual import layout
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.widget import Widget

from snakes_uno_tui.ui.art.canvas import Box
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.layout import Layout
from snakes_uno_tui.ui.widgets.board import BoardView
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.discard import Discard
from snakes_uno_tui.ui.widgets.ending import ENDING_WIDTH, Ending
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.lines import Banner, Message
from snakes_uno_tui.ui.widgets.note import Note
from snakes_uno_tui.ui.widgets.players import Players
from snakes_uno_tui.ui.widgets.race_offers import RaceOffers
from snakes_uno_tui.ui.widgets.ring import Ring
from snakes_uno_tui.ui.widgets.standings import LiveChart, Scoreboard
from snakes_uno_tui.ui.widgets.subscriber import SidePanel
from snakes_uno_tui.ui.widgets.turn_log import TurnLog

Places = Iterator[tuple[Widget, Box]]
_LEAST_LOG_ROWS = 2


class Arrangement(layout.Layout):
    """The table's widgets, and the Textual layout for them. A later one lies over an earlier."""

    def __init__(self, feed: Feed) -> None:
        on_board = feed.info.setup.game.facts.has_board
        self.centre = BoardView(feed) if on_board else Ring(feed)
        self._banner, self._message, self._hand = Banner(feed), Message(feed), Hand(feed)
        self._note, self._log, self._controls = Note(feed), TurnLog(feed), Controls(feed)
        self.ending, self.offers = Ending(feed), RaceOffers(feed)
        self._scores: list[SidePanel] = [Scoreboard(feed), Players(feed)]
        self._discard: list[SidePanel] = [Discard(feed)] if on_board else []
        self._chart = LiveChart(feed)

    def widgets(self) -> ComposeResult:
        yield from (self._banner, self.centre, *self._scores, *self._discard, self._chart)
        yield from (self._log, self._hand, self._note, self._message, self._controls, self.ending)
        yield self.offers

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> list[layout.WidgetPlacement]:
        room = self.centre.room
        width = max(size.width, room.side.x + room.side.width)  # The window may be too small.
        boxes = dict(self._places(room, width)) | dict(self._with_ending(room, width))
        if self.offers.shown:
            boxes = {widget: box._replace(height=0) for widget, box in boxes.items()}
        boxes[self.offers] = Box(0, 0, width, size.height - 1 if self.offers.shown else 0)
        return [
            layout.WidgetPlacement(Region(*boxes[child]), NULL_OFFSET, NULL_SPACING, child, order)
            for order, child in enumerate(children)
            if child in boxes
        ]

    def _places(self, room: Layout, width: int) -> Places:
        yield self._banner, Box(0, 0, width, room.centre.y)
        yield self.centre, room.centre
        side, controls = room.side.less_bottom(self._controls.rows_needed(room.side.width))
        yield self._controls, controls
        hidden = [*self._scores] if self.ending.is_open else []  # The ending has the standings.
        if room.hand_at_side and self._controls.is_asking:
            hidden += self._discard
        for panel in (*self._scores, *self._discard, self._chart):
            box, side = side.less_top(0 if panel in hidden else panel.rows_needed(side.width))
            yield panel, box
        if room.hand_at_side:
            yield from self._with_hand_at_side(side, room.under, room.onlooker)
            return
        rows = self._note.rows_needed(side.width)
        note, log = side.less_top(rows)
        if log.height < _LEAST_LOG_ROWS:
            # A long note takes the log's place, and grows over the panels above it.
            rows = 0 if self._controls.is_asking else max(rows, side.height * bool(rows))
            note, log = side.bottom_rows(rows), side.less_bottom(rows)[0]
        yield from ((self._note, note), (self._log, log))
        yield from zip((self._message, self._hand), room.under.less_top(1), strict=True)

    def _with_ending(self, room: Layout, width: int) -> Places:
        """It covers the table; or if that is too narrow, all but the message and the buttons."""
        if not self.ending.is_open:
            yield self.ending, room.centre._replace(height=0)
        elif room.centre.width >= ENDING_WIDTH:
            yield self.ending, room.centre
        else:
            whole = room.centre._replace(width=width, height=room.centre.height + room.under.height)
            rest, controls = whole.less_bottom(self._controls.rows_needed(width))
            yield self._controls, controls
            yield from zip((self.ending, self._message), rest.less_bottom(1), strict=True)

    def _with_hand_at_side(self, side: Box, under: Box, onlooker: bool) -> Places:
        if onlooker:
            message, under = under.less_top(1)
        else:
            # A long message grows over the cards' feet, so that no card moves under the pointer.
            message = side.bottom_rows(self._message.rows_needed(side.width))
            side, _ = side.less_bottom(self._message.least_rows)
        yield self._message, message
        rows = self._note.rows_needed(side.width)
        if side.height - rows >= self._hand.rows_for_all(side.width):
            note, side = side.less_top(rows)
        else:
            # One that must grow over the board's foot keeps clear of the buttons beside it.
            wide = under.width if self._note.rows_needed(under.width) <= under.height else side.x
            note = under._replace(width=wide).bottom_rows(self._note.rows_needed(wide))
            under, _ = under.less_bottom(note.height)
        yield from ((self._note, note), (self._hand, side), (self._log, under))

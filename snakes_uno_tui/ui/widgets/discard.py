"""The top of the pile, what must be matched, and which way the board runs."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_back, card_face
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.ring import felt
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.table.keys import DRAW
from snakes_uno_tui.ui.widgets.subscriber import SidePanel, Subscriber

_SUBSCRIBES_TO = (
    *(ev.HandsDealt, ev.CardsLaid, ev.CardsDrawn, ev.PileReshuffled),
    *(ev.BoardFlipped, ev.PenaltyStacked),
)
_SMALL, _LARGE, _HUGE = CardSize(7, 3), CardSize(13, 8), CardSize(22, 13)
_HUGE_NEEDS_ROWS = 45


def _top_card(widget: Subscriber, size: CardSize) -> Canvas:
    view, look = widget.feed.view, widget.app.look
    if not widget.feed.dealt:
        return card_back(size, look)
    return card_face(view.top, size, look, named=None if view.top.colour else view.colour)


def _wanted(widget: Subscriber) -> Span:
    view = widget.feed.view
    if not widget.feed.dealt:
        return Span("…", widget.palette.muted)
    return Span(to_match(view), widget.palette.colour_ink(view.colour), bold=True)


class Discard(SidePanel):
    """The pile beside the board."""

    SUBSCRIBES_TO = _SUBSCRIBES_TO

    @property
    def _large(self) -> bool:
        """Large only if the players above, and a question or the result below, still fit."""
        seats = self.feed.info.setup.seats
        others = seats * (1 + self.hands_are_listed) + 2 + seats + 2
        return self.roomy and others + _LARGE.height + 2 <= self.room.side_height

    @property
    def _card(self) -> CardSize:
        huge = self.room.side_height >= _HUGE_NEEDS_ROWS and self.room.side_width > 2 * _HUGE.width
        return _HUGE if huge else _LARGE if self._large else _SMALL

    def rows_needed(self, width: int) -> int:
        return self._card.height + 1 + self._large

    def paint(self, canvas: Canvas) -> None:
        muted, info = self.palette.muted, self.feed.info
        deck = f"Deck {self.feed.view.draw_count}"
        if self._large:
            canvas.frame(canvas.box, self.palette.frame, [Span("Discard", muted)])
            canvas.paste(2, 1, _top_card(self, self._card))
            lines = [[Span("Match", muted)], [_wanted(self)], [], *self._direction(), []]
            lines.append([Span(deck, muted)])
            left, top = self._card.width + 4, 1 + (self._card.height - _LARGE.height) // 2
        else:
            canvas.paste(1, 1, _top_card(self, _SMALL))
            lines = [[Span("Match ", muted), _wanted(self)], *self._direction()[:1]]
            if len(lines[0][1].text) > canvas.width - _SMALL.width - 8:
                del lines[0][0]
            lines.append([Span(" ".join(info.conditions) or deck, muted)])
            left, top = _SMALL.width + 2, 1
        for y, line in enumerate(lines, top):
            canvas.spans(left, y, line, canvas.width - left - self._large)

    def _direction(self) -> list[list[Span]]:
        palette = self.palette
        if not self.feed.info.reminder:
            return []
        if not self.feed.view.flipped:
            up, down = "▲ Ladders go up", "▼ Snakes go down"
            return [[Span(up, palette.accent)], [Span(down, palette.muted)]]
        flag = Span("FLIPPED", ink_on(palette.flipped), palette.flipped, bold=True)
        if not self._large:
            return [[flag, Span(" ▲ snakes up", palette.flipped)]]
        up, down = "▲ Snakes go up", "▼ Ladders go down"
        return [[flag], [Span(up, palette.flipped)], [Span(down, palette.flipped)]]


class Piles(Subscriber):
    """Uno's two piles, in the middle of the table."""

    SUBSCRIBES_TO = _SUBSCRIBES_TO

    def paint(self, canvas: Canvas) -> None:
        palette, view = self.palette, self.feed.view
        canvas.fill(canvas.box, felt(palette))
        room = canvas.height - 2
        sizes = (_HUGE, CardSize(15, 10), _LARGE, CardSize(11, 7))
        size = next(
            (s for s in sizes if s.height <= room and s.width * 2 < canvas.width), sizes[-1]
        )
        deck = CardSize(size.width * 2 // 3 | 1, size.height * 3 // 4)
        x = (canvas.width - size.width - deck.width - 2) // 2
        y = (room - size.height) // 2
        pile = Box(x, y + (size.height - deck.height) // 2, *deck)
        canvas.paste(pile.x, pile.y, card_back(deck, self.app.look))
        count = Span(f" {view.draw_count} ", ink_on(palette.card_back), palette.card_back, True)
        canvas.centre(pile, pile.y + deck.height // 2, [count])
        canvas.on_click(pile, DRAW)
        canvas.paste(x + deck.width + 2, y, _top_card(self, size))
        canvas.centre(canvas.box, y + size.height, [Span("Match ", palette.ink), _wanted(self)])
        if view.penalty:
            owed = Span(f"or draw {view.penalty}", palette.alarm, bold=True)
            canvas.centre(canvas.box, y + size.height + 1, [owed])

"""The top of the pile, what must be matched, and which way the board runs."""

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.text.cards import pile_label
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_back, card_face
from snakes_uno_tui.ui.art.palette import Look, Palette, ink_on
from snakes_uno_tui.ui.art.text import Line, Span, width_of
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.layout import SMALL_DISCARD
from snakes_uno_tui.ui.widgets.subscriber import SidePanel

# With more players than this in a small window, the hand needs the row above the discard.
_MOST_SEATS_WITH_A_GAP = 4


def top_card(feed: Feed, size: CardSize, look: Look) -> Canvas:
    view = feed.view
    if not feed.dealt:
        return card_back(size, look)
    return card_face(view.top, size, look, named=None if view.top.colour else view.colour)


def wanted(feed: Feed, palette: Palette) -> Span:
    """What the next card must match."""
    if not feed.dealt:
        return Span("…", palette.muted)
    return Span(str(pile_label(feed.view)), palette.colour_ink(feed.view.colour), bold=True)


class Discard(SidePanel):
    """The pile beside the board."""

    SUBSCRIBES_TO = (ev.HandsDealt, ev.CardsLaid, ev.CardsDrawn, ev.PileReshuffled, ev.BoardFlipped)

    def rows_needed(self, width: int) -> int:
        size = self.shares.discard
        if size != SMALL_DISCARD:
            return size.height + 2
        few = self.feed.info.setup.seats <= _MOST_SEATS_WITH_A_GAP and not self.room.onlooker
        return size.height + (self.roomy or few)

    def paint(self, canvas: Canvas) -> None:
        feed, muted, size = self.feed, self.palette.muted, self.shares.discard
        card, match = top_card(feed, size, self.app.look), wanted(feed, self.palette)
        deck, large = tr("Deck {n}", n=feed.view.draw_count), size != SMALL_DISCARD
        if large:
            canvas.frame(canvas.box, self.palette.frame, [Span(tr("Discard"), muted)])
            canvas.paste(2, 1, card)
            gap: list[Line] = [[]] if size.height > 7 else []
            lines = [[Span(tr("Match"), muted)], [match], *gap, *self._direction(large), *gap]
            lines.append([Span(deck, muted)])
            left, top = size.width + 4, (canvas.height - len(lines)) // 2
        else:
            left, top = size.width + 2, canvas.height - size.height
            canvas.paste(1, top, card)
            lines = [[Span(tr("Match") + " ", muted), match], *self._direction(large)[:1]]
            if width_of(lines[0]) > canvas.width - left:
                del lines[0][0]
            conditions = "" if self.room.banner else " ".join(feed.info.conditions)
            lines.append([Span(conditions or deck, muted)])
        canvas.lines(left, top, lines, canvas.width - left - large)

    def _direction(self, large: bool) -> list[Line]:
        palette = self.palette
        if not self.feed.info.reminder:
            return []
        if not self.feed.view.flipped:
            up, down = "▲ " + tr("Ladders go up"), "▼ " + tr("Snakes go down")
            return [[Span(up, palette.accent)], [Span(down, palette.muted)]]
        flag = Span(tr("FLIPPED"), ink_on(palette.flipped), palette.flipped, bold=True)
        if not large:
            return [[flag, Span(" ▲ " + tr("snakes up"), palette.flipped)]]
        up, down = "▲ " + tr("Snakes go up"), "▼ " + tr("Ladders down")
        return [[flag], [Span(up, palette.flipped)], [Span(down, palette.flipped)]]

"""The cards of one seat: face up, face down, or behind the curtain."""

from functools import lru_cache
from math import ceil, prod

from textual import events

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.presenting.happenings import new_places
from snakes_uno_tui.presenting.offer import Offer
from snakes_uno_tui.text.language import Name, say, tr
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_back, card_face
from snakes_uno_tui.ui.art.headline import draw_turn_sign
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, ink_on
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.clicks import HandCard, HandPage
from snakes_uno_tui.ui.control import Control
from snakes_uno_tui.ui.game.feed import USUAL_HAND, Feed
from snakes_uno_tui.ui.game.news import ControlsShown, PersonAwaited, PickChanged
from snakes_uno_tui.ui.game.prompts import LIFT
from snakes_uno_tui.ui.widgets.lines import paint_aside
from snakes_uno_tui.ui.widgets.seats import SEAT_NEWS, Seats
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_SIZES = [
    CardSize(*size)
    for size in ((13, 9), (11, 7), (9, 7), (9, 6), (7, 5), (7, 4), (5, 4), (5, 3), (4, 3), (4, 2))
]
_SMALLEST_WHOLE_CARD, _USUAL_CARD = CardSize(4, 3), CardSize(5, 4)
_ARROW_WIDTH = 3


def _places(size: CardSize, width: int, height: int) -> tuple[int, int]:
    """How many cards fit across and down, each with a free column before it and a row above."""
    return width // (size.width + 1), height // (size.height + 1)


@lru_cache(maxsize=8)
def _size_for(count: int, width: int, height: int) -> CardSize:
    """The largest cards that all fit. If none do, the narrowest that are still whole."""
    fitting = (size for size in _SIZES if prod(_places(size, width, height)) >= count)
    return next(fitting, _SMALLEST_WHOLE_CARD if height > 3 else _SIZES[-1])


@lru_cache(maxsize=1)
def _heading(seat: int, styles: PlayerStyles) -> list[Span]:
    whose = say("{who}'s hand", you="Your hand", who=Name(seat))
    return styles.spans((" ", whose, " "), styles.palette.muted)


class Hand(Subscriber):
    """The cards to choose from. An onlooker gets every hand, or else the latest plays."""

    SUBSCRIBES_TO = (*SEAT_NEWS, PickChanged, ControlsShown, PersonAwaited)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._offer: Offer | None = None
        # The first card in sight, and whether that is to follow the cursor or the wheel.
        self._first, self._follow = 0, True
        self._in_sight = 1
        self._aside: Control | None = None
        self._rows_for_all = self._most = 0
        self._awaited: int | None = None

    def ignores(self, news: object) -> bool:
        return isinstance(news, ControlsShown) and news.aside == self._aside

    def receive(self, news: object) -> None:
        if isinstance(news, PickChanged):
            self._offer, self._follow = news.offer, True
        elif isinstance(news, ControlsShown):
            self._aside = news.aside
        elif isinstance(news, PersonAwaited):
            self._awaited = news.seat
        # Whether a note fits beside the cards depends on how many there are.
        if (rows := self.rows_for_all(self.room.side.width)) != self._rows_for_all:
            self._rows_for_all = rows
            self.rearrange()

    def rows_for_all(self, width: int) -> int:
        """The fewest rows in which every card can be seen whole."""
        across, _ = _places(_SMALLEST_WHOLE_CARD, width, 0)
        count = max(1, self.feed.view.counts[self.feed.shown_seat])
        return ceil(count / across) * (_SMALLEST_WHOLE_CARD.height + 1)

    def page(self, by: int) -> None:
        self._first, self._follow = self._first + by * self._in_sight, False
        self.repaint()

    def thing_under(self, event: events.MouseEvent) -> object:
        """A draw may put another card in the same place while the button is down."""
        target = self._target_under(event)
        hand = self.feed.view.hands[self.feed.shown_seat]
        return (target, hand) if isinstance(target, HandCard) else target

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.page(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.page(-1)

    def paint(self, canvas: Canvas) -> None:
        if self.feed.dealt:
            self._paint_cards(canvas)
        if self.room.hand_at_side:
            paint_aside(self, canvas, self._aside)

    def _paint_cards(self, canvas: Canvas) -> None:
        feed = self.feed
        if (seat := self._awaited) is not None:
            styles = self.player_styles
            draw_turn_sign(canvas, self.app.look, styles.names[seat], styles.colours[seat])
        elif feed.viewpoint.curtain:
            self._paint_curtain(canvas)
        elif not self.room.onlooker or feed.viewpoint.seat is not None:
            self._paint_hand(canvas, feed.shown_seat)
        elif self.room.all_hands:
            self._paint_all_hands(canvas)
        elif feed.view.hands[feed.shown_seat] is None or self.room.hands_on_felt:
            self._paint_latest_plays(canvas)
        else:
            self._paint_hand(canvas, feed.shown_seat)

    def _paint_all_hands(self, canvas: Canvas) -> None:
        seats, count = Seats(self.feed, self.app.look), self.feed.info.setup.seats
        width = canvas.width // count
        seats.paint_plates(canvas, [Box(n * width, 0, width, canvas.height) for n in range(count)])

    def _paint_latest_plays(self, canvas: Canvas) -> None:
        """The newest first, each after the token of whoever made it."""
        size = _size_for(4, canvas.width, min(canvas.height, _SIZES[0].height) + 1)
        y, top = canvas.height // 2, canvas.height - size.height
        x = canvas.write(1, y, tr("Played"), self.palette.muted) + 1
        for event in reversed(self.feed.history):
            if not isinstance(event, ev.CardsLaid):
                continue
            if x + 4 + len(event.move.cards) * (size.width + 1) > canvas.width:
                break
            x = canvas.spans(x, y, [self.player_styles.token(event.seat)]) + 1
            for card in event.move.cards:
                canvas.paste(x, top, card_face(card, size, self.app.look))
                x += size.width + 1
            x += 1

    def _paint_curtain(self, canvas: Canvas) -> None:
        """It has no button, which would lie where a card was, under the last player's pointer."""
        palette, (_, box) = self.palette, canvas.box.less_top(self.room.hand_at_side)
        canvas.fill(box, palette.panel, "║", palette.card_back)
        y = box.y + (box.height - 1) // 2
        canvas.centre(
            box, y, [Span("  " + tr("Hands are hidden") + "  ", palette.ink, palette.panel)]
        )
        if self._aside == LIFT:
            canvas.centre(
                box, y + 1, [Span(tr("Press s, or click above"), palette.accent, palette.panel)]
            )

    def _paint_hand(self, canvas: Canvas, seat: int) -> None:
        hand, count = self.feed.view.hands[seat], self.feed.view.counts[seat]
        area, size = canvas.box, self._steady_size(count, canvas.width, canvas.height)
        if prod(_places(size, area.width, area.height)) < count:
            area = area.inset(_ARROW_WIDTH, 0)
        across, down = _places(size, area.width, area.height)
        places = self._scroll(count, max(1, across * down))
        rows = ceil(len(places) / max(1, across))
        top = (area.height - rows * (size.height + 1) + 1) // 2
        if rows == 1 and not self.room.hand_at_side:
            area = area.inset((area.width - len(places) * (size.width + 1)) // 2, 0)
        if headed := self.room.hand_at_side or self.feed.viewpoint.open_seats != (seat,):
            canvas.fill(canvas.box._replace(height=1), self.palette.paper, "─", self.palette.frame)
        if not count:
            canvas.write(1, canvas.height // 2, tr("No cards"), self.palette.muted)
        fresh = new_places(self.feed.view, self.feed.history, seat)
        boxes = {}
        for number, place in enumerate(places):
            row, column = divmod(number, max(1, across))
            x, y = area.x + 1 + column * (size.width + 1), top + 1 + row * (size.height + 1)
            if hand is None:
                canvas.paste(x, y, card_back(size, self.app.look))
            else:
                boxes[place] = self._paint_card(
                    canvas, Box(x, y, *size), hand[place], place, place in fresh
                )
        if isinstance(self.hovered, HandCard) and self.hovered.number in boxes:
            canvas.bracket(boxes[self.hovered.number], self.palette.ink)
        if self._offer and (cursor := self._offer.cursor) is not None and cursor in boxes:
            ink = self.palette.ink if self.hovered == HandCard(cursor) else self.palette.accent
            canvas.bracket(boxes[cursor], ink, arrows=True)
        if headed:
            self._paint_heading(canvas, seat)
        self._paint_arrow(canvas, 0, -1, places.start)
        self._paint_arrow(canvas, canvas.width - _ARROW_WIDTH, 1, count - places.stop)

    def _steady_size(self, count: int, width: int, height: int) -> CardSize:
        """One that suits the largest hand so far. It is below the usual only while it must be."""
        self._most = max(count, self._most if self.feed.view.turn_number > 1 else 0, USUAL_HAND)
        least = min(_size_for(count, width, height), _USUAL_CARD)
        return max(_size_for(self._most, width, height), least)

    def _paint_heading(self, canvas: Canvas, seat: int) -> None:
        """Whose it is, on a free stretch of the rule that parts the hand from the pile."""
        title = _heading(seat, self.player_styles)
        row = "".join([cell[0] or " " for cell in canvas.rows[0]])
        free = "─" * width_of(title)
        if (x := 0 if row.startswith(f"{free}─") else row.rfind(free)) >= 0:
            canvas.spans(x, 0, title)

    def _scroll(self, count: int, in_sight: int) -> range:
        first = self._first
        if self._follow and (offer := self._offer):
            picked = (place for place, card in enumerate(offer.hand) if card.picked)
            cursor = next(picked, first) if offer.cursor is None else offer.cursor
            first = max(min(first, cursor), cursor - in_sight + 1)
        self._first, self._in_sight = max(0, min(first, count - in_sight)), in_sight
        return range(self._first, min(count, self._first + in_sight))

    def _paint_card(self, canvas: Canvas, box: Box, card: Card, place: int, fresh: bool) -> Box:
        """Returns where it lies, since a picked card is lifted."""
        offered = self._offer.hand[place] if self._offer else None
        dimmed = bool(offered and not offered.playable)
        if not (self._offer and self._offer.choices):
            canvas.on_click(box, HandCard(place))
        if fresh and not self.room.onlooker:
            canvas.centre(box, box.y - 1, [Span(tr("new"), self.palette.muted)])
        if offered and offered.picked and box.height > 2:
            box = box._replace(y=box.y - 1)
        canvas.paste(box.x, box.y, card_face(card, CardSize(*box[2:]), self.app.look, dimmed))
        if offered and offered.order:
            order = str(offered.order)
            x = box.x + box.width - len(order) - CardSize(*box[2:]).framed
            canvas.write(x, box.y, order, BLACK, WHITE, bold=True)
        return box

    def _paint_arrow(self, canvas: Canvas, x: int, by: int, beyond: int) -> None:
        if beyond > 0:
            box = Box(x, 1, _ARROW_WIDTH, canvas.height - 1)
            ground = self.palette.frame if self.hovered == HandPage(by) else self.palette.button
            canvas.fill(box, ground)
            y = canvas.height // 2
            canvas.centre(box, y - 1, [Span("»" if by > 0 else "«", ink_on(ground), bold=True)])
            canvas.centre(box, y, [Span(str(beyond), ink_on(ground))])
            canvas.on_click(box, HandPage(by))

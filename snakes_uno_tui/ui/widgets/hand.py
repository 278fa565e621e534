"""The cards of one seat: face up, face down, or behind the curtain."""

from textual import events

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.presenting.happenings import new_places
from snakes_uno_tui.presenting.offer import Offer
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_back, card_face
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, ink_on
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.clicks import HandCard, HandPage
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.news import ControlsShown, PickChanged
from snakes_uno_tui.ui.table.prompts import LIFT
from snakes_uno_tui.ui.widgets.seats import SEAT_NEWS, Seats
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

# The heights that a card of each width may have.
_CARD_HEIGHTS = {13: (9,), 11: (7,), 9: (6, 7), 7: (4, 5), 5: (2, 3, 4)}
_ARROW_WIDTH = 3


class Hand(Subscriber):
    """The cards to choose from. An onlooker gets every hand, or else the latest plays."""

    SUBSCRIBES_TO = (*SEAT_NEWS, ev.StarterChosen, PickChanged, ControlsShown)

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._offer: Offer | None = None
        # The first card in sight, and whether that is to follow the cursor or the wheel.
        self._first, self._follow = 0, True
        self._in_sight = 1
        self._liftable = False

    def ignores(self, news: object) -> bool:
        return isinstance(news, ControlsShown) and (news.aside == LIFT) == self._liftable

    def receive(self, news: object) -> None:
        if isinstance(news, PickChanged):
            self._offer, self._follow = news.offer, True
        elif isinstance(news, ControlsShown):
            self._liftable = news.aside == LIFT

    def page(self, by: int) -> None:
        self._first, self._follow = self._first + by * self._in_sight, False
        self.repaint()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.page(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.page(-1)

    def paint(self, canvas: Canvas) -> None:
        feed = self.feed
        if not feed.dealt:
            self._paint_draw_for_starter(canvas)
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

    def _card_size(self, canvas: Canvas, count: int, room: int) -> CardSize:
        """The largest cards that all fit, leaving a row to lift them by if there is one."""
        height = canvas.height - (canvas.height > 4)
        for width, heights in _CARD_HEIGHTS.items():
            if height >= heights[0] and count * (width + 1) < room:
                break
        return CardSize(width, min(height, heights[-1]))

    def _paint_draw_for_starter(self, canvas: Canvas) -> None:
        chosen = self.feed.history[0] if self.feed.history else None
        if not isinstance(chosen, ev.StarterChosen):
            return
        latest = {up.seat: up.cards[-1] for turned in chosen.rounds for up in turned}
        size = self._card_size(canvas, len(latest), canvas.width)
        for place, (seat, card) in enumerate(latest.items()):
            lost = seat != chosen.seat
            x, y = 1 + place * (size.width + 1), (canvas.height - size.height) * lost
            canvas.paste(x, y, card_face(card, size, self.app.look, dimmed=lost))
            canvas.spans(x + size.width - 3, y, [self.player_styles.token(seat)])

    def _paint_all_hands(self, canvas: Canvas) -> None:
        seats, count = Seats(self.feed, self.app.look), self.feed.info.setup.seats
        width = canvas.width // count
        for seat in range(count):
            seats.paint_plate(canvas, Box(seat * width, 0, width, canvas.height), seat)

    def _paint_latest_plays(self, canvas: Canvas) -> None:
        """The newest first, each after the token of whoever made it."""
        size = self._card_size(canvas, 1, canvas.width)
        y, top = canvas.height // 2, canvas.height - size.height
        x = canvas.write(1, y, "Played", self.palette.muted) + 1
        for event in reversed(self.feed.history):
            if not isinstance(event, ev.CardsLaid):
                continue
            if x + 3 + len(event.move.cards) * (size.width + 1) > canvas.width:
                break
            x = canvas.spans(x, y, [self.player_styles.token(event.seat)])
            for card in event.move.cards:
                canvas.paste(x, top, card_face(card, size, self.app.look))
                x += size.width + 1
            x += 1

    def _paint_curtain(self, canvas: Canvas) -> None:
        palette, box = self.palette, canvas.box.inset(1, 0)
        canvas.fill(box, palette.panel, "║", palette.card_back)
        words = Span("  Hands are hidden  ", palette.ink, palette.panel)
        y = (canvas.height - 1) // 2
        canvas.centre(box, y, [words])
        if self._liftable:
            # No button here: it would lie where a card was, under the last player's pointer.
            how = Span("  Press s, or click the button above  ", palette.accent, palette.panel)
            canvas.centre(box, y + 1, [how])

    def _paint_hand(self, canvas: Canvas, seat: int) -> None:
        hand, count = self.feed.view.hands[seat], self.feed.view.counts[seat]
        start = 0
        if self.feed.viewpoint.open_seats != (seat,):
            start = canvas.spans(0, canvas.height // 2, [self.player_styles.token(seat)])
        left, room = start, canvas.width - start
        size = self._card_size(canvas, count, room)
        pitch = size.width + 1
        if count * pitch >= room:
            left, room = left + _ARROW_WIDTH, room - 2 * _ARROW_WIDTH
        places = self._scroll(count, max(1, (room - 1) // pitch))
        if not count:
            canvas.write(left + 1, canvas.height // 2, "No cards", self.palette.muted)
        fresh = new_places(self.feed.view, self.feed.history, seat)
        for column, place in enumerate(places):
            box = Box(left + 1 + column * pitch, canvas.height - size.height, *size)
            if hand is None:
                canvas.paste(box.x, box.y, card_back(size, self.app.look))
            else:
                self._paint_card(canvas, box, hand[place], place, place in fresh)
        self._paint_arrow(canvas, start, -1, places.start)
        self._paint_arrow(canvas, canvas.width - _ARROW_WIDTH, 1, count - places.stop)

    def _scroll(self, count: int, in_sight: int) -> range:
        first = self._first
        if self._follow and self._offer and (cursor := self._offer.cursor) is not None:
            first = max(min(first, cursor), cursor - in_sight + 1)
        self._first, self._in_sight = max(0, min(first, count - in_sight)), in_sight
        return range(self._first, min(count, self._first + in_sight))

    def _paint_card(self, canvas: Canvas, box: Box, card: Card, place: int, fresh: bool) -> None:
        offer, palette = self._offer, self.palette
        offered = offer.hand[place] if offer else None
        dimmed = bool(offered and not offered.playable)
        canvas.on_click(box._replace(y=0, height=canvas.height), HandCard(place))
        if offered and offered.picked:
            box = box._replace(y=max(0, box.y - 1))
        canvas.paste(box.x, box.y, card_face(card, CardSize(*box[2:]), self.app.look, dimmed))
        badge_x = box.x + box.width - 3 - (box.width > 7)
        if offered and offered.order:
            canvas.write(badge_x, box.y, offered.order, BLACK, WHITE, bold=True)
        elif fresh and box.y:
            canvas.centre(box, box.y - 1, [Span("new", palette.ink)])
        elif fresh:
            ground = canvas.ground_at(badge_x, box.y) or palette.paper
            canvas.write(badge_x, box.y, "new", ink_on(ground), ground)
        if offer and offer.cursor == place:
            for y in range(box.y, box.y + box.height):
                middle = y == box.y + box.height // 2
                canvas.put(box.x - 1, y, "▶" if middle else "┃", palette.accent, bold=True)
                canvas.put(box.x + box.width, y, "◀" if middle else "┃", palette.accent, bold=True)

    def _paint_arrow(self, canvas: Canvas, x: int, by: int, beyond: int) -> None:
        if beyond > 0:
            box, ground = Box(x, 0, _ARROW_WIDTH, canvas.height), self.palette.button
            canvas.fill(box, ground)
            y = canvas.height // 2
            canvas.centre(box, y - 1, [Span("»" if by > 0 else "«", ink_on(ground), bold=True)])
            canvas.centre(box, y, [Span(str(beyond), ink_on(ground))])
            canvas.on_click(box, HandPage(by))

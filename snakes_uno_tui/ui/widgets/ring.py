"""Uno's table: the players in a ring round the two piles."""

from collections.abc import Iterable, Mapping

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.match.messages import Status
from snakes_uno_tui.presenting.happenings import Place
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.cards import CardSize, card_back, card_face
from snakes_uno_tui.ui.art.grid import between
from snakes_uno_tui.ui.art.headline import draw_headline, draw_victory
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.ring import draw_track, felt, seating
from snakes_uno_tui.ui.art.text import Span, width_of
from snakes_uno_tui.ui.game.keys import DRAW
from snakes_uno_tui.ui.game.news import (
    Captioned,
    CardsFlew,
    ConfettiFell,
    Flight,
    Forecast,
    Headlined,
)
from snakes_uno_tui.ui.widgets.discard import top_card, wanted
from snakes_uno_tui.ui.widgets.seats import SEAT_NEWS, Seats
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_PILE_SIZES = [CardSize(*size) for size in ((25, 15), (15, 10), (13, 8), (11, 7), (9, 6))]
_FLYING_SIZES = [CardSize(*size) for size in ((11, 7), (9, 6), (7, 4))]
_MOTION = (CardsFlew, Headlined, ConfettiFell)
# How far each earlier discard sticks out from under the next.
_PEEK, _MOST_PEEKING = 3, 4


class Ring(Subscriber):
    """The felt, with each seat's plate, the deck, the discards and whatever flies between them."""

    SUBSCRIBES_TO = (
        *SEAT_NEWS,
        *(ev.OrderReversed, ev.PileReshuffled, ev.PenaltyStacked, ev.ChallengeOffered),
        *(Forecast, Captioned, *_MOTION),
    )

    _chances: tuple[float, ...] = ()
    _motion: object = None

    def receive(self, news: object) -> None:
        # A status, such as the tick of a turn timer, can come in the middle of any motion.
        if not isinstance(news, Status):
            self._motion = news if isinstance(news, _MOTION) else None
        if isinstance(news, Forecast):
            self._chances = news.chances

    def paint(self, canvas: Canvas) -> None:
        feed, look, motion = self.feed, self.app.look, self._motion
        own, large = self.room.own_seats, self.room.onlooker or len(feed.viewpoint.open_seats) > 1
        places = seating(
            *canvas.box[2:], len(feed.info.players), min(own, default=0), large, len(own) == 1
        )
        canvas.fill(canvas.box, felt(self.palette))
        draw_track(canvas, self.palette, places, feed.view.direction)
        flights = motion.flights if isinstance(motion, CardsFlew) else ()
        seats = Seats(feed, look, self._chances, flights)
        if places.framed:
            seats.paint_plates(canvas, places.plates, captioned=self.room.onlooker)
        else:
            for seat, box in enumerate(places.plates):
                seats.paint_small_plate(canvas, box, seat)
        deck, pile = self._paint_piles(canvas, places.middle)
        if flights:
            boxes: dict[Place, Box] = {"deck": deck, "discard": pile}
            boxes.update(enumerate(places.plates))
            self._paint_flights(canvas, flights, boxes)
        elif isinstance(motion, Headlined):
            draw_headline(canvas, look, feed.info, motion.event, motion.opened)
        elif isinstance(motion, ConfettiFell):
            draw_victory(canvas, look, feed.info, feed.view.winner, motion.progress)

    def _paint_piles(self, canvas: Canvas, room: Box) -> tuple[Box, Box]:
        """Returns where the deck and the top discard lie."""
        palette, view, look = self.palette, self.feed.view, self.app.look
        fitting = (
            s for s in _PILE_SIZES if s.height + 3 <= room.height and s.width * 2 < room.width
        )
        size = next(fitting, _PILE_SIZES[-1])
        back = CardSize(size.width * 2 // 3 | 1, size.height * 3 // 4)
        spare = room.width - size.width - back.width - 4
        peeking = max(0, min(_MOST_PEEKING, spare // _PEEK - 1))
        # The top card keeps its place, however many lie under it.
        under, fan = view.discard[-2 : -2 - peeking : -1], peeking * _PEEK
        left = room.x + (room.width - size.width - back.width - 2 - fan) // 2
        y = room.y + (room.height - size.height - 1) // 2
        deck = Box(left, y + (size.height - back.height) // 2, *back)
        pile = Box(left + back.width + 2 + fan, y, *size)
        canvas.paste(deck.x, deck.y, card_back(back, look))
        count = Span(f" {view.draw_count} ", ink_on(palette.card_back), palette.card_back, True)
        canvas.centre(deck, deck.y + deck.height // 2, [count])
        canvas.on_click(deck, DRAW)
        for depth, card in reversed(list(enumerate(under, 1))):
            smaller = CardSize(size.width, size.height - 2)
            canvas.paste(pile.x - depth * _PEEK, y + 1, card_face(card, smaller, look, dimmed=True))
        canvas.paste(pile.x, pile.y, top_card(self.feed, size, look))
        lines = [[Span(tr("Match") + " ", palette.ink), wanted(self.feed, palette)]]
        if width_of(lines[0]) > room.width:
            del lines[0][0]
        if view.challengeable and Rule.STACKING not in view.setup.rules:
            lines = [[Span(tr("Challenge"), palette.ink)]]
        if view.penalty:
            lines.append(
                [Span(tr("or draw {penalty}", penalty=view.penalty), palette.alarm, bold=True)]
            )
        for line_y, line in enumerate(lines, y + size.height):
            canvas.centre(room, line_y, line)
        return deck, pile

    def _paint_flights(
        self, canvas: Canvas, flights: Iterable[Flight], boxes: Mapping[Place, Box]
    ) -> None:
        look, pile = self.app.look, boxes["discard"]
        size = next((s for s in _FLYING_SIZES if s.height < pile.height), _FLYING_SIZES[-1])
        for card, start, end, progress in flights:
            slowing = 1 - (1 - progress) ** 2
            x, y = between(boxes[start].middle, boxes[end].middle, slowing)
            picture = card_face(card, size, look) if card else card_back(size, look)
            canvas.paste(round(x - size.width / 2), round(y - size.height / 2), picture)

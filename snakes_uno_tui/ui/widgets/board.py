"""The board, its tokens, and whatever is being pointed at."""

from collections.abc import Mapping
from typing import NamedTuple

from textual import events

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.board import START, Link
from snakes_uno_tui.presenting.offer import Offer
from snakes_uno_tui.text.landmarks import describe, link_at, links_as_shown
from snakes_uno_tui.ui.art.board import Facing, draw_board
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.headline import draw_headline, draw_victory
from snakes_uno_tui.ui.art.palette import ink_on
from snakes_uno_tui.ui.art.tokens import draw_ghosts, draw_token, draw_tokens
from snakes_uno_tui.ui.clicks import Square
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.news import (
    BoardTurned,
    ConfettiFell,
    Headlined,
    LinkAskedFor,
    PickChanged,
    PointedAt,
    Reset,
    TokenHopped,
    TokenSlid,
)
from snakes_uno_tui.ui.widgets.subscriber import Subscriber

_MOTION = (TokenHopped, TokenSlid, BoardTurned, Headlined, ConfettiFell)


class _Preview(NamedTuple):
    """What the preview puts on the board."""

    landings: Mapping[int, int] = {}
    reach: tuple[int, ...] = ()
    threats: tuple[int, ...] = ()

    @staticmethod
    def of(offer: Offer | None) -> "_Preview":
        return _Preview(offer.landings, tuple(offer.reach), offer.threats) if offer else _Preview()


class BoardView(Subscriber):
    """Draws the race, acts out each move, and names the square under the pointer."""

    SUBSCRIBES_TO = (
        *(ev.TokenMoved, ev.TokenCarried, ev.BoardFlipped, ev.TurnBegan, ev.CardsDrawn),
        *(PickChanged, LinkAskedFor, *_MOTION),
    )

    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._motion: object = None
        self._preview = _Preview()
        self._lit: Link | None = None
        self._pointed: int | None = None
        self._focus = feed.view.squares[feed.shown_seat]

    @property
    def grid(self) -> Grid:
        return Grid.fit(self.feed.info.setup.board, *self.outer_size)

    @property
    def corner(self) -> tuple[int, int]:
        """Where the board starts. One that does not fit is scrolled to the square in focus."""
        grid, (width, height) = self.grid, self.outer_size
        x, y = grid.middle(max(1, self._focus))
        return grid.corner_within(width, height, (width // 2 - int(x), height // 2 - int(y)))

    @property
    def _facing(self) -> Facing:
        reminder = self.feed.info.reminder
        return Facing(self.feed.view.flipped and reminder, reminder)

    def ignores(self, news: object) -> bool:
        unchanged = isinstance(news, PickChanged) and _Preview.of(news.offer) == self._preview
        return unchanged and (self.mouse_hover or not self._pointed)

    def receive(self, news: object) -> None:
        if isinstance(news, LinkAskedFor):
            self._step_through_links(news.by)
            return
        # A link that made a headline stays lit while the token travels along it.
        if isinstance(news, Headlined) and isinstance(news.event, ev.TokenCarried):
            self._lit = news.event.link if self.feed.info.reminder else None
        elif not isinstance(news, TokenSlid):
            self._lit = None
        self._pointed = None
        self._motion = news if isinstance(news, _MOTION) else None
        if isinstance(news, PickChanged):
            self._preview = _Preview.of(news.offer)
        self._follow(news)

    def _follow(self, news: object) -> None:
        if isinstance(news, TokenHopped):
            self._focus = news.square
        elif isinstance(news, TokenSlid):
            self._focus = news.link.start + round((news.link.end - news.link.start) * news.progress)
        elif isinstance(news, ev.TokenMoved | ev.TokenCarried | ev.TurnBegan):
            self._focus = self.feed.view.squares[news.seat]
        elif isinstance(news, Reset | PickChanged):
            here = self.feed.view.squares[self.feed.shown_seat]
            self._focus = next(iter(self._preview.landings.values()), here)

    def paint(self, canvas: Canvas) -> None:
        grid, look, styles, motion = self.grid, self.app.look, self.player_styles, self._motion
        board, facing = self.feed.info.setup.board, self._facing
        picture = draw_board(board, grid, look, facing, self._lit).copy()
        if isinstance(motion, BoardTurned):
            turned = draw_board(board, grid, look, facing._replace(flipped=not facing.flipped))
            edge = round(motion.progress * grid.height)
            picture.rows[:edge] = [row.copy() for row in turned.rows[:edge]]
            picture.fill(Box(0, edge, grid.width, 1), self.palette.flipped)
        for square in self._preview.reach:
            picture.on_click(grid.box(square), Square(square))
        squares = dict(enumerate(self.feed.view.squares))
        if isinstance(motion, TokenHopped):
            squares[motion.seat] = motion.square
        if isinstance(motion, TokenSlid):
            del squares[motion.seat]
        draw_tokens(picture, grid, look, styles, squares, self.feed.shown_seat)
        self._mark_numbers(picture)
        labelled = board.live(facing.flipped) if grid.compact else ()
        draw_ghosts(picture, grid, styles, self._preview.landings, [*squares.values(), *labelled])
        if isinstance(motion, TokenSlid):
            place = grid.course(motion.link)(motion.progress)
            draw_token(picture, grid, look, styles, motion.seat, place)
        canvas.paste(*self.corner, picture)
        self._mark_hidden_rows(canvas)
        if isinstance(motion, Headlined):
            rows = self._rows_clear_of(motion.event)
            draw_headline(canvas, look, self.feed.info, motion.event, motion.opened, rows)
        if isinstance(motion, ConfettiFell):
            draw_victory(canvas, look, self.feed.info, self.feed.view.winner, motion.progress)

    def _mark_numbers(self, picture: Canvas) -> None:
        """Those of the squares within reach, under the pointer, or under a rival who could win."""
        colours, preview = self.palette.board, self._preview
        marks = dict.fromkeys(preview.reach, ("•", colours.lit))
        marks |= {self.feed.view.squares[seat]: ("!", colours.goal) for seat in preview.threats}
        if self._pointed:
            marks[self._pointed] = marks.get(self._pointed, ("",))[0], colours.number
        for square in marks.keys() - {START}:
            (x, y, *_), (sign, ground) = self.grid.box(square), marks[square]
            after = picture.write(x, y, str(square), ink_on(ground), ground, bold=True)
            if not picture.glyph_at(after, y).isalpha():  # A crowded token may stand there.
                picture.write(after, y, sign, ink_on(ground), ground, bold=True)

    def _rows_clear_of(self, event: ev.Event) -> range | None:
        """Above or below a snake or ladder, wherever there is more room to announce it."""
        if not isinstance(event, ev.TokenCarried):
            return None
        grid, top = self.grid, self.corner[1]
        upper, lower = sorted(top + grid.box(end).y for end in (event.link.start, event.link.end))
        return max(range(upper), range(lower + grid.square_height, self.outer_size.height), key=len)

    def _mark_hidden_rows(self, canvas: Canvas) -> None:
        top, palette = self.corner[1], self.palette
        beyond = (
            (top < 0, 0, "▲"),
            (top + self.grid.height > canvas.height, canvas.height - 1, "▼"),
        )
        for hidden, y, arrow in beyond:
            for x in (0, canvas.width - 1) if hidden else ():
                canvas.put(x, y, arrow, palette.paper, palette.accent)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(-1)

    def _scroll(self, by: int) -> None:
        """Move the focus by rows until the board moves, if it can."""
        board, corner = self.feed.info.setup.board, self.corner
        while self.corner == corner and 0 <= self._focus + by * board.columns <= board.size:
            self._focus += by * board.columns
        self.repaint()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Some terminals tell of the pointer only when it is pressed."""
        if self._target_under(event) is None:
            self._point_at(event)

    def on_leave(self) -> None:
        self._light(None, None)

    def _point_at(self, event: events.MouseEvent) -> None:
        square = self.grid.square_at(*(event.offset - self.corner))
        if square != self._pointed:
            board = self.feed.info.setup.board
            self._light(square, link_at(board, self._facing.flipped, square) if square else None)

    def _step_through_links(self, by: int) -> None:
        links = links_as_shown(self.feed.info.setup.board, self._facing.flipped)
        if not links:
            return
        if self._lit in links:
            place = links.index(self._lit) + by
        else:
            here = self.feed.view.squares[self.feed.shown_seat]
            place = sum(link.start <= here for link in links) - (by < 0)
        link = links[place % len(links)]
        self._focus = link.start
        self._light(link.start, link)

    def _light(self, square: int | None, link: Link | None) -> None:
        self._pointed, self._lit = square, link
        feed, seat = self.feed, self.feed.shown_seat
        if square is None:
            feed.publish(PointedAt())
        else:
            here, info = feed.view.squares[seat], feed.info
            feed.publish(PointedAt(describe(square, link, info.reminder, seat, here)))
        self.repaint()

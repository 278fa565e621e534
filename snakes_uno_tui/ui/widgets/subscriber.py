"""The base of the table's widgets."""

from typing import ClassVar

from textual import events

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.text.cards import meaning
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.player_styles import PlayerStyles, styles_for
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.game.feed import Feed
from snakes_uno_tui.ui.game.layout import Layout, SideShares
from snakes_uno_tui.ui.game.news import PointedAt, Reset
from snakes_uno_tui.ui.widgets.painted import Painted


class Subscriber(Painted):
    """Repaints from the feed's view after each of the events and other news that it names."""

    SUBSCRIBES_TO: ClassVar[tuple[type, ...]] = ()

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed = feed
        self.room = Layout.fit(*self.app.size, feed.info.setup)
        self._pointed_card: Card | None = None
        feed.subscribe((Reset, *self.SUBSCRIBES_TO), self._receive)

    @property
    def roomy(self) -> bool:
        return self.room.roomy

    @property
    def player_styles(self) -> PlayerStyles:
        return styles_for(self.feed.info.players, self.app.look)

    def draw_border(self, canvas: Canvas, ink: str, title: Span) -> None:
        """A frame; or where every row counts, only its top and left."""
        grow = 0 if self.roomy else 1
        canvas.frame(Box(0, 0, canvas.width + grow, canvas.height + grow), ink, [title])

    def inside_border(self, width: int, height: int) -> Box:
        return Box(2, 1, width - 4, height - 2) if self.roomy else Box(1, 1, width - 1, height - 1)

    def rearrange(self) -> None:
        if self.is_attached:
            self.refresh(repaint=False, layout=True)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cards = (card for box, card in reversed(self._canvas.cards) if box.holds(*event.offset))
        self._explain(next(cards, None))

    def on_leave(self) -> None:
        self._explain(None)

    def _explain(self, card: Card | None) -> None:
        if card != self._pointed_card:
            self._pointed_card = card
            self.feed.publish(PointedAt(meaning(self.feed.view, card) if card else ()))

    def receive(self, news: object) -> None:
        """Keep whatever cannot be read from the view."""

    def ignores(self, news: object) -> bool:
        """Whether news that comes with every key would change nothing here."""
        return False

    def _receive(self, news: object) -> None:
        if self.ignores(news):
            return
        self.receive(news)
        if self.is_attached:
            self.repaint()


class SidePanel(Subscriber):
    """A subscriber that is as tall as its content needs."""

    # What it last asked for.
    _rows = 0

    @property
    def shares(self) -> SideShares:
        feed, players = self.feed, self.feed.info.players
        bots = sum(player.bot is not None for player in players)
        hands_open = len(feed.viewpoint.open_seats) > 1
        scored, faces = any(feed.score.totals), bool(feed.talk.latest)
        return SideShares.of(self.room, feed.info.setup, bots, hands_open, scored, faces)

    def rows_needed(self, width: int) -> int:
        raise NotImplementedError

    def repaint(self) -> None:
        if (rows := self.rows_needed(self.room.side.width)) != self._rows:
            self._rows = rows
            self.rearrange()
        super().repaint()

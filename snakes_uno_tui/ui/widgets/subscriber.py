"""The base of the table's widgets."""

from typing import ClassVar

from textual.geometry import Size

from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.player_styles import PlayerStyles, styles_for
from snakes_uno_tui.ui.art.text import Span
from snakes_uno_tui.ui.table.feed import Feed
from snakes_uno_tui.ui.table.layout import Layout, SideShares
from snakes_uno_tui.ui.table.news import Reset
from snakes_uno_tui.ui.widgets.painted import Painted


class Subscriber(Painted):
    """Repaints from the feed's view after each of the events and other news that it names."""

    SUBSCRIBES_TO: ClassVar[tuple[type, ...]] = ()

    def __init__(self, feed: Feed) -> None:
        super().__init__()
        self.feed = feed
        self.room = Layout.fit(*self.app.size, feed.info.setup)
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

    @property
    def shares(self) -> SideShares:
        feed, score = self.feed, self.feed.score
        hands_open, scored = len(feed.viewpoint.open_seats) > 1, score.is_kept
        return SideShares.of(self.room, feed.info.setup, hands_open, scored)

    def rows_needed(self, width: int) -> int:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.rows_needed(width)

    def repaint(self) -> None:
        if self.parent and self.rows_needed(self.container_size.width) != self.size.height:
            self.refresh(layout=True)
        super().repaint()

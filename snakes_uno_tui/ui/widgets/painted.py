"""The base of the widgets that draw themselves on a canvas."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import ne

from textual import events, getters, on
from textual.binding import Binding
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region
from textual.messages import Prompt
from textual.strip import Strip
from textual.widget import Widget

from snakes_uno_tui.ui.art.canvas import Canvas, Cell, segments
from snakes_uno_tui.ui.art.palette import Look, Palette
from snakes_uno_tui.ui.clicks import Clicked, Target
from snakes_uno_tui.ui.shell import Shell


class Painted(Widget):
    """Sends the terminal only the cells that changed. It can have no border or padding."""

    app = getters.app(Shell)

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        # Whatever can be clicked under the pointer.
        self.hovered: Target | None = None
        self._canvas = Canvas(0, 0, "")
        self._painted_in: Look | None = None
        self._stale = False
        self._strips: tuple[Region | None, list[Strip]] = None, []

    @property
    def palette(self) -> Palette:
        return self.app.look.palette

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        """Paint again soon; once, however often it is asked for before then."""
        if not self._stale:
            self._stale = True
            self.check_idle()

    def on_idle(self) -> None:
        if self._stale:
            # Textual's own handler comes next, so it need not be woken a second time.
            with self.prevent(Prompt):
                self._send_changes()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Straight from the canvas. Textual's own way builds each changed row at its full width."""
        if (self._canvas.box[2:], self._painted_in) != (self.outer_size, self.app.look):
            self._paint_afresh()
        # Textual asks every widget for all its rows, whichever of them has changed.
        if self._strips[0] != crop:
            self._strips = crop, strips_of(self, self._canvas, crop)
        return self._strips[1]

    def thing_under(self, event: events.MouseEvent) -> object:
        """A click counts only if this is the same at the press and at the release."""
        return self._target_under(event)

    async def on_click(self, event: events.Click) -> None:
        target = self._target_under(event)
        if target is None or not self.screen.is_active:
            return
        event.stop()
        if isinstance(target, Binding):
            await self.app.run_action(target.action, self.screen)
        else:
            self.post_message(Clicked(target))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.stop()  # Passing it up to the screen would cost as much as the repaint.
        self._hover(self._target_under(event))

    @on(events.Enter)
    @on(events.Leave)
    def _keep_from_screen(self, event: events.Event) -> None:
        event.stop()

    def on_leave(self) -> None:
        self._hover(None)

    def _target_under(self, event: events.MouseEvent) -> Target | None:
        return self._canvas.target_at(*(event.screen_offset - self.content_region.offset))

    def _hover(self, target: Target | None) -> None:
        if target != self.hovered:
            self.hovered = target
            self.repaint()

    def _paint_afresh(self) -> None:
        self._painted_in = look = self.app.look
        self._canvas, self._strips = Canvas(*self.outer_size, look.palette.paper), (None, [])
        if self.outer_size:
            self.paint(self._canvas)

    def _send_changes(self) -> None:
        self._stale = False
        old = self._canvas
        self._paint_afresh()
        new = self._canvas
        if old.box != new.box:
            self.refresh()
        elif changed := list(changed_regions(old, new)):
            self.refresh(*changed)


def strips_of(widget: Widget, canvas: Canvas, crop: Region) -> list[Strip]:
    filters = tuple(widget.get_line_filters())
    return [
        _strip(canvas.cut(y, crop.x, crop.right), filters, canvas.ground) for y in crop.line_range
    ]


class _PromptlyFreedStrip(Strip):
    """A strip that is divided into one piece keeps itself in its own cache. Such cycles pile up
    until the garbage collector stops the game for a tenth of a second, so this makes none."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        inside = [cut for cut in cuts if cut <= self.cell_length]
        return [self] if inside == [self.cell_length] else super().divide(inside)


@lru_cache(maxsize=256)
def _strip(cells: tuple[Cell, ...], filters: tuple[LineFilter, ...], paper: str) -> Strip:
    line = segments(cells)
    for line_filter in filters:
        line = line_filter.apply(line, Color.parse(paper))
    return _PromptlyFreedStrip(line, len(cells))


def changed_regions(old: Canvas, new: Canvas) -> Iterator[Region]:
    """For each row that differs, the cells from its first change to its last."""
    for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True)):
        if before != after:
            changes = list(map(ne, before, after))
            first, end = changes.index(True), new.width - changes[::-1].index(True)
            # A wide character must not be cut in half.
            while first and not (before[first][0] and after[first][0]):
                first -= 1
            while end < new.width and not (before[end][0] and after[end][0]):
                end += 1
            yield Region(first, y, end - first, 1)

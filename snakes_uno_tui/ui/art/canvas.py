"""A grid of character cells to draw on, with places that can be clicked."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from rich.style import Style

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.ui.art.text import Span, clip, width_of
from snakes_uno_tui.ui.clicks import Target

# A character, its ink, its ground, and whether it is bold. The second cell of a wide character
# holds "". A plain tuple, because a board has thousands.
Cell = tuple[str, str, str, bool]
# The corners and sides of a frame.
THIN, HEAVY, DOUBLE = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"


class Box(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def less_top(self, rows: int) -> tuple["Box", "Box"]:
        """So many of the first rows, as far as there are any, and the rest."""
        rows = max(0, min(rows, self.height))
        return self._replace(height=rows), self.bottom_rows(self.height - rows)

    def less_bottom(self, rows: int) -> tuple["Box", "Box"]:
        return self.less_top(self.height - rows)

    def bottom_rows(self, rows: int) -> "Box":
        """It reaches above the box if that has fewer."""
        return self._replace(y=self.y + self.height - rows, height=rows)


class Canvas:
    """Cells to draw on. Whatever falls outside is dropped, so drawing need not check its room."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width, self.height, self.ground = width, height, ground
        self.box = Box(0, 0, width, height)
        self._blank: Cell = (" ", ground, ground, False)
        self.rows = [[self._blank] * width for _ in range(height)]
        self._targets: list[tuple[Box, Target]] = []
        # The cards that lie face up here, the uppermost last.
        self.cards: list[tuple[Box, Card]] = []

    def put(
        self, x: int, y: int, glyph: str, ink: str, ground: str | None = None, bold: bool = False
    ) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            row = self.rows[y]
            if glyph:
                self._blank_halves(row, x, x + 1)
            row[x] = (glyph, ink, ground or row[x][2], bold)

    def write(
        self, x: int, y: int, text: str, ink: str, ground: str | None = None, bold: bool = False
    ) -> int:
        """Write from a cell rightward, and return the column after the text."""
        if x >= 0 and 0 <= y < self.height and _is_narrow(text):
            under = zip(text, self.rows[y][x : x + len(text)], strict=False)
            self._put_run(x, y, [(glyph, ink, ground or cell[2], bold) for glyph, cell in under])
            return x + len(text)
        for start, end, width in split_graphemes(text)[0]:
            if x >= 0 and 0 < width <= self.width - x:
                self.put(x, y, text[start:end], ink, ground, bold)
                if width == 2:
                    self.put(x + 1, y, " ", ink)
                    self.put(x + 1, y, "", ink, self.ground_at(x, y), bold)
            x += width
        return x

    def spans(self, x: int, y: int, spans: Iterable[Span], width: int | None = None) -> int:
        """Write spans, ending in an ellipsis if they need more than `width`."""
        end = self.width if width is None else x + width
        for text, ink, ground, bold in spans:
            x = self.write(x, y, clip(text, end - x), ink, ground, bold)
        return x

    def lines(
        self, x: int, y: int, lines: Iterable[Iterable[Span]], width: int | None = None
    ) -> None:
        for row, line in enumerate(lines, y):
            self.spans(x, row, line, width)

    def centre(self, box: Box, y: int, spans: Sequence[Span]) -> None:
        self.spans(box.x + max(0, (box.width - width_of(spans)) // 2), y, spans, box.width)

    def fill(self, box: Box, ground: str, glyph: str = " ", ink: str | None = None) -> None:
        left, right = max(0, box.x), min(self.width, box.x + box.width)
        cells: list[Cell] = [(glyph, ink or ground, ground, False)] * (right - left)
        for y in range(box.y, box.y + box.height):
            self._put_run(left, y, cells)

    def frame(self, box: Box, ink: str, title: Sequence[Span] = (), lines: str = THIN) -> None:
        left, top, right, bottom = box.x, box.y, box.x + box.width - 1, box.y + box.height - 1
        across = lines[4] * (box.width - 2)
        self.write(left, top, lines[0] + across + lines[1], ink)
        self.write(left, bottom, lines[2] + across + lines[3], ink)
        for y in range(top + 1, bottom):
            self.put(left, y, lines[5], ink)
            self.put(right, y, lines[5], ink)
        if title:
            self.put(left + 1, top, " ", ink)
            self.put(self.spans(left + 2, top, title, box.width - 4), top, " ", ink)

    def bracket(self, box: Box, ink: str, arrows: bool = False) -> None:
        """A bar on each side of a box: for what is under the pointer, or with arrows the cursor."""
        for y in range(box.y, box.y + box.height):
            left, right = "▶◀" if arrows and y == box.y + box.height // 2 else "┃┃"
            self.put(box.x - 1, y, left, ink, bold=True)
            self.put(box.x + box.width, y, right, ink, bold=True)

    def copy(self) -> "Canvas":
        picture = Canvas(self.width, self.height, self.ground)
        picture.rows = [row.copy() for row in self.rows]
        return picture

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        skip = max(0, -x)
        width = max(0, min(picture.width, self.width - x) - skip)
        for line, row in enumerate(picture.rows, y):
            self._put_run(x + skip, line, row[skip : skip + width])
        for box, target in picture._targets:
            self.on_click(box._replace(x=box.x + x, y=box.y + y), target)
        self.cards += [
            (box._replace(x=box.x + x, y=box.y + y), card) for box, card in picture.cards
        ]

    def paste_within(self, box: Box, picture: "Canvas") -> None:
        """In the middle."""
        across, down = box.width - picture.width, box.height - picture.height
        self.paste(box.x + across // 2, box.y + down // 2, picture)

    def _put_run(self, x: int, y: int, cells: list[Cell]) -> None:
        if cells and 0 <= y < self.height:
            row, end = self.rows[y], x + len(cells)
            self._blank_halves(row, x, end)
            row[x:end] = cells

    def _blank_halves(self, row: list[Cell], start: int, end: int) -> None:
        """Covering either half of a wide character must blank the other half."""
        if start and not row[start][0]:
            row[start - 1] = (" ", *row[start - 1][1:])
        if end < self.width and not row[end][0]:
            row[end] = (" ", *row[end][1:])

    def cut(self, y: int, start: int, end: int) -> tuple[Cell, ...]:
        """Part of a row, with a space for half a wide character and for whatever is outside."""
        row = self.rows[y] if y < self.height else []
        cells = row[start:end]
        if cells and not cells[0][0]:
            cells[0] = (" ", *cells[0][1:])
        if cells and end < len(row) and not row[end][0]:
            cells[-1] = (" ", *cells[-1][1:])
        return (*cells, *[self._blank] * (end - start - len(cells)))

    def glyph_at(self, x: int, y: int) -> str:
        return self.rows[y][x][0] if self.box.holds(x, y) else ""

    def ground_at(self, x: int, y: int) -> str | None:
        return self.rows[y][x][2] if self.box.holds(x, y) else None

    def on_click(self, box: Box, target: Target) -> None:
        self._targets.append((box, target))

    def target_at(self, x: int, y: int) -> Target | None:
        return next((target for box, target in reversed(self._targets) if box.holds(x, y)), None)


def segments(row: Iterable[Cell]) -> list[Segment]:
    """A row in as few runs as can be. A space needs no ink, so it joins the run before it."""
    runs: list[Segment] = []
    text, style = "", ("", "", False)
    for glyph, ink, ground, bold in row:
        if ground == style[1] and (glyph == " " or (ink == style[0] and bold == style[2])):
            text += glyph
            continue
        if text:
            runs.append(Segment(text, _style(*style)))
        text, style = glyph, (ink, ground, bold)
    return [*runs, Segment(text, _style(*style))] if text else runs


@lru_cache(maxsize=2048)
def _style(ink: str, ground: str, bold: bool) -> Style:
    return Style(color=ink, bgcolor=ground, bold=bold)


@lru_cache(maxsize=512)
def _is_narrow(text: str) -> bool:
    """Whether each character takes one cell."""
    return text.isascii() or all(cell_len(character) == 1 for character in text)

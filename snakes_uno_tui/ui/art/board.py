"""The board without its tokens."""

from functools import lru_cache
from typing import Literal, NamedTuple

from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look, Palette, ink_on, mix
from snakes_uno_tui.ui.art.sprites import sprite

# Writing takes the colour of a link that fills this much of its cell, so as not to cut the link.
_COVERING_SHARE = 0.35


class Facing(NamedTuple):
    """Which way the board runs, and whether the players are reminded of it."""

    flipped: bool = False
    shown: bool = True


class Mark(NamedTuple):
    """A square picked out in colour, with up to four cells of text on it."""

    text: str = ""
    tone: Literal["cursor", "picked", "fault"] = "cursor"


@lru_cache(maxsize=6)
def draw_board(
    board: Board, grid: Grid, look: Look, facing: Facing, lit: Link | None = None
) -> Canvas:
    """The picture is shared between callers: paste it, do not draw on it."""
    drawing = _Drawing(board, grid, look, facing, lit)
    drawing.squares()
    drawing.gutters()
    drawing.links()
    drawing.numbers()
    if facing.shown:
        drawing.labels()
    return drawing.canvas


@lru_cache(maxsize=1)
def draw_links(board: Board, grid: Grid, look: Look) -> Canvas:
    """Snakes and ladders with no board under them."""
    drawing = _Drawing(board, grid, look, Facing(), None)
    drawing.links()
    return drawing.canvas


def draw_mark(canvas: Canvas, grid: Grid, palette: Palette, square: int, mark: Mark) -> None:
    fill, sign = {
        "cursor": (palette.accent_fill, "◀"),
        "picked": (palette.ink, "●"),
        "fault": (palette.alarm, "×"),
    }[mark.tone]
    box = grid.box(square)
    canvas.fill(box, fill)
    canvas.write(box.x, box.y, f"{square} {sign}", ink_on(fill), bold=True)
    left = box.x + (box.width - len(mark.text)) // 2
    canvas.write(left, box.y + box.height // 2, mark.text, ink_on(fill), bold=True)


class _Drawing:
    def __init__(
        self, board: Board, grid: Grid, look: Look, facing: Facing, lit: Link | None
    ) -> None:
        self.board, self.grid, self.look, self.lit = board, grid, look, lit
        self.palette = palette = look.palette
        self.flipped = facing.flipped and facing.shown
        self.live = board.live(self.flipped)
        self.grounds = palette.flipped_squares if self.flipped else palette.squares
        self.canvas = Canvas(grid.width, grid.height, palette.paper)
        self.bare = Canvas(grid.width, grid.height, palette.paper)
        # The colour of the link that lies over a cell.
        self.cover: dict[tuple[int, int], str] = {}

    def squares(self) -> None:
        for square in self.grid.squares:
            ground = self.grounds[square % 2]
            if square == self.board.size:
                ground = self.palette.shade(ground, self.palette.accent_fill, 0.3)
            box = self.grid.box(square)
            self.bare.paste(box.x, box.y, Canvas(box.width, box.height, ground))
        self.canvas.paste(0, 0, self.bare)

    def gutters(self) -> None:
        """An arrow bends from the end of each row into the start of the next."""
        ink = self.palette.flipped if self.flipped else self.palette.muted
        for row, first in enumerate(self.grid.squares[:: self.board.columns]):
            box, rightward = self.grid.box(first), row % 2 == 0
            x, y = (0 if rightward else self.grid.width - 1), box.y
            self.canvas.put(x, y, "▶" if rightward else "◀", ink)
            if row:
                for below in range(y + 1, y + box.height):
                    self.canvas.put(x, below, "│", self.palette.frame)
                self.canvas.put(x, y + box.height, "╰" if rightward else "╯", self.palette.frame)

    def links(self) -> None:
        """Each snake has its head where it now swallows. The lit link goes on top."""
        running = set(self.live.values())
        links = [link.turned() if link.turned() in running else link for link in self.board.links]
        for link in sorted(links, key=lambda link: (link in running, self._is_lit(link))):
            self._body(link)
        for link in links:
            if link.kind == "snake" and link in running:
                self._eyes(link)

    def numbers(self) -> None:
        ends = (self.lit.start, self.lit.end) if self.lit else ()
        # Where the squares have no shade to change to, their numbers show the flip.
        unshaded = self.flipped and self.grounds == self.palette.squares
        ink = self.palette.flipped if unshaded else self.palette.number
        for square in self.grid.squares:
            box = self.grid.box(square)
            if square == self.board.size or square in ends:
                fill = self.palette.accent_fill
                self.canvas.write(box.x, box.y, str(square), ink_on(fill), fill, bold=True)
            else:
                self._write(box.x, box.y, str(square), ink)
        goal = self.grid.box(self.board.size)
        self._write(goal.x + goal.width - 2, goal.y, "★", self.palette.accent)

    def labels(self) -> None:
        """Where each start leads."""
        strongest = WHITE if self.palette.dark else BLACK
        for link in self.live.values():
            box = self.grid.box(link.start)
            text = f"{'▲' if link.end > link.start else '▼'}{link.end}"
            x, y = box.x + max(2, len(str(link.start))), box.y
            if self.grid.compact:
                x, y = box.x, box.y + 1
            ink = mix(self._colour(link), strongest, 0.6 if self.palette.blends else 1)
            self._write(x, y, text, self.palette.muted if self._is_faded(link) else ink, bold=True)

    def _is_lit(self, link: Link) -> bool:
        return self.lit in (link, link.turned())

    def _is_faded(self, link: Link) -> bool:
        """Whether another link is being pointed at, or this one carries nobody for now."""
        return not self._is_lit(link) if self.lit else self.live.get(link.start) != link

    def _colour(self, link: Link) -> str:
        palette, colour = self.palette, self.palette.wood
        if link.kind == "snake":
            order = [head for head, _ in self.board.snakes].index(max(link.start, link.end))
            colour = palette.snakes[order % len(palette.snakes)]
        if self._is_faded(link):
            return palette.faded(colour, self.grounds[0])
        return palette.shade(colour, WHITE if palette.dark else BLACK, 0.2 * self._is_lit(link))

    def _behind(self, x: int, y: int) -> str:
        return self.cover.get((x, y)) or self.bare.ground_at(x, y) or self.palette.paper

    def _body(self, link: Link) -> None:
        palette, shape = self.palette, sprite(link, self.grid, self.look.ascii)
        colour = edge = self._colour(link)
        ink = palette.shade(colour, BLACK, 0.25) if not self.look.ascii else ink_on(colour)
        if link.kind == "ladder":
            ink = palette.rungs
            ink = palette.faded(ink, self.grounds[0]) if self._is_faded(link) else ink
            edge = colour if self.grid.compact else palette.shade(colour, ink, 0.6)
        for (x, y), block in shape.outline.items():
            self.canvas.put(x, y, block.glyph, *block.colours(edge, self._behind(x, y)))
            if block.share > _COVERING_SHARE:
                self.cover[x, y] = colour
        for (x, y), glyph in shape.pattern.items():
            self.canvas.put(x, y, glyph, ink, colour)
            self.cover[x, y] = colour

    def _eyes(self, snake: Link) -> None:
        x, y = map(int, self.grid.head(snake.start))
        colour = self._colour(snake)
        eyes = "••" if self.grid.compact else "●●" if self.grid.unit < 9 else "●  ●"
        self.canvas.write(x - len(eyes) // 2, y, eyes, BLACK, colour)

    def _write(self, left: int, y: int, text: str, ink: str, bold: bool = False) -> None:
        for x, glyph in enumerate(text, left):
            ground = self._behind(x, y)
            self.canvas.put(
                x, y, glyph, ink_on(ground) if (x, y) in self.cover else ink, ground, bold
            )

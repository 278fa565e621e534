"""The board without its tokens."""

from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.engine.board import GOAL, Board, Link, place_of
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look, Palette, ink_on, mix
from snakes_uno_tui.ui.art.sprites import SCALE, sprite


class Facing(NamedTuple):
    """Which way the board runs, and whether the players are reminded of it."""

    flipped: bool = False
    shown: bool = True


@lru_cache(maxsize=6)
def draw_board(
    board: Board, grid: Grid, look: Look, facing: Facing, lit: Link | None = None
) -> Canvas:
    """The picture is shared between callers: paste it, do not draw on it."""
    drawing = _Drawing(board, grid, look, facing, lit)
    drawing.squares()
    drawing.gutters()
    if not look.ascii:
        drawing.row_arrows()
    for link in sorted(board.links, key=lambda link: link == lit):
        drawing.link(link)
    drawing.eyes()
    drawing.numbers()
    if facing.shown:
        drawing.labels()
    return drawing.canvas


@lru_cache(maxsize=1)
def draw_links(board: Board, grid: Grid, look: Look) -> Canvas:
    """Snakes and ladders with no board under them."""
    drawing = _Drawing(board, grid, look, Facing(), None)
    for link in board.links:
        drawing.link(link)
    drawing.eyes()
    return drawing.canvas


def link_colour(board: Board, link: Link, palette: Palette) -> str:
    if link.kind == "ladder":
        return palette.wood
    head = max(link.start, link.end)
    order = [start for start, _ in board.snakes].index(head)
    return palette.snakes[order % len(palette.snakes)]


class _Drawing:
    def __init__(
        self, board: Board, grid: Grid, look: Look, facing: Facing, lit: Link | None
    ) -> None:
        self.board, self.grid, self.look, self.lit = board, grid, look, lit
        self.palette = palette = look.palette
        self.flipped = facing.flipped and facing.shown
        self.grounds = palette.flipped_squares if self.flipped else palette.squares
        self.strongest = WHITE if palette.dark else BLACK
        self.canvas = Canvas(grid.width, grid.height, palette.paper)
        # The colour that fills most of a cell, where that is not the square's.
        self.cover: dict[tuple[int, int], str] = {}
        self.bare = Canvas(grid.width, grid.height, palette.paper)

    def squares(self) -> None:
        for square in range(1, GOAL + 1):
            ground = self.grounds[square % 2]
            if square == GOAL and self.palette.blends:
                ground = mix(ground, self.palette.accent_fill, 0.3)
            tile = Canvas(*self.grid, ground)
            self.bare.paste(*self.grid.box(square)[:2], tile)
        self.canvas.paste(0, 0, self.bare)

    def row_arrows(self) -> None:
        for square in (square for square in range(1, GOAL) if square % 10):
            box, rightward = self.grid.box(square), place_of(square)[1] % 2 == 0
            self.canvas.put(box.x + 2, box.y, "›" if rightward else "‹", self.palette.frame)

    def gutters(self) -> None:
        """An arrow bends from the end of each row into the start of the next."""
        ink = self.palette.flipped if self.flipped else self.palette.muted
        for first in range(1, GOAL, 10):
            box, rightward = self.grid.box(first), place_of(first)[0] == 0
            x, y = (0 if rightward else self.grid.width - 1), box.y
            self.canvas.put(x, y, "▶" if rightward else "◀", ink)
            if first > 1:
                for below in range(y + 1, y + box.height):
                    self.canvas.put(x, below, "│", self.palette.frame)
                self.canvas.put(x, y + box.height, "╰" if rightward else "╯", self.palette.frame)

    def colour(self, link: Link) -> str:
        colour = link_colour(self.board, link, self.palette)
        if self.lit is None:
            return colour
        if self.lit in (link, link.turned()):
            return self.palette.shade(colour, self.strongest, 0.25)
        return self.palette.faded(colour, self.grounds[0])

    def link(self, link: Link) -> None:
        colour = self.colour(link)
        for (x, y), stroke in sprite(link, self.grid, self.look.ascii).items():
            behind = self.cover.get((x, y)) or self.bare.ground_at(x, y) or self.palette.paper
            ink, ground = (behind, colour) if stroke.inverted else (colour, behind)
            if stroke.washed and self.palette.blends:
                ink = mix(colour, self.strongest, 0.25)
                ground = self.cover[x, y] = mix(self.bare.ground_at(x, y) or behind, colour, 0.3)
            if stroke.glyph == SCALE:
                ink = self.palette.shade(colour, BLACK, 0.25)
            self.canvas.put(x, y, stroke.glyph, ink, ground)
            if stroke.solid:
                self.cover[x, y] = colour

    def eyes(self) -> None:
        for snake in (link for link in self.board.links if link.kind == "snake"):
            x, y = map(int, self.grid.head(snake.start))
            eyes = "••" if self.grid.compact else "●●" if self.grid.unit < 9 else "●  ●"
            self.canvas.write(x - len(eyes) // 2, y, eyes, BLACK, self.colour(snake))

    def numbers(self) -> None:
        ends = (self.lit.start, self.lit.end) if self.lit else ()
        for square in range(1, GOAL + 1):
            box = self.grid.box(square)
            if square == GOAL or square in ends:
                fill = self.palette.accent_fill
                self.canvas.write(box.x, box.y, str(square), ink_on(fill), fill, bold=True)
                continue
            for x, digit in enumerate(str(square), box.x):
                ground = self.bare.ground_at(x, box.y) or self.palette.paper
                if self.palette.blends and (cover := self.cover.get((x, box.y))):
                    self.canvas.put(x, box.y, digit, self.palette.ink, mix(cover, ground, 0.45))
                else:
                    self.canvas.put(x, box.y, digit, self.palette.number, ground)
        goal = self.grid.box(GOAL)
        self.canvas.put(goal.x + goal.width - 2, goal.y, "★", self.palette.accent)

    def labels(self) -> None:
        for link in self.board.live(self.flipped).values():
            box = self.grid.box(link.start)
            text = f"{'▲' if link.end > link.start else '▼'}{link.end}"
            x, y = (box.x, box.y + 1) if self.grid.compact else (box.x + 2, box.y)
            ink = mix(self.colour(link), self.strongest, 0.5 if self.palette.blends else 1)
            if self.lit and self.lit not in (link, link.turned()):
                ink = self.palette.muted
            self.canvas.write(x, y, text, ink, self.bare.ground_at(x, y), bold=True)

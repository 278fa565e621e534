"""The board without its tokens."""

from functools import lru_cache
from typing import Literal, NamedTuple

from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.glyphs import QUADRANTS
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look, Palette, ink_on
from snakes_uno_tui.ui.art.sprites import ladder, snake

# Snakes and ladders pass behind these.
_WRITING = frozenset("0123456789★")
_FLIPPED_NUMBER = "#aa00aa"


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
    if lit:
        drawing = _Drawing(draw_board(board, grid, look, facing, None).copy(), board, grid, look)
        drawing.light(lit, facing.flipped and facing.shown)
        if facing.shown:
            drawing.badges(facing.flipped)
        return drawing.canvas
    drawing = _Drawing(Canvas(grid.width, grid.height, look.palette.paper), board, grid, look)
    flipped = facing.flipped and facing.shown
    drawing.squares(flipped)
    drawing.links(flipped)
    if facing.shown:
        drawing.badges(flipped)
    return drawing.canvas


@lru_cache(maxsize=1)
def draw_links(board: Board, grid: Grid, look: Look) -> Canvas:
    """Snakes and ladders with no board under them."""
    drawing = _Drawing(Canvas(grid.width, grid.height, look.palette.paper), board, grid, look)
    drawing.links(flipped=False)
    return drawing.canvas


def draw_mark(canvas: Canvas, grid: Grid, palette: Palette, square: int, mark: Mark) -> None:
    fill, sign = {
        "cursor": (palette.accent_fill, "◀"),
        "picked": (palette.board.number, "●"),
        "fault": (palette.board.down, "×"),
    }[mark.tone]
    box = grid.box(square)
    canvas.fill(box, fill)
    canvas.write(box.x, box.y, f"{square} {sign}", ink_on(fill), bold=True)
    left = box.x + (box.width - len(mark.text)) // 2
    canvas.write(left, box.y + box.height // 2, mark.text, ink_on(fill), bold=True)


class _Drawing:
    def __init__(self, canvas: Canvas, board: Board, grid: Grid, look: Look) -> None:
        self.canvas, self.board, self.grid, self.look = canvas, board, grid, look
        self.palette, self.colours = look.palette, look.palette.board
        # The colour of each cell that is mostly a snake.
        self._grounds: dict[tuple[int, int], str] = {}

    def squares(self, flipped: bool) -> None:
        # Where the squares have no shade to change to, their numbers show the flip.
        unshaded = flipped and self.colours.flipped_squares == self.colours.squares
        ink = _FLIPPED_NUMBER if unshaded else self.colours.number
        for square in self.grid.squares:
            box = self.grid.box(square)
            self.canvas.fill(box, self._ground(square, flipped))
            if square == self.board.size:
                self.canvas.write(box.x, box.y, f"{square}★", BLACK, bold=True)
            else:
                self.canvas.write(box.x, box.y, str(square), ink)

    def badges(self, flipped: bool) -> None:
        """Where each start leads."""
        for _, start, end in self.board.live(flipped).values():
            box = self.grid.box(start)
            x, y = (box.x, box.y + 1) if self.grid.compact else (box.x + len(str(start)) + 1, box.y)
            arrow, ground = ("▲", self.colours.up) if end > start else ("▼", self.colours.down)
            self.canvas.write(x, y, f"{arrow}{end}", ink_on(ground), ground, bold=True)

    def links(self, flipped: bool) -> None:
        """Each snake has its head where it now swallows. One that carries nobody is faint."""
        running = set(self.board.live(flipped).values())
        links = [link.turned() if link.turned() in running else link for link in self.board.links]
        # A ladder is mostly gaps, so a snake stays whole beneath it.
        links.sort(key=lambda link: (link.kind == "ladder", link in running))
        for link in links:
            colour = self._colour(link)
            if link not in running:
                colour = self.palette.shade(colour, self._ground(1, flipped), 0.6)
            self._body(link, colour, flipped)
        for link in links:
            self._ends(link, self.palette.shade(self._colour(link), BLACK, 0.35))
        for link in running:
            self._eyes(link, self._colour(link))

    def light(self, link: Link, flipped: bool) -> None:
        """Draw one link again, over the others and stronger, and pick out its ends."""
        if link.turned() in self.board.live(flipped).values():
            link = link.turned()
        self._body(link, self.colours.lit, flipped)
        self._eyes(link, self.colours.lit)
        self._ends(link, self.colours.lit)

    def _ends(self, link: Link, colour: str) -> None:
        for square in (link.start, link.end):
            x, y, *_ = self.grid.box(square)
            if self.canvas.glyph_at(x, y).isdigit():
                self.canvas.write(x, y, str(square), ink_on(colour), colour, bold=True)

    def _ground(self, square: int, flipped: bool) -> str:
        if square == self.board.size:
            return self.colours.goal
        return (self.colours.flipped_squares if flipped else self.colours.squares)[square % 2]

    def _colour(self, link: Link) -> str:
        if link.kind == "ladder":
            return self.colours.wood
        order = [head for head, _ in self.board.snakes].index(max(link.start, link.end))
        return self.colours.snakes[order % len(self.colours.snakes)]

    def _body(self, link: Link, colour: str, flipped: bool) -> None:
        canvas, shade = self.canvas, self.palette.shade
        if link.kind == "ladder":
            for (x, y), glyph in ladder(link, self.grid, self.look.ascii).items():
                ground = self._grounds.get((x, y)) or self._behind(x, y, flipped)
                is_written_on, is_solid = canvas.glyph_at(x, y) in _WRITING, glyph in QUADRANTS
                if (x, y) not in self._grounds and (is_written_on or not is_solid):
                    ground = shade(ground, colour, 0.8 if is_solid else 0.38)
                if is_written_on:
                    canvas.put(x, y, canvas.glyph_at(x, y), ink_on(ground), ground)
                elif is_solid:
                    canvas.put(x, y, glyph, colour, ground)
                else:
                    ink = shade(colour, WHITE if ink_on(ground) == WHITE else BLACK, 0.55)
                    canvas.put(x, y, glyph, ink, ground, bold=True)
            return
        shape = snake(link, self.grid, self.look.ascii)
        for (x, y), block in shape.outline.items():
            behind = self._grounds.get((x, y)) or self._behind(x, y, flipped)
            if block.share > 0.3:
                self._grounds[x, y] = colour
            if canvas.glyph_at(x, y) in _WRITING:
                ground = self._grounds.get((x, y), behind)
                canvas.put(x, y, canvas.glyph_at(x, y), ink_on(ground), ground)
            elif (x, y) in shape.scales:
                ink = shade(colour, BLACK, 0.25)
                canvas.put(x, y, shape.scales[x, y], ink_on(ink) if ink == colour else ink, colour)
            else:
                canvas.put(x, y, block.glyph, *block.colours(colour, behind))

    def _behind(self, x: int, y: int, flipped: bool) -> str:
        square = self.grid.square_at(x, y)
        if square is None or self.canvas.ground_at(x, y) == self.palette.paper:
            return self.palette.paper
        return self._ground(square, flipped)

    def _eyes(self, link: Link, colour: str) -> None:
        if link.kind == "snake":
            x, y = map(int, self.grid.head(link.start))
            eyes = "••" if self.grid.compact else "●●" if self.grid.unit < 9 else "●  ●"
            self.canvas.write(x - len(eyes) // 2, y, eyes, ink_on(colour), colour)

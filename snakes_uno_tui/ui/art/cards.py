"""Cards at every size, from a word in the log to the top of the pile."""

from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.engine.cards import DRAW_TWO, REVERSE, SKIP, WILD, WILD_FOUR, Card, Colour
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.card_signs import sign_of
from snakes_uno_tui.ui.art.dots import Dots
from snakes_uno_tui.ui.art.lettering import Pixels, cells_of, doubled, lowered, stamp, stamp_plainly
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look, Palette, ink_on
from snakes_uno_tui.ui.art.text import Span

# The longest that fits is used.
_WORDS = {
    SKIP: ("SKIP", "SKP"),
    REVERSE: ("REVERSE", "REV"),
    DRAW_TWO: ("DRAW 2", "+2"),
    WILD: ("WILD", "W"),
    WILD_FOUR: ("WILD +4", "+4"),
}
_RAINBOW = (Colour.RED, Colour.BLUE, Colour.YELLOW, Colour.GREEN)


class CardSize(NamedTuple):
    """A card's width and height in cells, which decide how much is drawn on it."""

    width: int
    height: int

    @property
    def framed(self) -> bool:
        return self.width >= 9 and self.height >= 6

    @property
    def has_oval(self) -> bool:
        return self.width >= 13 and self.height >= 8


def chip(card: Card, palette: Palette, padding: str = " ") -> Span:
    """A card inside a line of text."""
    if card.colour is None:
        text, stripes = "Wild" if card.rank == WILD else "Wild+4", palette.colour_inks
        return Span(padding + text + padding, ink_on(palette.ink), stripes[0], True, stripes)
    face = palette.face(card.colour)
    word = card.rank if card.points else " " + _word(card, 4).title()
    return Span(f"{padding}{card.colour}{word}{padding}", ink_on(face), face, bold=True)


@lru_cache(maxsize=256)
def card_face(
    card: Card, size: CardSize, look: Look, dimmed: bool = False, named: Colour | None = None
) -> Canvas:
    """A card face up. A wild has a rim of all four colours, or of the one that it `named`.

    A `dimmed` card is hollow, since any darker shade of yellow is brown.
    """
    face = _Face(card, size, look, dimmed, named or card.colour)
    face.ground()
    if sign := _sign(card, size, look):
        face.sign(sign)
    else:
        face.word()
    if size.height > 1:
        face.write(int(size.framed), 0, face.colour or "W")
    return face.canvas


@lru_cache(maxsize=32)
def card_back(size: CardSize, look: Look) -> Canvas:
    palette = look.palette
    canvas = Canvas(*size, palette.card_back)
    pattern = palette.shade(palette.card_back, WHITE, 0.4) if palette.blends else palette.muted
    for y in range(size.height):
        for x in range(1 + y % 2, size.width - 1, 2):
            canvas.put(x, y, "◆", pattern)
    if size.height > 2:
        canvas.frame(canvas.box, pattern)
    return canvas


def _word(card: Card, room: int) -> str:
    words = _WORDS.get(card.rank, (card.rank,))
    return next((word for word in words if len(word) <= room), words[-1])


def _sign(card: Card, size: CardSize, look: Look) -> Pixels:
    """The card's number or sign in pixels, if there is room for that."""
    shape = sign_of(card, small=not size.framed)
    if look.ascii:
        return shape if size.framed and size.height >= len(shape) + 2 else []
    if size.width < 7 or size.height < 4:
        return []
    if size.width >= 25 and size.height >= 15:
        shape = doubled(shape)
    too_high = size.height % 2 or (len(shape) % 2 and not size.framed)
    return lowered(shape) if too_high else shape


class _Face:
    def __init__(
        self, card: Card, size: CardSize, look: Look, dimmed: bool, colour: Colour | None
    ) -> None:
        self.card, self.size, self.look, self.dimmed, self.colour = card, size, look, dimmed, colour
        self.palette = look.palette
        self.canvas = Canvas(*size, self.palette.paper)

    def ground(self) -> None:
        canvas, size, palette = self.canvas, self.size, self.palette
        if size.framed:
            canvas.frame(canvas.box, WHITE)
        # With no frame or large sign, a hollow card would show too little of its colour.
        banded = size.height > 1 and not size.framed and not _sign(self.card, size, self.look)
        for y in range(size.height):
            sheen = 0.16 * (1 - y / size.height) * (size.height > 3)
            for x in range(size.width):
                face = palette.face(self._colour_at(x, y))
                ground = palette.hollow(face) if self.dimmed else palette.shade(face, WHITE, sheen)
                ink = WHITE if palette.hues else ink_on(ground)
                if self.dimmed:
                    ink = palette.hollow_ink(self._colour_at(x, y))
                canvas.put(x, y, canvas.glyph_at(x, y), ink, ground)
                if self.dimmed and y == 0 and banded:
                    canvas.put(x, y, "▀", face)

    def sign(self, sign: Pixels) -> None:
        canvas, size, card = self.canvas, self.size, self.card
        width, height = cells_of(sign)
        left, top = (size.width - width) // 2, (size.height - height) // 2
        ink = self._ink_at(size.width // 2, size.height // 2)
        if card.colour is None and self.dimmed:
            ink = self.palette.muted
        elif card.colour is None:
            ink = WHITE
            if size.framed:
                self._plate(BLACK, canvas.box.inset(1, 1))
            else:
                # With no rim round it, black would be lost on a dark table.
                self._plate(self.palette.card_back, canvas.box._replace(height=size.height - 1))
        elif size.has_oval and not (self.dimmed or self.look.ascii):
            ink = self.palette.face(card.colour) if ink == WHITE else BLACK
            self._plate(WHITE, canvas.box)
        if self.look.ascii:
            stamp_plainly(canvas, left, (size.height - len(sign)) // 2, sign, ink)
        else:
            stamp(canvas, left, top, sign, ink)
        word = _word(card, size.width - 2 * size.framed)
        x = size.width - 1 - size.framed if card.points else (size.width - len(word) + 1) // 2
        self.write(x, size.height - 1, word)

    def word(self) -> None:
        size, card = self.size, self.card
        word, y = _word(card, min(5, size.width)), size.height // 2
        if size.height == 1 and card.colour:
            word = card.colour + _word(card, size.width - 1).title()
        if card.colour is None and not self.dimmed and size.height > 1:
            self.canvas.fill(Box(0, y, size.width, 1).inset(size.framed, 0), BLACK)
        self.write((size.width - len(word) + 1) // 2, y, word)

    def write(self, left: int, y: int, text: str) -> None:
        for x, glyph in enumerate(text, left):
            self.canvas.put(x, y, glyph, self._ink_at(x, y), bold=not self.dimmed)

    def _plate(self, colour: str, box: Box) -> None:
        """A plain ground for the sign: an oval if there is room for one, or else `box`."""
        canvas, size = self.canvas, self.size
        if self.look.ascii or not size.has_oval:
            canvas.fill(box, colour)
            return
        dots, radius = Dots(), 0.74 * size.height
        dots.add_disc((size.width / 2, size.height / 2), radius, 0.39 * size.width / radius)
        for (x, y), block in dots.blocks().items():
            canvas.put(x, y, block.glyph, *block.colours(colour, canvas.ground_at(x, y) or colour))

    def _colour_at(self, x: int, y: int) -> Colour:
        """Quarters where there is room for them, and otherwise stripes."""
        size = self.size
        if size.framed:
            return self.colour or _RAINBOW[(2 * x >= size.width) + 2 * (2 * y >= size.height)]
        return self.colour or _RAINBOW[(2 * x + 1) * 2 // size.width]

    def _ink_at(self, x: int, y: int) -> str:
        if self.dimmed:
            return self.palette.hollow_ink(self._colour_at(x, y))
        return ink_on(self.canvas.ground_at(x, y) or BLACK)

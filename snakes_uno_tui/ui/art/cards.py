"""Cards at every size, from a word in the log to the top of the pile."""

from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.engine.cards import DRAW_TWO, REVERSE, SKIP, WILD, WILD_FOUR, Card, Colour
from snakes_uno_tui.text.cards import LETTERS
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.art import lettering
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.card_signs import sign_of
from snakes_uno_tui.ui.art.dots import Dots
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look, Palette, ink_on
from snakes_uno_tui.ui.art.text import Span

# The longest that fits is used.
_WORDS = {
    SKIP: (tr("SKIP"), "⊘"),
    REVERSE: (tr("REVERSE"), tr("REV")),
    DRAW_TWO: (tr("DRAW 2"), "+2"),
    WILD: (tr("WILD"), tr("W")),
    WILD_FOUR: (tr("WILD +4"), "+4"),
}
_SYMBOLS = {SKIP: "⊘", REVERSE: "⇄"}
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


def chip(card: Card, palette: Palette) -> Span:
    """A card inside a line of text."""
    if card.colour is None:
        text = tr("Wild") + ("" if card.rank == WILD else "+4")
        return Span(text, ink_on(palette.card_back), palette.card_back, True)
    face = palette.face(card.colour)
    word = card.rank if card.points else " " + _word(card, 4).title()
    return Span(f"{LETTERS[card.colour]}{word}", ink_on(face), face, bold=True)


@lru_cache(maxsize=256)
def card_face(
    card: Card, size: CardSize, look: Look, dimmed: bool = False, named: Colour | None = None
) -> Canvas:
    """A card face up. A wild has a rim of all four colours, or of the one that it `named`.

    A `dimmed` card is only an outline, since any darker shade of yellow is brown.
    """
    face = _Face(card, size, look, dimmed, named or card.colour)
    face.ground()
    if sign := _sign(card, size, look):
        face.sign(sign)
    else:
        face.word()
    if size.height > 1:
        face.write(int(size.framed or dimmed), 0, str(LETTERS[face.colour]))
    face.canvas.cards.append((face.canvas.box, card))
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


def _sign(card: Card, size: CardSize, look: Look) -> lettering.Pixels:
    """The card's number or sign in pixels, if there is room for that."""
    shape = sign_of(card, small=not size.framed)
    if look.ascii or not shape:
        return shape if size.framed and size.height >= len(shape) + 2 else []
    # A small sign is a blot, where its word can be read.
    if not (size.framed or (card.points and size.width >= 7 and size.height >= 4)):
        return []
    if size.width >= 25 and size.height >= 15:
        shape = lettering.doubled(shape)
    too_high = size.height % 2 or (len(shape) % 2 and not size.framed)
    return lettering.lowered(shape) if too_high else shape


class _Face:
    def __init__(
        self, card: Card, size: CardSize, look: Look, dimmed: bool, colour: Colour | None
    ) -> None:
        self.card, self.size, self.look, self.dimmed, self.colour = card, size, look, dimmed, colour
        self.palette = look.palette
        self.canvas = Canvas(*size, self.palette.paper)

    def ground(self) -> None:
        canvas, size, palette = self.canvas, self.size, self.palette
        if size.framed or (self.dimmed and size.height > 2):
            canvas.frame(canvas.box, WHITE)
        for y in range(size.height):
            sheen = 0.16 * (1 - y / size.height) if size.height > 3 else 0
            for x in range(size.width):
                ground = palette.shade(palette.face(self._colour_at(x, y)), WHITE, sheen)
                ink = WHITE if palette.hues else ink_on(ground)
                if self.dimmed:
                    ink, ground = (
                        self._ink_at(x, y),
                        palette.paper if size.height > 2 else palette.panel,
                    )
                canvas.put(x, y, canvas.glyph_at(x, y), ink, ground)

    def sign(self, sign: lettering.Pixels) -> None:
        canvas, size, card = self.canvas, self.size, self.card
        width, height = lettering.cells_of(sign)
        left, top = (size.width - width) // 2, (size.height - height) // 2
        ink = self._ink_at(size.width // 2, size.height // 2)
        if card.colour is None and self.dimmed:
            ink = self.palette.muted
        elif card.colour is None:
            ink = WHITE
            self._plate(BLACK, canvas.box.inset(1, 1))
        elif size.has_oval and not (self.dimmed or self.look.ascii):
            ink = self.palette.face(card.colour) if ink == WHITE else BLACK
            self._plate(WHITE, canvas.box)
        if self.look.ascii:
            lettering.stamp_plainly(canvas, left, (size.height - len(sign)) // 2, sign, ink)
        else:
            lettering.stamp(canvas, left, top, sign, ink)
        word = _word(card, size.width - 2 * size.framed)
        x = size.width - 1 - size.framed if card.points else (size.width - len(word) + 1) // 2
        if card.colour is None and not self.dimmed:
            canvas.fill(Box(x, size.height - 1, len(word), 1), BLACK)
        self.write(x, size.height - 1, word)

    def word(self) -> None:
        size, card = self.size, self.card
        word, y = _word(card, size.width - 2 * size.framed), size.height // 2
        if size.height == 1 and card.colour:
            letter = str(LETTERS[card.colour])
            word = letter + _word(card, size.width - len(letter)).title()
        if card.colour is None and not self.dimmed and size.height > 1:
            self.canvas.fill(Box(0, y, size.width, 1).inset(size.framed, 0), self.palette.card_back)
        self.write((size.width - len(word) + 1) // 2, y, word)
        if card.rank in _SYMBOLS and size.height > 2:
            self.write(size.width // 2, y + 1, _SYMBOLS[card.rank])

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
            palette = self.palette
            return palette.colour_ink(self._colour_at(x, y)) if palette.hues else palette.muted
        return ink_on(self.canvas.ground_at(x, y) or BLACK)

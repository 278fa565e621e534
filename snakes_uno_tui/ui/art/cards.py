"""Cards at every size, from a word in the log to the top of the pile."""

from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.engine.cards import (
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    Card,
    Colour,
)
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.lettering import Pixels, doubled, pixels, stamp, stamp_plainly
from snakes_uno_tui.ui.art.palette import BLACK, WHITE, Look, Palette, ink_on
from snakes_uno_tui.ui.art.text import Span

_WORDS = {SKIP: "SKIP", REVERSE: "REV", DRAW_TWO: "+2", WILD: "WILD", WILD_FOUR: "+4"}
_SYMBOLS = {SKIP: "skip", REVERSE: "reverse", DRAW_TWO: "+2", WILD: "wild", WILD_FOUR: "+4"}
_BRIEF = {SKIP: "Sk", REVERSE: "Rv", DRAW_TWO: "+2", WILD: "ld", WILD_FOUR: "+4"}
_RAINBOW = (Colour.RED, Colour.BLUE, Colour.YELLOW, Colour.GREEN)


class CardSize(NamedTuple):
    width: int
    height: int

    @property
    def framed(self) -> bool:
        return self.height >= 4 and self.width >= 7

    @property
    def large(self) -> bool:
        return self.width >= 9 and self.height >= 6


def chip(card: Card, palette: Palette) -> Span:
    """A card inside a line of text."""
    if card.colour is None:
        word = "Wild" if card.rank == WILD else "Wild+4"
        stripes = palette.colour_inks
        return Span(f" {word} ", ink_on(palette.ink), stripes[0], bold=True, stripes=stripes)
    face = palette.face(card.colour)
    word = card.rank if card.points else " " + _WORDS[card.rank].title()
    return Span(f" {card.colour}{word} ", ink_on(face), face, bold=True)


def tiny_chip(card: Card, palette: Palette) -> Span:
    """A card in two or three cells."""
    return chip(card, palette)._replace(
        text=(card.colour or "W") + _BRIEF.get(card.rank, card.rank)
    )


@lru_cache(maxsize=256)
def card_face(
    card: Card, size: CardSize, look: Look, dimmed: bool = False, named: Colour | None = None
) -> Canvas:
    """A card face up. A wild is a rainbow, round the colour that it `named`."""
    palette = look.palette
    canvas = _blank_face(card, size, palette, dimmed)

    def write(x: int, y: int, text: str) -> None:
        for column, glyph in enumerate(text, x):
            ink = _dim_ink(palette) if dimmed else ink_on(canvas.ground_at(column, y) or BLACK)
            canvas.put(column, y, glyph, ink, bold=not dimmed)

    word, symbol = _WORDS.get(card.rank, card.rank), _symbol(card, size, look)
    rows = 1 if symbol is None else len(symbol) if look.ascii else (len(symbol) + 1) // 2
    top = (size.height - rows + (symbol is None)) // 2
    ground = palette.face(named or card.colour or Colour.RED)
    if card.colour is None:
        ground = ground if named else palette.panel if dimmed else WHITE
        plate = canvas.box.inset(1 + (size.width > 9), 1)
        if symbol is None:
            beside_word = Box((size.width - len(word)) // 2, top, len(word), 1)
            plate = canvas.box._replace(height=size.height - 1) if named else beside_word
        canvas.fill(plate, ground)
    if symbol is None:
        write((size.width - len(word)) // 2, top, word)
    else:
        ink = _dim_ink(palette) if dimmed else ink_on(ground)
        left = (size.width - len(symbol[0])) // 2
        if look.ascii:
            stamp_plainly(canvas, left, top, symbol, ink)
        else:
            stamp(canvas, left, top, symbol, ink, lowered=len(symbol) % 2 == 1)
        write(size.width - 1 - len(word), size.height - 1, word)
    write(int(size.framed), 0, named or card.colour or "W")
    return canvas


def _symbol(card: Card, size: CardSize, look: Look) -> Pixels | None:
    """The card's number or sign in pixels, if there is room for that."""
    shape = pixels(_SYMBOLS.get(card.rank, card.rank))
    if look.ascii:
        return shape if size.large and size.height >= len(shape) + 2 else None
    if size.width >= 20 and size.height >= 12:
        return doubled(shape)
    return shape if size.large else None


def _blank_face(card: Card, size: CardSize, palette: Palette, dimmed: bool) -> Canvas:
    canvas = Canvas(*size, palette.paper)
    for y in range(size.height):
        for x in range(size.width):
            # Quarters where there is room for them, and otherwise stripes.
            part = (2 * x >= size.width) + 2 * (2 * y >= size.height) if size.framed else x % 4
            face = palette.face(card.colour or _RAINBOW[part])
            canvas.put(x, y, " ", face, palette.faded(face, palette.paper) if dimmed else face)
    if size.framed:
        canvas.frame(canvas.box, _dim_ink(palette) if dimmed else _edge(card, palette))
    return canvas


def _dim_ink(palette: Palette) -> str:
    return palette.muted if palette.blends or palette.dark else WHITE


def _edge(card: Card, palette: Palette) -> str:
    return ink_on(palette.face(card.colour)) if card.colour and not palette.hues else WHITE


@lru_cache(maxsize=16)
def card_back(size: CardSize, look: Look) -> Canvas:
    palette = look.palette
    canvas = Canvas(*size, palette.card_back)
    pattern = palette.shade(palette.card_back, WHITE, 0.3) if palette.blends else palette.muted
    for y in range(size.height):
        for x in range(1 + y % 2, size.width - 1, 2):
            canvas.put(x, y, "◆" if size.framed else "·", pattern)
    if size.framed:
        canvas.frame(canvas.box, pattern)
    return canvas

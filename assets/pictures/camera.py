"""Turns a terminal emulator's screen into a picture. Needs the font DejaVu Sans Mono."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from snakes_uno_tui.ui.art.glyphs import EIGHTHS, QUADRANTS

WIDTH, HEIGHT = 10, 20

# Fonts leave hairlines between block characters, so those are drawn as rectangles, in eighths.
_QUARTERS = ((0, 0, 4, 4), (4, 0, 8, 4), (0, 4, 4, 8), (4, 4, 8, 8))
_BLOCKS = {
    **{glyph: [(0, 8 - n, 8, 8)] for n, glyph in enumerate(EIGHTHS) if n},
    **{glyph: [(0, 0, 2 * n, 8)] for n, glyph in enumerate("▎▌▊", 1)},
    **{
        glyph: [box for n, box in enumerate(_QUARTERS) if inked >> n & 1]
        for inked, glyph in enumerate(QUADRANTS)
    },
}


def photograph(screen):
    picture = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            picture.paste(_cell(cell.data, cell.fg, cell.bg, cell.bold), (x * WIDTH, y * HEIGHT))
    return picture


@cache
def _font(bold):
    name = "DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf"
    try:
        return ImageFont.truetype(name, 16.6)
    except OSError:
        raise SystemExit(f"{name} is missing: install the DejaVu fonts.") from None


@cache
def _cell(glyph, ink, ground, bold):
    ink, ground = ("#000000" if name == "default" else f"#{name}" for name in (ink, ground))
    cell = Image.new("RGB", (WIDTH, HEIGHT), ground)
    if glyph in _BLOCKS:
        for box in _BLOCKS[glyph]:
            scales = (WIDTH, HEIGHT) * 2
            cell.paste(ink, [round(n * scale / 8) for n, scale in zip(box, scales, strict=True)])
    else:
        # Only the proportional face has braille.
        font = ImageFont.truetype("DejaVuSans-Bold.ttf", 15) if "⠀" <= glyph <= "⣿" else _font(bold)
        ImageDraw.Draw(cell).text((0, 0), glyph, ink, font)
    return cell

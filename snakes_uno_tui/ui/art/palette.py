"""The colours of each theme, at each depth of colour that a terminal may have."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from snakes_uno_tui.engine.cards import COLOURS, Colour
from snakes_uno_tui.match.plan import TOKEN_COLOURS

# Colours are "#rrggbb".
Depth = Literal["true", "256", "16", "none"]

BLACK, WHITE = "#000000", "#ffffff"


class BoardColours(NamedTuple):
    """The board is light in both themes, so that what is drawn on it can be thin."""

    squares: tuple[str, ...]
    flipped_squares: tuple[str, ...]
    goal: str
    number: str
    wood: str
    snakes: tuple[str, ...]
    # The badges where a snake or ladder starts.
    up: str
    down: str
    # Whatever is pointed at, or within reach.
    lit: str


@dataclass(frozen=True, eq=False)
class Palette:
    """Every colour that the app draws with, in one theme at one depth of colour."""

    dark: bool
    paper: str
    panel: str
    button: str
    frame: str
    muted: str
    ink: str
    accent: str
    accent_fill: str
    alarm: str
    flipped: str
    board: BoardColours
    # Red, yellow, green, blue: as a card's face, and as writing on the paper.
    faces: tuple[str, ...]
    colour_inks: tuple[str, ...]
    card_back: str
    tokens: tuple[str, ...]
    # Whether shades between two colours can be shown.
    blends: bool = True
    # Whether one hue can be told from another.
    hues: bool = True

    def face(self, colour: Colour) -> str:
        return self.faces[COLOURS.index(colour)]

    def colour_ink(self, colour: Colour) -> str:
        return self.colour_inks[COLOURS.index(colour)]

    def button_ground(self, primary: bool, hovered: bool) -> str:
        if not hovered:
            return self.accent_fill if primary else self.button
        return self.muted if not primary or self.accent_fill == self.ink else self.ink

    def shade(self, colour: str, toward: str, amount: float) -> str:
        """A blend; or, where there are no shades, the colour as it is."""
        return mix(colour, toward, amount) if self.blends else colour


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=1024)
def mix(colour: str, toward: str, amount: float) -> str:
    pairs = zip(_channels(colour), _channels(toward), strict=True)
    return "#" + bytes(round(start + (end - start) * amount) for start, end in pairs).hex()


@lru_cache(maxsize=256)
def ink_on(ground: str) -> str:
    red, green, blue = _channels(ground)
    return BLACK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else WHITE


def _colours(text: str) -> tuple[str, ...]:
    return tuple(f"#{code}" for code in text.split())


_BOARD = BoardColours(
    squares=_colours("f8efd8 ecdfbd"),
    flipped_squares=_colours("f1e6f8 e0cfee"),
    goal="#ffd75f",
    number="#3a352b",
    wood="#c49a58",
    snakes=_colours("7dbf8f d99cc6 82b5d9 e8a088 ab9fe0 b0ba68 72bfb8"),
    up="#17803d",
    down="#c62828",
    lit="#1c56c2",
)
_BOARD_256 = _BOARD._replace(
    squares=_colours("ffffd7 e4e4e4"),
    flipped_squares=_colours("ffd7ff d7d7ff"),
    number="#303030",
    wood="#af875f",
    snakes=_colours("87d787 d787d7 87afd7 ffaf87 af87ff afaf5f 5fd7af"),
    up="#008700",
    down="#d70000",
    lit="#005fd7",
)
# These, and the 16-colour palettes below, are exactly the values from which Rich picks each colour.
_BOARD_16 = BoardColours(
    squares=_colours("ffffff aaaaaa"),
    flipped_squares=_colours("ffffff aaaaaa"),
    goal="#ffff55",
    number=BLACK,
    wood="#555555",
    snakes=_colours("00aaaa"),
    up="#55ff55",
    down="#aa0000",
    lit="#0000aa",
)
_BOARD_IN_GREYS = BoardColours(
    squares=_colours("f2f2f2 dedede"),
    flipped_squares=_colours("dedede c4c4c4"),
    goal=WHITE,
    number=BLACK,
    wood="#777777",
    snakes=_colours("999999"),
    up="#666666",
    down="#666666",
    lit=BLACK,
)

DARK = Palette(
    dark=True,
    paper="#10131a",
    panel="#1d2330",
    button="#343d52",
    frame="#485269",
    muted="#939db5",
    ink="#e8ebf2",
    accent="#ffd75f",
    accent_fill="#ffd75f",
    alarm="#ff8787",
    board=_BOARD,
    flipped="#ff87d7",
    faces=_colours("d83a3a f2c230 259a4c 2f6fde"),
    colour_inks=_colours("ff7070 ffd75f 5fd787 6fafff"),
    card_back="#3a4260",
    tokens=_colours(TOKEN_COLOURS),
)
LIGHT = Palette(
    dark=False,
    paper="#faf7f0",
    panel="#e9e3d5",
    button="#d5cdba",
    frame="#b0a792",
    muted="#6b6557",
    ink="#22252c",
    accent="#8a5200",
    accent_fill="#ffc933",
    alarm="#b81d1d",
    board=_BOARD,
    flipped="#96208c",
    faces=DARK.faces,
    colour_inks=_colours("c01f1f 8a6a00 13773a 1c56c2"),
    card_back="#66709a",
    tokens=_colours("23262e c75400 7324d6 007a87 d1127c 447a00 1450d6 c9241c 7a5a24 00805a"),
)

# Tinted near-blacks and near-whites collapse into one another among 256 colours; greys do not.
_DARK_256 = replace(
    DARK,
    paper="#121212",
    panel="#262626",
    button="#444444",
    frame="#585858",
    muted="#9e9e9e",
    ink="#eeeeee",
    board=_BOARD_256,
    faces=_colours("d70000 ffd700 008700 005fd7"),
    card_back="#5f5f87",
    blends=False,
)
_LIGHT_256 = replace(
    LIGHT,
    paper=WHITE,
    panel="#e4e4e4",
    button="#d0d0d0",
    frame="#b2b2b2",
    muted="#626262",
    board=_BOARD_256,
    faces=_DARK_256.faces,
    blends=False,
)
_DARK_16 = Palette(
    dark=True,
    paper=BLACK,
    panel=BLACK,
    button="#555555",
    frame="#555555",
    muted="#aaaaaa",
    ink=WHITE,
    accent="#ffff55",
    accent_fill="#ffff55",
    alarm="#ff5555",
    board=_BOARD_16,
    flipped="#ff55ff",
    faces=_colours("aa0000 ffff55 00aa00 0000aa"),
    colour_inks=_colours("ff5555 ffff55 55ff55 5555ff"),
    card_back="#555555",
    tokens=_colours("ffffff ffff55 ff55ff 55ffff ff5555 55ff55 5555ff ff5555 aaaaaa 55ff55"),
    blends=False,
)
_LIGHT_16 = replace(
    _DARK_16,
    dark=False,
    paper=WHITE,
    panel="#aaaaaa",
    button="#aaaaaa",
    frame="#555555",
    muted="#555555",
    ink=BLACK,
    accent="#0000aa",
    alarm="#aa0000",
    flipped="#aa00aa",
    colour_inks=_colours("aa0000 000000 00aa00 0000aa"),
    tokens=_colours("000000 aa0000 aa00aa 0000aa ff5555 00aa00 5555ff aa0000 555555 00aaaa"),
)


def _in_greys(base: Palette, paper: str, ink: str) -> Palette:
    def grey(amount: float) -> str:
        return mix(paper, ink, amount)

    return replace(
        base,
        paper=paper,
        panel=grey(0.14),
        button=grey(0.3),
        frame=grey(0.35),
        muted=grey(0.65),
        ink=ink,
        accent=ink,
        accent_fill=ink,
        alarm=ink,
        board=_BOARD_IN_GREYS,
        flipped=ink,
        faces=(grey(0.75),) * 4,
        colour_inks=(ink,) * 4,
        card_back=grey(0.3),
        tokens=(ink,) * len(base.tokens),
        hues=False,
    )


_PALETTES: dict[Depth, tuple[Palette, Palette]] = {
    "true": (DARK, LIGHT),
    "256": (_DARK_256, _LIGHT_256),
    "16": (_DARK_16, _LIGHT_16),
    "none": (_in_greys(DARK, BLACK, WHITE), _in_greys(LIGHT, WHITE, BLACK)),
}


@dataclass(frozen=True)
class Look:
    """All that drawing needs to know about the terminal and the player's taste."""

    palette: Palette = DARK
    ascii: bool = False


def palette_for(dark: bool, depth: Depth) -> Palette:
    return _PALETTES[depth][0 if dark else 1]

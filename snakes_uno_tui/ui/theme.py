"""A look, as Textual needs it: a theme for the stylesheets and a filter for plain terminals."""

import re
import unicodedata

from rich.cells import set_cell_size, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from snakes_uno_tui.ui.art.glyphs import TO_ASCII
from snakes_uno_tui.ui.art.palette import Palette, ink_on


def theme_of(palette: Palette) -> Theme:
    on_accent = ink_on(palette.accent_fill)
    return Theme(
        name="table-dark" if palette.dark else "table-light",
        dark=palette.dark,
        primary=palette.accent_fill,
        accent=palette.accent,
        error=palette.alarm,
        foreground=palette.ink,
        background=palette.paper,
        surface=palette.paper,
        panel=palette.panel,
        variables={
            "button": palette.button,
            "frame": palette.frame,
            "muted": palette.muted,
            "on-primary": on_accent,
            "block-cursor-foreground": on_accent,
            "block-cursor-background": palette.accent_fill,
            "block-cursor-blurred-foreground": palette.ink,
            "block-cursor-blurred-background": palette.button,
            "block-hover-background": palette.button,
            "input-selection-background": palette.button,
            "scrollbar": palette.frame,
            "scrollbar-hover": palette.muted,
            "scrollbar-active": palette.accent,
            "scrollbar-background": palette.panel,
            "scrollbar-background-hover": palette.panel,
            "scrollbar-background-active": palette.panel,
        },
    )


class UnboldFilter(LineFilter):
    """With 16 colours, many terminals show bold as bright, which turns black to grey."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return list(Segment.apply_style(segments, post_style=Style(bold=False)))


class EmojiFilter(LineFilter):
    """Cuts a compound emoji in a name down to its first part. Terminals differ on its width."""

    # The joiner, the sign for colour, and the skin tones.
    _COMPOUND = re.compile("[\u200d\ufe0f\U0001f3fb-\U0001f3ff]")

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        if not self._COMPOUND.search("".join([segment.text for segment in segments])):
            return segments
        return [Segment(self._simplified(text), style) for text, style, _ in segments]

    def _simplified(self, text: str) -> str:
        parts = []
        for start, end, width in split_graphemes(text)[0]:
            part = text[start:end]
            # Some scripts join their letters with the same joiner.
            if self._COMPOUND.search(part) and not unicodedata.category(part[0]).startswith("L"):
                part = set_cell_size(part[0], width) if width else ""
            parts.append(part)
        return "".join(parts)


class AsciiFilter(LineFilter):
    """Catches every drawing character on its way out, those of Textual's own widgets too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style) for text, style, _ in segments]

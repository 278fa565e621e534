"""A look, as Textual needs it: a theme for the stylesheets and a filter for plain terminals."""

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


class AsciiFilter(LineFilter):
    """Catches every drawing character on its way out, those of Textual's own widgets too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style) for text, style, _ in segments]

"""Coloured runs of text, measured, cut and wrapped in terminal cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size


class Span(NamedTuple):
    """Text in one style. With no `ground`, it keeps whatever is behind it."""

    text: str
    ink: str
    ground: str | None = None
    bold: bool = False
    # Grounds to go through, a character at a time, in place of `ground`.
    stripes: tuple[str, ...] = ()

    @property
    def style(self) -> str:
        return f"{'bold ' * self.bold}{self.ink}{f' on {self.ground}' if self.ground else ''}"


Line = list[Span]


def unstriped(spans: Iterable[Span]) -> Iterator[Span]:
    for span in spans:
        if not span.stripes:
            yield span
        for place, glyph in enumerate(span.text if span.stripes else ""):
            ground = span.stripes[place * len(span.stripes) // len(span.text)]
            yield Span(glyph, span.ink, ground, span.bold)


def styled(spans: Iterable[Span]) -> list[tuple[str, str]]:
    """Text and style pairs, as Rich and Textual assemble them."""
    return [(span.text, span.style) for span in unstriped(spans)]


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def wrap(spans: Sequence[Span], width: int) -> list[Line]:
    """Break at spaces. A span with a ground of its own, such as a card, is kept in one piece."""
    lines: list[Line] = [[]]
    room = width = max(width, 2)
    for span in spans:
        words = [span.text] if span.ground else re.findall(r"[^ ]+ *| +", span.text)
        for word in words:
            for piece in chop_cells(word, width) if cell_len(word.rstrip()) > width else [word]:
                if cell_len(piece if span.ground else piece.rstrip()) > max(room, 0):
                    lines.append([])
                    room = width
                lines[-1].append(span._replace(text=piece))
                room -= cell_len(piece)
    return [[*line[:-1], *map(_without_gap, line[-1:])] for line in lines]


def _without_gap(span: Span) -> Span:
    return span if span.ground else span._replace(text=span.text.rstrip())

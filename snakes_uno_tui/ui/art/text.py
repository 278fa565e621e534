"""Coloured runs of text, measured, cut and wrapped in terminal cells."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size


class Span(NamedTuple):
    """Text in one style. With no `ground`, it keeps whatever is behind it."""

    text: str
    ink: str
    ground: str | None = None
    bold: bool = False

    @property
    def style(self) -> str:
        colours = f"{self.ink} on {self.ground}" if self.ground else self.ink
        return f"bold {colours}" if self.bold else colours


Line = list[Span]


def styled(spans: Iterable[Span]) -> list[tuple[str, str]]:
    """Text and style pairs, as Rich and Textual assemble them."""
    return [(span.text, span.style) for span in spans]


def width_of(spans: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in spans)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def wrap(spans: Sequence[Span], width: int) -> list[Line]:
    """Break at spaces. A span with a ground of its own, such as a card, is kept in one piece."""
    return [list(line) for line in _wrapped(tuple(spans), width)]


@lru_cache(maxsize=128)
def _wrapped(spans: tuple[Span, ...], width: int) -> list[Line]:
    lines: list[Line] = [[]]
    room = width = max(width, 2)
    for word in _words(spans, width):
        if lines[-1] and width_of([*word[:-1], _without_gap(word[-1])]) > room:
            lines.append([])
            room = width
        lines[-1] += word
        room -= width_of(word)
    return [[*line[:-1], *map(_without_gap, line[-1:])] for line in lines]


def _words(spans: Sequence[Span], width: int) -> list[Line]:
    """Each with its brackets, and the stop and spaces after it, which must not start a line."""
    words: list[Line] = []
    for span in spans:
        whole = span.ground and cell_len(span.text) <= width
        for text in [span.text] if whole else re.findall(r"[^ ]+ *| +", span.text):
            closes = not span.ground and not text.strip(" .,:;!?)")
            if words and (closes or words[-1][-1].text == "("):
                words[-1].append(span._replace(text=text))
                continue
            pieces = chop_cells(text, width) if cell_len(text.rstrip()) > width else [text]
            words += [[span._replace(text=piece)] for piece in pieces]
    return words


def _without_gap(span: Span) -> Span:
    return span if span.ground else span._replace(text=span.text.rstrip())

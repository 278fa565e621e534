"""Fits the recap of a turn into a line or a few."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.text.narration import Name
from snakes_uno_tui.text.recap import Clause, Weight
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap

# In a narrower log, players go by the letters on their tokens.
_WIDTH_FOR_NAMES = 44


class RecapWriter:
    """Sets turns in a column of one width, each after the name of whoever made it."""

    def __init__(self, styles: PlayerStyles, width: int) -> None:
        self._styles = styles
        self._names = [styles.name(seat, width // 4) for seat in range(len(styles.names))]
        if width < _WIDTH_FOR_NAMES:
            self._names = [
                n._replace(text=styles.label(seat)) for seat, n in enumerate(self._names)
            ]
        self._indent = 1 + max(width_of([name]) for name in self._names)
        self._width = width - self._indent

    def lines(self, mover: int, clauses: Sequence[Clause], rows: int) -> list[Line]:
        """The lightest clauses are left out until it fits, but never a vital one."""
        kept = list(clauses)
        lines = self._wrapped(kept)
        while len(lines) > rows and len(kept) > 1:
            lightest = min(reversed(kept), key=lambda clause: clause.weight)
            if lightest.weight is Weight.VITAL:
                break
            kept.remove(lightest)
            lines = self._wrapped(kept)
        name = self._names[mover]
        return [
            [name._replace(text=set_cell_size("" if row else name.text, self._indent)), *line]
            for row, line in enumerate(lines)
        ]

    def _wrapped(self, clauses: Sequence[Clause]) -> list[Line]:
        """Clause after clause, with a break inside one only if it is longer than a line."""
        lines: list[Line] = []
        for spans in map(self._spans, clauses):
            # Cards and exclamations need no comma after them.
            bare = not lines or lines[-1][-1].ground or lines[-1][-1].text.endswith("!")
            spaced = [Span(" " if bare else ", ", self._styles.palette.muted), *spans]
            if lines and width_of(lines[-1]) + width_of(spaced) <= self._width:
                lines[-1] += spaced
            else:
                lines += wrap(spans, self._width)
        return lines

    def _spans(self, clause: Clause) -> Line:
        palette, vital = self._styles.palette, clause.weight is Weight.VITAL
        spans = []
        for part in clause.sentence:
            if isinstance(part, Card):
                spans.append(chip(part, palette, padding=""))
            elif isinstance(part, Name):
                spans.append(self._names[part.seat])
            else:
                spans += self._styles.spans((part,), palette.accent if vital else None, bold=vital)
        return spans

"""Fits the recaps of some turns into a few lines."""

from collections.abc import Sequence

from snakes_uno_tui.engine.account import Account
from snakes_uno_tui.text.recap import Weight, recap
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Line, Span, width_of, wrap

# In a narrower log, a turn's further lines start under its player's name.
_WIDTH_FOR_A_MARGIN = 44


class RecapWriter:
    """Sets turns in a column of one width, each after the name of whoever made it."""

    def __init__(self, styles: PlayerStyles, width: int, reader: int | None) -> None:
        self._styles, self._width, self._reader = styles, width, reader
        self._tags = [styles.tag(seat, width // 3) for seat in range(len(styles.names))]
        self._margin = max(width_of([tag]) for tag in self._tags) + 1

    def fitted(self, turns: Sequence[Account], rows: int) -> list[Line]:
        """A paragraph each if they fit. Else they run on, without their lightest sentences."""
        lines = [line for turn in turns for line in self.paragraph(turn)]
        if len(lines) > rows:
            ways = ((self.paragraph(turn), self.paragraph(turn, chips=True)) for turn in turns)
            lines = [line for both in ways for line in min(both, key=len)]
        for lightest in Weight:
            if len(lines) > rows:
                lines = wrap([span for t in turns for span in self._run(t, lightest)], self._width)
        return lines

    def paragraph(self, turn: Account, chips: bool = False) -> list[Line]:
        """One turn, whole, with its cards by name or as chips."""
        words, ink = self._styles.brief(recap(turn, self._reader), chips), self._styles.palette.ink
        tag = self._tags[turn.seat]
        if self._width < _WIDTH_FOR_A_MARGIN:
            return wrap([tag, Span(" ", ink), *words], self._width)
        first, *rest = wrap(words, self._width - self._margin)
        gap, margin = (
            Span(" " * (self._margin - width_of([tag])), ink),
            Span(" " * self._margin, ink),
        )
        return [[tag, gap, *first], *([margin, *line] for line in rest)]

    def _run(self, turn: Account, lightest: Weight) -> Line:
        tag, space = self._tags[turn.seat], Span(" ", self._styles.palette.ink)
        words = self._styles.brief(recap(turn, self._reader, lightest), chips=True)
        return [tag._replace(text=tag.text.strip()), space, *words, space]

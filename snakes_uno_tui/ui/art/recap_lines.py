"""Fits the recaps of some turns into a few lines."""

from collections.abc import Sequence

from rich.cells import cell_len

from snakes_uno_tui.engine.account import Account
from snakes_uno_tui.match.messages import GameInfo
from snakes_uno_tui.text.language import Name, Words
from snakes_uno_tui.text.recap import Weight, recap
from snakes_uno_tui.ui.art.player_styles import PlayerStyles
from snakes_uno_tui.ui.art.text import Line, Span, clip, width_of, wrap

# In a narrower log, a turn's further lines start under its player's name.
_WIDTH_FOR_A_MARGIN = 44


class RecapWriter:
    """Sets turns in a column of one width, each after the name of whoever made it."""

    def __init__(
        self, styles: PlayerStyles, info: GameInfo, width: int, reader: int | None
    ) -> None:
        self._styles, self._width, self._reader = styles, width, reader
        self._info = info
        names = (*styles.names, *(name for *_, name in info.handovers))
        self._margin = min(max(map(cell_len, names)) + 2, width // 3) + 1

    def fitted(self, turns: Sequence[Account], rows: int) -> list[Line]:
        """A paragraph each if they fit. Else they run on, without their lightest sentences."""
        lines = [line for turn in turns for line in self.paragraph(turn)]
        if len(lines) > rows:
            lines = [line for turn in turns for line in self.paragraph(turn, chips=True)]
        for lightest in Weight:
            if len(lines) > rows:
                lines = wrap([span for t in turns for span in self._run(t, lightest)], self._width)
        return lines

    def paragraph(self, turn: Account, chips: bool = False) -> list[Line]:
        """One turn, whole, with its cards by name or as chips."""
        tag, ink = self._tag(turn), self._styles.palette.ink
        words = self._words(turn, recap(turn, self._reader), chips)
        if self._width < _WIDTH_FOR_A_MARGIN:
            return wrap([tag, Span(" ", ink), *words], self._width)
        first, *rest = wrap(words, self._width - self._margin)
        gap, margin = (Span(" " * (self._margin - used), ink) for used in (width_of([tag]), 0))
        return [[tag, gap, *first], *([margin, *line] for line in rest)]

    def _run(self, turn: Account, lightest: Weight) -> Line:
        tag, space = self._tag(turn), Span(" ", self._styles.palette.ink)
        words = self._words(turn, recap(turn, self._reader, lightest), chips=True)
        return [tag._replace(text=tag.text.strip()), space, *words, space]

    def _words(self, turn: Account, words: Words, chips: bool) -> Line:
        return self._styles.brief(self._info.at_turn(turn.number, words), chips)

    def _tag(self, turn: Account) -> Span:
        [name] = self._words(turn, Name(turn.seat), chips=False)
        text = f" {clip(name.text, self._width // 3 - 2)} "
        return self._styles.token(turn.seat)._replace(text=text)

"""How each player, and a sentence about them, looks."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.text.narration import Name, Sentence
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.palette import Look, ink_on
from snakes_uno_tui.ui.art.text import Span, clip

# Digits would be taken for squares.
_SIGNS = "@#&%$=?!~*"


def marks_for(names: Sequence[str]) -> list[str]:
    """A different one-cell mark for each name: its initial, a later letter, or a sign."""

    def usable(mark: str) -> bool:
        return mark.isalpha() and len(mark) == cell_len(mark) == 1 and mark not in marks

    marks = [""] * len(names)
    for seat, name in enumerate(names):
        if usable(name[:1].upper()):
            marks[seat] = name[0].upper()
    for seat, name in enumerate(names):
        marks[seat] = marks[seat] or next(filter(usable, name.upper()), "")
    signs = iter(_SIGNS)
    return [mark or next(signs) for mark in marks]


class PlayerStyles:
    def __init__(self, players: Sequence[Player], look: Look) -> None:
        self.palette = look.palette
        self.names = [player.name for player in players]
        self.marks = marks_for(self.names)
        self.colours = [look.palette.tokens[player.token] for player in players]

    def token(self, seat: int, width: int = 3) -> Span:
        colour = self.colours[seat]
        return Span(self.marks[seat].center(width), ink_on(colour), colour, bold=True)

    def name(self, seat: int, width: int | None = None) -> Span:
        name = self.names[seat]
        return Span(name if width is None else clip(name, width), self.colours[seat], bold=True)

    def spans(self, sentence: Sentence, ink: str | None = None, bold: bool = False) -> list[Span]:
        spans = []
        for part in sentence:
            if isinstance(part, Card):
                spans.append(chip(part, self.palette))
            elif isinstance(part, Colour):
                spans.append(Span(part.title_case, self.palette.colour_ink(part), bold=True))
            elif isinstance(part, Name):
                spans.append(self.name(part.seat))
            else:
                spans.append(Span(part, ink or self.palette.ink, bold=bold))
        return spans


@lru_cache(maxsize=4)
def styles_for(players: tuple[Player, ...], look: Look) -> PlayerStyles:
    return PlayerStyles(players, look)

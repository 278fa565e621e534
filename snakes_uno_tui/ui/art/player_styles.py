"""How each player, and a sentence about them, looks."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.match.plan import LONGEST_NAME, Player
from snakes_uno_tui.text.language import Name, Part, Reader, Words
from snakes_uno_tui.text.token_labels import token_labels
from snakes_uno_tui.ui.art.cards import chip
from snakes_uno_tui.ui.art.palette import Look, ink_on
from snakes_uno_tui.ui.art.text import Span, clip


class PlayerStyles:
    """The colour, token and name of each seat, ready to draw."""

    def __init__(self, players: Sequence[Player], look: Look) -> None:
        self.palette = look.palette
        self.reader = Reader.at_keyboard(players)
        self.names = self.reader.names
        self._labels = {width: token_labels(self.names, width) for width in (2, 3)}
        self.colours = [look.palette.tokens[player.token] for player in players]

    def label(self, seat: int, width: int = 3) -> str:
        """The letters on a token. In one cell there is only room for a small initial."""
        if width > 1:
            return self._labels[min(width, 3)][seat]
        initial = self._labels[2][seat].lower()[0]
        return initial if cell_len(initial) == 1 else "●"

    def token(self, seat: int, width: int = 3) -> Span:
        colour, label = self.colours[seat], self.label(seat, width)
        spare = width - cell_len(label)
        text = " " * (spare // 2) + label + " " * (spare - spare // 2)
        return Span(text, ink_on(colour), colour, bold=True)

    def tag(self, seat: int, width: int = LONGEST_NAME + 2) -> Span:
        """The whole name in the token's colours, for lists in which both would repeat."""
        return self.token(seat)._replace(text=f" {clip(self.names[seat], width - 2)} ")

    def name(self, seat: int, width: int | None = None) -> Span:
        name = self.names[seat]
        return Span(name if width is None else clip(name, width), self.colours[seat], bold=True)

    def spans(self, words: Words, ink: str | None = None, bold: bool = False) -> list[Span]:
        """With its cards as chips."""
        return [self._span(part, True, ink, bold) for part in self.reader.parts(words)]

    def brief(self, words: Words, chips: bool) -> list[Span]:
        """With its cards as chips, or else by name, in their colours."""
        return [self._span(part, chips) for part in self.reader.parts(words)]

    def _span(self, part: Part, chips: bool, ink: str | None = None, bold: bool = False) -> Span:
        if isinstance(part, Name):
            return self.name(part.seat)
        if isinstance(part, Card) and chips:
            return chip(part, self.palette)
        if isinstance(part, Card | Colour):
            colour = part.colour if isinstance(part, Card) else part
            ink, bold = self.palette.colour_ink(colour) if colour else None, True
        return Span(self.reader.word(part), ink or self.palette.ink, bold=bold)


@lru_cache(maxsize=4)
def styles_for(players: tuple[Player, ...], look: Look) -> PlayerStyles:
    return PlayerStyles(players, look)

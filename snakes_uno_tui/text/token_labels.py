"""The few letters that stand for a player on a token."""

from collections.abc import Iterator, Sequence
from itertools import count

from rich.cells import cell_len

from snakes_uno_tui.engine.cards import Card, Colour

_CARD_CODES = {*Card, *Colour}


def token_labels(names: Sequence[str], width: int = 3) -> list[str]:
    """A different label for each name, of at most `width` (2 or more) terminal cells.

    It is the start of the name where that is enough: Mum, Mia, Max. None reads as a card or as
    the number of a square.
    """
    letters = ["".join(filter(str.isalnum, name)) for name in names]
    labels = [""] * len(names)
    # Short names choose first, so that Ann keeps "Ann" at a table with Anna.
    for seat in sorted(range(len(names)), key=lambda seat: len(letters[seat])):
        others = letters[:seat] + letters[seat + 1 :]
        choices = map(_unmistakable, _choices(letters[seat], others, width))
        labels[seat] = next(
            label for label in choices if 0 < cell_len(label) <= width and label not in labels
        )
    return labels


def _choices(name: str, others: Sequence[str], width: int) -> Iterator[str]:
    """Labels for a name, the best first."""
    start, stem = _start_of(name, width), _start_of(name, width - 1)
    rivals = [other for other in others if _start_of(other, width) == start]
    if start != name and rivals:
        for place in range(len(stem), len(name)):
            if all(other[place : place + 1] != name[place] for other in rivals):
                yield stem + name[place]
                yield name[place]
    yield start
    yield from (stem + letter for letter in name[len(stem) :])
    yield from (f"{stem}{number}" for number in range(2, 10))
    yield from (f"p{number}" for number in count())


def _start_of(name: str, width: int) -> str:
    while cell_len(name) > width:
        name = name[:-1]
    return name


def _unmistakable(label: str) -> str:
    if label.isdigit():
        return f"#{label}"
    return label.lower() if label in _CARD_CODES else label

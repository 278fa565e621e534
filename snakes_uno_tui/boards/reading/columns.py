"""A spreadsheet's header, which says what the cells below it mean."""

import csv
import re
from dataclasses import dataclass

from snakes_uno_tui.boards.reading.words import (
    KINDS,
    NUMBER,
    PAIR_FORM,
    ROLES,
    refuse_misfits,
    words_in,
)

DELIMITERS = "\t;|,"
_LABEL_OF_A_START = (["square"], ["position"], ["cell"])


@dataclass(frozen=True)
class Header:
    """The labels of the columns. Those that hold squares come two by two."""

    labels: list[str]
    # The places of the columns that hold squares.
    places: list[int]

    def spelled_out(self, row: str) -> list[str]:
        """Each link of a row as a line of its own, such as "ladder from 4 to 14"."""
        cells = _cells(row) or NUMBER.findall(row)
        for cell in cells[len(self.labels) :]:
            if NUMBER.search(cell):
                raise ValueError(f"{cell} is left over, in no column; {PAIR_FORM}")
        cells += [""] * len(self.labels)
        if not any(cells[place] for place in self.places):
            raise ValueError(f"the columns for the start and the end are empty; {PAIR_FORM}")
        kind = " ".join(cell for cell in cells if cell.lower() in KINDS)
        return [
            " ".join([kind, *(f"{self.labels[place]} {cells[place]}" for place in pair)])
            for pair in zip(self.places[::2], self.places[1::2], strict=True)
            if any(cells[place].strip("-–") for place in pair)
        ]


def header_in(line: str) -> Header | None:
    labels = _cells(line) or [word for word in words_in(line) if word in ROLES]
    places = [n for n, label in enumerate(labels) if ROLES.keys() & words_in(label)]
    if len(places) == 1:
        # In "square, goes to", the square is the start.
        starts = [n for n, label in enumerate(labels) if words_in(label) in _LABEL_OF_A_START]
        for place in starts[:1]:
            labels[place], places = "from", sorted([place, *places])
    if not places or len(places) % 2:
        return None
    for place in places:
        refuse_misfits(labels[place])
    meant = ROLES.keys() | KINDS.keys()
    return Header([" ".join(w for w in words_in(label) if w in meant) for label in labels], places)


def is_plain(header: Header) -> bool:
    """Whether it says no more than that the start comes first, as it does with no header."""
    labelled = [ROLES.get(label) for label in header.labels]
    return labelled == ["start", "end"]


def _cells(line: str) -> list[str]:
    """Empty if the line has no delimiter."""
    unquoted = re.sub(r'"[^"]*"', "", line)
    for delimiter in DELIMITERS:
        if delimiter in unquoted:
            [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
            return [cell.strip() for cell in cells]
    return []

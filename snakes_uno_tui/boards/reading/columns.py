"""A spreadsheet's header, which says what the cells below it mean."""

import csv
import re
from dataclasses import dataclass

from snakes_uno_tui.boards.reading import words
from snakes_uno_tui.boards.reading.words import KINDS, NUMBER, PAIR_FORM, ROLES, words_in

_DELIMITERS = "\t;|,"
_LABELS_OF_A_START = (["square"], ["position"], ["cell"])
_BARE_LABELS = frozenset([*ROLES, *KINDS, "square", "type", "kind"])
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Header:
    """The labels of the columns. Those that hold squares come two by two."""

    labels: list[str]
    # The places of the columns that hold squares.
    places: list[int]

    @property
    def is_plain(self) -> bool:
        """Whether it says no more than that the start comes first, as it does with no header."""
        return [ROLES.get(label) for label in self.labels] == ["start", "end"]

    def spelled_out(self, row: str) -> list[str]:
        """Each link of a row as a line of its own, such as "ladder from 4 to 14"."""
        cells = _cells(row) or NUMBER.findall(row)
        for cell in cells[len(self.labels) :]:
            if NUMBER.search(cell):
                raise ValueError(f"{cell} is left over, in no column; {PAIR_FORM}")
        if any(cell.lower() in ("total", "sum") for cell in cells):
            raise ValueError("a total is not a snake or a ladder; delete this row")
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
    labels = [words_in(label) for label in _labels(_CAMEL_HUMP.sub(" ", line))]
    places = [place for place, label in enumerate(labels) if ROLES.keys() & label]
    if len(places) == 1:
        places = _with_other_end(labels, places[0])
    if not places or len(places) % 2:
        return None
    for place in places:
        words.refuse_misfits(" ".join(labels[place]))
    meant = ROLES.keys() | KINDS.keys()
    return Header([" ".join(word for word in label if word in meant) for label in labels], places)


def _labels(line: str) -> list[str]:
    """Empty for a sentence, such as the titles "Back to the start" and "To Mia, from Gran"."""
    said = words_in(line)
    if cells := _cells(line):
        return cells if ", " not in line or words.KNOWN.union(words.MISFITS) >= set(said) else []
    labels = [word for word in said if word in ROLES]
    return labels if _BARE_LABELS.issuperset(said) else []


def _with_other_end(labels: list[list[str]], place: int) -> list[int]:
    """With one end labelled, the other is in the column called "square", or the only other one."""
    others = [other for other, label in enumerate(labels) if label and other != place]
    if len(others) > 1:
        others = [other for other in others if labels[other] in _LABELS_OF_A_START]
    roles = {ROLES[word] for word in labels[place] if word in ROLES}
    if len(others) != 1 or len(roles) > 1 or KINDS.keys() & labels[others[0]]:
        return []
    labels[others[0]].append("to" if "start" in roles else "from")
    return sorted([place, *others])


def _cells(line: str) -> list[str]:
    """Empty if the line has no delimiter."""
    unquoted = re.sub(r'"[^"]*"', "", line)
    for delimiter in _DELIMITERS:
        if delimiter in unquoted:
            [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
            return [cell.strip() for cell in cells]
    return []

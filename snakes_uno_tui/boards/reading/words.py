"""The words and signs that mean something in a board file."""

import re
from typing import Literal

from snakes_uno_tui.engine.board import LinkKind

# Which end of a link a label names. The top is a snake's start, but a ladder's end.
Role = Literal["start", "end", "top", "bottom"]

PAIR_FORM = "write a start and an end for each snake or ladder, as in 4 = 14"
GRID = f"this looks like a grid of squares; {PAIR_FORM}"
COORDINATES = "these look like rows and columns; write the numbers of the squares, as in 4 = 14"
OFFSET = "this looks like a distance; write the square where it ends, as in 4 = 14"

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
NUMBER = re.compile(r"\d+")
# What ties a start to its end more tightly than a comma or a space does.
TIE = re.compile(r"[-=:>~‐-―−→⇒⟶➔➜➡↗↘↑↓▲▼…]|\.\.|(?<![^\W\d])to(?![^\W\d])")

# A heading in the plural holds for the lines below it, even with links on its own line.
PLURALS: dict[str, LinkKind] = {"ladders": "ladder", "snakes": "snake", "chutes": "snake"}
KINDS: dict[str, LinkKind] = {
    **PLURALS,
    **dict.fromkeys(["ladder", "l"], "ladder"),
    **dict.fromkeys(["snake", "chute", "s"], "snake"),
}
# Words that fit only one kind.
HINTS: dict[str, LinkKind] = {
    **dict.fromkeys(["foot", "base", "up", "climb", "climbs"], "ladder"),
    **dict.fromkeys(["head", "mouth", "tail", "down", "back", "drops", "falls"], "snake"),
}
ROLES: dict[str, Role] = {
    **dict.fromkeys(["from", "start", "starts", "begin", "source", "src", "origin"], "start"),
    **dict.fromkeys(["foot", "base", "head", "mouth"], "start"),
    **dict.fromkeys(["to", "end", "ends", "finish", "destination", "dest", "target"], "end"),
    "tail": "end",
    "top": "top",
    "bottom": "bottom",
}
# Words that show that the numbers are not squares, with what to say about it.
MISFITS = {
    **dict.fromkeys(["row", "col", "column", "x", "y", "coordinates"], COORDINATES),
    **dict.fromkeys(["offset", "offsets", "delta", "steps", "spaces", "length"], OFFSET),
    **dict.fromkeys(["distance", "change", "shift", "by", "forward", "plus", "minus"], OFFSET),
    "grid": GRID,
}
# Words of a sentence, or of a program, that add nothing to the numbers.
FILLERS = frozenset(
    WORD.findall(
        """a an and the at on of is are there you it go goes going lead leads take takes move
        square squares cell space tile number no position positions type kind board link links
        jump jumps moves transitions list map dict const let var int put that which none"""
    )
)
KNOWN = FILLERS.union(KINDS, HINTS, ROLES)


def words_in(text: str) -> list[str]:
    return WORD.findall(text.lower())


def kinds_in(text: str) -> set[LinkKind]:
    return {KINDS[word] for word in words_in(text) if word in KINDS}


def refuse_misfits(text: str) -> None:
    for word in words_in(text):
        if word in MISFITS:
            raise ValueError(MISFITS[word])

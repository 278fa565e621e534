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
NO_HEADING = (
    "it is neither a link nor a heading; write Ladders, Snakes or 4 = 14, and put # before a remark"
)
CUT_SHORT = "it seems to be cut short: a bracket, a quote or a row is never closed"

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
NUMBER_WORDS = frozenset(
    WORD.findall(
        """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
    )
)
BOTH_KINDS = re.compile(r"(?i)(?:snakes?|chutes?)[\W_]*(?:and|n|&)[\W_]*ladders?")
COUNTS = {
    **dict.fromkeys(["size", "squares", "cells", "spaces", "tiles"], "size"),
    **dict.fromkeys(["columns", "cols", "width"], "columns"),
    **dict.fromkeys(["rows", "height"], "rows"),
}
REMARK = "author|publisher|year|date|description|(?:note|comment|remark)s?|url|version"
REMARK += "|die_turns|cards"  # Figures that `board --json` prints.
# A remark in round brackets, or a heading's count, as in "Ladders (9)" and "9 ladders".
_ASIDE = re.compile(
    rf"(?i)\([^()\d]*\)|(?<=s )\(\d+\)(?=[ *]*(?::|$))|^\d+(?= (?:{'|'.join(PLURALS)})(?::|$))"
)


def words_in(text: str) -> list[str]:
    return WORD.findall(text.lower())


def kinds_in(text: str) -> set[LinkKind]:
    return {KINDS[word] for word in words_in(text) if word in KINDS}


def only_kind(text: str) -> LinkKind | None:
    kinds = kinds_in(text)
    return kinds.pop() if len(kinds) == 1 else None


def spelt_numbers(text: str) -> int:
    return sum(word in NUMBER_WORDS for word in words_in(text))


def field_named(key: str) -> str | None:
    """`name`, `size`, `columns`, `rows` or `remark`, if the key means one of those."""
    word = re.sub(r"^(?:board|number of)[ _]?", "", key.strip().lower())
    if word in ("name", "title"):
        return "name"
    return "remark" if re.fullmatch(REMARK, word) else COUNTS.get(word)


def is_foreign(heading: str) -> bool:
    """Whether it is one unknown word, perhaps after an article, as in "Las escaleras"."""
    one_word = re.fullmatch(r"\W*(?:\w{1,3} )?[^\s\d,;]+\W*", heading)
    return bool(one_word) and KNOWN.union(MISFITS, NUMBER_WORDS).isdisjoint(words_in(heading))


def without_asides(text: str) -> str:
    """Less its remarks in round brackets, apart from those that say what the numbers are."""

    def kept(aside: re.Match[str]) -> str:
        said = words_in(aside[0])
        return " ".join(said) if MISFITS.keys() & said or KINDS.keys() >= set(said) else ""

    return _ASIDE.sub(kept, text)


def refuse_misfits(text: str) -> None:
    for word in words_in(text):
        if word in MISFITS:
            raise ValueError(MISFITS[word])

"""A board as people type it, or as a spreadsheet or a program has saved it."""

import re

from snakes_uno_tui.boards.reading.columns import Header, header_in, is_plain
from snakes_uno_tui.boards.reading.fields import take_fields, unquoted, with_fields
from snakes_uno_tui.boards.reading.pairs import links_on
from snakes_uno_tui.boards.reading.statements import quoted, statements, tidied
from snakes_uno_tui.boards.reading.words import (
    COORDINATES,
    KINDS,
    KNOWN,
    MISFITS,
    NUMBER,
    PAIR_FORM,
    PLURALS,
    TIE,
    kinds_in,
    refuse_misfits,
    words_in,
)
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import COLUMNS, Link, LinkKind

# A remark in round brackets, or a heading's count, as in "Ladders (9)" and "9 ladders".
_ASIDE = re.compile(
    rf"\([^()\d]*\)|(?<=s )\(\d+\)(?=[ *]*(?::|$))|^\d+(?= (?:{'|'.join(PLURALS)})(?::|$))",
    re.IGNORECASE,
)
_DATE_OR_SIDES = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1\d{4}|\d+ ?[x×] ?\d+")
_BOTH_KINDS = re.compile(r"(?:snakes?|chutes?)[\W_]*(?:and|n|&)[\W_]*ladders?", re.IGNORECASE)
_TIED_NUMBER = re.compile(rf"\d\W*?(?:{TIE.pattern})\W*\d")
_NO_TITLE = re.compile(
    rf"""
    \d \s* (?:{TIE.pattern}) (?!squares?\b) | (?:[>→]|\bto) \s* \d | ^\d{{1,3}} \W+ \w+$  # A link.
    | [,;\t|] \s* \d{{1,3}} \W*$ | ^\W* \d{{1,3}} \s* [,;\t|]  # A row of a spreadsheet.
    | \w \s* = | ^\w+: \s* \d{{0,3}}$  # A field.
    | ^\[ | [\[{{]$  # A table or a list.
    """,
    re.VERBOSE,
)
_UNKNOWN_HEADER = re.compile(r"\w[,;\t]\w")


def read_loose(text: str) -> tuple[Sketch, list[int]]:
    """The board, and the line of each link. Raises `ValueError` with the line and the cause."""
    fields, rest = take_fields(tidied(text))
    reader = _Reader()
    lines: list[int] = []
    # Where no number is above the longest row, two bare pairs on a line may be two places.
    small = all(len(digits) < 3 and int(digits) <= COLUMNS[-1] for digits in NUMBER.findall(rest))
    for line, statement in statements(rest):
        try:
            reader.read(statement)
            added = len(reader.links) - len(lines)
            if small and added > 1 and not _TIED_NUMBER.search(statement):
                raise ValueError(COORDINATES)
        except ValueError as error:
            raise ValueError(f"line {line}, {quoted(statement)}: {error}") from None
        lines += [line] * added
    if not (fields or reader.begun):
        raise ValueError(f"it {'has no board in it' if reader.title else 'is empty'}; {PAIR_FORM}")
    sketch = with_fields(Sketch(reader.title, links=tuple(reader.links)), fields)
    return sketch, lines


class _Reader:
    """Reads statements in order, and remembers the heading or header that they stand under."""

    def __init__(self) -> None:
        self.title = ""
        self.links: list[Link] = []
        # Whether a heading or a link has been read. A title can only come before that.
        self.begun = False
        self._heading: LinkKind | None = None
        self._header: Header | None = None

    def read(self, statement: str) -> None:
        text = _ASIDE.sub(_without_aside, statement)
        if not NUMBER.search(text) and (header := header_in(text)):
            self._header = None if is_plain(header) else header
            self._heading = _only_kind(text) if kinds_in(text) else self._heading
        elif not self.begun and _is_title(text, numbers=0 if self.title else 1):
            if not (self.title or _UNKNOWN_HEADER.search(text)):
                self.title = unquoted(statement.strip(" \t,;:|*=-").removeprefix("Board:").strip())
            return
        elif NUMBER.search(text):
            self._read_links(text)
        else:
            self._read_heading(text)
        self.begun = True

    def _read_links(self, text: str) -> None:
        if _BOTH_KINDS.search(text):
            self._heading, text = None, _BOTH_KINDS.sub(" ", text)
        for line in self._header.spelled_out(text) if self._header else [text]:
            self.links += links_on(line, self._heading)
        if named := [word for word in words_in(text) if word in KINDS]:
            ends_the_line = words_in(NUMBER.split(text)[-1])[-1:] == named[-1:]
            is_heading = not self._header and not (NUMBER.match(text.strip()) and ends_the_line)
            self._heading = PLURALS.get(named[-1]) if is_heading else None

    def _read_heading(self, text: str) -> None:
        refuse_misfits(text)
        if not kinds_in(text) and not KNOWN.issuperset(words_in(text)):
            raise ValueError(
                "it is neither a link nor a heading; write Ladders, Snakes or 4 = 14, "
                "and put # before a remark"
            )
        self._heading = _only_kind(text)
        if not re.search(r"[,;\t|]", text):
            self._header = None


def _without_aside(aside: re.Match[str]) -> str:
    words = words_in(aside[0])
    matters = MISFITS.keys() & words or KINDS.keys() >= set(words)
    return " ".join(words) if matters else ""


def _only_kind(text: str) -> LinkKind | None:
    kinds = kinds_in(text)
    return kinds.pop() if len(kinds) == 1 else None


def _is_title(text: str, numbers: int) -> bool:
    """Whether it is neither a heading nor anything that could be a mistyped link or field.

    It may hold that many `numbers` that are short enough to be squares.
    """
    bare = _DATE_OR_SIDES.sub("", text).strip()
    squares = [digits for digits in NUMBER.findall(bare) if len(digits) < 4]
    if len(squares) > numbers or _NO_TITLE.search(bare):
        return False
    if re.fullmatch(r"board #?\d+", bare, re.IGNORECASE):
        return True
    if KNOWN.union(MISFITS).issuperset(words_in(text)):
        return bool(_BOTH_KINDS.search(text)) and not (squares or bare.endswith(":"))
    return not (bare.endswith(":") and _only_kind(text))

"""The snakes and ladders on one line. Numbers that pair up in no sure way are refused."""

import re
from itertools import pairwise

from snakes_uno_tui.boards.reading.words import (
    COORDINATES,
    GRID,
    HINTS,
    KINDS,
    KNOWN,
    NUMBER,
    OFFSET,
    PAIR_FORM,
    ROLES,
    TIE,
    WORD,
    kinds_in,
    refuse_misfits,
    words_in,
)
from snakes_uno_tui.boards.sketch import link_between
from snakes_uno_tui.engine.board import Link, LinkKind
from snakes_uno_tui.text.printable import shorten

_ANY_KIND = "|".join(KINDS)
_KIND_WORD = re.compile(rf"(?<![^\W\d_])({_ANY_KIND})(?![^\W\d_])")
# "1. 4 to 14" and "Ladder 1: 4 to 14" are items of a numbered list.
_LIST_NUMBER = re.compile(
    rf"^\W*(?:\d+[.)]\s|({_ANY_KIND})[ #]*\d+ ?[.):])(?=\D*\d+\D+\d+\D*$)",
)
_SPREADSHEET_ZEROS = re.compile(r"(?<=\d)\.0{1,2}\b")
_NOT_WHOLE = re.compile(r"\d\.\d|\d{10}")
_SIGNED = re.compile(r"\+ ?\d|(?<![\d\-–−])[-–−]\d")
# Programs write -1 in a grid for a plain square.
_EMPTY_CELL = re.compile(r"(?<!\d)-1\b")
_CHESS_SQUARE = re.compile(r"\b[a-k]\d")
_STRAY_SIGN = re.compile(r"""[^\w\s,;.|/()\[\]{}"'`“”„‘’«»*•·#\ufe0f]""")
_FROM_TO = re.compile(r"(?:\bfrom\D*)?\d+[^\d,;]*?(?<![^\W\d])to(?![^\W\d])")
_ENDS_A_GROUP = re.compile(r"[.)\]}]")


def links_on(line: str, heading: LinkKind | None) -> list[Link]:
    """`heading` is the kind that stands above the line. Raises `ValueError` with the cause."""
    line = _LIST_NUMBER.sub(r"\1 ", _SPREADSHEET_ZEROS.sub("", line.lower().replace("_", " ")))
    _check_spelling(line)
    if len(NUMBER.findall(line)) == 2 and len(kinds := kinds_in(line)) < 2:
        return [_single_link(line, next(iter(kinds), heading))]
    pieces = _KIND_WORD.split(line)
    runs, named = pieces[::2], [KINDS[word] for word in pieces[1::2]]
    # As in "4-14 ladder, 16-6 snake", each kind may come after its numbers.
    trailing = NUMBER.search(runs[0]) and not NUMBER.search(runs[-1])
    kinds_of_runs = [*named, heading] if trailing else [heading, *named]
    return [
        link_between(*pair, kind)
        for run, kind in zip(runs, kinds_of_runs, strict=True)
        for pair in _pairs(run)
    ]


def _check_spelling(line: str) -> None:
    if _NOT_WHOLE.search(line):
        raise ValueError("a square is a whole number on the board, as in 4 = 14")
    if _is_grid(_EMPTY_CELL.sub("0", line)):
        raise ValueError(GRID)
    if _SIGNED.search(line):
        raise ValueError(OFFSET)
    if _CHESS_SQUARE.search(line):
        raise ValueError(COORDINATES)
    refuse_misfits(line)
    unknown = [word for word in words_in(line) if word not in KNOWN]
    for stranger in unknown or _STRAY_SIGN.findall(TIE.sub("", line)):
        raise ValueError(
            f'"{shorten(stranger, 20)}" is not understood; {PAIR_FORM}, and put # before a remark'
        )


def _is_grid(line: str) -> bool:
    """Whether evenly spaced numbers count along, as a row of squares or a list of starts does."""
    numbers, gaps = _numbers_and_gaps(line)
    if len(numbers) < 4 or len({gap.strip() for gap in gaps}) > 1:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    one_way = len(numbers) > 5 and (min(steps) > 0 or max(steps) < 0)
    return one_way or 2 * sum(abs(step) <= 1 for step in steps) >= len(steps)


def _single_link(line: str, kind: LinkKind | None) -> Link:
    *before, _ = NUMBER.split(line)
    first, second = map(int, NUMBER.findall(line))
    kind = kind or next((HINTS[word] for word in words_in(line) if word in HINTS), None)
    labels = [[ROLES[word] for word in words_in(text) if word in ROLES] for text in before]
    if not all(labels):
        [pair] = _pairs(_KIND_WORD.sub(" ", line))
        return link_between(*pair, kind)
    squares = {labels[0][-1]: first, labels[1][-1]: second}
    if kind and "top" in squares:
        squares.setdefault("start" if kind == "snake" else "end", squares["top"])
    if kind and "bottom" in squares:
        squares.setdefault("end" if kind == "snake" else "start", squares["bottom"])
    if "start" not in squares or "end" not in squares:
        raise ValueError("it does not say which is the start; write it first, as in 4 = 14")
    return link_between(squares["start"], squares["end"], kind)


def _pairs(run: str) -> list[tuple[int, int]]:
    numbers, gaps = _numbers_and_gaps(run)
    if len(numbers) % 2:
        raise ValueError(f"{_left_over(numbers, gaps)} is left over; {PAIR_FORM}")
    if numbers:
        _check_pairing(run, [gap.strip() for gap in gaps])
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _check_pairing(run: str, gaps: list[str]) -> None:
    """Refuse numbers that might not go two by two, each start before its end."""
    inside, between = gaps[::2], gaps[1::2]
    untied = [gap for gap in inside if not TIE.search(gap)]
    tied_across = any(TIE.search(gap) for gap in between)
    labelled = bool(ROLES.keys() & words_in(_FROM_TO.sub("", run)))
    if len(untied) == len(inside) == 2 and (tied_across or labelled):
        raise ValueError(COORDINATES)
    if any(HINTS.keys() & words_in(gap) for gap in untied):
        raise ValueError(OFFSET)
    parted = any(_ENDS_A_GROUP.search(gap) or WORD.search(gap) for gap in untied)
    uneven = len(set(gaps)) > 1 and not set(untied).isdisjoint(between)
    if tied_across or labelled or parted or uneven:
        raise ValueError("it is unclear which numbers belong together; write 4 = 14, 9 = 31")


def _numbers_and_gaps(run: str) -> tuple[list[int], list[str]]:
    return list(map(int, NUMBER.findall(run))), NUMBER.split(run)[1:-1]


def _left_over(numbers: list[int], gaps: list[str]) -> int:
    """The first number that is not tied to the next as the others are, or else the last."""
    for place in range(0, len(gaps), 2):
        if not TIE.search(gaps[place]) and TIE.search(gaps[place + 1]):
            return numbers[place]
    return numbers[-1]

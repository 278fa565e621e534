"""The snakes and ladders on one line. Numbers that pair up in no sure way are refused."""

import re
from itertools import pairwise

from snakes_uno_tui.boards.reading import words
from snakes_uno_tui.boards.reading.words import HINTS, KINDS, NUMBER, ROLES, TIE, words_in
from snakes_uno_tui.boards.sketch import link_between
from snakes_uno_tui.engine.board import Link, LinkKind
from snakes_uno_tui.text.printable import shorten

# The number of an item, in "1. 4 to 14" or "Ladder 1: 4 to 14", and a spreadsheet's ".0".
_NO_SQUARE = re.compile(
    rf"^\W*(?:\d+[.)]\s|({'|'.join(KINDS)})[ #]*\d+ ?[.):])(?=\D*\d+\D+\d+\D*$)|(?<=\d)\.00?\b"
)
_REFUSALS = {
    r"\d\.\d|\d{10}": "a square is a whole number on the board, as in 4 = 14",
    r"-1\W+-1\b": words.GRID,  # Programs write -1 for a plain square.
    r"\+ ?\d|(?<![\d\-–−])[-–−]\d|\d (?:up|down|back) \d": words.OFFSET,
    r"\b[a-k]\d": words.COORDINATES,
}
# A label, as in "snakes:" or "{to:", begins a pair, and its sign does not tie it to the last.
_LABEL = re.compile(rf"\{{\W*to\b|\b(?!to\b)(?:{'|'.join([*KINDS, *ROLES])})\b")
_STRAY_SIGN = re.compile(r"""[^\w\s,;.|/()\[\]{}"'`“”„‘’«»*•·#\ufe0f]""")


def links_on(line: str, kind: LinkKind | None) -> list[Link]:
    """`kind` is that of the heading above the line. Raises `ValueError` with the cause."""
    line = _NO_SQUARE.sub(r"\1 ", line.lower().replace("_", " "))
    _check_spelling(line)
    numbers, (*gaps, after) = list(map(int, NUMBER.findall(line))), NUMBER.split(line)
    _check_pairing(numbers, [gap.strip() for gap in gaps])
    if len(numbers) == 2:
        return [_link(numbers, gaps, words.only_kind(line) or kind)]
    links = []
    for first in range(0, len(numbers), 2):
        # Where each kind follows its numbers, as in "4-14 ladder, 16-6 snake", direction decides.
        kind = None if words.kinds_in(after) else words.only_kind(gaps[first]) or kind
        links.append(_link(numbers[first : first + 2], gaps[first : first + 2], kind))
    return links


def _link(pair: list[int], labels: list[str], kind: LinkKind | None) -> Link:
    """The start comes first, unless the words before the numbers say otherwise."""
    kind = kind or next((HINTS[word] for word in words_in(" ".join(labels)) if word in HINTS), None)
    squares = {}
    for square, label, usual in zip(pair, labels, ("start", "end"), strict=True):
        role = next((ROLES[word] for word in reversed(words_in(label)) if word in ROLES), usual)
        if kind and role in ("top", "bottom"):
            role = "start" if (role == "top") == (kind == "snake") else "end"
        squares[role] = square
    if squares.keys() != {"start", "end"}:
        raise ValueError("it does not say which is the start; write it first, as in 4 = 14")
    return link_between(squares["start"], squares["end"], kind)


def _check_spelling(line: str) -> None:
    for pattern, cause in _REFUSALS.items():
        if re.search(pattern, line):
            raise ValueError(cause)
    words.refuse_misfits(line)
    unknown = [word for word in words_in(line) if word not in words.KNOWN]
    for stranger in unknown or _STRAY_SIGN.findall(TIE.sub("", line)):
        advice = f"{words.PAIR_FORM}, and put # before a remark"
        raise ValueError(f'"{shorten(stranger, 20)}" is not understood; {advice}')


def _check_pairing(numbers: list[int], gaps: list[str]) -> None:
    """Refuse numbers that might not go two by two. Each has the gap that comes before it."""
    steps = [after - before for before, after in pairwise(numbers)]
    if len(numbers) > 3 and len(set(gaps[1:])) == 1:
        one_way = len(numbers) > 5 and (min(steps) > 0 or max(steps) < 0)
        if one_way or 2 * sum(abs(step) <= 1 for step in steps) >= len(steps):
            raise ValueError(words.GRID)
    inside, between = gaps[1::2], gaps[2::2]
    loose = [gap for gap in inside if not (TIE.search(gap) or ROLES.keys() & words_in(gap))]
    if len(numbers) % 2:
        raise ValueError(_left_over(numbers, gaps, loose))
    tied_across = any(TIE.search(gap) and not _LABEL.search(gap) for gap in between)
    labelled = any(
        ROLES.keys() & words_in(label) and gap in loose
        for label, gap in zip(gaps[::2], inside, strict=True)
    )
    if len(loose) == len(inside) == 2 and (tied_across or labelled):
        raise ValueError(words.COORDINATES)
    parted = any(re.search(r"[.)\]}]", gap) or set(words_in(gap)) - set(KINDS) for gap in loose)
    uneven = len(set(gaps[1:])) > 1 and not set(loose).isdisjoint(between)
    if tied_across or parted or uneven or labelled:
        raise ValueError("it is unclear which numbers belong together; write 4 = 14, 9 = 31")


def _left_over(numbers: list[int], gaps: list[str], loose: list[str]) -> str:
    """Blames the first number that is less tied to the next than that is to its own."""
    places = range(0, len(numbers) - 1, 2)
    parted = (n for n in places if gaps[n + 1] in loose or words.kinds_in(gaps[n + 1]))
    place = next((n for n in parted if TIE.search(gaps[n + 2])), len(numbers) - 1)
    number = numbers[place]
    if words_in(gaps[place])[-1:] == ["board"]:
        fix = f"write size = {number}, or put a name on a line of its own"
        return f'"Board {number}" could be a size or a name; {fix}'
    return f"{number} is left over; {words.PAIR_FORM}"

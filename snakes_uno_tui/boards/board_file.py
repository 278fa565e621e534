"""A board file: TOML as people type it and as their editors save it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from snakes_uno_tui.engine.board import GOAL, Board
from snakes_uno_tui.storage.files import decode, read_limited
from snakes_uno_tui.text.board_names import check_board_name
from snakes_uno_tui.text.printable import printable, shorten

LARGEST_BOARD_FILE = 64_000
# The parser's time grows with the square of a dotted key's length.
LONGEST_LINE = 2_000

_KINDS = {"ladders": "ladder", "snakes": "snake", "chutes": "snake"}
_EXPECTED = "a board has a name, [ladders], and [snakes] or [chutes]"

# What TOML forbids but a typist means well by. Strings and comments are matched only so that
# nothing inside them is.
_SLIPS = re.compile(
    r"""
    (?P<untouched> "(?:[^"\\\n]|\\.)*" | '[^'\n]*' | \#.* )
    | [“„] (?P<curly_double> [^“”"\n]* ) [“”]
    | ‘ (?P<curly_single> [^‘"\n]* ) ’
    | (?P<odd_space> [^\S\n] | [\u200b\ufeff] )
    | (?P<padding> (?<![\w.]) 0+ (?=[0-9]) )
    """,
    re.VERBOSE,
)
_SQUARE = re.compile(r"[+-]?\d{1,9}")


def read_board(path: Path) -> Board:
    """Raises `OSError`, or `ValueError` with the entry and the cause."""
    # Older Notepads save in the Windows code page, which can only affect names and comments.
    document = _parse(decode(read_limited(path, LARGEST_BOARD_FILE), fallback="cp1252"))
    if not document:
        raise ValueError(f"it is empty; {_EXPECTED}")
    name = ""
    links: dict[str, list[tuple[int, int]]] = {"ladder": [], "snake": []}
    for key, value in document.items():
        word = key.strip().lower()
        if word == "name" and isinstance(value, str | int):
            name = str(value).strip()
        elif word in _KINDS and isinstance(value, dict):
            links[_KINDS[word]] += [_link(_KINDS[word], *entry) for entry in value.items()]
        else:
            raise ValueError(_out_of_place(key, value))
    name = check_board_name(name or printable(path.stem).strip() or "board")
    return Board(name=name, ladders=links["ladder"], snakes=links["snake"])


def board_text(board: Board) -> str:
    """The tables of a file that reads back as this board."""
    tables = {"ladders": board.ladders, "snakes": board.snakes}
    return "\n".join(
        f"[{title}]\n" + "".join(f"{start} = {end}\n" for start, end in pairs)
        for title, pairs in tables.items()
    )


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise ValueError(f"line {number} is over {LONGEST_LINE:,} characters long")
    try:
        return tomllib.loads(_SLIPS.sub(_mend, text) + "\n")
    except tomllib.TOMLDecodeError as error:
        raise ValueError(_syntax_fault(str(error), lines)) from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _mend(slip: re.Match[str]) -> str:
    match slip.lastgroup:
        case "untouched":
            return slip[0]
        case "curly_double" | "curly_single":
            return f'"{slip[slip.lastgroup]}"'
        case "odd_space":
            return " "
    return ""


def _syntax_fault(message: str, lines: list[str]) -> str:
    """Turn the parser's message into one that shows the line and says what to write."""
    place = re.search(r" \(at line (\d+), column \d+\)$", message)
    if not place or int(place[1]) > len(lines):
        return f"it is not TOML: {message}"
    line = lines[int(place[1]) - 1].strip()
    key = line.partition("=")[0].strip(" \t\"'")
    if message.startswith("Cannot overwrite") and _SQUARE.fullmatch(key):
        reason = f"another entry also starts on {int(key)}"
    elif message.startswith(("Cannot overwrite", "Cannot declare")):
        reason = "it is given twice"
    elif key.lower() == "name":
        reason = 'put the name in quotes, as in name = "Our board"'
    else:
        reason = "it is not TOML; write one entry a line, as in 4 = 14"
    return f"line {place[1]}, {shorten(line, 40)}: {reason}"


def _out_of_place(key: str, value: object) -> str:
    word, shown = key.strip().lower(), shorten(key, 40)
    if word == "name":
        return 'the name must be text, as in name = "Our board"'
    if word in _KINDS:
        return f"{shown} must be a table: [{word}] on a line, then entries such as 4 = 14"
    if isinstance(value, dict):
        return f"unknown table [{shown}]; {_EXPECTED}"
    if _SQUARE.fullmatch(word):
        return f"the entry for square {shown} needs [ladders] or [snakes] above it"
    return f"unknown key {shown}; {_EXPECTED}"


def _link(kind: str, start: str, end: object) -> tuple[int, int]:
    if start.strip().lower() == "name":
        raise ValueError("the name must come first, above the tables")
    squares = [start.strip(), "..." if isinstance(end, dict | list) else str(end).strip()]
    for square in squares:
        if not _SQUARE.fullmatch(square):
            entry = " = ".join(shorten(square, 20) for square in squares)
            raise ValueError(f"{kind} {entry}: a square is a whole number from 1 to {GOAL}")
    return int(squares[0]), int(squares[1])

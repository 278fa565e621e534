"""Reading a board from a file or from pasted text, and writing one."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from snakes_uno_tui.boards.reading.documents import (
    parse_json,
    parse_toml,
    parse_yaml,
    read_document,
)
from snakes_uno_tui.boards.reading.reader import Reader
from snakes_uno_tui.boards.reading.typed import read_typed
from snakes_uno_tui.boards.sketch import MOST_LINKS, Sketch
from snakes_uno_tui.engine.board import SIZES, USUAL_SIZE, Board
from snakes_uno_tui.storage.files import read_limited
from snakes_uno_tui.text.board_names import check_board_name
from snakes_uno_tui.text.printable import printable

LARGEST_BOARD_FILE = 64_000
# The TOML parser's time grows with the square of a dotted key's length.
LONGEST_LINE = 2_000
TEXT_SUFFIXES = (".toml", ".txt", ".text", ".csv", ".tsv", ".json", ".yaml", ".yml", ".md")

# With no size given, links that all stop here or lower suggest a smaller board.
_FAR_BELOW = 80
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
# A file with one of these endings that cannot be read at all gets its own parser's message.
_OWN_PARSERS = {".json": parse_json, ".yaml": parse_yaml, ".yml": parse_yaml}
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


class Reading(NamedTuple):
    """A board, and what its owner should be told about how it was read."""

    board: Board
    notices: tuple[str, ...] = ()


def read_file(path: Path) -> Reading:
    """Raises `OSError`, or `ValueError` with the line and the cause."""
    text, guessed = _text_of(path)
    sketch, lines = _read(text, path.suffix)
    for fault in sketch.faults():
        cause = f"line {lines[fault.place]}, {fault.cause}"
        highest = max(sketch.links[fault.place][1:])
        if sketch.size is None and USUAL_SIZE <= highest <= SIZES[-1]:
            cause += f"; for a larger board, add a line such as size = {SIZES[-1]}"
        raise ValueError(cause)
    notices = _notices(sketch, guessed)
    return Reading(_named(sketch, path).board(), notices)


def read_sketch(path: Path) -> Sketch:
    """Like `read_file`, but links that break the rules are kept, so that they can be mended."""
    sketch, lines = _read(_text_of(path)[0], path.suffix)
    if len(sketch.links) > MOST_LINKS:
        raise ValueError(f"line {lines[MOST_LINKS]}: no board has so many snakes and ladders")
    return _named(sketch, path)


def parse_sketch(text: str) -> Sketch:
    """What was typed or pasted. Raises `ValueError` with the line and the cause."""
    if len(text) > LARGEST_BOARD_FILE:
        raise ValueError(f"it is over {LARGEST_BOARD_FILE:,} characters long")
    sketch = _read(re.sub(r"\r\n?", "\n", text))[0]
    return replace(sketch, name=check_board_name(sketch.name))


def board_text(board: Board) -> str:
    """A file that reads back as this board."""
    return sketch_text(Sketch.of(board))


def sketch_text(sketch: Sketch) -> str:
    blank = sketch.board(())
    # A JSON string is a TOML string too.
    name = json.dumps(blank.name, ensure_ascii=False)
    lines = [f"name = {name}", f"size = {blank.size}", f"columns = {blank.columns}"]
    for kind in ("ladder", "snake"):
        lines += ["", f"[{kind}s]"]
        lines += [f"{start} = {end}" for its, start, end in sorted(sketch.links) if its == kind]
    return "\n".join(lines) + "\n"


def stem_of(path: Path) -> str:
    """The file's name without its ending, or without both in Notepad's gran.toml.txt."""
    inner = Path(path.stem)
    return inner.stem if inner.suffix.lower() in TEXT_SUFFIXES else path.stem


def _text_of(path: Path) -> tuple[str, bool]:
    """The text, and whether its encoding had to be guessed."""
    import chardet  # Slow to import, and not needed at start-up.

    data = read_limited(path, LARGEST_BOARD_FILE)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if encoding is None or data.startswith(_NOT_TEXT):
        raise ValueError("it is not plain text; save it as a .txt or .csv file")
    return re.sub(r"\r\n?", "\n", data.decode(encoding, "replace")), encoding == "cp1252"


def _read(text: str, suffix: str = "") -> tuple[Sketch, list[int]]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise ValueError(f"line {number} is over {LONGEST_LINE:,} characters long")
    # The content decides: pasted text has no ending, and many a .toml file is typed freely.
    own = _OWN_PARSERS.get(suffix.lower()) if text.strip() else None
    readers: list[Callable[[str], Reader | None]] = [
        partial(read_document, own or parse_json, claimed=own is not None),
        partial(read_document, parse_toml, claimed=False),
        read_typed,
        partial(read_document, parse_yaml, claimed=False),
    ]
    faults = []
    for read in readers:
        try:
            if reader := read(text):
                return reader.sketch(), [statement.line for statement in reader.sources]
        except ValueError as error:
            faults.append(error)
    raise faults[0]


def _named(sketch: Sketch, path: Path) -> Sketch:
    name = sketch.name.strip() or printable(stem_of(path)).strip() or "board"
    return replace(sketch, name=check_board_name(name))


def _notices(sketch: Sketch, guessed: bool) -> tuple[str, ...]:
    notices = []
    highest = max((max(link[1:]) for link in sketch.links), default=0)
    if not sketch.links:
        notices.append("it has no snake or ladder; add lines such as 4 = 14")
    elif sketch.size is None and highest <= _FAR_BELOW:
        notices.append(
            f"its snakes and ladders stop at {highest}, but it gives no size, so it has "
            f"{USUAL_SIZE} squares; for fewer, add a line such as size = {_size_over(highest)}"
        )
    if guessed and not sketch.name.isascii():
        notices.append(
            "it is not UTF-8, so its encoding was guessed to be Windows-1252; if the name "
            f'"{check_board_name(sketch.name)}" looks wrong, save the file as UTF-8'
        )
    return tuple(notices)


def _size_over(square: int) -> int:
    return next(size for size in (20, 25, 30, 36, 40, 50, 64, 72, 81) if size > square)

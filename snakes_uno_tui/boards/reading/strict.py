"""A board file in TOML, the form that the editor writes."""

import re
import tomllib
from typing import Any

from snakes_uno_tui.boards.reading.words import PLURALS
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import Link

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
_NUMBER = re.compile(r"[+-]?\d{1,9}")


def read_toml(text: str) -> Sketch | None:
    """None unless the text is a sound board in TOML. The other reader says what is wrong."""
    try:
        document = tomllib.loads(_SLIPS.sub(_mend, text) + "\n")
        sketch = _sketch_of(document)
        sketch.board()
    except (ValueError, RecursionError):
        return None
    return sketch if document else None


def _sketch_of(document: dict[str, Any]) -> Sketch:
    name = ""
    shape: dict[str, int] = {}
    links: list[Link] = []
    for key, value in document.items():
        word = key.strip().lower()
        if word == "name" and isinstance(value, str | int):
            name = str(value).strip()
        elif key in ("size", "columns"):
            shape[key] = _number(value)
        elif word in PLURALS and isinstance(value, dict):
            links += [Link(PLURALS[word], _number(a), _number(b)) for a, b in value.items()]
        else:
            raise ValueError(key)
    return Sketch(name, shape.get("size"), shape.get("columns"), tuple(links))


def _number(value: object) -> int:
    if not isinstance(value, str | int) or not _NUMBER.fullmatch(str(value).strip()):
        raise ValueError("not a whole number")
    return int(value)


def _mend(slip: re.Match[str]) -> str:
    match slip.lastgroup:
        case "untouched":
            return slip[0]
        case "curly_double" | "curly_single":
            return f'"{slip[slip.lastgroup]}"'
        case "odd_space":
            return " "
    return ""

"""An error in a player's words."""

import json
from pathlib import Path

from pydantic import ValidationError

from snakes_uno_tui.text.printable import printable, shorten

_LONGEST = 240


def explain(error: Exception, path: Path | None = None) -> str:
    """What went wrong, and with which file, as one short line that is safe to show."""
    cause = shorten(_cause(error), _LONGEST)
    return printable(cause if path is None else f"{path}: {cause}")


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, json.JSONDecodeError):
        return f"it is not JSON, from line {error.lineno}, column {error.colno}"
    if isinstance(error, UnicodeDecodeError):
        line = error.object.count(b"\n", 0, error.start) + 1
        return f"line {line} is not {error.encoding.upper()} text"
    if not isinstance(error, ValidationError):
        return str(error)
    # Pydantic's own text has type names and links, which mean nothing to a player.
    first = error.errors()[0]
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    place = ".".join(str(part) for part in first["loc"])
    return f"{place}: {first['msg']}" if place else first["msg"]

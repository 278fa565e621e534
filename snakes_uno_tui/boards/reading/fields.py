"""The parts of a board file that are not links: its name, its size, and remarks."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from snakes_uno_tui.boards.reading.columns import header_in
from snakes_uno_tui.boards.reading.statements import quoted
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.text.errors import explain

_COUNTS = {
    **dict.fromkeys(["size", "squares", "cells", "spaces", "tiles"], "size"),
    **dict.fromkeys(["columns", "cols", "width"], "columns"),
    **dict.fromkeys(["rows", "height"], "rows"),
}
_FORMS = {"size": "size = 30", "columns": "columns = 6", "rows": "rows = 5"}
_COUNT = "|".join(_COUNTS)
# The last two are figures that `board --json` prints.
_REMARK = (
    "author|publisher|year|date|description|notes?|comments?|remarks?|url|version|die_turns|cards"
)
_QUOTED = r"""  "(?:[^"\\\n]|\\.)*" | '[^\n']*' """
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“”", "‘": "’", "«": "»", "»": "«", "「": "」"}
# A # may also number something, as in "Ladder #1", head a column, or begin a spreadsheet's error.
_COMMENT_SIGN = r"""
    (?: (?<![^\W\d]) (?<![^\W\d][ ]) \# | \#(?!\d) )
    (?! [ ]?[,;|][ ]?[^\W\d] | N/A | [A-Z/0]{3,5}[!?] )
"""
_VALUE_ENDS = r"(?= [ \t]* (?: [,;}\#] | // | $ ) )"
_UP_TO_A_COMMENT = r".*? (?= [ \t]\#(?!\d) | $ )"

_FIELD = re.compile(
    rf"""
    (?: {_COMMENT_SIGN} | (?<!:)// | ^sep= | ^``` ) .*
    | (?: ^ | (?<=[{{,;]) | (?<=[\ds])(?=[ ]) ) [ \t]*+ (?:[-*][ ])? (?:
        ["']? (?:board[ _]?)? (?P<name_key>name|title) ["']? [ ]* (?P<separator>[=:,;\t]) [ \t]*+
            (?P<name> (?:{_QUOTED}|null) {_VALUE_ENDS} | {_UP_TO_A_COMMENT} )
        | ["']? (?:{_REMARK}) ["']? [ \t]* [=:] [ \t]*+
            (?: (?:{_QUOTED} | \{{[^{{}}]*\}} | [\d.]+ | null) {_VALUE_ENDS} | .* )
        | ["']? (?:board[ _]?|number[ ]of[ ])? (?P<key>{_COUNT}) ["']? (?:
            [ \t=:,;]*+ ["']? (?P<count>\d++ (?:[ ]?[x×][ ]?\d++)?) (?:[.]0)? (?![.]?\d) ["']?
                (?:[ ]squares)?
            | [ \t]*[=:] (?P<not_a_count>.*) )
    )
    | (?: ^ | (?<=[,;]) | (?<=squares) | (?=\() ) [ \t]*+ \(? (?:in[ ])?
        (?P<number>\d++) [ ] (?P<unit>{_COUNT}) \b \)?
    | ^ [ \t]*+ (?P<sides> \d++ [ ]?[x×][ ]? \d++ ) (?:[ ](?:board|grid))? [ \t]*$
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class Field(NamedTuple):
    """A `name`, `size`, `columns` or `rows` as it was written, and the line that it is on."""

    key: str
    value: str
    line: int


def take_fields(text: str) -> tuple[list[Field], str]:
    """The fields, and the text without them and its remarks. Every line keeps its number."""
    fields: list[Field] = []

    def take(found: re.Match[str]) -> str:
        separator = found["separator"]
        if separator and separator in found["name"] and header_in(found[0]):
            # As in "name,from,to", it heads a column.
            return found[0]
        if found["name_key"]:
            key, value = "name", unquoted(found["name"].strip(" \t,;"))
        elif unit := found["key"] or found["unit"]:
            key = _COUNTS.get(unit.casefold(), "size")
            value = found["count"] or found["number"] or found["not_a_count"]
        elif found["sides"]:
            key, value = "size", found["sides"]
        else:
            return "\n" * found[0].count("\n")
        fields.append(Field(key, value.strip(), text.count("\n", 0, found.start()) + 1))
        return ""

    return fields, _FIELD.sub(take, text)


def unquoted(name: str) -> str:
    if name == "null":
        return ""
    if len(name) < 2 or name[-1] not in _QUOTES.get(name[0], ""):
        return name
    if name[0] == '"':
        with suppress(ValueError):
            return str(json.loads(name))
    return name[1:-1]


def with_fields(sketch: Sketch, fields: list[Field]) -> Sketch:
    """Raises `ValueError` with the line and the cause."""
    given: dict[str, Field] = {}
    for field in fields:
        if (first := given.setdefault(field.key, field)).value != field.value:
            raise ValueError(f"line {field.line}: line {first.line} gives the {field.key} already")
    if name := given.pop("name", None):
        sketch = replace(sketch, name=name.value or sketch.name)
    counts: dict[str, int] = {}
    for key in (key for key in _FORMS if key in given):
        try:
            for what, count in _counts_in(given[key]).items():
                if counts.setdefault(what, count) != count:
                    raise ValueError(f"the size gives {counts[what]} {what} already")
            sketch = _shaped(sketch, counts)
        except ValueError as error:
            field = given[key]
            where = f"line {field.line}, {key} = {quoted(field.value)}"
            raise ValueError(f"{where}: {explain(error)}") from None
    return sketch


def _counts_in(field: Field) -> dict[str, int]:
    if field.key == "size" and (sides := re.fullmatch(r"(\d\d?) ?[x×] ?(\d\d?)", field.value)):
        across, up = int(sides[1]), int(sides[2])
        if across != up:
            raise ValueError(
                f"either could be the columns; write size = {across * up} and columns = {across}"
            )
        return {"size": across * up, "columns": across}
    if not re.fullmatch(r"\d{1,9}", field.value):
        raise ValueError(f"it must be a whole number, as in {_FORMS[field.key]}")
    return {field.key: int(field.value)}


def _shaped(sketch: Sketch, counts: dict[str, int]) -> Sketch:
    size, columns, rows = map(counts.get, _FORMS)
    if rows is not None:
        if size is None and columns is not None:
            size = rows * columns
        elif size is not None and columns is None and rows:
            columns = -(-size // rows)
        if not (size and columns and rows == -(-size // columns)):
            raise ValueError("write the size and the columns, as in size = 30 and columns = 6")
    sketch = replace(sketch, size=size, columns=columns)
    sketch.board(())
    return sketch

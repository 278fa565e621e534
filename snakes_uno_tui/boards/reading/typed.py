"""A board as people type it or a spreadsheet saves it: fields, remarks, a title, and lines."""

import json
import re
from contextlib import suppress
from functools import partial

from snakes_uno_tui.boards.reading import words
from snakes_uno_tui.boards.reading.columns import header_in
from snakes_uno_tui.boards.reading.reader import Reader, Statement
from snakes_uno_tui.boards.reading.words import NUMBER, TIE, words_in
from snakes_uno_tui.engine.board import Link

_ODD_SPACE = re.compile("[^\\S\n\t]|[\u200b\u200e\u200f\u2060\ufeff\u00ad\x1a]")
_FULL_WIDTH = str.maketrans("，：；＝（）、", ",:;=(),")
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“”", "‘": "’", "«": "»", "»": "«", "「": "」"}
# A hash may also number something, as in "Ladder #1", head a column, or begin "#N/A".
_COMMENT = r"""
    (?: (?<![^\W\d]) (?<![^\W\d][ ]) \# | \#(?!\d) ) (?! [ ]?[,;|][ ]?[^\W\d] | N/A | [A-Z/0]+[!?] )
    | (?<!:)// | ^sep= | ^```
"""
_QUOTED = r""" (?: "(?:[^"\\\n]|\\.)*" | '.*?' ) (?= [ \t]* (?: [,;\#}] | // | $ ) ) """
_COUNT = "|".join(words.COUNTS)
_FIELD_OR_REMARK = re.compile(
    rf"""
    (?:{_COMMENT}) .*
    | (?: ^ | (?<=[{{,;]) | (?<=[\ds])(?=[ ]) ) [ \t]*+ (?:[-*][ ])? ["']? (?:board[ _]?)? (?:
        (?:name|title) ["' ]* [=:,;\t] [ \t]*+ (?P<name> {_QUOTED} | .*? (?=[ \t]\#(?!\d)|$) )
        | (?:{words.REMARK}) ["' \t]* [=:] [ \t]*+ (?: {_QUOTED} | [\d.]+(?=,) | .* )
        | (?:number[ ]of[ ])? (?P<key>{_COUNT}) (?= ["' \t,;]* [=:\d] ) ["' \t=:,;]*+
            (?P<count> \d[\d.]*+ (?:[ ]?[x×][ ]?\d+)? | .* ) (?:["']|[ ]squares)? )
    | (?: ^ | (?<=[,;]) | (?<=squares) | (?=\() ) [ \t]*+ \(? (?:in[ ])?
        (?P<number>\d++) [ ] (?P<unit>{_COUNT}) \b \)?
    | ^ [ \t]*+ (?P<sides> \d++ [ ]?[x×][ ]? \d++ ) (?:[ ](?:board|grid))? [ \t]*$
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_DATE_OR_SIDES = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\1\d{4}|\d+ ?[x×] ?\d+")
_NO_TITLE = re.compile(
    rf"""
    \d \s* (?:{TIE.pattern}) (?!squares?\b) | (?:[>→]|\bto) \s* \d | ^\d{{1,3}} \W+ \w+$  # A link.
    | [,;\t|] \s* \d{{1,3}} \W*$ | ^\W* \d{{1,3}} \s* [,;\t|]  # A row of a spreadsheet.
    | \w \s* = | ^\w+: \s* \d{{0,3}}$  # A field.
    | ^[\[{{] | [\[{{]$  # A table or a list.
    """,
    re.VERBOSE,
)
_INNERMOST_BRACKETS = re.compile(r"[\[({][^\[\](){}]*[\])}]")
# A last number that lacks the quote, or the table's edge, that should come after it.
_ENDS_OPEN = re.compile(r"""(?:["']|\|\n\|.*\| *)\d+\s*\Z""")


def read_typed(text: str) -> Reader:
    """Raises `ValueError` with the line and the cause."""
    reader, text = Reader(), _ODD_SPACE.sub(" ", text).translate(_FULL_WIDTH)
    text = _FIELD_OR_REMARK.sub(partial(_take_field, reader), text)
    _check_whole(text)
    text = _INNERMOST_BRACKETS.sub(_on_one_line, text)
    rows = text.replace("🐍", " snakes ").replace("🪜", " ladders ").split("\n")
    lines = [Statement(*row) for row in enumerate(rows, 1) if any(map(str.isalnum, row[1]))]
    title = _take_title(lines)
    if not (lines or reader.name or reader.counts):
        raise ValueError(f"it {'has no board in it' if title else 'is empty'}; {words.PAIR_FORM}")
    for line in lines:
        reader.read(line)
    if reader.links and re.fullmatch(r"\s*\d+[\s,;]+\d+[\s,;]*", lines[0].text):
        _check_no_count(lines[0], *reader.links)
    reader.name = reader.name or title
    return reader


def _take_field(reader: Reader, found: re.Match[str]) -> str:
    """What is left of a field or a remark once it has been read."""
    statement = Statement(found.string.count("\n", 0, found.start()) + 1, found[0])
    if (name := found["name"]) is not None:
        if re.match(r"\W*\w+\W*?([,;\t]).*\1", found[0]) and header_in(found[0]):
            return found[0]  # As in "name,from,to", it heads a column.
        reader.read_field(statement, "name", _unquoted(name.strip(" \t,;")))
    elif value := found["count"] or found["number"] or found["sides"]:
        field = words.field_named(found["key"] or found["unit"] or "") or "size"
        reader.read_field(statement, field, value)
    return ""


def _on_one_line(brackets: re.Match[str]) -> str:
    """Code may spread one pair over several lines. Later lines keep their numbers."""
    text = brackets[0]
    spread = len(NUMBER.findall(text)) == 2
    return text.replace("\n", " ") + "\n" * text.count("\n") if spread else text


def _take_title(lines: list[Statement]) -> str:
    """Remove the lines above the first heading or link. The first of them is the title."""
    title, foreign = "", [words.is_foreign(line.text) for line in lines]
    if foreign[:1] == [True] and any(foreign[1:]) and NUMBER.search(lines[1].text):
        return ""  # "Leitern" above a link is a heading, if "Schlangen" comes later.
    while lines and _is_title(words.without_asides(lines[0].text), numbers=0 if title else 1):
        text = lines.pop(0).text
        # A row such as "Von;Nach" is a header, though its words are unknown.
        if not (title or re.search(r"\w[,;\t]\w", text)):
            title = _unquoted(text.strip(" \t,;:|*=-").removeprefix("Board:").strip())
    return title


def _is_title(text: str, numbers: int) -> bool:
    """Whether it is neither a heading nor anything that could be a mistyped link or field.

    It may hold that many `numbers` that are short enough to be squares.
    """
    bare, said = _DATE_OR_SIDES.sub("", text).strip(), words_in(text)
    squares = sum(len(digits) < 4 for digits in NUMBER.findall(bare))
    spelt = words.spelt_numbers(text)
    if squares > numbers or _NO_TITLE.search(bare) or (not NUMBER.search(text) and header_in(text)):
        return False
    if re.fullmatch(r"(?i)board #?\d+", bare) or (spelt == len(said) == 1 and not squares):
        return True
    if words.KNOWN.union(words.MISFITS, words.NUMBER_WORDS).issuperset(said):
        return bool(words.BOTH_KINDS.search(text)) and not (squares or bare.endswith(":"))
    like_a_link = squares + spelt > 1 or (squares and said[0] in words.KINDS)
    if like_a_link and len(said) < 5 and not bare.istitle():
        return False  # "Snake Pit 2" is a title, but not "Ladder cuatro 14".
    return not (bare.endswith(":") and (words.only_kind(text) or words.is_foreign(text)))


def _check_no_count(line: Statement, first: Link, *rest: Link) -> None:
    """A bare first pair may give how many there are of each kind, or the size and how many."""
    ladders = sum(link.kind == "ladder" for link in rest)
    is_size = first.start % 10 == 0 or first.start in (25, 36, 49, 64, 81)
    holds_all = first.end == len(rest) and all(max(link[1:]) < first.start for link in rest)
    if (is_size and holds_all) or sorted(first[1:]) == sorted([ladders, len(rest) - ladders]):
        fix = f"delete it, or for a link write {first.start} = {first.end}"
        raise line.refusal(f"this seems to count the links below it; {fix}")


def _check_whole(text: str) -> None:
    """A file that is cut short may stop halfway through a number."""
    closers: list[str] = []
    for sign in re.findall(r"[][{})]|\((?= *\d)", text):
        if sign in "([{":
            closers.append(")]}"["([{".index(sign)])
        elif closers[-1:] == [sign]:
            closers.pop()
    if closers or _ENDS_OPEN.search(text):
        raise ValueError(f"line {len(text.rstrip().splitlines())}: {words.CUT_SHORT}")


def _unquoted(name: str) -> str:
    if len(name) < 2 or name[-1] not in _QUOTES.get(name[0], ""):
        return name
    with suppress(ValueError):
        return str(json.loads(name))
    return name[1:-1]

"""A text cut into statements. Most are lines, but a link may be spread over several."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from snakes_uno_tui.boards.reading.words import KINDS, NUMBER, ROLES, words_in
from snakes_uno_tui.text.printable import shorten

_INNERMOST_BRACKETS = re.compile(r"[\[({][^\[\](){}]*[\])}]")
# Parts two statements on one line. `tidied` leaves none in a text.
_BREAK = "\x1e"
_LABELLED = re.compile(
    rf"\W*({'|'.join(ROLES)}|type|kind)\W*[:=]\W*(?:\d+|{'|'.join(KINDS)})\W*", re.IGNORECASE
)
_ODD_SPACE = re.compile(r"[^\S\n\t]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad\x1a]")
_FULL_WIDTH = str.maketrans("，：；＝（）、", ",:;=(),")


class Statement(NamedTuple):
    """A heading, a title or some links, and the line on which it begins."""

    line: int
    text: str


def tidied(text: str) -> str:
    """The text with plain spaces and signs."""
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub(" ", text)).translate(_FULL_WIDTH)


def statements(text: str) -> Iterator[Statement]:
    # As in YAML, each end of a link may have a label and a line of its own.
    parts: dict[str, Statement] = {}
    for statement in _lines(_INNERMOST_BRACKETS.sub(_keep_together, text)):
        labelled = _LABELLED.fullmatch(statement.text)
        next_item = statement.text.lstrip().startswith("-")
        if parts and (not labelled or labelled[1] in parts or next_item):
            yield _joined(list(parts.values()))
            parts.clear()
        if labelled:
            parts[labelled[1]] = statement
        else:
            yield statement
    if parts:
        yield _joined(list(parts.values()))


def _keep_together(brackets: re.Match[str]) -> str:
    """Put a pair, or an object such as {"from": 4, "to": 14}, on one line."""
    text = brackets[0]
    if len(NUMBER.findall(text)) != 2:
        return text
    line, breaks = text.replace("\n", " "), "\n" * text.count("\n")
    is_object = text[0] == "{" and ROLES.keys() & words_in(text)
    return f"{_BREAK}{line}{_BREAK}{breaks}" if is_object else line + breaks


def _lines(text: str) -> Iterator[Statement]:
    for number, line in enumerate(text.split("\n"), 1):
        for part in line.split(_BREAK):
            if any(character.isalnum() or character in "🐍🪜" for character in part):
                yield Statement(number, part.replace("🐍", " snakes ").replace("🪜", " ladders "))


def _joined(parts: list[Statement]) -> Statement:
    return Statement(parts[0].line, " ".join(part.text.strip() for part in parts))


def quoted(text: str) -> str:
    """As much of a statement as a message has room for."""
    return shorten(" ".join(text.split()), 40)

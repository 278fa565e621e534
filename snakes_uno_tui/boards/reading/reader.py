"""From a board's statements, in whichever form of file they stood, to the board."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from snakes_uno_tui.boards.reading import words
from snakes_uno_tui.boards.reading.columns import Header, header_in
from snakes_uno_tui.boards.reading.pairs import links_on
from snakes_uno_tui.boards.reading.words import BOTH_KINDS, KINDS, NUMBER, PLURALS, TIE, words_in
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import COLUMNS, Link, LinkKind
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import shorten

_EXAMPLES = {"size": 30, "columns": 6, "rows": 5}
_LABELLED = re.compile(r"([^\d:=]+)[:=](.*)")
_TIED_NUMBER = re.compile(rf"\d\W*?(?:{TIE.pattern})\W*\d")


class Statement(NamedTuple):
    """A field, a heading or some links, and the line that it is on."""

    line: int
    text: str

    def refusal(self, cause: str) -> ValueError:
        return ValueError(f"line {self.line}, {shorten(' '.join(self.text.split()), 40)}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self.refusal(explain(error)) from None


class Reader:
    """Takes statements in order. Its methods raise `ValueError` with the line and the cause."""

    def __init__(self) -> None:
        self.name = ""
        self.counts: dict[str, int] = {}
        self.links: list[Link] = []
        # The statement of each link.
        self.sources: list[Statement] = []
        self._kind: LinkKind | None = None
        self._header: Header | None = None
        # A heading in another language, the place of its first link, and the fewest it may have.
        self._foreign: tuple[Statement, int, int] | None = None

    def read_field(self, statement: Statement, field: str, value: str) -> None:
        if field == "name":
            if self.name not in ("", value):
                raise statement.refusal("the board has a name already")
            self.name = value
        elif field != "remark":
            with statement.blamed():
                self._set_count(field, value.strip())

    def read(self, statement: Statement) -> None:
        text = words.without_asides(statement.text)
        labelled = _LABELLED.match(text)
        if not NUMBER.search(text):
            self._read_heading(statement, text, least=1)
        elif labelled and not self._header and words.is_foreign(labelled[1]):
            # A lone pair may be anything, such as "Players: 2-4".
            self._read_heading(statement, labelled[1], least=2)
            self._read_links(statement, labelled[2])
        else:
            self._read_links(statement, text)

    def sketch(self) -> Sketch:
        self._end_foreign_heading()
        if all(max(link[1:]) <= COLUMNS[-1] for link in self.links):
            # With no number above the longest row, two bare pairs on a line may be two places.
            for one, other in pairwise(self.sources):
                if one is other and not _TIED_NUMBER.search(one.text):
                    raise one.refusal(words.COORDINATES)
        size, columns, rows = map(self.counts.get, _EXAMPLES)
        if rows is not None:
            size = size or rows * (columns or 0)
            columns = columns or -(-size // max(rows, 1))
            if not size or rows != -(-size // columns):
                raise ValueError(f"it has rows = {rows}, which needs a size or columns that fit")
        sketch = Sketch(self.name, size, columns, tuple(self.links))
        sketch.board(())
        return sketch

    def _set_count(self, key: str, value: str) -> None:
        if key == "size" and (sides := re.fullmatch(r"(\d\d?) ?[x×] ?(\d\d?)", value)):
            across, up = map(int, sides.groups())
            if across != up:
                fix = f"write size = {across * up} and columns = {across}"
                raise ValueError(f"either could be the columns; {fix}")
            self._set_count("columns", str(across))
            value = str(across * up)
        if not (whole := re.fullmatch(r"(\d{1,9})(?:\.0?| squares)?", value)):
            raise ValueError(f"it must be a whole number, as in {key} = {_EXAMPLES[key]}")
        if self.counts.setdefault(key, int(whole[1])) != int(whole[1]):
            raise ValueError(f"{key} = {self.counts[key]} is given already")
        Sketch(size=self.counts.get("size"), columns=self.counts.get("columns")).board()

    def _read_heading(self, statement: Statement, text: str, least: int) -> None:
        with statement.blamed():
            if header := header_in(text):
                self._header = None if header.is_plain else header
                self._kind = words.only_kind(text) if words.kinds_in(text) else self._kind
                return
            words.refuse_misfits(text)
        self._end_foreign_heading()
        if words.is_foreign(text):
            self._foreign = statement, len(self.links), least
        elif words.spelt_numbers(text) > 1 or not (
            words.kinds_in(text) or words.KNOWN.issuperset(words_in(text))
        ):
            raise statement.refusal(words.NO_HEADING)
        self._kind = words.only_kind(text)
        if not re.search(r"[,;\t|]", text):
            self._header = None

    def _end_foreign_heading(self) -> None:
        if self._foreign:
            (heading, first, least), self._foreign = self._foreign, None
            if len(self.links) - first < least:
                raise heading.refusal(words.NO_HEADING)
            if len({link.kind for link in self.links[first:]}) > 1:
                raise heading.refusal("its links run both ways; write Ladders or Snakes above each")

    def _read_links(self, statement: Statement, text: str) -> None:
        if BOTH_KINDS.search(text):
            self._kind, text = None, BOTH_KINDS.sub(" ", text)
        if named := [word for word in words_in(text) if word in KINDS]:
            self._end_foreign_heading()
        with statement.blamed():
            for line in self._header.spelled_out(text) if self._header else [text]:
                self.links += links_on(line, self._kind)
        self.sources += [statement] * (len(self.links) - len(self.sources))
        if named:
            # A plural holds for the lines below too, unless it only follows its own numbers.
            follows = NUMBER.match(text.strip()) and words.kinds_in(NUMBER.split(text)[-1])
            self._kind = None if self._header or follows else PLURALS.get(named[-1])

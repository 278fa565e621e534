"""What clicks and typing do to a board in the editor."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from snakes_uno_tui.boards.board_file import parse_sketch
from snakes_uno_tui.boards.generator import random_board_of
from snakes_uno_tui.boards.sketch import MOST_LINKS, Fault, Sketch, link_between
from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.text.language import tr


class Held(NamedTuple):
    """A first square, which waits for a second."""

    square: int
    # Which link has an end there that is to be moved. None if a new link starts there.
    place: int | None = None


def in_words(link: Link) -> str:
    told = partial(tr, start=link.start, end=link.end)
    return (
        told("snake {start} to {end}") if link.kind == "snake" else told("ladder {start} to {end}")
    )


class Editor:
    """A sketch, its history, and what is picked. What cannot be done raises `ValueError`."""

    def __init__(self, sketch: Sketch) -> None:
        self._first = sketch
        self._past: list[Sketch] = []
        self._undone: list[Sketch] = []
        # Which link is picked, to be moved or removed.
        self.selected: int | None = None
        self.held: Held | None = None
        # What the last change did, in words.
        self.news = ""
        self._show(sketch, "")

    @property
    def changed(self) -> bool:
        return self.sketch != self._first

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def point(self, square: int) -> None:
        """A click, or a number alone. The first picks a square, and the second joins it."""
        held, places = self.held, self._places_on(square)
        if held is None and places:
            self._pick_up(square, places[0])
        elif held is None:
            if not 0 < square < self.board.size:
                raise ValueError(
                    tr("a snake or ladder starts on 1 to {size}", size=self.board.size - 1)
                )
            self.held, self.selected, self.news = Held(square), None, ""
        elif square != held.square:
            self._put(self.link_to(square), held.place)
        elif later := [place for place in places if held.place is not None and place > held.place]:
            self._pick_up(square, later[0])
        else:
            self.select(None)

    def link_to(self, square: int) -> Link:
        """The link that pointing at a second square makes."""
        assert self.held
        if self.held.place is None:
            return link_between(self.held.square, square)
        _, start, end = self.sketch.links[self.held.place]
        return link_between(*((start, square) if self.held.square == end else (square, end)))

    def enter(self, text: str) -> None:
        """A typed line or a pasted list: a square, or anything that a board file may hold."""
        text = text.strip()
        if text.isdecimal() and len(text) < 4:
            self.point(int(text))
        elif text:
            self._take_in(_sketch_of(text))
        elif self.selected is not None and self.held is None:
            self._pick_up(self.sketch.links[self.selected].end, self.selected)

    def select(self, place: int | None) -> None:
        self.selected, self.held, self.news = place, None, ""

    def step(self, by: int) -> None:
        """Select the next link, or the one before."""
        if links := self.sketch.links:
            here = self.selected if self.selected is not None else -(by > 0)
            self.select((here + by) % len(links))

    def remove(self) -> None:
        if self.selected is not None:
            links = list(self.sketch.links)
            gone = links.pop(self.selected)
            self._change(tr("Removed {link}.", link=in_words(gone)), links=tuple(links))

    def remove_at(self, square: int) -> None:
        self.select(next(iter(self._places_on(square)), None))
        self.remove()

    def reshape(self, blank: Board) -> None:
        """Take the name, the size and the columns of a board."""
        self._change("", name=blank.name, size=blank.size, columns=blank.columns)

    def scatter(self, seed: int) -> None:
        links = random_board_of(self.board.size, self.board.columns, seed).links
        self._change(tr("Laid out at random."), links=links)

    def undo(self) -> None:
        if self._past:
            self._undone.append(self.sketch)
            self._show(self._past.pop(), tr("Undone."))

    def redo(self) -> None:
        if self._undone:
            self._past.append(self.sketch)
            self._show(self._undone.pop(), tr("Redone."))

    def _places_on(self, square: int) -> list[int]:
        return [place for place, link in enumerate(self.sketch.links) if square in link[1:]]

    def _pick_up(self, square: int, place: int) -> None:
        self.held, self.selected, self.news = Held(square, place), place, ""

    def _put(self, link: Link, place: int | None) -> None:
        links = list(self.sketch.links)
        _refuse_loops([link])
        if place is None:
            self._take_in(Sketch(links=(link,)))
        else:
            links[place] = link
            self._change(tr("It is now {link}.", link=in_words(link)), links=tuple(links))

    def _take_in(self, given: Sketch) -> None:
        _refuse_loops(given.links)
        now = self.sketch
        new = [link for link in dict.fromkeys(given.links) if link not in now.links]
        if len(now.links) + len(new) > MOST_LINKS:
            limit = tr("a board cannot hold more than {n} snakes and ladders", n=MOST_LINKS)
            raise ValueError(limit)
        news = tr("Added {n} links.", n=len(new))
        if len(new) == 1:
            news = tr("Added {link}.", link=in_words(new[0]))
        elif not new:
            news = tr("That is on the board already.") if given.links else ""
        self._change(
            news,
            name=given.name or now.name,
            size=given.size or now.size,
            columns=given.columns or (None if given.size else now.columns),
            links=(*now.links, *new),
        )

    def _change(self, news: str, **changes: Any) -> None:
        sketch = replace(self.sketch, **changes)
        if sketch != self.sketch:
            self._past.append(self.sketch)
            self._undone.clear()
        self._show(sketch, news)

    def _show(self, sketch: Sketch, news: str) -> None:
        self.sketch = sketch
        self.faults: dict[int, Fault] = {fault.place: fault for fault in sketch.faults()}
        self.board = sketch.sound_part()
        self.selected, self.held, self.news = None, None, news


def _sketch_of(text: str) -> Sketch:
    try:
        return parse_sketch(text)
    except ValueError:
        # A list gets a file's message, which says where the fault is.
        if len(text.split()) > 3 or "\n" in text:
            raise
        slip = tr("{text} is no link; type a start and an end, as in 4 14", text=text)
        raise ValueError(slip) from None


def _refuse_loops(links: Iterable[Link]) -> None:
    for _, start, end in links:
        if start == end:
            told = partial(tr, start=start, end=end)
            raise ValueError(
                told("{start} to {end}: the start and the end must be different squares")
            )

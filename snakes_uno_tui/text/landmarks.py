"""What a square, a snake or a ladder means to one player, in words."""

from functools import partial

from snakes_uno_tui.engine.board import Board, Link
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.language import Name, Words, say, sentences

_LONGEST_PLAY = 20


def links_as_shown(board: Board, flipped: bool) -> list[Link]:
    """What runs now, from the lowest start to the highest."""
    return sorted(board.live(flipped).values(), key=lambda link: link.start)


def link_at(board: Board, flipped: bool, square: int) -> Link | None:
    """The link that runs from a square, or else one that leads to it."""
    leading_there = (link for link in links_as_shown(board, flipped) if link.end == square)
    return board.live(flipped).get(square) or next(leading_there, None)


def describe(square: int, link: Link | None, directed: bool, seat: int, here: int) -> Words:
    """Without `directed`, it gives away nothing of the way in which the board runs."""
    if link and directed:
        square = link.start
    told = partial(say, who=Name(seat), square=square, n=abs(square - here))
    if square == here:
        where = told("{who} is on {square}.", you="You are on {square}.")
    elif square > here:
        where = told("{square} is {n} ahead of {who}.", you="{square} is {n} ahead of you.")
    else:
        where = told("{square} is {n} behind {who}.", you="{square} is {n} behind you.")
    return sentences(link_words(link, directed) if link else (), where)


def link_words(link: Link, directed: bool) -> Words:
    kind, start, end = link
    told = partial(say, start=start, end=end, low=min(start, end), high=max(start, end))
    if kind == "ladder":
        if not directed:
            return told("Ladder between {low} and {high}.")
        if end > start:
            return told("Ladder from {start} up to {end}.")
        return told("Ladder from {start} down to {end}.")
    if not directed:
        return told("Snake between {low} and {high}.")
    if end > start:
        return told("Snake from {start} up to {end}.")
    return told("Snake from {start} down to {end}.")


def surroundings(view: View, seat: int | None, directed: bool) -> list[Words]:
    """The links that two cards can reach: ahead of a seat, and behind each of its rivals."""
    links = links_as_shown(view.setup.board, view.flipped and directed)
    if not directed:
        links += [link.turned() for link in links]
    lines = []
    for other, here in sorted(enumerate(view.squares), key=lambda pair: pair[0] != seat):
        way = 1 if other == seat else -1
        near = [link for link in links if 0 < (link.start - here) * way <= _LONGEST_PLAY]
        near.sort(key=lambda link: link.start * way)
        told = (describe(link.start, link, directed, other, here) for link in near)
        lines.append(sentences(describe(here, None, directed, other, here), *told))
    return lines

"""What makes a board easy to read when drawn, and random boards that are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from snakes_uno_tui.engine.board import GOAL, Board, Link, LinkKind, place_of
from snakes_uno_tui.engine.luck import Luck

Point = tuple[int, int]

MOST_CROSSINGS = 3
MOST_ENDS_IN_A_ROW = 4
LONGEST_DROP = 5
# How near, in squares, a snake or ladder may pass to the end of another.
_CLEARANCE = 0.6

# The rows that each link of a random board spans, longest first while there is most room.
_RANDOM_SPANS = (4, 3, 2, 2, 2, 1, 1)
_TRIES_FOR_A_LINK = 200
_KINDS: tuple[LinkKind, ...] = ("ladder", "snake")


def fits(link: Link, others: Sequence[Link], row_ends: int = MOST_ENDS_IN_A_ROW) -> bool:
    """Whether a link reads well on its own and among the others."""
    if not _is_steep(link) or any(_crowds(link, other) for other in others):
        return False
    links = [*others, link]
    rows = Counter(row for one in links for _, row in _ends(one))
    crossed = [one for pair in combinations(links, 2) if _cross(*pair) for one in pair]
    # Each link is crossed once at most.
    untangled = len(set(crossed)) == len(crossed) <= 2 * MOST_CROSSINGS
    return untangled and max(rows.values()) <= row_ends


def is_spread(links: Iterable[Link]) -> bool:
    """Whether every quarter of the board holds a snake's head and a ladder's foot."""
    starts = {(link.kind, *(n // 5 for n in place_of(link.start))) for link in links}
    return len(starts) == 4 * len(_KINDS)


def random_link(kind: LinkKind, rows: int, luck: Luck) -> Link:
    """A link that spans so many rows, and keeps off the last square."""
    while True:
        low = 1 + luck.below(GOAL - 10 * rows)
        high = 10 * (place_of(low)[1] + rows) + 1 + luck.below(10)
        link = Link(kind, low, high) if kind == "ladder" else Link(kind, high, low)
        if high != GOAL and _is_steep(link):
            return link


def board_of(name: str, links: Sequence[Link]) -> Board:
    ladders, snakes = (
        [(link.start, link.end) for link in links if link.kind == kind] for kind in _KINDS
    )
    return Board(name=name, ladders=ladders, snakes=snakes)


def random_board(seed: int) -> Board:
    luck = Luck(seed, "board")
    while True:
        links = _scatter(luck)
        if links and is_spread(links):
            return board_of("random", links)


def _scatter(luck: Luck) -> list[Link] | None:
    links: list[Link] = []
    for rows in _RANDOM_SPANS:
        for kind in _KINDS:
            candidates = (random_link(kind, rows, luck) for _ in range(_TRIES_FOR_A_LINK))
            link = next((link for link in candidates if fits(link, links)), None)
            if link is None:
                return None
            links.append(link)
    return links


def _ends(link: Link) -> tuple[Point, Point]:
    return place_of(link.start), place_of(link.end)


def _is_steep(link: Link) -> bool:
    """Squares are drawn wider than tall, so a link may lean one column for each row at most."""
    (x1, y1), (x2, y2) = _ends(link)
    return abs(x2 - x1) <= abs(y2 - y1) <= LONGEST_DROP


def _crowds(one: Link, other: Link) -> bool:
    return any(
        _is_near(end, *_ends(passing))
        for ending, passing in ((one, other), (other, one))
        for end in _ends(ending)
    )


def _is_near(point: Point, start: Point, end: Point) -> bool:
    (x, y), (dx, dy) = _offset(start, point), _offset(start, end)
    along = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy)))
    return (x - along * dx) ** 2 + (y - along * dy) ** 2 < _CLEARANCE**2


def _cross(one: Link, other: Link) -> bool:
    (a, b), (c, d) = _ends(one), _ends(other)
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(start: Point, end: Point, point: Point) -> int:
    (x, y), (dx, dy) = _offset(start, point), _offset(start, end)
    return dx * y - dy * x


def _offset(origin: Point, point: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]

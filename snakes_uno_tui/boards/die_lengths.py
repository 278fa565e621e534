"""How long a board takes with a die, worked out exactly as a Markov chain."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction

from snakes_uno_tui.engine.board import START, Board

_FACES = range(1, 7)
# The key of an equation's constant term, among those of its squares.
_CONSTANT = -1

Equation = dict[int, Fraction]


def die_turns(board: Board) -> Fraction | None:
    """The expected throws for one token that stays put on an overshoot.

    None if the token can get somewhere from which it can never finish.
    """
    goal = board.size
    throws = {square: _throws_from(square, board) for square in range(START, goal + 1)}
    reachable = _spread(START, throws)
    leading_to = {end: [start for start in throws if end in throws[start]] for end in throws}
    if not reachable <= _spread(goal, leading_to):
        return None
    return _solve({square: _equation(throws[square], goal) for square in reachable - {goal}})


def _throws_from(square: int, board: Board) -> Counter[int]:
    """Where the six faces lead."""
    live = board.live(flipped=False)
    landings = (square + face if square + face <= board.size else square for face in _FACES)
    return Counter(live[end].end if end in live else end for end in landings)


def _spread(origin: int, neighbours: Mapping[int, Iterable[int]]) -> set[int]:
    found, edge = {origin}, [origin]
    while edge:
        fresh = set(neighbours[edge.pop()]) - found
        found |= fresh
        edge += fresh
    return found


def _equation(throws: Counter[int], goal: int) -> Equation:
    """Turns from a square = 1 + the average of the turns from where a throw leads."""
    terms = {end: Fraction(count, len(_FACES)) for end, count in throws.items() if end != goal}
    return defaultdict(Fraction, terms | {_CONSTANT: Fraction(1)})


def _solve(equations: dict[int, Equation]) -> Fraction:
    """Substitute the squares away from the top down, which keeps the equations short."""
    for square in sorted(equations, reverse=True):
        solved = equations.pop(square)
        leaving = 1 - solved.pop(square, Fraction(0))
        for equation in equations.values():
            if share := equation.pop(square, None):
                for term, weight in solved.items():
                    equation[term] += share * weight / leaving
    return solved[_CONSTANT] / leaving

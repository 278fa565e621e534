"""What a snakes token can expect of its next go, when only the number of its cards is known."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from snakes_uno_tui.bots.counting import TOTALS, Counting
from snakes_uno_tui.bots.route import Route
from snakes_uno_tui.engine.cards import REVERSE, Card, Colour, matching

SURE = 10_000

# A play as the board sees it: a count, whether the board then flips, and a count after that.
_Steps = tuple[int, bool, int]


class Prospect(NamedTuple):
    """A rough forecast of one go."""

    # On average, in the units of `Route.to_go`.
    to_go: int
    # Out of SURE.
    win: int


@lru_cache(maxsize=2048)
def prospect_of(route: Route, spot: int, cards: int, top: Card, colour: Colour) -> Prospect:
    """For one who holds `cards` cards after the turn's draw, and makes the best play of them."""
    odds = _odds(route.counting, cards, top, colour)
    none_yet, weighted, win = SURE, 0, 0
    for to_go, steps in _useful_plays(route, spot):
        taken = none_yet * odds[steps] // SURE
        none_yet -= taken
        weighted += taken * to_go
        win += 0 if to_go else taken
    return Prospect((weighted + none_yet * route.to_go[spot]) // SURE, win)


@lru_cache(maxsize=512)
def _useful_plays(route: Route, spot: int) -> list[tuple[int, _Steps]]:
    """The plays that beat staying, each after the turns to go that it leaves, the best first."""
    counted, flipped, to_go = route.counted, route.flipped, route.to_go
    ends = {(total, False, 0): counted[spot][total] for total in TOTALS}
    for amount in (0, *route.counting.copies):
        ends[amount, True, 0] = flipped[counted[spot][amount]]
        ends[0, True, amount] = counted[flipped[spot]][amount]
    return sorted((to_go[end], steps) for steps, end in ends.items() if to_go[end] < to_go[spot])


@lru_cache(maxsize=512)
def _odds(counting: Counting, cards: int, top: Card, colour: Colour) -> Counter[_Steps]:
    """The chance, out of SURE, that so many cards from a full pack can make each play."""
    singles, pairs = _ways(counting, top, colour)
    odds: Counter[_Steps] = Counter()
    for steps in pairs:
        expected = cards * (singles[steps] * counting.pack + (cards - 1) * pairs[steps])
        # Near the expected number of ways while that is small, and never more than sure.
        odds[steps] = SURE * expected // (counting.pack**2 + expected)
    return odds


@lru_cache(maxsize=128)
def _ways(counting: Counting, top: Card, colour: Colour) -> tuple[Counter[_Steps], Counter[_Steps]]:
    """How many cards of the pack make each play alone, and how many pairs of them do."""
    firsts = _alone(counting, matching(top, colour))
    seconds = _alone(counting, frozenset(Card))
    pairs: Counter[_Steps] = Counter()
    for first, second in product(firsts, seconds):
        # A second card that does not move the token adds nothing to the first alone.
        if any(second):
            pairs[_one_then_other(first, second)] += firsts[first] * seconds[second]
    return firsts, pairs


def _alone(counting: Counting, cards: frozenset[Card]) -> Counter[_Steps]:
    ways: Counter[_Steps] = Counter()
    for card in cards:
        ways[counting.amount[card], card.rank == REVERSE, 0] += counting.cards[card]
        if card in counting.aimable:
            ways[0, False, 0] += counting.cards[card]
    return ways


def _one_then_other(first: _Steps, second: _Steps) -> _Steps:
    (count, flips, _), (next_count, next_flips, _) = first, second
    if flips:
        return 0, not next_flips, next_count
    return count + next_count, next_flips, 0

"""Where the cards in a snakes hand can take a token next.

Sets of totals are kept as bits, bit `LONGEST + total` for each, so that adding a card is a shift.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.bots.counting import LONGEST, Amounts, Counting
from snakes_uno_tui.bots.route import Route
from snakes_uno_tui.engine.cards import Card

_STAY = 1 << LONGEST
_ANY_AMOUNT = sum(_STAY << amount | _STAY >> amount for amount in range(1, LONGEST // 2 + 1))


class Reach(NamedTuple):
    """Turns to go, as in `Route.to_go`, if the cards can be laid."""

    after_one_play: int
    after_two_plays: int
    # On average, with the next card drawn to choose from too.
    after_a_draw: int
    # The cards of the pack that would complete a winning play.
    outs: int


def to_go_after_best(route: Route, spot: int, totals: int) -> int:
    for bit, to_go in _gains(route, spot):
        if totals & bit:
            return to_go
    return route.to_go[spot]


@lru_cache(maxsize=1024)
def _gains(route: Route, spot: int) -> list[tuple[int, int]]:
    """The bit of each useful total with the turns to go that it leaves, the best first."""
    ends = route.counted[spot]
    return [(1 << (LONGEST + t), route.to_go[ends[t]]) for t in route.totals_best_first[spot]]


@lru_cache(maxsize=2048)
def totals_of(amounts: Amounts) -> int:
    """All that one or two of these cards can count."""
    singles = totals = _STAY
    for amount in amounts:
        totals |= _shifted(singles, amount)
        singles |= _shifted(_STAY, amount)
    return totals


def totals_opened_by(counting: Counting, openers: Iterable[Card], amounts: Amounts) -> int:
    """All that a hand with these amounts can count, if one of `openers` must be laid first."""
    singles = _singles(amounts)
    totals = 0
    for card in openers:
        first = counting.amount[card]
        if first:
            seconds = singles if amounts.count(first) > 1 else singles ^ _shifted(_STAY, first)
            totals |= _shifted(seconds, first)
        if not first or card in counting.aimable:
            # A card aimed at a rival leaves one's own count to the second card.
            totals |= seconds if first else singles
    return totals


@lru_cache(maxsize=2048)
def _singles(amounts: Amounts) -> int:
    return sum({_shifted(_STAY, amount) for amount in (0, *amounts)})


def reach_of(route: Route, spot: int, amounts: Amounts) -> Reach:
    to_go, counted, totals = route.to_go, route.counted[spot], totals_of(amounts)
    # The draws that would bring a total of 0 within reach; shifted, they serve for any total.
    completions = _STAY
    for amount in amounts:
        completions |= 1 << (LONGEST - amount)
    pack = route.counting.pack
    unused, cards_left, weighted, outs = _ANY_AMOUNT, pack, 0, 0
    for total in route.totals_best_first[spot]:
        then = to_go[counted[total]]
        if not total or totals >> (LONGEST + total) & 1:
            break
        if draws := _shifted(completions, total) & unused:
            unused ^= draws
            cards = _cards_that_count(route.counting, draws)
            cards_left -= cards
            weighted += cards * then
            outs += 0 if then else cards
    later = to_go_after_best(route, counted[total], totals_of(_left_after(amounts, total)))
    return Reach(then, later, (weighted + cards_left * then) // pack, outs)


@lru_cache(maxsize=2048)
def _cards_that_count(counting: Counting, amounts: int) -> int:
    """How many cards of the pack have one of a set of amounts."""
    copies = counting.copies
    return sum([copies[amount] for amount in copies if amounts >> (LONGEST + amount) & 1])


def to_go_with_reverse(route: Route, spot: int, amounts: Amounts) -> int:
    """The best that a Reverse can do, alone or before or after one number."""
    to_go, flipped = route.to_go, route.flipped
    before, after = route.counted[spot], route.counted[flipped[spot]]
    return min([min(to_go[flipped[before[count]]], to_go[after[count]]) for count in (0, *amounts)])


def _left_after(amounts: Amounts, total: int) -> Amounts:
    if not total or total in amounts:
        return _without(amounts, total)
    first = next(first for first in amounts if total - first in _without(amounts, first))
    return _without(_without(amounts, first), total - first)


def _without(amounts: Amounts, amount: int) -> Amounts:
    if amount not in amounts:
        return amounts
    place = amounts.index(amount)
    return amounts[:place] + amounts[place + 1 :]


def _shifted(totals: int, amount: int) -> int:
    return totals << amount if amount > 0 else totals >> -amount

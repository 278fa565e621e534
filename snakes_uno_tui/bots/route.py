"""What a board means for a token: where each count leads, and how far each square is from home.

A spot is a square together with the way the board runs. All figures are whole numbers. These
tables serve only to judge later turns, and tests/bots/test_route.py holds them to the engine.
"""

from functools import cached_property, lru_cache

from snakes_uno_tui.bots.counting import TOTALS, Counting, counting_for
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.race import landing
from snakes_uno_tui.engine.setup import Rule, Setup

TURN = 1000

# A typical hand offers about this many single cards that match, and this many pairs.
_SINGLES, _PAIRS = 2, 4
_SECOND_CARD_COST = 2 * TURN // 5
_NEVER = 60 * TURN
_SWEEPS = 8

# The ways (out of every two cards of the pack) to hold a play, its extra cost, and where it leads.
_Play = tuple[int, int, int]


def spot_of(square: int, flipped: bool) -> int:
    return 2 * square + flipped


def square_of(spot: int) -> int:
    return spot // 2


def is_flipped(spot: int) -> bool:
    return spot % 2 == 1


class Route:
    """For one board and its house rules: where counts and flips lead, and the turns to go."""

    def __init__(self, setup: Setup) -> None:
        self.counting: Counting = counting_for(setup.rules)
        self.goal = goal = setup.board.size
        self.spots = range(spot_of(goal, True) + 1)
        # The spot on which a token comes to rest after it ends a count on each spot.
        rests = list(self.spots)
        for flipped in (False, True):
            for square, link in setup.board.live(flipped).items():
                rests[spot_of(square, flipped)] = spot_of(link.end, flipped)
        ends = [[landing(setup, start, total)[0] for total in TOTALS] for start in range(goal)]
        # By spot and then by total. A token that is home stays there.
        self.counted = [
            [rests[spot_of(end, flipped)] for end in row]
            for row in [*ends, [goal] * len(TOTALS)]
            for flipped in (False, True)
        ]
        self.flipped = [rests[spot_of(square_of(s), not is_flipped(s))] for s in self.spots]

    @cached_property
    def totals_best_first(self) -> list[list[int]]:
        """By spot, the totals that do better than staying, the most useful first, and then 0."""
        return list(map(self._useful_totals, self.spots))

    def _useful_totals(self, spot: int) -> list[int]:
        to_go, row = self.to_go, self.counted[spot]
        totals = [total for _, total in sorted((to_go[row[total]], total) for total in TOTALS)]
        return totals[: totals.index(0) + 1]

    @cached_property
    def to_go(self) -> list[int]:
        """The turns that a token on its own needs from each spot with typical cards, in TURNs."""
        plays = [self._plays_from(spot) for spot in self.spots]
        squares_left = [self.goal - square_of(spot) for spot in self.spots]
        to_go = [_NEVER + left if left else 0 for left in squares_left]
        nearest_first = sorted((spot for spot in self.spots if to_go[spot]), key=to_go.__getitem__)
        for spot in nearest_first * _SWEEPS:
            offers = sorted([(to_go[end] + cost, odds) for odds, cost, end in plays[spot]])
            to_go[spot] = min(to_go[spot], _taking_the_best_offer(offers, self.counting.pack**2))
        return to_go

    def _plays_from(self, spot: int) -> list[_Play]:
        counted, flipped, cards = self.counted, self.flipped, self.counting
        plays = [(_SINGLES * cards.reverses * cards.pack, 0, flipped[spot])]
        for amount, copies in cards.copies.items():
            end, with_reverse = counted[spot][amount], _PAIRS * copies * cards.reverses
            plays += [
                (_SINGLES * copies * cards.pack, 0, end),
                (with_reverse, _SECOND_CARD_COST, flipped[end]),
                (with_reverse, _SECOND_CARD_COST, counted[flipped[spot]][amount]),
            ]
        return plays + [
            (_PAIRS * ways, _SECOND_CARD_COST, counted[spot][total])
            for total, ways in cards.pair_totals.items()
        ]


def route_for(setup: Setup) -> Route:
    return _route(setup.board, setup.rules)


@lru_cache(maxsize=8)
def _route(board: Board, rules: frozenset[Rule]) -> Route:
    return Route(Setup(board=board, rules=rules))


def _taking_the_best_offer(offers: list[tuple[int, int]], sure: int) -> int:
    """The turns to go for one who takes the best play on offer, or waits if that is better."""
    whole = sure * sure
    none_yet, spent, expected = whole, TURN * whole, 2 * _NEVER
    for to_go, odds in offers:
        if to_go >= expected:
            break
        taken = none_yet * odds // sure
        none_yet -= taken
        spent += taken * to_go
        expected = spent // (whole - none_yet)
    return expected

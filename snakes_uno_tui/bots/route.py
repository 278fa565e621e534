"""What a board means for a token: where each count leads, and how far each square is from home.

A spot is a square together with the way the board runs. All figures are whole numbers.
"""

from collections import Counter
from functools import lru_cache
from itertools import product

from snakes_uno_tui.engine.board import GOAL
from snakes_uno_tui.engine.cards import REVERSE, Card, Colour
from snakes_uno_tui.engine.race import landing
from snakes_uno_tui.engine.setup import Game, Setup

TURN = 1000
SQUARES = GOAL + 1
SPOTS = range(2 * SQUARES)
# What a card counts for: backward if it is red, and nothing if it is no number.
AMOUNT = {card: -card.points if card.colour is Colour.RED else card.points for card in Card}
LONGEST = 2 * max(AMOUNT.values())

# Ordered so that a list built on it can be indexed by a total, negative ones included.
_TOTALS = (*range(LONGEST + 1), *range(-LONGEST, 0))
_PACK = Game.SNAKES.facts.pack
_COPIES = Counter(AMOUNT[card] for card in _PACK if card.points)
_REVERSES = sum(card.rank == REVERSE for card in _PACK)
# A typical hand offers about this many single cards that match, and this many pairs.
_SINGLES, _PAIRS = 2, 4
_SECOND_CARD_COST = 2 * TURN // 5
_SURE = len(_PACK) ** 2
_NEVER = 60 * TURN
_SWEEPS = 8

# The odds (out of _SURE) that a play is on offer, its extra cost, and the spot that it leads to.
_Play = tuple[int, int, int]


def spot_of(square: int, flipped: bool) -> int:
    return square + SQUARES * flipped


class Route:
    """Tables by spot for one board and its house rules."""

    def __init__(self, setup: Setup) -> None:
        # The spot on which a token comes to rest after it ends a count on each spot.
        rests = [
            spot_of(live[square].end if square in live else square, flipped)
            for flipped in (False, True)
            for live in [setup.board.live(flipped)]
            for square in range(SQUARES)
        ]
        ends = [[landing(setup, start, total)[0] for total in _TOTALS] for start in range(SQUARES)]
        self.counted = [
            [rests[spot_of(end, flipped)] for end in row]
            for flipped in (False, True)
            for row in ends
        ]
        self.flipped = rests[SQUARES:] + rests[:SQUARES]
        for home in (GOAL, GOAL + SQUARES):
            self.counted[home] = [home] * len(_TOTALS)
        # The turns that a token on its own needs from each spot with typical cards, in TURNs.
        self.to_go: list[int] = self._turns_to_go()
        # For each spot, every total that two cards can make, the most useful first.
        self.totals_best_first: list[list[int]] = [
            [total for _, total in sorted((self.to_go[row[total]], total) for total in _TOTALS)]
            for row in self.counted
        ]

    def _turns_to_go(self) -> list[int]:
        plays = [self._plays_from(spot) for spot in SPOTS]
        to_go = [_NEVER + GOAL - spot % SQUARES if spot % SQUARES < GOAL else 0 for spot in SPOTS]
        nearest_first = sorted((spot for spot in SPOTS if to_go[spot]), key=to_go.__getitem__)
        for spot in nearest_first * _SWEEPS:
            offers = sorted((to_go[end] + cost, odds) for odds, cost, end in plays[spot])
            to_go[spot] = min(to_go[spot], _taking_the_best_offer(offers))
        return to_go

    def _plays_from(self, spot: int) -> list[_Play]:
        counted, flipped, pack = self.counted, self.flipped, len(_PACK)
        plays = [(_SINGLES * _REVERSES * pack, 0, flipped[spot])]
        for amount, copies in _COPIES.items():
            end, with_reverse = counted[spot][amount], _PAIRS * copies * _REVERSES
            plays += [
                (_SINGLES * copies * pack, 0, end),
                (with_reverse, _SECOND_CARD_COST, flipped[end]),
                (with_reverse, _SECOND_CARD_COST, counted[flipped[spot]][amount]),
            ]
        return plays + [
            (_PAIRS * ways, _SECOND_CARD_COST, counted[spot][total])
            for total, ways in _pair_totals().items()
        ]


@lru_cache(maxsize=4)
def route_for(setup: Setup) -> Route:
    return Route(setup)


@lru_cache(maxsize=1)
def _pair_totals() -> Counter[int]:
    ways: Counter[int] = Counter()
    for first, second in product(_COPIES, repeat=2):
        ways[first + second] += _COPIES[first] * _COPIES[second]
    return ways


def _taking_the_best_offer(offers: list[tuple[int, int]]) -> int:
    """The turns to go for one who takes the best play on offer, or waits if that is better."""
    whole = _SURE * _SURE
    none_yet, spent, expected = whole, TURN * whole, 2 * _NEVER
    for to_go, odds in offers:
        if to_go >= expected:
            break
        taken = none_yet * odds // _SURE
        none_yet -= taken
        spent += taken * to_go
        expected = spent // (whole - none_yet)
    return expected

"""What a network is told of a snakes outlook. A change here needs `make train`."""

from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.bots.counting import Amounts, Counting
from snakes_uno_tui.bots.network import Inputs
from snakes_uno_tui.bots.route import TURN, is_flipped, route_for, square_of
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.cards import (
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    Colour,
    matching,
)
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import BaseState, Cards

INPUTS = Inputs()
_scale, _choice = INPUTS.scale, INPUTS.choice

# Turns to go are read in quarters up to eleven turns, and in whole turns from there.
_FINE_LEVELS, _LEVELS = 44, 58
_LEAD_EVEN = 16
_REDS = range(-10, 0)


class _TokenInputs:
    """What any token's spot says, whatever the cards."""

    def __init__(self) -> None:
        self.to_go = _scale(_LEVELS)
        self.to_go_if_flipped = _scale(_LEVELS)
        self.mean_setback = _scale(12)
        self.worst_setback = _scale(12)
        self.winning_totals = _scale(12)
        self.distance = _scale(20)
        # The default board is worth knowing by heart as well.
        self.classic_spot = _choice(202)


_OWN, _LEADER = _TokenInputs(), _TokenInputs()
_SEATS, _FLIPPED, _RED_IN_PLAY = _scale(7), _choice(2), _choice(2)
_GOES_BEFORE_OWN, _LEADER_WAITS = _scale(7), _choice(4)
_COUNT, _UNKNOWN, _COLOURS, _MATCHES = _scale(14), _scale(8), _scale(6), _scale(4)
_FORWARD_CARDS, _FORWARD_POINTS, _RED_CARDS = _scale(8), _scale(12), _scale(5)
_HOLDS_AMOUNT = _choice(21)
_ACTIONS = {rank: _scale(3) for rank in (SKIP, REVERSE, DRAW_TWO, WILD, WILD_FOUR)}
_ONE_PLAY, _TWO_PLAYS, _AFTER_DRAW = _scale(_LEVELS), _scale(_LEVELS), _scale(_LEVELS)
_WITH_REVERSE, _PLAYABLE_NOW = _scale(_LEVELS), _scale(_LEVELS)
_OUTS, _GAIN = _scale(10), _scale(16)
_LEAD, _LEADER_COUNT, _LEADER_HIT = _scale(2 * _LEAD_EVEN), _scale(12), _scale(14)
_TOP_HELPS_LEADER, _TOP_KIND = _scale(10), _choice(3)
_SECOND_TO_GO, _SECOND_COUNT, _CARDS_BEFORE_OWN = _scale(_LEVELS), _scale(8), _scale(16)


class _Hand(NamedTuple):
    inputs: list[int]
    amounts: Amounts
    # What the red cards can count against another token.
    setbacks: list[int]
    has_reverse: bool


class Encoder:
    """Turns outlooks at one table into inputs. The moves of one turn share much of the work."""

    def __init__(self, state: BaseState, known: Cards) -> None:
        self._route = route_for(state.setup)
        self._own, self._leader = _token_inputs(state.setup)
        self._plans: dict[tuple[int, Cards], list[int]] = {}

    def __call__(self, aftermath: Aftermath) -> list[int]:
        seat, known, counts, spots = (
            aftermath.seat,
            aftermath.known,
            aftermath.counts,
            aftermath.spots,
        )
        spot, hand, waits = spots[seat], _hand(self._route.counting, known), aftermath.waits()
        if (spot, known) not in self._plans:
            self._plans[spot, known] = self._own[spot] + hand.inputs + self._plan(spot, hand)
        playable = matching(aftermath.top, aftermath.colour).intersection(known)
        sooner = [count for count, wait in zip(counts, waits, strict=True) if wait < waits[seat]]
        inputs = [
            *self._plans[spot, known],
            *self._rivals(aftermath, hand, waits),
            _SEATS[len(counts)],
            _COUNT[counts[seat]],
            _UNKNOWN[counts[seat] - len(known)],
            _MATCHES[len(playable)],
            _RED_IN_PLAY[aftermath.colour is Colour.RED],
            _TOP_KIND[0 if aftermath.top.points else 1 if aftermath.top.colour else 2],
            _GOES_BEFORE_OWN[len(sooner)],
            _CARDS_BEFORE_OWN[sum(sooner)],
        ]
        if not sooner:
            totals = reach.totals_opened_by(
                [self._route.counting.amount[card] for card in playable], hand.amounts
            )
            inputs.append(_PLAYABLE_NOW[_level(reach.to_go_after_best(self._route, spot, totals))])
        return inputs

    def _plan(self, spot: int, hand: _Hand) -> list[int]:
        route = self._route
        ahead = reach.reach_of(route, spot, hand.amounts)
        inputs = [
            _FLIPPED[is_flipped(spot)],
            _ONE_PLAY[_level(ahead.after_one_play)],
            _TWO_PLAYS[_level(ahead.after_two_plays)],
            _AFTER_DRAW[_level(ahead.after_a_draw)],
            _OUTS[(ahead.outs + 2) // 4],
            _GAIN[_level(route.to_go[spot] - ahead.after_a_draw)],
        ]
        if hand.has_reverse:
            inputs.append(
                _WITH_REVERSE[_level(reach.to_go_with_reverse(route, spot, hand.amounts))]
            )
        return inputs

    def _rivals(self, aftermath: Aftermath, hand: _Hand, waits: list[int]) -> list[int]:
        seat, counts, spots, to_go = (
            aftermath.seat,
            aftermath.counts,
            aftermath.spots,
            self._route.to_go,
        )
        # A card in hand is worth about a fifth of a turn, and going sooner breaks a tie.
        rivals = sorted(
            (to_go[spot] - min(counts[other], 6) * TURN // 5, waits[other], other)
            for other, spot in enumerate(spots)
            if other != seat
        )
        _, wait, leader = rivals[0]
        spot = spots[leader]
        counted, far = self._route.counted[spot], to_go[spot]
        lead = (far - to_go[spots[seat]]) * 3 // TURN + _LEAD_EVEN
        inputs = [
            *self._leader[spot],
            _LEAD[min(max(lead, 0), 2 * _LEAD_EVEN)],
            _LEADER_COUNT[counts[leader]],
            _LEADER_WAITS[0 if wait < waits[seat] else min(1 + wait // len(spots), 3)],
            # The top card's number lets them lay the same number in any colour.
            _TOP_HELPS_LEADER[_level((far - to_go[counted[aftermath.top.points]]) // 2)],
        ]
        if hand.setbacks:
            hit = max([to_go[counted[total]] for total in hand.setbacks]) - far
            inputs.append(_LEADER_HIT[_level(hit)])
        for _, _, second in rivals[1:2]:
            inputs += _SECOND_TO_GO[_level(to_go[spots[second]])], _SECOND_COUNT[counts[second]]
        return inputs


def _level(to_go: int) -> int:
    quarters = -(-4 * to_go // TURN) if to_go > 0 else 0
    if quarters < _FINE_LEVELS:
        return quarters
    return min(_FINE_LEVELS + (quarters - _FINE_LEVELS) // 4, _LEVELS)


@lru_cache(maxsize=1024)
def _hand(counting: Counting, cards: Cards) -> _Hand:
    amounts, ranks = counting.amounts_of(cards), [card.rank for card in cards]
    forward = [amount for amount in amounts if amount > 0]
    reds = amounts[: len(amounts) - len(forward)]
    colours = {card.colour for card in cards}
    inputs = [
        _COLOURS[5 if None in colours else len(colours)],
        _FORWARD_CARDS[len(forward)],
        _FORWARD_POINTS[sum(forward) // 4],
        _RED_CARDS[len(reds)],
        *[_HOLDS_AMOUNT[amount] for amount in dict.fromkeys(amounts)],
        *[block[ranks.count(rank) - 1] for rank, block in _ACTIONS.items() if rank in ranks],
    ]
    pairs = [red + other for place, red in enumerate(reds) for other in reds[:place]]
    return _Hand(inputs, amounts, [*reds, *pairs], REVERSE in ranks)


@lru_cache(maxsize=4)
def _token_inputs(setup: Setup) -> tuple[list[list[int]], list[list[int]]]:
    """By spot, the inputs for one's own token and for the leading rival's."""
    route, classic = (
        route_for(setup),
        (setup.board.links, setup.board.size) == (CLASSIC.links, CLASSIC.size),
    )

    def describe(token: _TokenInputs, spot: int) -> list[int]:
        to_go, counted = route.to_go, route.counted[spot]
        setbacks = [max(to_go[counted[red]] - to_go[spot], 0) for red in _REDS]
        return [
            token.to_go[_level(to_go[spot])],
            token.to_go_if_flipped[_level(to_go[route.flipped[spot]])],
            token.mean_setback[_level(2 * sum(setbacks) // len(setbacks))],
            token.worst_setback[_level(max(setbacks) // 2)],
            token.winning_totals[_ways_to_win(counted, to_go)],
            token.distance[(route.goal - square_of(spot)) // 5],
            *([token.classic_spot[square_of(spot) + 101 * is_flipped(spot)]] if classic else []),
        ]

    return [describe(_OWN, spot) for spot in route.spots], [
        describe(_LEADER, spot) for spot in route.spots
    ]


def _ways_to_win(counted: list[int], to_go: list[int]) -> int:
    """A rough count, in which one forward card is worth most and long totals least."""
    wins = [total for total in range(-10, 21) if not to_go[counted[total]]]
    return sum(2 if total < 0 else 4 if total <= 10 else (24 - total) // 4 for total in wins)

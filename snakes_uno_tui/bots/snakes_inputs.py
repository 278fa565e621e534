"""What a network is told of a snakes aftermath. A change here needs `make train`.

Squares are told as turns to go, so that what is learnt on one board serves on any other.
"""

from functools import lru_cache
from typing import NamedTuple

from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.aftermath import Aftermath
from snakes_uno_tui.bots.counting import Amounts, Counting
from snakes_uno_tui.bots.network import Inputs
from snakes_uno_tui.bots.prospects import SURE, prospect_of
from snakes_uno_tui.bots.route import TURN, Route, is_flipped, route_for, spot_of, square_of
from snakes_uno_tui.engine.board import CLASSIC, START, Board
from snakes_uno_tui.engine.cards import (
    COLOURS,
    DRAW_TWO,
    REVERSE,
    SKIP,
    WILD,
    WILD_FOUR,
    Colour,
    matching,
)
from snakes_uno_tui.engine.state import BaseState, Cards

INPUTS = Inputs()
_scale, _choice = INPUTS.scale, INPUTS.choice

# Turns to go are read in quarters up to nine turns, and in whole turns from there.
_FINE_LEVELS, _LEVELS = 36, 50
# The reading of a lead of nothing, with room for as many readings behind as ahead.
_EVEN = 16
_MOST_CARDS = 8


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
        self.classic_spot = _choice(spot_of(CLASSIC.size, True) + 1)


_OWN, _LEADER = _TokenInputs(), _TokenInputs()
_SEATS, _BOARD_LENGTH, _FLIPPED = _scale(7), _scale(16), _choice(2)
_RED_IN_PLAY, _TOP_KIND, _COLOUR_SEEN = _choice(2), _choice(3), _scale(8)
_GOES_BEFORE_OWN, _CARDS_BEFORE_OWN = _scale(7), _scale(16)
_COUNT, _UNKNOWN, _COLOURS, _MATCHES = _scale(14), _scale(8), _scale(6), _scale(4)
_FORWARD_CARDS, _FORWARD_POINTS, _RED_CARDS = _scale(8), _scale(12), _scale(5)
_HOLDS_AMOUNT = _choice(21)
_ACTIONS = {rank: _scale(3) for rank in (SKIP, REVERSE, DRAW_TWO, WILD, WILD_FOUR)}
_ONE_PLAY, _TWO_PLAYS, _AFTER_DRAW = _scale(_LEVELS), _scale(_LEVELS), _scale(_LEVELS)
_WITH_REVERSE, _AFTER_FLIP, _ON_THIS_TOP = _scale(_LEVELS), _scale(_LEVELS), _scale(_LEVELS)
_IN_ANY_COLOUR, _WINNING_COLOURS = _scale(_LEVELS), _scale(5)
_OUTS, _GAIN = _scale(10), _scale(16)
_LEAD, _LEAD_AFTER_GOES = _scale(2 * _EVEN), _scale(2 * _EVEN)
_LEADER_COUNT, _LEADER_WAITS = _scale(12), _choice(4)
_LEADER_HIT, _LEADER_FLIPPED = _scale(14), _scale(14)
_LEADER_NEXT, _LEADER_GAIN, _LEADER_WIN = _scale(_LEVELS), _scale(16), _scale(18)
_SECOND_TO_GO, _SECOND_COUNT, _SECOND_WIN = _scale(_LEVELS), _scale(8), _scale(10)


class _Hand(NamedTuple):
    inputs: list[int]
    amounts: Amounts
    # The totals that can be counted while each colour is in play, as `reach` keeps them.
    totals_by_colour: list[int]
    # What the cards can count against another token.
    setbacks: list[int]
    has_reverse: bool


class _Plan(NamedTuple):
    """What a hand is good for on a spot."""

    inputs: list[int]
    hand: _Hand
    reach: reach.Reach


def known_by_heart(board: Board) -> bool:
    """Whether the networks have an input for each square: the classic board, under any name."""
    return (board.links, board.size) == (CLASSIC.links, CLASSIC.size)


class Encoder:
    """Turns the aftermaths of one position into inputs. They share much of the work."""

    def __init__(self, state: BaseState, known: Cards) -> None:
        self._route = route = route_for(state.setup)
        self._classic = known_by_heart(state.setup.board)
        self._fixed = [
            _SEATS[state.setup.seats],
            _BOARD_LENGTH[route.to_go[spot_of(START, False)] // 2 // TURN],
        ]
        self._colours_seen = [card.colour for card in state.discard + known]
        self._plans: dict[tuple[int, Cards], _Plan] = {}

    def __call__(self, after: Aftermath) -> list[int]:
        route, seat, known, counts = self._route, after.seat, after.known, after.counts
        spot, waits, top, colour = after.spots[seat], after.waits(), after.top, after.colour
        plan = self._plans.get((spot, known)) or self._plan(spot, known)
        playable = matching(top, colour).intersection(known)
        opened = reach.totals_opened_by(route.counting, playable, plan.hand.amounts)
        on_this_top = reach.to_go_after_best(route, spot, opened)
        sooner = [count for count, wait in zip(counts, waits, strict=True) if wait < waits[seat]]
        return [
            *self._fixed,
            *plan.inputs,
            *self._rivals(after, plan, waits),
            _COUNT[counts[seat]],
            _MATCHES[len(playable)],
            _RED_IN_PLAY[colour is Colour.RED],
            _TOP_KIND[0 if top.points else 1 if top.colour else 2],
            _COLOUR_SEEN[self._colours_seen.count(colour) // 3],
            _GOES_BEFORE_OWN[len(sooner)],
            _CARDS_BEFORE_OWN[sum(sooner)],
            _ON_THIS_TOP[_level(on_this_top)],
            _UNKNOWN[counts[seat] - len(known)],
        ]

    def _plan(self, spot: int, known: Cards) -> _Plan:
        route, best = self._route, reach.to_go_after_best
        hand = _hand(route.counting, known)
        ahead, totals = reach.reach_of(route, spot, hand.amounts), reach.totals_of(hand.amounts)
        by_colour = [best(route, spot, opened) for opened in hand.totals_by_colour]
        inputs = [
            *_token(route, _OWN, spot, self._classic),
            *hand.inputs,
            _FLIPPED[is_flipped(spot)],
            _ONE_PLAY[_level(ahead.after_one_play)],
            _TWO_PLAYS[_level(ahead.after_two_plays)],
            _AFTER_DRAW[_level(ahead.after_a_draw)],
            _OUTS[(ahead.outs + 2) // 4],
            _GAIN[_level(route.to_go[spot] - ahead.after_a_draw)],
            _IN_ANY_COLOUR[_level(sum(by_colour) // len(by_colour))],
            _WINNING_COLOURS[by_colour.count(0)],
            _AFTER_FLIP[_level(best(route, route.flipped[spot], totals))],
        ]
        if hand.has_reverse:
            inputs.append(
                _WITH_REVERSE[_level(reach.to_go_with_reverse(route, spot, hand.amounts))]
            )
        plan = self._plans[spot, known] = _Plan(inputs, hand, ahead)
        return plan

    def _rivals(self, after: Aftermath, plan: _Plan, waits: list[int]) -> list[int]:
        route, seat, counts, spots = self._route, after.seat, after.counts, after.spots
        to_go = route.to_go
        # A card in hand is worth about a fifth of a turn, and going sooner breaks a tie.
        rivals = sorted(
            [
                (to_go[spot] - min(counts[other], 6) * TURN // 5, waits[other], other)
                for other, spot in enumerate(spots)
                if other != seat
            ]
        )
        ahead = [
            prospect_of(route, spots[r], min(counts[r] + 1, _MOST_CARDS), after.top, after.colour)
            for _, _, r in rivals[:2]
        ]
        _, wait, leader = rivals[0]
        spot = spots[leader]
        far = to_go[spot]
        inputs = [
            *_token(route, _LEADER, spot, self._classic),
            _LEAD[_lead(far - to_go[spots[seat]])],
            _LEAD_AFTER_GOES[_lead(ahead[0].to_go - plan.reach.after_a_draw)],
            _LEADER_COUNT[counts[leader]],
            _LEADER_WAITS[0 if wait < waits[seat] else min(1 + wait // len(spots), 3)],
            _LEADER_NEXT[_level(ahead[0].to_go)],
            _LEADER_GAIN[_level(2 * (far - ahead[0].to_go))],
            _LEADER_WIN[_risk(ahead[0].win)],
        ]
        if plan.hand.setbacks:
            hit = max([to_go[route.counted[spot][total]] for total in plan.hand.setbacks]) - far
            inputs.append(_LEADER_HIT[_level(hit)])
        if plan.hand.has_reverse:
            inputs.append(_LEADER_FLIPPED[_level((to_go[route.flipped[spot]] - far) // 2 + TURN)])
        for _, _, second in rivals[1:2]:
            inputs += (
                _SECOND_TO_GO[_level(to_go[spots[second]])],
                _SECOND_COUNT[counts[second]],
                _SECOND_WIN[_risk(ahead[1].win) // 2],
            )
        return inputs


def _level(to_go: int) -> int:
    quarters = -(-4 * to_go // TURN) if to_go > 0 else 0
    if quarters < _FINE_LEVELS:
        return quarters
    return min(_FINE_LEVELS + (quarters - _FINE_LEVELS) // 4, _LEVELS)


def _lead(to_go: int) -> int:
    """A difference in turns to go, read in thirds of a turn."""
    return min(max(3 * to_go // TURN + _EVEN, 0), 2 * _EVEN)


def _risk(win: int) -> int:
    """A chance of winning at once, read in twenty-fourths. Any chance at all reads above none."""
    return -(-24 * win // SURE)


@lru_cache(maxsize=1024)
def _hand(counting: Counting, cards: Cards) -> _Hand:
    amounts, ranks = counting.amounts_of(cards), [card.rank for card in cards]
    forward = [amount for amount in amounts if amount > 0]
    aimed = [counting.amount[card] for card in cards if card in counting.aimable]
    colours = {card.colour for card in cards}
    inputs = [
        _COLOURS[5 if None in colours else len(colours)],
        _FORWARD_CARDS[len(forward)],
        _FORWARD_POINTS[sum(forward) // 4],
        _RED_CARDS[len(aimed)],
        *[_HOLDS_AMOUNT[amount] for amount in dict.fromkeys(amounts)],
        *[block[ranks.count(rank) - 1] for rank, block in _ACTIONS.items() if rank in ranks],
    ]
    by_colour = [
        reach.totals_opened_by(
            counting, [card for card in cards if card.colour in (colour, None)], amounts
        )
        for colour in COLOURS
    ]
    pairs = [one + other for place, one in enumerate(aimed) for other in aimed[:place]]
    return _Hand(inputs, amounts, by_colour, [*aimed, *pairs], REVERSE in ranks)


@lru_cache(maxsize=1024)
def _token(route: Route, token: _TokenInputs, spot: int, classic: bool) -> list[int]:
    to_go, counted = route.to_go, route.counted[spot]
    setbacks = [max(to_go[counted[amount]] - to_go[spot], 0) for amount in route.counting.setbacks]
    return [
        token.to_go[_level(to_go[spot])],
        token.to_go_if_flipped[_level(to_go[route.flipped[spot]])],
        token.mean_setback[_level(2 * sum(setbacks) // len(setbacks))],
        token.worst_setback[_level(max(setbacks) // 2)],
        token.winning_totals[_ways_to_win(counted, to_go)],
        token.distance[(route.goal - square_of(spot)) // 5],
        *([token.classic_spot[spot]] if classic else []),
    ]


def _ways_to_win(counted: list[int], to_go: list[int]) -> int:
    """A rough count, in which one forward card is worth most and long totals least."""
    wins = [total for total in range(-10, 21) if not to_go[counted[total]]]
    return sum(2 if total < 0 else 4 if total <= 10 else (24 - total) // 4 for total in wins)

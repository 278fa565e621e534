"""Turns-to-go tables, and what a hand can reach, against plain enumeration."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.route import LONGEST, SPOTS, TURN, route_for, spot_of
from tests.tables import cards

CLASSIC = route_for(Setup())
AMOUNTS = [amount for amount in range(-10, 11) if amount]
hands = st.lists(st.sampled_from(AMOUNTS), max_size=6).map(lambda hand: tuple(sorted(hand)))


def totals(hand):
    return {0, *hand, *map(sum, combinations(hand, 2))}


def best(spot, hand):
    ends = [CLASSIC.counted[spot][total] for total in totals(hand)]
    return min(CLASSIC.to_go[end] for end in ends)


@given(hands)
def test_totals_are_those_of_one_card_or_two(hand):
    assert reach.totals_of(hand) == sum(1 << (LONGEST + total) for total in totals(hand))


@given(st.sampled_from(SPOTS), hands)
def test_reach_is_the_best_play_before_and_after_a_draw(spot, hand):
    ahead = reach.reach_of(CLASSIC, spot, hand)
    draws = [*AMOUNTS, *range(1, 11), *range(1, 11)]
    after_draws = [best(spot, (*hand, draw)) for draw in draws] + [best(spot, hand)] * 14
    assert ahead.after_one_play == best(spot, hand)
    assert ahead.after_a_draw == sum(after_draws) // len(after_draws)
    assert ahead.after_two_plays <= ahead.after_one_play


def test_only_a_matching_card_may_open():
    opened = reach.totals_opened_by([3], reach.amounts_of(cards("B3 G5 R1")))
    assert opened == sum(1 << (LONGEST + total) for total in (3, 8, 2))


def test_a_square_before_a_great_ladder_beats_one_further_on():
    assert CLASSIC.to_go[spot_of(100, False)] == CLASSIC.to_go[spot_of(100, True)] == 0
    assert CLASSIC.to_go[24] < CLASSIC.to_go[31]
    assert CLASSIC.to_go[25] < CLASSIC.to_go[spot_of(25, True)]


def test_the_tables_follow_the_house_rules():
    assert route_for(Setup(rules={"any-finish"})).to_go[97] < 2 * TURN < CLASSIC.to_go[97]


def test_a_wall_of_snakes_is_passed_by_flipping():
    wall = Board(name="wall", snakes={square: square - 40 for square in range(60, 85)})
    to_go = route_for(Setup(board=wall)).to_go
    assert to_go[spot_of(10, True)] < to_go[10] < 60 * TURN

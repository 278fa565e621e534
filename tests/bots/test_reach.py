"""What a hand can reach, against plain enumeration."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakes_uno_tui import Setup
from snakes_uno_tui.bots import reach
from snakes_uno_tui.bots.counting import LONGEST
from snakes_uno_tui.bots.route import route_for
from tests.states import cards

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


@given(st.sampled_from(CLASSIC.spots), hands)
def test_reach_is_the_best_play_before_and_after_a_draw(spot, hand):
    ahead = reach.reach_of(CLASSIC, spot, hand)
    drawn = [CLASSIC.counting.amount[card] for card in Setup().pack]
    after_draws = [best(spot, (*hand, amount)) for amount in drawn]
    assert ahead.after_one_play == best(spot, hand)
    assert ahead.after_a_draw == sum(after_draws) // len(after_draws)
    assert ahead.after_two_plays <= ahead.after_one_play


@pytest.mark.parametrize(
    ("opener", "counts"),
    [("B3", {3, 8, 2}), ("BS", {0, 3, 5, -1}), ("R1", {-1, 2, 4, 0, 3, 5})],
    ids=["a number", "no number", "a red, which may be aimed at a rival"],
)
def test_only_a_matching_card_may_open(opener, counts):
    amounts = CLASSIC.counting.amounts_of(cards("B3 G5 R1 BS"))
    opened = reach.totals_opened_by(CLASSIC.counting, cards(opener), amounts)
    assert opened == sum(1 << (LONGEST + total) for total in counts)

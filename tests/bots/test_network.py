import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakes_uno_tui import Luck
from snakes_uno_tui.bots.network import CERTAIN, ONE, UNITS, Inputs, Network, chance_of

_luck = Luck("weights")
*ROWS, BIASES = [[_luck.below(65535) - 32767 for _ in range(UNITS)] for _ in range(80)]
NETWORK = Network([*ROWS, BIASES])


@given(st.sets(st.integers(0, len(ROWS) - 1)))
def test_packed_arithmetic_equals_the_plain_sum(inputs):
    rows = [BIASES, *(ROWS[number] for number in inputs)]
    units = [max(sum(weights), 0) for weights in zip(*rows, strict=True)]
    assert NETWORK.score(inputs) == sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])


@pytest.mark.parametrize("weight", [32767, -32767])
def test_the_largest_weights_do_not_spill_between_lanes(weight):
    network = Network([[weight] * (UNITS // 2) + [-weight] * (UNITS // 2)] * 100)
    assert network.score(range(99)) == weight * 100 * UNITS // 2


def test_a_scale_holds_at_its_last_level_and_blocks_do_not_overlap():
    inputs = Inputs()
    first, second = inputs.scale(3), inputs.choice(2)
    assert [first[reading] for reading in (0, 1, 2, 3, 112)] == [0, 1, 2, 2, 2]
    assert (second, inputs.size, inputs.scales) == ((3, 4), 5, [range(3)])


def test_scores_are_log_odds():
    assert chance_of(0) == 0.5
    assert chance_of(ONE) == pytest.approx(0.731, abs=0.001)
    assert (chance_of(CERTAIN), chance_of(-CERTAIN)) == pytest.approx((1, 0))

"""Deal the hidden cards differently, and nothing that the coach says may change."""

from itertools import islice

import pytest

from snakes_uno_tui import Luck, Move, apply, view_for
from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.analysis.coach import hint
from snakes_uno_tui.analysis.coach.captions import caption
from tests.analysis.positions import SETUPS, positions
from tests.states import table


def all_that_is_told(state, seat):
    view = view_for(state, seat)
    return hint(view, again=True), chances(view), chances(view_for(state, ()))


@pytest.mark.parametrize("name", ["snakes-awkward", "uno-official", "uno-party"])
def test_other_hands_the_pile_and_a_bluff_change_nothing(name):
    luck = Luck(name)
    for state in islice(positions(SETUPS[name], luck), 0, 60, 5):
        others = [hand for seat, hand in enumerate(state.hands) if seat != state.turn]
        hidden = iter(luck.shuffled(sum(others, state.draw)))
        hands = tuple(
            hand if seat == state.turn else tuple(islice(hidden, len(hand)))
            for seat, hand in enumerate(state.hands)
        )
        bluff = None if state.bluff is None else not state.bluff
        other = state.changed(hands=hands, draw=tuple(hidden), bluff=bluff, seed=7)
        assert all_that_is_told(other, state.turn) == all_that_is_told(state, state.turn)


def test_a_bluff_reads_the_same_as_an_honest_draw_four_to_all_but_its_player():
    tables = [table(f"W4 {kept}", "Y1", game="uno", rules=["challenge"]) for kept in ("B1", "G1")]
    move = Move.parse("W4=R")
    bluff, honest = (apply(state, move).state for state in tables)
    assert (bluff.bluff, honest.bluff) == (True, False)
    assert all_that_is_told(bluff, 1) == all_that_is_told(honest, 1)
    for viewer, sentences in (((), 1), (1, 1), (0, 2)):
        assert len({caption(view_for(state, viewer), move) for state in tables}) == sentences

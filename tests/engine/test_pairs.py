import pytest

from snakes_uno_tui import apply
from tests.engine.playing import complaint, played, spellings
from tests.states import table


def uno(hand, *rules, **keys):
    return table(hand, "G1 G2", "Y1 Y2", game="uno", rules=["pairs", *rules], **keys)


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (uno("B5 B5 R5 R5 G3"), {"B5", "B5 B5"}),
        (uno("BS BS B1 R8"), {"BS", "B1", "R8"}),
        (uno("B5 B5 G3", "call-uno"), {"B5", "B5 B5", "B5 B5!"}),
        (uno("B5 B5", "call-uno"), {"B5", "B5!", "B5 B5"}),
        (uno("B7 B7 G3", "seven-zero"), {"B7@1", "B7@2"}),
        (uno("B5 B5 G3", "play-drawn", drawn="B5"), {"B5", "pass"}),
    ],
)
def test_which_cards_make_a_pair(state, moves):
    assert spellings(state) == moves


def test_a_pair_that_leaves_one_card_needs_the_call_and_a_last_pair_wins():
    state = uno("B5 B5 G3", "call-uno")
    assert [played(state, move).exposed for move in ("B5 B5", "B5 B5!")] == [0, None]
    assert played(uno("B5 B5", "call-uno"), "B5 B5").winner == 0


@pytest.mark.parametrize(
    ("state", "move", "cause"),
    [
        (uno("B5 R5 G3"), "B5 R5", "exactly alike"),
        (uno("B7 B7 G3", "seven-zero"), "B7@1 B7@1", "laid alone"),
        (uno("B5 B5", "call-uno"), "B5 B5!", "leaves you one card"),
    ],
)
def test_a_refused_pair_says_why(state, move, cause):
    assert cause in complaint(apply, state, move)

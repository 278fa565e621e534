import pytest

from snakes_uno_tui import Move, Setup, apply, deal
from tests.states import table


@pytest.mark.parametrize(
    ("rules", "squares", "play", "after", "draws"),
    [
        (["consolation"], [10, 84, 24], "GR", (10, 28, 87), [1]),
        (["consolation", "bump"], [50, 54, 0], "G4", (54, 11, 0), [1]),
        (["consolation"], [14, 42, 84], "GR", (4, 21, 28), [0, 1, 2]),
        (["consolation"], [12, 84, 0], "G4 GR", (16, 28, 0), [0, 1]),
        (["consolation"], [96, 84, 0], "GR G4", (100, 28, 0), []),
        ([], [10, 84, 24], "GR", (10, 28, 87), []),
    ],
)
def test_whoever_is_carried_down_draws_two_unless_the_play_wins(rules, squares, play, after, draws):
    start = table(
        play, "B1", "B2", squares=squares, top="G1", rules=rules, draw="Y1 Y2 Y3 Y4 Y5 Y6 Y7"
    )
    state, events = apply(start, Move.parse(play))
    consoled = [one for one in events if one.kind == "cards_drawn" and one.by]
    assert (state.squares, [(one.seat, one.count) for one in consoled]) == (
        after,
        [(seat, 2) for seat in draws],
    )


def test_upside_down_starts_flipped_with_the_same_cards():
    plain, flipped = (deal(Setup(rules=rules), 1).state for rules in ([], ["upside-down"]))
    assert (plain.flipped, flipped.flipped, flipped.hands) == (False, True, plain.hands)

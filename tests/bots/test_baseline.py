from collections import Counter

import pytest

from snakes_uno_tui import Luck, legal_moves, view_for
from snakes_uno_tui.bots.baseline import EasyBot, RandomBot
from tests.tables import table


def choices(bot, state, times=60):
    view = view_for(state, state.turn)
    return Counter(str(bot.choose(view, Luck(seed))) for seed in range(times))


def test_random_is_uniform_over_the_moves_and_not_over_the_cards():
    state = table("B1 W", "R1", game="uno")
    made = choices(RandomBot(), state, times=1000)
    assert set(made) == {str(move) for move in legal_moves(state)}
    assert all(160 < times < 240 for times in made.values())


@pytest.mark.parametrize(
    ("hand", "squares", "flipped", "moves"),
    [
        pytest.param("B3 R9", [97, 52], False, {"B3", "B3 R9@1"}, id="wins"),
        pytest.param("B2 B5", [26, 0], False, {"B2"}, id="takes the ladder"),
        pytest.param("B2 R3", [10, 30, 52], False, {"B2 R3@2"}, id="hits the best opponent"),
        pytest.param("B2 B3", [10, 0], False, {"B2 B3", "B3 B2"}, id="ties at random"),
        pytest.param("R8", [10, 88], False, {"R8@0"}, id="hands no one the game"),
        pytest.param("BR", [10, 80], True, {"BR"}, id="unless it must"),
        pytest.param("G1", [10, 20], False, {"pass"}, id="passes"),
    ],
)
def test_easy_in_snakes(hand, squares, flipped, moves):
    hands = [hand, "Y1", "Y2"][: len(squares)]
    assert set(choices(EasyBot(), table(*hands, squares=squares, flipped=flipped))) == moves


@pytest.mark.parametrize(
    ("hand", "rules", "moves"),
    [
        ("B1 BS R8 G2 W W4", [], {"B1", "BS", "R8"}),
        ("G1 G2 R3 W W4", [], {"W=G"}),
        ("G1 R3 W4", [], {"W4=G", "W4=R"}),
        ("G1", [], {"draw"}),
        ("B1", ["free-draw"], {"B1"}),
        ("B1 W4", ["strict-four"], {"B1"}),
    ],
)
def test_easy_in_uno(hand, rules, moves):
    assert set(choices(EasyBot(), table(hand, "Y1", game="uno", rules=rules))) == moves

from collections import Counter
from hashlib import blake2b

import pytest

from snakes_uno_tui import Luck, Setup, legal_moves, view_for
from snakes_uno_tui.bots.baseline import EasyBot, RandomBot
from tests.bots.games import bot_game
from tests.states import table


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
        ("B1 G2", ["call-uno"], {"B1!", "B1"}),
    ],
)
def test_easy_in_uno(hand, rules, moves):
    assert set(choices(EasyBot(), table(hand, "Y1", game="uno", rules=rules))) == moves


def test_easy_mostly_calls_sometimes_catches_and_seldom_challenges():
    calling = table("B1 G2", "Y1", game="uno", rules=["call-uno"])
    catching = table("B1 G2 G3", "Y1", game="uno", rules=["call-uno"], exposed=1)
    facing = {"top": "B8 W4", "colour": "G", "penalty": 4, "bluff": False}
    challenging = table("B1 G2", "Y1", game="uno", rules=["challenge"], **facing)
    assert 130 < choices(EasyBot(), calling, times=200)["B1!"] < 170
    assert 80 < choices(EasyBot(), catching, times=200)["catch"] < 120
    assert 20 < choices(EasyBot(), challenging, times=200)["challenge"] < 60


def test_easy_swaps_with_the_shortest_hand():
    state = table("B7 G2 G3", "Y1 Y2 Y3", "R1", "R2 R3", game="uno", rules=["seven-zero"])
    assert set(choices(EasyBot(), state)) == {"B7@2"}


@pytest.mark.parametrize(("name", "digest"), [("random", "a3197bcc"), ("easy", "cd9ba727")])
def test_the_yardsticks_play_as_they_did_when_released(name, digest):
    released = ["stacking", "play-drawn", "draw-to-match", "free-draw", "strict-four"]
    setups = [Setup(), Setup(game="uno"), Setup(game="uno", seats=3, rules=released)]
    ends = [bot_game(setup, seed, name)[-1] for setup in setups for seed in range(3)]
    laid = " ".join(card for end in ends for card in end.discard)
    assert blake2b(laid.encode(), digest_size=4).hexdigest() == digest

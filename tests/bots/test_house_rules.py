"""How `medium` and `hard` call, catch, bluff, challenge and swap."""

from collections import Counter

import pytest

from snakes_uno_tui import Luck, Move, view_for
from snakes_uno_tui.bots.bluffs import bluff_percent
from snakes_uno_tui.bots.hard import scores
from snakes_uno_tui.bots.roster import ask, make_bot
from snakes_uno_tui.engine.setup import Game
from tests.bots.games import every_setup, with_hands_of
from tests.engine.playing import played
from tests.states import table

both = pytest.mark.parametrize("name", ["medium", "hard"])


def choices(name, state, times=1):
    view = view_for(state, state.turn)
    return Counter(str(ask(make_bot(name), name, view, Luck(seed))) for seed in range(times))


def facing_a_four(hand, rival, bluff=False, rules=("challenge",)):
    facing = {"top": "B8 W4", "colour": "G", "penalty": 4, "bluff": bluff}
    return table(hand, rival, game="uno", rules=rules, **facing)


def test_all_bots_move_legally_under_every_mix_of_uno_rules():
    luck, names = Luck("mixes"), ("easy", "medium", "hard")
    for seed, setup in enumerate(every_setup(Game.UNO)):
        state = with_hands_of(3, setup, seed)
        for name in luck.shuffled(names):
            if state.winner is None:
                state = played(state, ask(make_bot(name), name, view_for(state, state.turn), luck))
                assert state.exposed is None or name == "easy"


@both
def test_they_call_and_catch(name):
    assert set(choices(name, table("B1 G2", "Y1", game="uno", rules=["call-uno"]))) == {"B1!"}
    exposed = table("B1 G2 W", "Y1", game="uno", rules=["call-uno"], exposed=1)
    assert set(choices(name, exposed)) == {"catch"}


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
def test_they_lay_a_pair_when_they_can(name):
    assert set(choices(name, table("B1 B1 G2 R4", "Y1", game="uno", rules=["pairs"]))) == {"B1 B1"}


def test_a_draw_four_from_a_long_hand_or_at_a_short_one_looks_more_like_a_bluff():
    def percent(hand, rival):
        return bluff_percent(view_for(facing_a_four(hand, rival), 0))

    five, two, nine = "G1 G2 G3 G4 G5", "Y1 Y2", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y9 YS"
    assert percent(five, two) < 10 < 30 < percent(five, nine) < percent("G1", nine)


@both
def test_they_challenge_a_likely_bluff_and_not_an_unlikely_one(name):
    likely = facing_a_four("G1 R2", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y9 YS")
    unlikely = facing_a_four("G1 G2 R3 R4 R5", "Y1 Y2 Y3")
    assert choices(name, likely, times=30)["challenge"] > 20
    assert choices(name, unlikely, times=30)["challenge"] == 0


@both
def test_a_challenge_does_not_depend_on_the_truth(name):
    honest = facing_a_four("G1 R2 R3", "Y1 Y2 Y3 Y4 Y5 Y6")
    bluff = facing_a_four("G1 R2 R3", "B1 B2 B3 B4 B5 B6", bluff=True)
    assert choices(name, honest, times=20) == choices(name, bluff, times=20)


@both
def test_they_answer_a_draw_four_when_they_can(name):
    state = facing_a_four("W4 R2 R3", "Y1 Y2 Y3", rules=["challenge", "stacking"])
    assert set(choices(name, state)) == {"W4=R"}


@pytest.mark.parametrize(
    ("name", "hand", "rival", "move"),
    [
        pytest.param("medium", "W4 B3", "Y1 Y2 Y3 Y4", "W4=B", id="to go out"),
        pytest.param("hard", "W4 W4 B3 G1 G2", "Y1", "W4=G", id="to stop a rival"),
        pytest.param("medium", "W4 B3 G1 R2 R5", "Y1 Y2 Y3 Y4", "B3", id="medium has no need"),
        pytest.param("hard", "W4 B3 G1 R2 R5", "Y1 Y2 Y3 Y4", "B3", id="hard has no need"),
    ],
)
def test_they_bluff_only_for_a_reason(name, hand, rival, move):
    assert set(choices(name, table(hand, rival, game="uno", rules=["challenge"]))) == {move}


@both
def test_they_swap_a_long_hand_for_the_shortest_and_keep_a_short_one(name):
    def choice(*hands):
        return set(choices(name, table(*hands, game="uno", rules=["seven-zero"])))

    long = "B7 B1 G2 G3 R4 R5 Y6 Y9"
    assert choice(long, "Y1 Y2") == {"B7@1"}
    assert choice(long, "Y1 Y2 Y3 Y4 G4 G5 G6", "R1 R2", "R3 R6 R8 R9 G8 G9") == {"B7@2"}
    assert choice("B7 B1 G2", "Y1 Y2 Y3 Y4 Y5 Y6 Y9 R1 R2") == {"B1"}


def test_hard_rates_a_missing_call_below_the_call():
    view = view_for(table("B1 G2", "Y1 Y2 Y3", game="uno", rules=["call-uno"]), 0)
    silent, called = scores(view, [Move.parse("B1"), Move.parse("B1!")])
    assert silent < called

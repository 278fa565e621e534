"""Set-ups and states, and how those from outside are checked."""

import json
import pickle

import pytest
from pydantic import ValidationError

from snakes_uno_tui import Setup, State, apply, deal
from tests.engine.playing import complaint
from tests.states import table

SNAKES = table("Y8 R3", "B5", squares=[10, 20]).position()
UNO = table("Y8 R3", "B5", game="uno").position()
SHARED_KEYS = {"game", "turn", "winner", "colour", "hands", "draw", "discard"}


def test_a_position_is_plain_json_with_its_games_keys():
    assert json.loads(json.dumps(SNAKES)) == SNAKES
    assert set(SNAKES) == {*SHARED_KEYS, "squares", "flipped", "skips"}
    assert set(UNO) == {*SHARED_KEYS, "direction", "penalty", "drawn", "exposed", "bluff"}
    assert (SNAKES["hands"], SNAKES["discard"]) == ([["Y8", "R3"], ["B5"]], ["B8"])


@pytest.mark.parametrize("position", [SNAKES, UNO], ids=["snakes", "uno"])
def test_a_position_round_trips_and_further_keys_are_passed_over(position):
    assert State.from_position(position | {"note": "mine"}).position() == position


def test_an_uno_position_needs_no_keys_for_house_rules():
    plain = {key: UNO[key] for key in (*SHARED_KEYS, "direction")}
    assert State.from_position(plain).position() == UNO


@pytest.mark.parametrize(
    ("position", "changes", "cause"),
    [
        (SNAKES, {"game": "chess"}, "game: Input should be 'snakes' or 'uno'"),
        (SNAKES, {"game": "uno"}, "cards are missing: W W W4 W4"),
        (SNAKES, {"hands": None}, "a list of hands"),
        (SNAKES, {"hands": [["Y8", "R3", "B5"]]}, "2 to 6 players, not 1"),
        (SNAKES, {"hands": [["Y8"], ["B5"]]}, "cards are missing: R3"),
        (SNAKES, {"hands": [["Y8", "R3", "R3"], ["B5"]]}, "cards too many: R3"),
        (SNAKES, {"hands": [["Y8", "X3"], ["B5"]]}, "hands.0.1"),
        (SNAKES, {"hands": [["Y8", "R3", "B8"], ["B5"]], "discard": []}, "needs a top card"),
        (SNAKES, {"colour": "R"}, "not the top card's"),
        (SNAKES, {"colour": None}, "colour"),
        (SNAKES, {"turn": 2}, "the turn of seat 2"),
        (SNAKES, {"turn": -1}, "turn"),
        (SNAKES, {"winner": 2}, "no seat 2"),
        (SNAKES, {"winner": 0}, "a seat that has finished"),
        (SNAKES, {"squares": [100, 0]}, "a seat that has finished"),
        (SNAKES, {"squares": [101, 0]}, "square 101 is off the board"),
        (SNAKES, {"squares": [0, -1]}, "squares.1"),
        (SNAKES, {"squares": [0]}, "each seat needs a square"),
        (SNAKES, {"squares": [16, 0]}, "rests on 16"),
        (SNAKES, {"squares": [6, 0], "flipped": True}, "rests on 6"),
        (SNAKES, {"skips": [0, -1]}, "skips.1"),
        (SNAKES, {"skips": [0, 0, 0]}, "each seat needs a square and skips"),
        (SNAKES, {"skips": [10**6, 10**6]}, "more than 100 skips"),
        (UNO, {"direction": 0}, "direction"),
        (UNO, {"penalty": 2}, "only with stacking"),
        (UNO, {"exposed": 1}, "only with call-uno"),
        (UNO, {"drawn": "Y8"}, "only with play-drawn"),
        (UNO, {"hands": [["Y8", "R3", "B5"], []]}, "a seat that has finished"),
        (UNO, {"hands": [["Y8", "R3", "B5"], [], []], "winner": 1}, "only the winner"),
    ],
)
def test_a_position_is_checked_whole(position, changes, cause):
    assert cause in complaint(State.from_position, position | changes)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"penalty": 2}, "on a Draw 2 or Wild Draw 4"),
        ({"drawn": "B5"}, "in the hand that drew it"),
        ({"drawn": "R3"}, "must match"),
        ({"bluff": False}, "null otherwise"),
        ({"exposed": 0}, "while it holds one card"),
        ({"exposed": 2}, "there is no seat 2"),
    ],
)
def test_what_house_rules_leave_waiting_is_checked(changes, cause):
    assert cause in complaint(
        State.from_position,
        UNO | changes,
        rules=["stacking", "play-drawn", "call-uno", "challenge"],
    )


def test_a_position_must_be_an_object():
    assert "an object" in complaint(State.from_position, [SNAKES])


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("snakes", {"draw": []}, "cards are missing"),
        ("snakes", {"direction": -1}, "belong to uno"),
        ("uno", {"flipped": True}, "belong to snakes"),
        ("uno", {"setup": {"game": "uno", "seats": 3}}, "3 seats need 3 hands"),
        ("uno", {"setup": {"game": "uno", "seats": 11}}, "2 to 10 players"),
    ],
)
def test_a_state_is_checked_whole_by_whichever_door_it_comes(game, changes, cause):
    fields = deal(Setup(game=game), 1).state.model_dump(mode="json") | changes
    assert cause in complaint(State, **fields)
    assert cause in complaint(State.model_validate_json, json.dumps(fields))


def test_a_state_survives_json_and_pickle_with_its_luck():
    state = apply(table("W", "R1 R2"), "W@1=B").state
    for copy in (
        State.model_validate_json(state.model_dump_json()),
        pickle.loads(pickle.dumps(state)),
    ):
        assert (copy, hash(copy), copy.luck_used) == (state, hash(state), 1)


def test_nothing_that_the_engine_hands_out_can_be_changed():
    state, events = deal(Setup(), 1)
    for value, field in ((state, "turn"), (state.setup, "seats"), (events[0], "seat")):
        with pytest.raises(ValidationError, match="frozen"):
            setattr(value, field, 1)
    assert {type(state.hands), type(state.hands[0]), type(state.draw)} == {tuple}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seats": 7}, "Snakes Uno Ladders is for 2 to 6 players, not 7"),
        ({"game": "uno", "seats": 1}, "Classic Uno is for 2 to 10 players, not 1"),
        ({"rules": ["stacking"]}, "stacking is a rule of uno; snakes has bounce, any-finish"),
        ({"game": "uno", "rules": ["bounce"]}, "bounce is a rule of snakes"),
        ({"rules": ["bounce", "any-finish"]}, "either bounces back or wins"),
        ({"rules": ["jump-in"]}, "there is no house rule 'jump-in'; snakes has bounce"),
        ({"rules": ["official"]}, "official is a rule of uno; snakes has bounce, any-finish"),
        ({"rules": "bounce"}, "a list of names"),
        ({"game": "uno", "rules": ["official", "strict-four"]}, "cannot go together"),
        ({"players": 2}, "players"),
    ],
)
def test_a_bad_setup_is_refused_with_the_cause(fields, cause):
    assert cause in complaint(Setup, **fields)


def test_rules_are_written_in_one_order():
    setup = Setup(game="uno", rules=["plain-reverse", "free-draw", "stacking"])
    assert setup.model_dump(mode="json")["rules"] == ["stacking", "free-draw", "plain-reverse"]

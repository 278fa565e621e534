import pytest

from snakes_uno_tui.engine.account import accounts
from snakes_uno_tui.engine.events import TurnBegan
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.presenting.happenings import since_last_turn
from snakes_uno_tui.text.recap import Weight, recap
from tests.analysis.claims.play import english
from tests.states import table
from tests.text.test_narration import account_of


def told(state, moves, reader=1, lightest=Weight.ASIDE):
    return english(recap(account_of(state, moves, reader), reader, lightest), reader)


@pytest.mark.parametrize(
    ("move", "whole", "least"),
    [
        ("B3 G2", "Blue 3 + Green 2. To 28. Up to 84.", "Up to 84."),
        ("B3", "Blue 3. To 26.", "To 26."),
        (
            "R3@1 B3",
            "Red 3 + Blue 3. You go back to 49. You go down to 11. Ana to 26.",
            "You go down to 11.",
        ),
        ("BR", "Blue Reverse. Flip! Cleo down to 1.", "Flip! Cleo down to 1."),
        ("BS BD", "Blue Skip + Blue Draw 2. Draws 2. You miss a go.", "You miss a go."),
        ("W@1=G", "Wild as Green. Ana takes Yellow 1 from you.", "Ana takes Yellow 1 from you."),
        (
            "W@2 B3",
            "Wild + Blue 3. Ana takes a card from Cleo. To 26.",
            "Ana takes a card from Cleo. To 26.",
        ),
    ],
)
def test_rides_flips_and_what_hit_the_reader_are_never_left_out(move, whole, least):
    state = table("B3 G2 R3 BR BS BD W", "Y1", "Y2", squares=[23, 52, 38], top="B3")
    assert told(state, move) == whole
    assert told(state, move, lightest=Weight.VITAL) == least


def test_a_token_that_rides_twice_in_a_turn_has_both_rides_told():
    state = table("B4 BR", "Y1", "Y2", squares=[20, 0, 0], flipped=True)
    assert told(state, "B4 BR", lightest=Weight.OUTCOME) == "Up to 87. Flip! Down to 24."


def test_after_a_catch_each_draw_is_its_own():
    state = table(
        "R1 R2", "Y1 Y3", "Y2", game="uno", rules=["call-uno"], exposed=2, draw="G1 G2 G3"
    )
    assert (
        told(state, "catch,draw")
        == "Ana catches Cleo, who did not call Uno. Cleo draws 2. Ana draws 1."
    )


def test_the_turns_since_the_readers_last_leave_out_that_one_and_the_one_begun():
    state, history = table("B1", "B2", "B3"), [TurnBegan(seat=0, number=1)]
    for move in ("B1", "B2", "B3"):
        state, events = apply(state, move)
        history += events
    turns = since_last_turn((turn for turn, _ in accounts(history)), 0)
    assert [turn.seat for turn in turns] == [2, 1]

import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.engine.events import TurnBegan
from snakes_uno_tui.engine.game import apply_in_steps
from snakes_uno_tui.engine.secrecy import event_for
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.text.narration import as_text
from snakes_uno_tui.text.recap import Weight, recaps, since_last_turn
from tests.states import table

PLAYERS = parse_players(["Ana", "You", "Cy"])


def history_of(state, moves, reader):
    history = [TurnBegan(seat=state.turn, number=1)]
    for move in moves:
        frames = apply_in_steps(state, Move.parse(move))
        history += [event_for(frame.event, [reader]) for frame in frames]
        state = frames[-1].state
    return history


def told(state, *moves, reader=1, lightest=Weight.CARDS):
    """The first turn, which is Ana's."""
    *_, first = recaps(history_of(state, moves, reader), PLAYERS, reader)
    return as_text(PLAYERS, first.sentence(lightest))


@pytest.mark.parametrize(
    ("move", "whole", "least"),
    [
        ("B3 G2", "Blue 3, Green 2: to 28, climbed to 84.", "up to 84."),
        ("B3", "Blue 3: to 26.", "to 26."),
        (
            "R3@1 B3",
            "Red 3, Blue 3: sent you back to 49. You fell to 11. Ana moved to 26.",
            "sent you back to 49. You down to 11.",
        ),
        (
            "BR",
            "Blue Reverse: flipped the board. Cy fell from 38 to 1.",
            "flipped. Cy down to 1.",
        ),
        ("BS BD", "Blue Skip, Blue Draw 2: drew 2. You lost a go.", "You lost a go."),
        ("W@1=G", "Wild as Green: took Yellow 1 from you.", "took Yellow 1 from you."),
        ("W@2 B3", "Wild, Blue 3: took a card from Cy, moved to 26.", "moved to 26."),
    ],
)
def test_rides_flips_and_what_hit_the_reader_are_never_left_out(move, whole, least):
    state = table("B3 G2 R3 BR BS BD W", "Y1", "Y2", squares=[23, 52, 38], top="B3")
    assert told(state, move) == whole
    assert told(state, move, lightest=Weight.VITAL) == least


def test_a_token_that_rides_twice_in_a_turn_has_both_rides_told():
    state = table("B4 BR", "Y1", "Y2", squares=[20, 0, 0], flipped=True)
    words = "to 24, climbed to 87, flipped the board, fell from 87 to 24."
    assert told(state, "B4 BR", lightest=Weight.OUTCOME) == words


def test_after_a_catch_each_draw_has_its_name():
    state = table(
        "R1 R2", "Y1 Y3", "Y2", game="uno", rules=["call-uno"], exposed=2, draw="G1 G2 G3"
    )
    assert (
        told(state, "catch", "draw", lightest=Weight.VITAL) == "caught Cy. Cy drew 2. Ana drew 1."
    )


def test_only_the_challenger_is_told_the_hand():
    rules = ["challenge"]
    state = table(
        "Y1", "Y2", "B1 G2", game="uno", top="B8 W4", colour="R", rules=rules, bluff=True, penalty=4
    )
    held = ", holding Green 2, Blue 1"
    assert told(state, "challenge", reader=0) == f"challenged. Cy had bluffed{held}, drew 4."
    assert told(state, "challenge") == "challenged. Cy had bluffed, drew 4."


def test_the_turns_since_the_readers_last_leave_out_that_one_and_the_one_begun():
    history = history_of(table("B1", "B2", "B3"), ["B1", "B2", "B3"], reader=0)
    assert [turn.seat for turn in since_last_turn(history, PLAYERS, 0)] == [2, 1]

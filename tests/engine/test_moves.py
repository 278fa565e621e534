"""Notation, and the reasons for which a move is refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snakes_uno_tui import Card, IllegalMoveError, Move, UnreadableMoveError, apply, view_for
from snakes_uno_tui.engine.game import apply_in_steps, refusal
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.refusals import refusal_words
from tests.states import table


@pytest.mark.parametrize(
    "text",
    [
        "pass",
        "draw",
        "G7",
        "G7 G7",
        "Y8 R3@0",
        "W@2=B",
        "W G4",
        "W4=R",
        "W@1 W@5=Y",
        "RR",
        "G7!",
        "W=R!",
        "R7@2",
        "catch",
        "challenge",
    ],
)
def test_notation_round_trips(text):
    move = Move.parse(text)
    assert str(move) == text
    assert repr(move) == f"Move.parse('{text}')"
    assert Move.model_validate_json(move.model_dump_json()) == move


def test_a_move_says_its_cards_targets_and_colour():
    move = Move.parse("R3@0 W=B")
    assert (move.cards, move.targets, move.colour) == ((Card.R3, Card.W), (0, None), "B")


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "g7", "G", "G10", "P1", "W2", "G7 ", " G7", "G7  G8", "G7\n", "G7,G8", "Pass"),
        *("R3@", "R3@x", "R3@-1", "R3@01", "R3@٣", "W=", "W=X", "W=RR", "W=B@1", "W=B G4", "G7=R"),
        *("pass G7", "draw=R", "draw!", "!", "G7!!", "G7 !", "W!=R", "G7! G8", "R7!@2"),
    ],
)
def test_unreadable_text(text):
    with pytest.raises(UnreadableMoveError, match="is not a move"):
        Move.parse(text)


@given(st.lists(st.sampled_from([*Card, " ", "@", "=", "0", "4", "R", "!", "pass"]), max_size=6))
def test_whatever_can_be_read_is_the_one_spelling_of_its_move(parts):
    text = "".join(parts)
    try:
        spelling = str(Move.parse(text))
    except UnreadableMoveError:
        return
    assert spelling == text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "or some cards"),
        ({"action": "pass", "cards": ["G1"], "targets": [None]}, "or some cards"),
        ({"action": "draw", "call": True}, "only a play of cards carries the call"),
        ({"cards": ["G1"]}, "each card needs a target or None"),
        ({"cards": ["R1"], "targets": [-1]}, "targets.0"),
    ],
)
def test_a_move_built_from_parts_is_checked(fields, cause):
    with pytest.raises(ValueError, match="Move") as caught:
        Move(**fields)
    assert cause in explain(caught.value)


SNAKES = table("B3 G1 R8 W W4", "", "Y1")
UNO = table("B3 G1 W", "Y1", game="uno")
STACKED = table("B3 GD", "Y1", game="uno", top="BD", rules=["stacking"], penalty=4)
DRAWN = table("B3 B4", "Y1", game="uno", rules=["play-drawn"], drawn="B4")
STRICT = table("B3 W4", "Y1", game="uno", rules=["strict-four"])
OFFICIAL = table("B3 W4 G1", "Y1", game="uno", rules=["official"])
FOURED = {"game": "uno", "top": "W4", "colour": "B", "penalty": 4, "bluff": False}
CHALLENGEABLE = table("B3 W4", "Y1", rules=["challenge"], **FOURED)
ANSWERABLE = table("B3 W4", "Y1", rules=["challenge", "stacking"], **FOURED)
SEVEN = table("B7 B0", "Y1", game="uno", rules=["seven-zero", "call-uno"])
NO_SWAP = "Name another player to swap hands with for the Blue 7."
NO_VICTIM = "A Wild takes only from another player who holds a card."


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (SNAKES, "G1 B3", "Green 1 does not match Blue or 8."),
        (SNAKES, "B4", "You hold no Blue 4."),
        (SNAKES, "B3 B3", "You hold only one Blue 3."),
        (SNAKES, "B3 G1 W=R", "You may lay only two cards a turn."),
        (SNAKES, "pass", "You have a card that matches, so you must play."),
        (SNAKES, "R8", "Say who goes back for the Red 8."),
        (SNAKES, "R8@3", "There is no seat 3."),
        (SNAKES, "B3@1", "Blue 3 is not aimed at anyone."),
        (SNAKES, "W4@2=R", "Wild Draw 4 is not aimed at anyone."),
        (SNAKES, "W@0=R", NO_VICTIM),
        (SNAKES, "W@1=R", NO_VICTIM),
        (SNAKES, "B3 W", "A wild laid last must name a colour."),
        (table("G1", "Y1"), "draw", "You cannot draw now, only pass."),
        (table("G1", "Y1", top="W", colour="R"), "G1", "Green 1 does not match Red."),
        (table("B1", "Y1", squares=[0, 100], winner=1), "B1", "The game is over."),
        (UNO, "B3 G1", "You may lay only one card a turn."),
        (UNO, "G1", "Green 1 does not match Blue or 8."),
        (UNO, "draw", "You have a card that matches, so you must play."),
        (UNO, "W@1=R", "Wild is not aimed at anyone."),
        (table("G1", "Y1", game="uno"), "pass", "You cannot pass now, only draw."),
        (STACKED, "B3", "Answer with a Draw 2, or draw 4."),
        (DRAWN, "B3", "Only the Blue 4 that you drew may be played now."),
        (DRAWN, "draw", "You cannot draw now, only pass."),
        (STRICT, "W4=R", "No Wild Draw 4 while you hold a Blue card."),
        (SNAKES, "B3!", "Nobody calls Uno without the house rule call-uno."),
        (SNAKES, "catch", "There is no catching without the house rule call-uno."),
        (UNO, "challenge", "There is no challenging without the house rule challenge."),
        (OFFICIAL, "B3!", "Call Uno only with a play that leaves you one card."),
        (OFFICIAL, "catch", "There is no one to catch: no rival has just failed to call Uno."),
        (
            OFFICIAL,
            "challenge",
            "Only a Wild Draw 4 that has just been laid on you can be challenged.",
        ),
        (CHALLENGEABLE, "B3", "Challenge the Wild Draw 4, or draw 4."),
        (CHALLENGEABLE, "W4=R", "Challenge the Wild Draw 4, or draw 4."),
        (ANSWERABLE, "B3", "Answer with a Wild Draw 4, challenge, or draw 4."),
        (SEVEN, "B7", NO_SWAP),
        (SEVEN, "B7@0", NO_SWAP),
        (SEVEN, "B7@2", "There is no seat 2."),
        (SEVEN, "B0@1", "Blue 0 is not aimed at anyone."),
        (SEVEN, "B0!", "A 7 or a 0 moves your hand away, so it carries no call."),
    ],
)
def test_an_illegal_move_is_refused_with_the_same_reason_everywhere(state, move, reason):
    refused = refusal(view_for(state, 0), Move.parse(move))
    assert str(refusal_words(refused)) == reason
    for make, told in ((apply, reason), (apply_in_steps, refused)):
        with pytest.raises(IllegalMoveError) as caught:
            make(state, move)
        assert caught.value.args == (told,)


def test_unreadable_is_not_illegal():
    with pytest.raises(UnreadableMoveError) as caught:
        apply(SNAKES, "B3?")
    assert not isinstance(caught.value, IllegalMoveError)

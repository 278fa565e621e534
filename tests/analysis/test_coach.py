import re

import pytest

from snakes_uno_tui import Luck, Move, legal_moves, view_for
from snakes_uno_tui.analysis.coach import LONGEST_REASON, hint, reason
from snakes_uno_tui.bots.hard import HardBot
from tests.bots.games import SETUPS
from tests.engine.playing import random_game
from tests.tables import table

NAMES = ["Ana", "Ben", "Cleo", *(f"Player number {number}" for number in range(4, 11))]


def said(state, move, viewer=()):
    return reason(view_for(state, viewer), Move.parse(move), NAMES[: state.setup.seats])


@pytest.mark.parametrize(
    ("squares", "move", "sentence"),
    [
        ([27, 0, 0], "B8 G1", "8 + 1 lands on 36 and climbs to 44"),
        ([10, 0, 0], "B6", "6 lands on 16 and slides to 6"),
        ([30, 0, 0], "R2@0", "Back 2 lands on 28 and climbs to 84"),
        ([97, 0, 0], "R2@0 G5", "5 - 2 lands on 100 to win"),
        ([97, 0, 0], "G5", "5 would pass 100, so stays on 97"),
        ([5, 52, 0], "R3@1", "Red 3 sends Ben to 49 and down to 11"),
        ([5, 52, 0], "R3@1 R4@1", "Red 3 + 4 sends Ben back to 45"),
        ([5, 0, 0], "R3@1", "Red 3 leaves Ben on 0"),
        ([5, 83, 0], "R3@1", "Red 3 sends Ben to 80 and up to 100: a win for Ben"),
        ([0, 8, 0], "R3@1 B1", "1 lands on 1 and climbs to 38; Red 3 sends Ben back to 5"),
        ([10, 84, 0], "GR", "Reverse drops Ben from 84 to 28"),
        ([24, 0, 0], "GR", "Reverse climbs from 24 to 87"),
        ([20, 0, 0], "GR G4", "Reverse flips the board; 4 lands on 24 and climbs to 87"),
        ([0, 0, 0], "BS GS", "Skip costs Ben and Cleo a go"),
        ([0, 0, 0], "BD W4=R", "Draw 2 + Wild Draw 4 brings in 6 cards; makes the colour red"),
        ([0, 0, 0], "W@2 B2", "2 lands on 2; Wild takes a card from Cleo"),
        ([0, 0, 0], "W=G", "Wild makes the colour green"),
        ([0, 0, 0], "pass", "No card matches"),
    ],
)
def test_snakes_reasons_tell_what_the_play_does(squares, move, sentence):
    assert said(table("Y1 Y2", "Y3", "Y4", squares=squares), move) == sentence


def test_a_player_called_you_is_spoken_to():
    view = view_for(table("BS", "Y3"), 0)
    assert reason(view, Move.parse("BS"), ["Ana", "You"]) == "Skip costs you a go"


def test_a_step_back_that_helps_is_explained():
    assert said(table("Y1", "Y3", squares=[30, 0]), "R7@0") == (
        "Back 7 lands on 23; that is a quicker way home"
    )


def test_a_plain_hint_says_how_far_is_left():
    _, why = hint(view_for(table("B2", "Y3", squares=[40, 0]), 0), Luck(1), NAMES[:2])
    assert re.fullmatch(r"2 lands on 42; about \d turns from home", why)


def test_a_bounce_is_told():
    state = table("B5", "Y3", squares=[97, 0], rules=["bounce"])
    assert said(state, "B5") == "5 bounces back to 98 and slides to 78"


@pytest.mark.parametrize(
    ("hand", "move", "public", "private"),
    [
        ("B3 B4 B5 W", "B3", "Blue 3 stays in blue", "; 2 blue cards in hand; saves the wild"),
        ("G8 G4 Y1", "G8", "Green 8 switches to green", "; 1 green card in hand"),
        ("BS G1 G2", "BS", "Skip costs Ben a go", ""),
        ("BR G1 G2", "BR", "Reverse turns play from Ben to Cleo", ""),
        ("W4 G1 G2", "W4=G", "Wild Draw 4 makes Ben draw 4, on green", "; 2 green cards in hand"),
        ("B1", "B1", "Blue 1 is the last card, and wins", ""),
        ("G1 G2", "draw", "No card matches, so draws", ""),
    ],
)
def test_uno_reasons_add_the_hand_only_when_it_shows(hand, move, public, private):
    state = table(hand, "R1 R2 R3", "R4 R5 R6", game="uno")
    assert said(state, move) == public
    assert said(state, move, viewer=0) == public + private


def test_uno_reasons_name_a_threat_a_follow_up_and_a_stack():
    threat = table("BD G1 G2", "R1", "R2", game="uno")
    assert said(threat, "BD") == "Draw 2 makes Ben draw 2; that stops Ben, down to 1"
    run = table("BS B1", "R1 R2 R3", game="uno")
    assert said(run, "BS", viewer=0).startswith("Skip costs Ben a go; Blue 1 then wins")
    stack = table("GD G1 G2", "R1 R2 R3", game="uno", top="BD", rules=["stacking"], penalty=2)
    assert said(stack, "GD") == "Draw 2 leaves Ben facing 4 cards"
    assert said(stack, "draw") == "Takes the 2 cards that are owed"


def test_what_the_kept_cards_reach_is_told_only_to_those_who_see_them():
    state = table("B2 G6", "Y3", squares=[20, 0])
    assert said(state, "B2", viewer=0) == "2 lands on 22; the cards kept can reach 84"
    assert said(state, "B2") == said(state, "B2", viewer=1) == "2 lands on 22"


def test_a_hint_is_hards_play_with_its_reason():
    view = view_for(table("B7 G1 Y4", "Y3", squares=[72, 0]), 0)
    move, why = hint(view, Luck(1), NAMES[:2])
    assert move == HardBot().choose(view, Luck(1))
    assert why == "7 + 1 lands on 80 and climbs to 100 to win"


@pytest.mark.parametrize("name", SETUPS)
def test_every_move_has_a_short_reason_with_the_hand_shown_or_not(name):
    luck, names = Luck(name), NAMES[: SETUPS[name].seats]
    for state, _, _ in random_game(SETUPS[name], 5, most=80):
        for move in luck.shuffled(legal_moves(state))[:6]:
            for viewer in ((), state.turn):
                assert 10 < len(reason(view_for(state, viewer), move, names)) <= LONGEST_REASON

import re
from itertools import islice

import pytest

from snakes_uno_tui import Board, Luck, Move, view_for
from snakes_uno_tui.analysis.coach import Hint, hint, reason, uno
from snakes_uno_tui.analysis.coach.advice import LONGEST_HINT
from snakes_uno_tui.analysis.coach.trial import Trial
from snakes_uno_tui.bots.hard import HardBot
from tests.analysis.claims import NAMES, FalseClaimError, check_hint, check_reason
from tests.analysis.positions import SETUPS, check_all_that_is_said, positions
from tests.tables import table


def said(state, move, viewer=()):
    sentence = reason(view_for(state, viewer), Move.parse(move), NAMES[: state.setup.seats])
    check_reason(state, Move.parse(move), sentence)
    return sentence


def hinted(state, idea=None):
    return hint(view_for(state, 0), Luck(1), NAMES[: state.setup.seats], idea and Move.parse(idea))


@pytest.mark.parametrize(
    ("squares", "move", "sentence"),
    [
        ([27, 0, 0], "B8 G1", "8 + 1 lands on 36 and climbs to 44"),
        ([10, 0, 0], "B6", "6 lands on 16 and slides to 6; from there a red 5 reaches 38"),
        ([30, 0, 0], "R2@0", "Back 2 lands on 28 and climbs to 84"),
        ([97, 0, 0], "R2@0 G5", "5 - 2 lands on 100 to win"),
        ([97, 0, 0], "G5", "5 would pass 100, so stays on 97"),
        ([5, 52, 0], "R3@1", "Red 3 sends Ben to 49 and down to 11"),
        ([5, 52, 0], "R3@1 R4@1", "Red 3 + 4 sends Ben back to 45"),
        ([5, 0, 0], "R3@1", "Red 3 leaves Ben on 0"),
        ([5, 83, 0], "R3@1", "Red 3 sends Ben to 80 and up to 100: a win for Ben"),
        ([0, 8, 0], "R3@1 B1", "Red 3 sends Ben back to 5; 1 lands on 1 and climbs to 38"),
        ([96, 0, 0], "BS G4", "Skip makes the match; 4 lands on 100 to win"),
        ([96, 0, 0], "B4 GS", "4 lands on 100 to win; Green Skip is not needed"),
        ([0, 0, 0], "W G2", "2 lands on 2; Wild makes the match"),
        ([6, 84, 0], "GR", "Reverse drops Ben from 84 to 28; Reverse also climbs from 6 to 16"),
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
    cards = [word[:2].rstrip("@=") for word in move.split() if word != "pass"]
    top = "B8" if move == "pass" or move[0] == "W" else f"{move[0]}9"
    state = table(" ".join([*cards, "Y1"]), "Y3", "Y4", top=top, squares=squares)
    assert said(state, move) == sentence


def test_a_player_called_you_is_spoken_to():
    view = view_for(table("BS", "Y3"), 0)
    assert reason(view, Move.parse("BS"), ["Ana", "You"]) == "Skip costs you a go"


def test_a_step_back_that_helps_is_explained():
    state = table("R7", "Y3", top="R1", squares=[30, 0])
    assert said(state, "R7@0") == "Back 7 lands on 23; from there a 5 reaches 84"


def test_the_last_square_is_the_boards_own():
    state = table("B5 B3", "Y3", squares=[27, 0], board=Board(name="small", size=30))
    assert said(state, "B5") == "5 would pass 30, so stays on 27"
    assert hinted(state).reason == "3 lands on 30 to win."


def test_a_bounce_is_told():
    state = table("B5", "Y3", squares=[97, 0], rules=["bounce"])
    assert said(state, "B5") == "5 bounces back to 98 and slides to 78; from there a 2 reaches 100"


@pytest.mark.parametrize(
    ("hand", "move", "public", "private"),
    [
        ("B3 B4 B5 W", "B3", "Blue 3 stays in blue", "; 2 blue cards left in hand; saves the wild"),
        ("G8 G4 Y1", "G8", "Green 8 switches to green", "; a green card left in hand"),
        ("BS G1 G2", "BS", "Skip costs Ben a go", ""),
        ("BR G1 G2", "BR", "Reverse turns play from Ben to Cleo", ""),
        (
            "W4 G1 G2",
            "W4=G",
            "Wild Draw 4 makes Ben draw 4, on green",
            "; 2 green cards left in hand",
        ),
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
    assert said(threat, "BD") == "Draw 2 makes Ben draw 2; that holds up Ben, down to 1"
    run = table("BS B1", "R1 R2 R3", game="uno")
    assert said(run, "BS", viewer=0).startswith("Skip costs Ben a go; Blue 1 then wins")
    stack = table("GD G1 G2", "R1 R2 R3", game="uno", top="BD", rules=["stacking"], penalty=2)
    assert said(stack, "GD") == "Draw 2 leaves Ben facing 4 cards"
    assert said(stack, "draw") == "Takes the 2 cards that are owed"


def test_what_the_kept_cards_reach_is_told_only_to_those_who_see_them():
    state = table("B2 G6", "Y3", squares=[20, 0])
    assert said(state, "B2", viewer=0) == "2 lands on 22; keeps a 6 to reach 84"
    assert said(state, "B2") == said(state, "B2", viewer=1) == "2 lands on 22"


@pytest.mark.parametrize(
    ("rules", "hand", "keys", "move", "sentence"),
    [
        ("call-uno", "B1 G2", {}, "B1!", "Blue 1 stays in blue; calls Uno"),
        ("call-uno", "B1 G2", {}, "B1", "Blue 1 stays in blue; makes no call"),
        ("call-uno", "B1 G2", {"exposed": 1}, "catch", "Catches Ben with no call, for 2 cards"),
        ("seven-zero", "B7 G2 G3", {}, "B7@1", "Blue 7 swaps hands with Ben: 2 cards for 1"),
        ("seven-zero", "B0 G2 G3", {}, "B0", "Blue 0 passes every hand on: 2 cards for 1"),
        (
            "challenge",
            "W4 B1 B2",
            {},
            "W4=B",
            "Wild Draw 4 leaves Ben facing 4 cards, on blue; it is a bluff",
        ),
        (
            "challenge",
            "G1 G2",
            {"top": "W4", "colour": "R", "penalty": 4, "bluff": True},
            "challenge",
            "Challenges: a bluff costs Ben 4 cards, a wrong guess 6",
        ),
    ],
)
def test_the_house_rules_moves_have_reasons(rules, hand, keys, move, sentence):
    assert said(table(hand, "R1", game="uno", rules=[rules], **keys), move, viewer=0) == sentence


def test_a_winning_hint_accounts_for_both_cards():
    state = table("BR Y3 Y9 B7 R9 G7", "Y7", top="Y1", squares=[71, 9], flipped=True)
    assert hinted(state) == (
        Move.parse("Y9 BR"),
        "9 lands on 80; Reverse climbs from 80 to 100 to win.",
    )


def test_naming_a_colour_that_the_hand_lacks_is_explained():
    state = table("G1 GS G4 YR W4", "G9", game="uno", top="R1 R2 R3 R4 R5 R6 B8")
    assert said(state, "W4=R", viewer=0).endswith("; rivals are likelier to hold green than red")


def test_a_hint_names_a_colour_in_the_hand_or_says_why_not():
    state = table("G1 GS G4 YR W4", "G9", "G6 GR GR B9 G5", "BD B4", game="uno")
    move, why = hinted(state)
    assert move.colour in ("G", "Y") or "rivals are likelier to hold green" in why


def test_a_hint_says_why_it_beats_the_obvious_play_and_warns():
    state = table("B6 B9", "Y3 Y4", squares=[22, 97])
    advice = hinted(state)
    assert advice.move == HardBot().choose(view_for(state, 0), Luck(1))
    assert advice.reason == (
        "6 lands on 28 and climbs to 84. Blue 6 + Blue 9 would end on 37, not 84. "
        "Careful: Ben can win from 97 by moving 3."
    )


@pytest.mark.parametrize(
    ("hand", "squares", "idea", "verdict"),
    [
        ("B6 B9", [22, 0], "B9", "Your play would end on 31, not 84."),
        ("B6 B9", [22, 0], "B6", "Your play is as good as any."),
        ("B6 B9", [94, 0], "B9", "Your play would miss a sure win."),
        ("B6 R3", [22, 83], "B6 R3@1", "Your play would hand Ben the win."),
        # With no target chosen yet, the idea is taken at its best.
        ("B6 R3", [97, 83], "B6 R3", "Your play is as good as any."),
    ],
)
def test_a_hint_answers_the_players_own_idea(hand, squares, idea, verdict):
    assert verdict in hinted(table(hand, "Y3", squares=squares), idea).reason


def test_a_rivals_cards_are_counted_after_a_swap():
    hands = ("W4 Y7 B9 G7", "R5 RS", "R8 R6 R5 W G8 B1")
    view = view_for(table(*hands, game="uno", top="G2", rules=["seven-zero"]), 0)
    blocking, swapping = (Trial.of(view, Move.parse(move)) for move in ("W4=B", "G7@1"))
    faults = [words for _, words in uno.drawbacks(blocking, swapping, NAMES[:3])]
    assert "let Ben play next, holding 3 cards" in faults


def test_a_hint_ignores_a_rivals_open_hand():
    state = table("B6 B9", "Y3 Y4", squares=[22, 97])
    assert hint(view_for(state, (0, 1)), Luck(1), NAMES[:2]) == hinted(state)


@pytest.mark.parametrize("name", SETUPS)
def test_the_engine_bears_out_every_claim(name):
    luck, step = Luck(name), 3
    count = 10 if SETUPS[name].game.facts.has_board else 40
    for state in islice(positions(SETUPS[name], luck), 0, count * step, step):
        (plain, *_), claims = check_all_that_is_said(state, luck)
        assert claims
        assert len(plain) <= LONGEST_HINT


def test_the_checker_notices_any_wrong_number_name_or_lost_card():
    state = table("B6 R3 G9", "Y3 Y4", "Y5", squares=[22, 97, 40])
    move = Move.parse("B6 R3@2")
    true = (
        "6 lands on 28 and climbs to 84; Red 3 sends Cleo back to 37. "
        "Blue 6 + Green 9 would end on 37, not 84. Careful: Ben can win from 97 by moving 3."
    )
    check_hint(state, Hint(move, true))
    claimed = re.finditer(r"(?<!Blue )(?<!Green )\b\d+", true)
    lies = [true[: n.start()] + str(int(n[0]) + 1) + true[n.end() :] for n in claimed]
    lies += [
        true.replace("Cleo", "Ben"),
        true.replace("climbs", "slides"),
        true.replace(" and climbs to 84", ""),
        true.replace("; Red 3 sends Cleo back to 37", ""),
        true.partition(" Careful")[0],
    ]
    assert len(lies) == 14
    for lie in lies:
        with pytest.raises(FalseClaimError):
            check_hint(state, Hint(move, lie))

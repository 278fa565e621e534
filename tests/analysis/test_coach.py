import re
from itertools import islice

import pytest

from snakes_uno_tui import Board, Luck, Move, view_for
from snakes_uno_tui.analysis.coach import Hint, hint, reason
from snakes_uno_tui.bots.hard import HardBot
from tests.analysis.claims import DECIDES, NAMES, FalseClaimError, check_hint, check_reason
from tests.analysis.positions import SETUPS, check_all_that_is_said, positions
from tests.analysis.real_games import MISSED_REASONS
from tests.states import cards, table

TURN_12 = MISSED_REASONS.states[11]


def said(state, move, viewer=()):
    sentence = reason(view_for(state, viewer), Move.parse(move), NAMES[: state.setup.seats])
    check_reason(state, Move.parse(move), sentence)
    return sentence


def hinted(state, idea=None):
    advice = hint(view_for(state, 0), NAMES[: state.setup.seats], idea and Move.parse(idea))
    if not idea:
        check_hint(state, advice)
    return advice


@pytest.mark.parametrize(
    ("squares", "move", "sentence"),
    [
        ([27, 0, 0], "B8 G1", "Blue 8 + Green 1 moves Ana to 36 and up to 44"),
        ([10, 0, 0], "B6", "Blue 6 moves Ana to 16 and down to 6"),
        ([6, 0, 0], "B0", "Blue 0 moves Ana to 16 and down to 6; that leaves Ana on 6, as before"),
        ([30, 0, 0], "R2@0", "Red 2 moves Ana back to 28 and up to 84"),
        ([97, 0, 0], "R2@0 G5", "Red 2 + Green 5 moves Ana to 100 to win"),
        ([97, 0, 0], "G5", "Green 5 would pass 100, so leaves Ana on 97"),
        ([5, 52, 0], "R3@1", "Red 3 sends Ben back to 49 and down to 11"),
        ([5, 52, 0], "R0@1 R4@1", "Red 0 + Red 4 sends Ben back to 38"),
        (
            [5, 14, 0],
            "R0@1",
            "Red 0 sends Ben back to 4 and up to 14; that leaves Ben on 14, as before",
        ),
        ([5, 0, 0], "R3@1", "Red 3 leaves Ben on 0"),
        ([5, 83, 0], "R3@1", "Red 3 sends Ben back to 80 and up to 100: a win for Ben"),
        ([0, 8, 0], "R3@1 B1", "Red 3 sends Ben back to 5; Blue 1 moves Ana to 1 and up to 38"),
        ([96, 0, 0], "BS G4", "Blue Skip makes the match; Green 4 moves Ana to 100 to win"),
        ([96, 0, 0], "B4 GS", "Blue 4 moves Ana to 100 to win; Green Skip is not needed"),
        ([0, 0, 0], "W G2", "Wild makes the match; Green 2 moves Ana to 2"),
        ([6, 84, 0], "GR", "Green Reverse lifts Ana from 6 to 16, drops Ben from 84 to 28"),
        (
            [20, 0, 0],
            "GR G4",
            "Green Reverse flips the board; Green 4 moves Ana to 24 and up to 87",
        ),
        ([0, 0, 0], "BS GS", "Blue Skip + Green Skip costs Ben and Cleo a go"),
        ([0, 0, 0], "BD W4=R", "Blue Draw 2 + Wild Draw 4 brings in 6 cards and names red"),
        ([0, 0, 0], "W@2 B2", "Wild takes a card from Cleo; Blue 2 moves Ana to 2"),
        ([0, 0, 0], "W=G", "Wild names green"),
        ([0, 0, 0], "pass", "No card matches"),
    ],
)
def test_snakes_captions_tell_what_the_play_does(squares, move, sentence):
    cards = [word[:2].rstrip("@=") for word in move.split() if word != "pass"]
    top = "B8" if move == "pass" or move[0] == "W" else f"{move[0]}9"
    state = table(" ".join([*cards, "Y1"]), "Y3", "Y4", top=top, squares=squares)
    assert said(state, move) == sentence


def test_the_last_square_is_the_boards_own():
    state = table("B5 B3", "Y3", squares=[27, 0], board=Board(name="small", size=30))
    assert said(state, "B5") == "Blue 5 would pass 30, so leaves Ana on 27"
    assert hinted(state).reason == "Blue 3 moves you to 30 to win."


def test_a_bounce_is_told():
    state = table("B5", "Y3", squares=[97, 0], rules=["bounce"])
    assert said(state, "B5") == "Blue 5 bounces Ana back to 98 and down to 78"


def test_what_the_kept_cards_reach_is_told_only_to_those_who_see_them():
    state = table("B2 G6", "Y3", squares=[20, 0])
    assert said(state, "B2") == said(state, "B2", viewer=1) == "Blue 2 moves Ana to 22"
    assert said(state, "B2", viewer=0) == "Blue 2 moves Ana to 22; keeps Green 6 to reach 84"


CHALLENGED = {"top": "W4", "colour": "R", "penalty": 4, "bluff": True}


@pytest.mark.parametrize(
    ("rules", "hand", "keys", "move", "sentence"),
    [
        ("", "B3 B4", {}, "B3", ""),
        ("", "G8 G4", {}, "G8", "Green 8 switches to green"),
        ("", "BS G1", {}, "BS", "Blue Skip costs Ben a go"),
        ("", "BR G1", {}, "BR", "Blue Reverse turns play from Ben to Cleo"),
        ("", "W4 G1", {}, "W4=G", "Wild Draw 4 as green costs Ben 4 cards and a go"),
        ("", "B1", {}, "B1", "Blue 1 empties the hand, and wins"),
        ("", "G1 G2", {}, "draw", "No card matches"),
        ("pairs", "B5 B5 G1", {}, "B5 B5", "Blue 5 + Blue 5 sheds two cards at once"),
        ("pairs", "B5 B5", {}, "B5 B5", "Blue 5 + Blue 5 empties the hand, and wins"),
        (
            "stacking",
            "GD G1",
            {"top": "BD", "penalty": 2},
            "GD",
            "Green Draw 2 leaves Ben facing 4 cards",
        ),
        (
            "stacking",
            "G1",
            {"top": "BD", "penalty": 2},
            "draw",
            "Drawing takes the 2 cards that are owed",
        ),
        ("call-uno", "B1 G2", {}, "B1!", "Blue 1 leaves one card; Uno is called"),
        ("call-uno", "B1 G2", {}, "B1", "Blue 1 leaves one card; Uno is not called"),
        ("call-uno", "B1", {"exposed": 1}, "catch", "No call of Uno, so a catch costs Ben 2 cards"),
        ("seven-zero", "B7 G2 G3", {}, "B7@1", "Blue 7 swaps hands with Ben, 2 cards for 1"),
        ("seven-zero", "B0 G2 G3", {}, "B0", "Blue 0 passes every hand on, 2 cards for 1"),
        (
            "challenge",
            "W4 B1",
            {},
            "W4=B",
            "Wild Draw 4 as blue leaves Ben facing 4 cards; it is a bluff",
        ),
        (
            "challenge",
            "G1",
            CHALLENGED,
            "challenge",
            "A challenge costs Cleo 4 cards if that was a bluff, and Ana 6 if not",
        ),
    ],
)
def test_uno_captions_tell_what_the_move_does_if_anything(rules, hand, keys, move, sentence):
    state = table(hand, "R1", "R2", game="uno", rules=rules.split(), **keys)
    assert said(state, move, viewer=0) == sentence


def test_a_step_back_is_explained_by_the_cards_that_it_sets_up():
    assert hinted(TURN_12) == (
        Move.parse("BS R1@0"),
        "Blue Skip costs Ben a go; Red 1 moves you back to 30. "
        "Why: from 30, your Red 4 + Yellow 2 can go back to 28 and climb to 84 next turn. "
        "Careful: Dev could win from 84 by moving back 4.",
    )


@pytest.mark.parametrize("others", ["G7 G9", "Y8 R7", "G8 B2"])
def test_without_the_cards_that_the_reason_names_the_advice_is_another(others):
    hand, draw = list(TURN_12.hand), list(TURN_12.draw)
    for card, other in zip(cards("R4 Y2"), cards(others), strict=True):
        hand[hand.index(card)], draw[draw.index(other)] = other, card
    without = TURN_12.changed(hands=(hand, *TURN_12.hands[1:]), draw=draw)
    assert "moves you back" not in hinted(without).reason


@pytest.mark.parametrize(
    ("state", "note"),
    [
        (
            table("B6 B9", "Y3 Y4", squares=[22, 97]),
            "Blue 6 moves you to 28 and up to 84. Better than adding Blue 9: you end on 84, "
            "not 37. Careful: Ben could win from 97 by moving 3.",
        ),
        (
            table("BD B9 G3", "Y3 Y4", squares=[40, 40]),
            "Blue Draw 2 brings in 2 cards. Better than Blue 9 + Green 3, though that leaves you "
            "on 52: you end with 4 cards, not 1, and here a larger hand is worth more than the "
            "squares given up.",
        ),
        (
            table(
                "Y3 Y5 Y9 G4 B0 B5 BR",
                "R1 R2 R3",
                "R4 R5 R6 R7",
                top="B6",
                squares=[0, 16, 9],
                flipped=True,
            ),
            "Blue 5 moves you to 5. Better than Blue 0 + Yellow 9, though that leaves you on 62: "
            "you end with 6 cards, not 5, and from 5 your Blue 0 + Yellow 9 can reach 24 and "
            "climb to 87.",
        ),
        (
            table("R9 Y1 Y6 G3 W4", "R1 R2 R3 R4", top="B6"),
            "Wild Draw 4 brings in 4 cards; Yellow 1 moves you to 1 and up to 38. "
            "Better than Yellow 6 + Green 3: you end on 38, not 31, with 7 cards, not 3.",
        ),
        (
            table("R3 B1 G5", "Y3 Y4", top="R9", squares=[40, 90]),
            "Red 3 sends Ben back to 87 and down to 24. Better than Red 3 on yourself + Green 5: "
            "Ben gets no chance to win from 90 by moving 10.",
        ),
        (
            table("GR G7 B2 BR", "Y1 Y2 Y3 Y4 Y5 Y6", top="GD", squares=[31, 38]),
            "Green Reverse drops you from 31 to 9, drops Ben from 38 to 1. Better than adding "
            "Blue 2: you end with 3 cards, not 2, and from 9 your Blue 2 can still reach 11 and "
            "climb to 49.",
        ),
        (
            table("R1 R3 R4 Y1", "G1 G2 G3 G4 G5", top="RS", squares=[15, 14]),
            "Red 1 moves you back to 14. "
            "Only a red number matches, but it hardly matters: Red 1 on Ben is about as good.",
        ),
        (
            table("RS Y7 YS G5 G9 B2 B3", "R1 R2 R3 R4 R5", "R6", top="Y7", game="uno"),
            "Play Yellow 7. On balance better than Yellow Skip: above all, play passes to Ben, "
            "with 5 cards, not to Cleo, with 1 card. Careful: Cleo has only one card left.",
        ),
        (
            table("B3 G4 W", "R1 R2 R3", "R4 R5 R6", game="uno"),
            "Play Blue 3. Why: you keep Wild, to match any pile later.",
        ),
        (
            table("B3 BD G4 G5", "R1", "R4 R5 R6", game="uno"),
            "Blue Draw 2 costs Ben 2 cards and a go. Better than Blue 3: Ben is left with 3 "
            "cards, not 1.",
        ),
        (
            table("B3 B4 B5 G9 Y9", "R1 R2 R3 R7", "R4 R5 R6", game="uno"),
            "Play Blue 3. It hardly matters: Blue 4 or Blue 5 is about as good.",
        ),
        (
            table("B5 B5 B6 G9", "R1 R2 R3", game="uno", rules=["pairs"]),
            "Blue 5 + Blue 5 sheds two cards at once. "
            "Better than Blue 5 alone: you are left with 2 cards, not 3.",
        ),
        (
            table("BS B1", "R1 R2 R3", game="uno"),
            "Blue Skip costs Ben a go. You then win with Blue 1, and nobody can stop it.",
        ),
        (
            table("B1 G2", "R1 R2", game="uno", rules=["free-draw"]),
            "Play Blue 1. Nothing else can be laid.",
        ),
    ],
)
def test_a_hint_gives_the_reason_that_decides_or_says_that_it_is_close(state, note):
    advice = hinted(state)
    assert advice == (HardBot().choose(view_for(state, 0), Luck(1)), note)


@pytest.mark.parametrize(
    ("hand", "squares", "idea", "verdict"),
    [
        ("B6 B9", [22, 0], "B9", "Better than your play: you end on 84, not 31."),
        ("B6 B9", [22, 0], "B6", "Your play is as good as any."),
        ("B6 B9", [94, 0], "B9", "Your play would miss a sure win."),
        ("B6 R3", [22, 83], "B6 R3@1", "Your play would hand Ben the win."),
        # With no target chosen yet, the idea is taken at its best.
        ("B6 R3", [97, 83], "B6 R3", "Your play is as good as any."),
    ],
)
def test_a_hint_answers_the_players_own_idea(hand, squares, idea, verdict):
    assert verdict in hinted(table(hand, "Y3", squares=squares), idea).reason


def test_a_challenge_is_never_judged_as_if_the_bluff_were_known():
    rules = ["stacking", "challenge"]
    state = table("W4 G1 G2", "R1 R2", "Y1 Y2", game="uno", rules=rules, **CHALLENGED)
    assert "the chance of a bluff is about" in hinted(state, "challenge").reason


def test_a_hint_ignores_a_rivals_open_hand():
    state = table("B6 B9", "Y3 Y4", squares=[22, 97])
    assert hint(view_for(state, (0, 1)), NAMES[:2]) == hinted(state)


@pytest.mark.parametrize("name", SETUPS)
def test_the_engine_bears_out_every_claim_and_every_reason(name):
    luck, step, claims = Luck(name), 3, []
    count = 6 if SETUPS[name].game.facts.has_board else 30
    for state in islice(positions(SETUPS[name], luck), 0, count * step, step):
        claims += check_all_that_is_said(state, luck)[1]
    assert DECIDES in claims


def test_the_checker_notices_any_wrong_number_name_or_lost_card():
    state = table("B6 R3 G9", "Y3 Y4", "Y5", squares=[22, 97, 40])
    move = Move.parse("B6 R3@2")
    true = (
        "Blue 6 moves you to 28 and up to 84; Red 3 sends Cleo back to 37. "
        "Better than Blue 6 + Green 9: you end on 84, not 37. "
        "Careful: Ben could win from 97 by moving 3."
    )
    check_hint(state, Hint(move, true))
    claimed = re.finditer(r"(?<!Green )\b\d+", true.replace("than Blue 6", "than Blue _"))
    lies = [true[: n.start()] + str(int(n[0]) + 1) + true[n.end() :] for n in claimed]
    lies += [
        true.replace("Cleo", "Ben"),
        true.replace("and up", "and down"),
        true.replace(" and up to 84", ""),
        true.replace("; Red 3 sends Cleo back to 37", ""),
        true.replace("Red 3", "a red 3"),
        true.partition(" Careful")[0],
    ]
    assert len(lies) == 15
    for lie in lies:
        with pytest.raises(FalseClaimError):
            check_hint(state, Hint(move, lie))


def test_the_checker_notices_a_wrong_price_or_a_wrong_count_of_cards():
    state = table("BD B9 G3", "Y3 Y4", squares=[40, 40])
    move, true = hinted(state)
    for right, wrong in (("on 52", "on 53"), ("with 4", "with 5"), ("not 1", "not 2")):
        with pytest.raises(FalseClaimError):
            check_hint(state, Hint(move, true.replace(right, wrong)))


def test_the_checker_refuses_a_true_reason_that_does_not_decide():
    state, move = table("B6 B9 G6", "Y3 Y4", squares=[22, 50]), Move.parse("B6")
    start = "Blue 6 moves you to 28 and up to 84. Better than Blue 9"
    check_hint(state, Hint(move, f"{start}: you end on 84, not 31."))
    aside = "your hand has 2 cards to lay on Blue 6, but 1 for Blue 9."
    on_balance = start.replace("Better", "On balance better")
    check_hint(state, Hint(move, f"{on_balance}: above all, {aside}"))
    with pytest.raises(FalseClaimError):
        check_hint(state, Hint(move, f"{start}: {aside}"))

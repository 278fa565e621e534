import re
from itertools import islice

import pytest

from snakes_uno_tui import Board, Luck, Move, view_for
from snakes_uno_tui.analysis.coach import Hint, caption, hint
from snakes_uno_tui.analysis.coach.options import Options
from snakes_uno_tui.analysis.coach.reach import leaps, plan
from snakes_uno_tui.analysis.coach.snakes_facts import card_worth
from snakes_uno_tui.analysis.coach.trial import Trial
from tests.analysis.claims import check_hint
from tests.analysis.claims.play import FalseClaimError, english
from tests.analysis.positions import SETUPS, check_all_that_is_said, positions
from tests.analysis.real_games import MISSED_REASONS
from tests.states import cards, table

TURN_12 = MISSED_REASONS.states[11]
CHALLENGED = {"top": "W4", "colour": "R", "penalty": 4, "bluff": True}


def hinted(state, idea=None, again=False):
    advice = hint(view_for(state, 0), idea and Move.parse(idea), again=again)
    if not idea:
        check_hint(state, advice, brief=again)
    return english(advice.words)


def test_the_last_square_is_the_boards_own():
    state = table("B5 B3", "Y3", squares=[27, 0], board=Board(name="small", size=30))
    assert hinted(state) == "Blue 3 moves you forward 3 to 30. You win!"


def test_what_the_kept_cards_reach_is_told_only_to_those_who_see_them():
    state, move = table("B2 G6", "Y3", squares=[20, 0]), Move.parse("B2")
    said = [english(caption(view_for(state, viewer), move)) for viewer in ((), 1, 0)]
    assert said == ["", "", "Keeps Green 6 to reach 84."]


def test_a_step_back_is_explained_by_the_cards_that_it_sets_up():
    assert hinted(TURN_12).endswith(
        "Next turn, Red 4 + Yellow 2 can take you from 30 to 84 (back to 28, up to 84)."
    )


@pytest.mark.parametrize("others", ["G7 G9", "Y8 R7", "G8 B2"])
def test_without_the_cards_that_the_reason_names_the_advice_is_another(others):
    hand, draw = list(TURN_12.hand), list(TURN_12.draw)
    for card, other in zip(cards("R4 Y2"), cards(others), strict=True):
        hand[hand.index(card)], draw[draw.index(other)] = other, card
    without = TURN_12.changed(hands=(hand, *TURN_12.hands[1:]), draw=draw)
    assert "sends you back 1 " not in hinted(without)


def test_a_way_with_a_fall_in_it_tells_the_fall():
    state = table("RR B7", "Y3", squares=[14, 0], turn=1)
    way, *_ = leaps(state, 0, state.hands[0])
    assert english(plan(state, way), 0) == (
        "Next turn, Red Reverse + Blue 7 can take you from 14 to 49 "
        "(flip, down to 4, to 11, up to 49)."
    )


@pytest.mark.parametrize(
    ("state", "note"),
    [
        (
            table("B6 B9", "Y3 Y4", squares=[22, 97]),
            "Blue 6 moves you forward 6 to 28. A ladder lifts you from 28 to 84. That gains "
            "you 62 squares, and no play gains more.",
        ),
        (
            table("BD B9 G3", "Y3 Y4", squares=[40, 40]),
            "Blue Draw 2 gives you 2 cards. That gives up 12 squares. You end with 3 more "
            "cards, each worth about 18 squares here: a bigger hand hits more climbs.",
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
            "Blue 0 + Yellow 9 moves you forward 19 to 19. A snake lifts you from 19 to 62. "
            "That gains you 62 squares, and no play gains more.",
        ),
        (
            table("R9 Y1 Y6 G3 W4", "R1 R2 R3 R4", top="B6"),
            "Play Wild Draw 4 + Yellow 1. You draw 4. To 1. Up to 38. No play takes you "
            "further. You end with 4 more cards, each worth about 14 squares here: a bigger "
            "hand hits more climbs.",
        ),
        (
            table("R3 B1 G5", "Y3 Y4", top="R9", squares=[40, 90]),
            "Red 3 sends Ben back 3 to 87. A snake drops Ben from 87 to 24. That gives up 5 "
            "squares. You end with 1 more card, worth about 25 squares here: a bigger hand "
            "hits more climbs.",
        ),
        (
            table("GR G7 B2 BR", "Y1 Y2 Y3 Y4 Y5 Y6", top="GD", squares=[31, 38]),
            "Play Green Reverse + Blue 2. Flip! Down to 9. Ben down to 1. You go to 11. You "
            "go up to 49. No play takes you further. It costs Ben, your best-placed rival, 37"
            " squares.",
        ),
        (
            table("R1 R3 R4 Y1", "G1 G2 G3 G4 G5", top="RS", squares=[15, 14]),
            "Red 1 sends you back 1 to 14. Little hangs on it: other plays are about as good.",
        ),
        (
            table("RS Y7 YS G5 G9 B2 B3", "R1 R2 R3 R4 R5", "R6", top="Y7", game="uno"),
            "Play Yellow 7. Play passes to Ben, with 5 cards, and not to Cleo, with 1.",
        ),
        (
            table("B3 G4 W", "R1 R2 R3", "R4 R5 R6", game="uno"),
            "Play Blue 3. You keep Wild, to match any pile later.",
        ),
        (
            table("B3 BD G4 G5", "R1", "R4 R5 R6", game="uno"),
            "Blue Draw 2 gives Ben 2 cards. Ben misses a go. Ben then has 3 cards to get rid of.",
        ),
        (
            table("B3 B4 B5 G9 Y9", "R1 R2 R3 R7", "R4 R5 R6", game="uno"),
            "Play Blue 3. Little hangs on it: other plays are about as good.",
        ),
        (
            table("B5 B5 B6 G9", "R1 R2 R3", game="uno", rules=["pairs"]),
            "Play Blue 5 + Blue 5. That leaves you only 2 cards.",
        ),
        (
            table("BS B1", "R1 R2 R3", game="uno"),
            "Play Blue Skip. Ben misses a go. You then win with Blue 1, and nobody can stop it.",
        ),
        (
            table("B1 G2", "R1 R2", game="uno", rules=["free-draw"]),
            "Play Blue 1. Nothing else can be laid.",
        ),
    ],
)
def test_a_hint_is_the_play_and_one_reason(state, note):
    options = Options(view_for(state, 0))
    assert options.chance(hint(options.view).move) >= options.chance(options.best) - 0.06
    assert hinted(state) == note


def test_a_card_is_worth_less_the_more_of_them_are_held():
    def worth(hand):
        view = view_for(table(f"B1 {hand}", "Y3 Y4", squares=[40, 40]), 0)
        return card_worth(
            Trial.of(view, Move.parse("B1")), len(hand.split()) - 1, len(hand.split())
        )

    assert 40 > worth("G3 G4") > worth("G3 G4 G5 G6 Y1 Y2 Y3 Y5") > 0


def test_another_play_is_named_only_on_asking_again():
    state = table("B6 B9", "Y3 Y4", squares=[22, 50])
    assert "Blue 9" not in hinted(state)
    assert hinted(state, "B6", again=True).endswith(
        "Blue 6 + Blue 9 would leave you on 37 with 0 cards."
    )


@pytest.mark.parametrize(
    ("hand", "squares", "idea", "verdict"),
    [
        ("B6 B9", [22, 0], "B9", "Your play would leave you on 31 with 1 card."),
        ("B6 B9", [22, 0], "B6", "Your play is a good one."),
        ("B6 B9", [94, 0], "B9", "Your play would miss a sure win."),
        ("B6 R3", [22, 83], "B6 R3@1", "Your play would hand Ben the win."),
        # With no target chosen yet, the idea is taken at its best.
        ("B6 R3", [97, 83], "B6 R3", "Your play is a good one."),
    ],
)
def test_a_hint_answers_the_players_own_idea(hand, squares, idea, verdict):
    assert verdict in hinted(table(hand, "Y3", squares=squares), idea)


def test_a_challenge_is_never_judged_as_if_the_bluff_were_known():
    rules = ["stacking", "challenge"]
    state = table("W4 G1 G2", "R1 R2", "Y1 Y2", game="uno", rules=rules, **CHALLENGED)
    assert "the chance of a bluff is about" in hinted(state, "challenge")


def test_a_hint_ignores_a_rivals_open_hand():
    state = table("B6 B9", "Y3 Y4", squares=[22, 97])
    assert english(hint(view_for(state, (0, 1))).words) == hinted(state)


@pytest.mark.parametrize("name", SETUPS)
def test_the_engine_bears_out_every_claim_and_every_reason(name):
    luck, step, claims = Luck(name), 3, set()
    count = 6 if SETUPS[name].game.facts.has_board else 30
    for state in islice(positions(SETUPS[name], luck), 0, count * step, step):
        claims.update(check_all_that_is_said(state, luck)[1])
    assert len(claims) > 5


def test_the_checker_notices_any_wrong_number_name_or_lost_ride():
    state, move = table("B6 R3 G9", "Y3 Y4", "Y5", squares=[22, 97, 40]), Move.parse("B6 R3@2")
    true = (
        "Blue 6 moves you forward 6 to 28. A ladder lifts you from 28 to 84. "
        "Red 3 sends Cleo back 3 to 37. That gains you 62 squares, and no play gains more. "
        "Blue 6 + Green 9 would leave you on 37 with 1 card."
    )
    check_hint(state, Hint(move, true))
    numbers = re.finditer(r"\d+", true)
    lies = [true[: n.start()] + str(int(n[0]) + 1) + true[n.end() :] for n in numbers]
    lies += [
        true.replace("Cleo", "Ben"),
        true.replace("lifts", "drops"),
        true.replace("A ladder lifts you from 28 to 84. ", ""),
        true.replace("Red 3", "A bump"),
    ]
    assert len(lies) == 17
    for lie in lies:
        with pytest.raises(FalseClaimError):
            check_hint(state, Hint(move, lie))

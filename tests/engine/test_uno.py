"""Classic Uno, and then each of its house rules."""

from functools import partial

import pytest

from snakes_uno_tui import apply
from snakes_uno_tui.engine.events import CardsDrawn, GameWon, GoLost, PenaltyStacked
from tests.engine.playing import of_kind, played, spellings
from tests.states import table

uno = partial(table, game="uno")
FOURS = {"W4=R", "W4=Y", "W4=G", "W4=B"}


def counts(state):
    return [len(hand) for hand in state.hands]


def test_one_matching_card_must_be_played_and_a_wild_four_goes_whatever_is_held():
    assert spellings(uno("B3 B3 R8 G1 W4", "R1")) == {"B3", "R8", *FOURS}


def test_with_no_match_one_card_is_drawn_and_the_turn_ends_even_if_it_would_match():
    before = uno("G1", "R1", draw="B5")
    assert spellings(before) == {"draw"}
    state = played(before, "draw")
    assert (state.turn, state.hands) == (1, (("G1", "B5"), ("R1",)))


@pytest.mark.parametrize(
    ("seats", "direction", "move", "turn", "direction_after", "held"),
    [
        (3, 1, "B1", 1, 1, [1, 1, 1]),
        (3, -1, "B1", 2, -1, [1, 1, 1]),
        (3, 1, "BS", 2, 1, [1, 1, 1]),
        (3, -1, "BS", 1, -1, [1, 1, 1]),
        (2, 1, "BS", 0, 1, [1, 1]),
        (3, 1, "BR", 2, -1, [1, 1, 1]),
        (3, -1, "BR", 1, 1, [1, 1, 1]),
        (2, 1, "BR", 0, -1, [1, 1]),
        (3, 1, "BD", 2, 1, [1, 3, 1]),
        (3, -1, "BD", 1, -1, [1, 1, 3]),
        (3, 1, "W=G", 1, 1, [1, 1, 1]),
        (3, 1, "W4=G", 2, 1, [1, 5, 1]),
        (2, 1, "W4=G", 0, 1, [1, 5]),
    ],
)
def test_what_each_card_does(seats, direction, move, turn, direction_after, held):
    # The others hold a Draw 2 and a Wild Draw 4, with which they cannot answer.
    hands = [f"{move.partition('=')[0]} Y1", "GD", "W4"][:seats]
    state = played(uno(*hands, direction=direction), move)
    assert (state.turn, state.direction, counts(state)) == (turn, direction_after, held)
    assert state.colour == ("G" if "=" in move else "B")


@pytest.mark.parametrize("rules", [[], ["stacking"]])
@pytest.mark.parametrize(("move", "held"), [("B1", 1), ("BS", 1), ("BD", 3), ("W4=R", 5)])
def test_the_last_card_wins_and_its_penalty_is_still_drawn(move, held, rules):
    state, events = apply(uno(move.partition("=")[0], "GD", rules=rules), move)
    assert (state.winner, counts(state), state.penalty) == (0, [0, held], 0)
    assert events[-1] == GameWon(seat=0)
    assert spellings(state) == set()


@pytest.mark.parametrize("rules", [[], ["draw-to-match", "play-drawn"]])
def test_with_both_piles_empty_a_draw_gives_nothing_and_play_goes_on(rules):
    state = played(uno("G1", "R1", rest=1, rules=rules), "draw")
    assert (state.turn, state.hands[0]) == (1, ("G1",))


def test_a_penalty_is_as_many_cards_as_there_are():
    _, events = apply(uno("W4 G1", "R1", rest=1), "W4=G")
    assert of_kind(CardsDrawn, events) == [
        CardsDrawn(seat=1, cause="penalty", owed=4, count=1, cards=("B8",), by=(0, ("W4",)))
    ]


class TestStacking:
    def test_a_draw_two_is_answered_only_with_a_draw_two_or_taken(self):
        state, events = apply(uno("BD Y1", "GD B1 W4", rules=["stacking"]), "BD")
        assert PenaltyStacked(seat=1, total=2) in events
        assert spellings(state) == {"GD", "draw"}

    def test_a_wild_four_is_answered_only_with_a_wild_four_or_taken(self):
        state = played(uno("W4 Y1", "GD W W4", rules=["stacking"]), "W4=G")
        assert spellings(state) == {*FOURS, "draw"}

    def test_the_sum_is_passed_on_and_taking_it_ends_the_turn(self):
        state = played(uno("BD G1", "GD B1", "G2", rules=["stacking"]), "BD", "GD")
        assert spellings(state) == {"draw"}
        state = played(state, "draw")
        assert (state.turn, counts(state), state.penalty) == (0, [1, 1, 5], 0)
        assert spellings(state) == {"G1"}

    def test_going_out_on_an_answer_gives_the_next_player_the_sum(self):
        state = played(uno("BD G1", "GD", "YD", rules=["stacking"]), "BD", "GD")
        assert (state.winner, counts(state)) == (1, [1, 0, 5])

    def test_a_penalty_is_neither_played_from_nor_drawn_further(self):
        rules = ["stacking", "play-drawn", "draw-to-match"]
        for pile in ("B1 B2", "G1 G2"):
            state = played(uno("BD Y1", "Y2", draw=pile, rules=rules), "BD", "draw")
            assert (state.turn, state.drawn, counts(state)) == (0, None, [1, 3])


class TestPlayDrawn:
    def test_only_the_drawn_card_may_be_played_or_else_kept(self):
        state = played(uno("B1 G1", "R1", draw="B5", rules=["play-drawn", "free-draw"]), "draw")
        assert spellings(state) == {"B5", "pass"}
        laid, kept = played(state, "B5"), played(state, "pass")
        assert (laid.turn, laid.drawn, laid.top, laid.count(0)) == (1, None, "B5", 2)
        assert (kept.turn, kept.drawn, kept.top, kept.count(0)) == (1, None, "B8", 3)

    def test_a_card_that_does_not_match_ends_the_turn(self):
        assert played(uno("G1", "R1", draw="G5", rules=["play-drawn"]), "draw").turn == 1

    def test_the_second_decision_is_part_of_the_same_turn(self):
        before = uno("G1", "R1", draw="B5", rules=["play-drawn"])
        state = played(before, "draw")
        assert (state.turn, state.turn_number) == (0, before.turn_number)


class TestDrawToMatch:
    def test_drawing_stops_at_a_match_and_the_turn_ends(self):
        state = played(uno("G1", "R1", draw="G2 Y3 R8 B1", rules=["draw-to-match"]), "draw")
        assert (state.turn, state.hands[0]) == (1, ("G1", "G2", "Y3", "R8"))

    def test_with_play_drawn_the_match_may_be_played(self):
        before = uno("G1", "R1", draw="G2 R8", rules=["draw-to-match", "play-drawn"])
        assert spellings(played(before, "draw")) == {"R8", "pass"}

    def test_drawing_goes_on_through_a_reshuffle_until_the_cards_run_out(self):
        before = uno("G1", "R1", top="Y2 Y3 B8", draw="G2", rest=1, rules=["draw-to-match"])
        assert sorted(played(before, "draw").hands[0]) == ["G1", "G2", "Y2", "Y3"]


def test_free_draw_allows_a_draw_beside_the_cards_that_match():
    before = uno("B1", "R1", draw="G5", rules=["free-draw"])
    assert spellings(before) == {"B1", "draw"}
    assert played(before, "draw").hands[0] == ("B1", "G5")


class TestStrictFour:
    def test_only_a_card_of_the_colour_in_play_bars_it(self):
        assert spellings(uno("W4 B1", "R1", rules=["strict-four"])) == {"B1"}
        assert spellings(uno("W4 G8", "R1", rules=["strict-four"])) == {"G8", *FOURS}

    def test_it_holds_for_an_answer_to_a_stack(self):
        before = uno("W4 Y1", "W4 G1", rules=["strict-four", "stacking"])
        assert spellings(played(before, "W4=G")) == {"draw"}
        assert spellings(played(before, "W4=R")) == {*FOURS, "draw"}

    def test_a_drawn_wild_four_that_is_barred_is_no_match(self):
        rules = ["strict-four", "free-draw", "play-drawn", "draw-to-match"]
        state = played(uno("B1", "R1", draw="W4 B2", rules=rules), "draw")
        assert spellings(state) == {"B2", "pass"}


def test_plain_reverse_is_no_skip_with_two_players():
    state, events = apply(uno("BR G1", "R1", rules=["plain-reverse"]), "BR")
    assert (state.turn, state.direction, of_kind(GoLost, events)) == (1, -1, [])

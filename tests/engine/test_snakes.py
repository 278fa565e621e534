"""A turn of Snakes Uno Ladders, and the cards that do not touch the board."""

from collections import Counter

import pytest

from snakes_uno_tui import Card, apply
from snakes_uno_tui.engine.events import CardsDrawn, CardTaken, GoLost, PileReshuffled
from tests.engine.playing import of_kind, played, spellings
from tests.states import cards, table


def test_the_first_card_matches_and_the_second_is_any():
    assert spellings(table("B3 Y8 G1", "R1", top="B8")) == {
        *("B3", "B3 Y8", "B3 G1"),
        *("Y8", "Y8 B3", "Y8 G1"),
    }


def test_a_symbol_matches_and_a_wild_on_top_leaves_only_its_colour():
    assert spellings(table("GS", "R1", top="BS")) == {"GS"}
    assert spellings(table("GR", "R1", top="W4", colour="G")) == {"GR"}
    assert spellings(table("B4", "R1", top="W4", colour="G")) == {"pass"}


def test_a_pair_needs_two_copies_and_is_listed_once():
    assert spellings(table("B7 B7", "R1")) == {"B7", "B7 B7"}


def test_each_red_number_has_its_own_target_and_other_red_cards_have_none():
    assert spellings(table("R8 R2", "B1")) == {
        *("R8@0", "R8@1"),
        *("R8@0 R2@0", "R8@0 R2@1", "R8@1 R2@0", "R8@1 R2@1"),
    }
    assert spellings(table("RS", "B1", top="R1")) == {"RS"}


def test_a_wild_names_a_colour_only_when_laid_last():
    last = {f"{start}={colour}" for start in ("W4", "B1 W4") for colour in "RYGB"}
    assert spellings(table("W4 B1", "R1")) == {"B1", "W4 B1", *last}


def test_a_wild_takes_only_from_another_who_holds_a_card():
    moves = spellings(table("W", "", "R1"))
    assert moves == {f"{wild}={colour}" for wild in ("W", "W@2") for colour in "RYGB"}


@pytest.mark.parametrize(
    ("move", "top", "colour"), [("B3 G1", "G1", "G"), ("W G1", "G1", "G"), ("B3 W=Y", "W", "Y")]
)
def test_the_last_card_is_the_top_and_sets_the_colour(move, top, colour):
    state = played(table("B3 G1 W", "R1"), move)
    assert (state.top, state.colour) == (top, colour)


def test_a_turn_begins_with_a_draw_even_to_an_empty_hand_and_the_card_may_be_played():
    state = played(table("B3", "", draw="B5"), "B3")
    assert (state.turn, state.winner, state.hands) == (1, None, ((), ("B5",)))
    assert spellings(state) == {"B5"}


def test_a_pass_draws_no_more():
    state = played(table("G1", "R1", draw="Y2"), "pass")
    assert (state.turn, state.hands) == (1, (("G1",), ("R1", "Y2")))


def test_play_goes_clockwise_even_after_a_reverse():
    assert played(table("BR", "R1", "R2"), "BR").turn == 1
    assert played(table("R1", "R2", "BR", turn=2), "BR").turn == 0
    assert played(table("BR", "R1"), "BR").turn == 1


@pytest.mark.parametrize(
    ("seats", "move", "lost", "turn", "owed"),
    [
        (2, "BS", [1], 0, (0, 0)),
        (3, "BS", [1], 2, (0, 0, 0)),
        (2, "BS GS", [1], 0, (0, 1)),
        (3, "BS GS", [1, 2], 0, (0, 0, 0)),
        (4, "BS GS", [1, 2], 3, (0, 0, 0, 0)),
    ],
)
def test_skips(seats, move, lost, turn, owed):
    state, events = apply(table(move, *["R1", "R2", "R3"][: seats - 1]), move)
    assert [event.seat for event in of_kind(GoLost, events)] == lost
    assert (state.turn, state.skips) == (turn, owed)
    assert [event.seat for event in of_kind(CardsDrawn, events)] == [turn], "a lost go has no draw"


def test_the_one_opponent_loses_both_goes_and_a_further_skip_adds_to_them():
    twice = played(table("BS GS GS G1 G2", "R1"), "BS GS")
    assert played(twice, "G1").turn == 0
    assert played(twice, "G1", "G2").turn == 1
    assert played(twice, "GS", "G1").turn == 0
    assert played(twice, "GS", "G1", "G2").turn == 1


@pytest.mark.parametrize(("move", "drawn"), [("BD", 2), ("W4=B", 4), ("BD W4=G", 6)])
def test_draw_cards_are_drawn_by_their_player_whatever_else_is_held(move, drawn):
    before = table("BD W4 B1", "R1")
    state = played(before, move)
    assert state.hands[0][-drawn:] == before.draw[:drawn]
    assert state.count(0) == 3 - len(move.split()) + drawn
    assert (state.turn, state.count(1)) == (1, 2)


def test_a_wild_takes_a_card_or_nothing():
    before = table("W", "R1", "G2", draw="Y5")
    assert played(before, "W@2=B").hands == (("G2",), ("R1", "Y5"), ())
    assert played(before, "W=B").hands == ((), ("R1", "Y5"), ("G2",))


def test_the_card_is_taken_at_random_whatever_the_order_of_the_hand():
    def taken(hand, seed):
        return played(table("W", hand).model_copy(update={"seed": seed}), "W@1=B").hands[0][0]

    picks = [taken("R1 G2 B3", seed) for seed in range(150)]
    assert all(35 < times < 65 for times in map(picks.count, cards("R1 G2 B3")))
    assert picks[:20] == [taken("B3 R1 G2", seed) for seed in range(20)]


def test_a_second_wild_gets_nothing_if_the_first_took_the_last_card():
    state, events = apply(table("W W", "R1", "G2"), "W@2 W@2=B")
    assert [(event.found, event.card) for event in of_kind(CardTaken, events)] == [
        (True, Card.G2),
        (False, None),
    ]
    assert state.hands[0] == ("G2",)


def test_an_empty_pile_is_made_again_from_all_discards_but_the_top():
    before = table("W", "R1", rest="discard")
    state, events = apply(before, "W=G")
    assert of_kind(PileReshuffled, events) == [PileReshuffled(count=106)]
    assert (state.discard, state.colour) == (("W",), "G")
    new_pile = (state.hands[1][-1], *state.draw)
    assert Counter(new_pile) == Counter(before.discard)
    assert new_pile != before.discard


def test_the_last_cards_of_the_pile_are_drawn_before_any_reshuffled_one():
    state = played(table("W4", "R1", draw="G1 G2", rest="discard"), "W4=B")
    assert state.hands[0][:2] == ("G1", "G2")
    assert state.count(0) == 4


def test_a_pile_that_is_just_enough_is_not_reshuffled():
    state = played(table("B1", "R1", draw="G1", rest="discard"), "B1")
    assert (state.draw, len(state.discard)) == ((), 106)


def test_both_cards_are_on_the_pile_before_they_act():
    state = played(table("BD G1", "R1", rest=1), "BD G1")
    assert sorted(state.hands[0]) == ["B8", "BD"]
    assert state.discard == ("G1",)


def test_with_both_piles_empty_a_draw_gives_nothing_and_play_goes_on():
    state, events = apply(table("G1", "R1", rest=1), "pass")
    assert events[-1] == CardsDrawn(seat=1, cause="turn", owed=1, count=0, cards=())
    assert state.turn == 1
    assert played(state, "B1").hands[0] == ("G1", "B8")

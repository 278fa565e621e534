"""The standard pack, the call, the challenge, seven-zero, and the points of a hand."""

from collections import Counter
from functools import partial

import pytest

from snakes_uno_tui import Setup, State, apply, deal, view_for
from snakes_uno_tui.engine.cards import score_of
from snakes_uno_tui.engine.events import Caught, Challenged, HandsPassed, HandsSwapped
from snakes_uno_tui.engine.setup import expand_rules
from tests.engine.playing import played, spellings
from tests.engine.test_uno import FOURS, counts
from tests.states import cards, table


def under(*rules):
    return partial(table, game="uno", rules=rules)


def test_official_is_short_for_five_rules():
    five = {"standard-pack", "free-draw", "play-drawn", "call-uno", "challenge"}
    assert Setup(game="uno", rules=["official"]).rules == five
    assert expand_rules(["stacking", "official", "challenge"]) == {*five, "stacking"}


def test_the_standard_pack_has_four_of_each_wild():
    state = deal(Setup(game="uno", rules=["standard-pack"]), 1).state
    pack = Counter((*state.draw, *state.discard, *state.hands[0], *state.hands[1]))
    assert (pack.total(), pack["W"], pack["W4"]) == (108, 4, 4)
    assert len(view_for(state, 0).unseen()) == 108 - 7 - 1


@pytest.mark.parametrize(
    ("hand", "points"), [("", 0), ("R0", 0), ("G9 B1", 10), ("YS BR GD", 60), ("W W4", 100)]
)
def test_the_points_of_the_cards_left(hand, points):
    assert score_of(cards(hand)) == points


class TestCallUno:
    uno = staticmethod(under("call-uno"))

    def test_only_a_play_that_leaves_one_card_may_carry_the_call(self):
        assert spellings(self.uno("B1 G1", "R1")) == {"B1", "B1!"}
        assert {"W=R", "W=R!"} < spellings(self.uno("W G1", "R1"))
        assert spellings(self.uno("B1", "R1")) == spellings(self.uno("B1 G1 G2", "R1")) == {"B1"}

    def test_the_call_is_what_saves_you_from_a_catch(self):
        before = self.uno("B1 G1", "R1")
        assert spellings(played(before, "B1!")) == {"R1"}
        assert spellings(played(before, "B1")) == {"R1", "catch"}

    def test_the_caught_draw_two_and_the_catcher_decides_again_in_the_same_turn(self):
        exposed = played(self.uno("B1 G1", "R1"), "B1")
        state, events = apply(exposed, "catch")
        assert events[0] == Caught(seat=1, culprit=0)
        assert (state.turn, state.turn_number) == (1, exposed.turn_number)
        assert (counts(state), spellings(state)) == ([3, 1], {"R1"})

    def test_any_decision_ends_the_exposure(self):
        state = played(self.uno("B1 G1", "R5", "R6"), "B1")
        assert (state.exposed, played(state, "draw").exposed) == (0, None)
        state = under("call-uno", "play-drawn")("B1 G1", "R5", draw="B2")
        assert spellings(played(state, "B1", "draw")) == {"B2", "B2!", "pass"}

    def test_it_is_whoever_decides_next_that_may_catch_and_never_yourself(self):
        skipped = played(self.uno("BS G1", "R5", "R6"), "BS")
        assert (skipped.turn, spellings(skipped)) == (2, {"draw", "catch"})
        again = played(self.uno("BS G1", "R5"), "BS")
        assert (again.turn, again.exposed, spellings(again)) == (0, 0, {"draw"})


class TestChallenge:
    uno = staticmethod(under("challenge"))

    @pytest.mark.parametrize(
        ("kept", "bluff"), [("B1", True), ("BS", True), ("G8", False), ("W", False), ("R1", False)]
    )
    def test_only_the_colour_that_was_in_play_makes_a_bluff(self, kept, bluff):
        state = played(self.uno(f"W4 {kept}", "W4 R2"), "W4=R")
        assert (state.bluff, state.penalty, state.turn) == (bluff, 4, 1)
        assert spellings(state) == {"draw", "challenge"}

    @pytest.mark.parametrize(
        ("kept", "reply", "turn", "held"),
        [
            ("B1", "draw", 2, [1, 5, 1]),
            ("B1", "challenge", 1, [5, 1, 1]),
            ("G1", "challenge", 2, [1, 7, 1]),
        ],
    )
    def test_what_each_reply_costs(self, kept, reply, turn, held):
        state = played(self.uno(f"W4 {kept}", "R2", "Y3"), "W4=R", reply)
        assert (state.turn, counts(state)) == (turn, held)
        assert (state.top, state.colour, state.penalty, state.bluff) == ("W4", "R", 0, None)

    def test_after_a_bluff_is_found_the_challenger_takes_an_ordinary_turn(self):
        assert spellings(played(self.uno("W4 B1", "R2 G2"), "W4=R", "challenge")) == {"R2"}

    def test_the_accused_is_the_seat_before_in_the_order_of_play(self):
        state = played(self.uno("W4 B1 R1", "R2", "Y3", direction=-1), "W4=R")
        shown = Challenged(seat=2, accused=0, upheld=True, cards=cards("R1 B1"))
        assert apply(state, "challenge").events[0] == shown

    def test_a_last_card_and_a_draw_two_cannot_be_challenged(self):
        won = played(self.uno("W4", "R2"), "W4=R")
        assert (won.winner, counts(won), won.bluff) == (0, [0, 5], None)
        assert counts(played(self.uno("BD G1", "R2"), "BD")) == [1, 3]
        stacked = played(under("challenge", "stacking")("BD G1", "R2"), "BD")
        assert spellings(stacked) == {"draw"}

    @pytest.mark.parametrize(
        ("kept", "turn", "held"), [("R5", 2, [1, 9, 1]), ("B5", 0, [1, 1, 11])]
    )
    def test_in_a_stack_only_the_latest_is_judged_and_the_sum_is_at_stake(self, kept, turn, held):
        state = played(under("challenge", "stacking")("W4 B1", f"W4 {kept}", "Y3"), "W4=R")
        assert spellings(state) == {*FOURS, "draw", "challenge"}
        state = played(state, "W4=G", "challenge")
        assert (state.turn, counts(state)) == (turn, held)

    def test_a_catch_may_come_first_and_the_cards_it_brings_make_no_bluff(self):
        state = played(under("official")("W4 G1", "R2", draw="B1 B2"), "W4=R")
        assert spellings(state) == {"draw", "challenge", "catch"}
        assert counts(played(state, "catch", "challenge")) == [3, 7]

    def test_the_position_holds_all_that_waits(self):
        state = played(under("official")("W4 B1", "R2"), "W4=R")
        position = state.position()
        assert (position["penalty"], position["exposed"], position["bluff"]) == (4, 0, True)
        assert State.from_position(position, rules=["official"]).position() == position
        with pytest.raises(ValueError, match="bluff is true or false"):
            State.from_position(position | {"bluff": None}, rules=["official"])


class TestSevenZero:
    uno = staticmethod(under("seven-zero", "call-uno"))

    def test_a_seven_swaps_with_any_other_player_and_carries_no_call(self):
        before = self.uno("B7 G1", "R1 R2", "Y1 Y2 Y3")
        assert spellings(before) == {"B7@1", "B7@2"}
        state, events = apply(before, "B7@2")
        assert state.hands == (("Y1", "Y2", "Y3"), ("R1", "R2"), ("G1",))
        assert (state.turn, state.exposed, events[1]) == (
            1,
            None,
            HandsSwapped(seat=0, other=2, by=(0, ("B7",))),
        )

    @pytest.mark.parametrize(
        ("direction", "hands"), [(1, ["Y1", "G1", "R1"]), (-1, ["R1", "Y1", "G1"])]
    )
    def test_a_zero_passes_every_hand_on_and_exposes_no_one(self, direction, hands):
        before = self.uno("B0 G1", "R1", "Y1", direction=direction)
        assert spellings(before) == {"B0"}
        state, events = apply(before, "B0")
        assert ([" ".join(hand) for hand in state.hands], state.exposed) == (hands, None)
        assert events[1] == HandsPassed(direction=direction, by=(0, ("B0",)))

    @pytest.mark.parametrize("card", ["B7", "B0"])
    def test_as_a_last_card_either_just_wins(self, card):
        before = self.uno(card, "R1", "Y1")
        assert spellings(before) == {card}
        state = played(before, card)
        assert (state.winner, state.hands) == (0, ((), ("R1",), ("Y1",)))

"""What a seat may see, of the state and of the events."""

import json
import pickle
from collections import Counter

import pytest

from snakes_uno_tui import State, View, apply, event_for, legal_moves, view_for
from snakes_uno_tui.engine.events import CardsDrawn, CardTaken
from snakes_uno_tui.engine.game import apply_in_steps
from snakes_uno_tui.engine.secrecy import PUBLIC, narrowed
from snakes_uno_tui.text.results import standing
from tests.engine.playing import complaint, of_kind
from tests.states import table

STATE = table("W B1 R9", "G2", "Y3 Y4", draw="B5", squares=[10, 30, 20])


def test_a_view_has_just_these_fields():
    """A field added to the base state is shown to everyone, so adding one must be a choice."""
    assert set(View.model_fields) == {
        *("setup", "turn", "turn_number", "winner", "colour", "discard", "squares", "flipped"),
        *("skips", "direction", "penalty", "drawn", "exposed", "hands", "counts", "draw_count"),
    }
    assert set(State.model_fields) - set(View.model_fields) == {
        "draw",
        "bluff",
        "judged",
        "seed",
        "luck_used",
    }


@pytest.mark.parametrize(
    ("viewer", "hands"),
    [
        (0, (("R9", "B1", "W"), None, None)),
        (1, (None, ("G2",), None)),
        ({1, 2}, (None, ("G2",), ("Y3", "Y4"))),
        (PUBLIC, (None, None, None)),
    ],
)
def test_a_viewer_sees_their_own_hands_sorted_and_everyones_count(viewer, hands):
    view = view_for(STATE, viewer)
    assert (view.hands, view.counts, view.draw_count) == (hands, (3, 1, 2), 101)


@pytest.mark.parametrize("viewer", [0, 1, {1, 2}, PUBLIC])
def test_a_narrowed_view_is_the_view_of_the_fewer_hands(viewer):
    state = table("B1 G2", "Y1", "R5", game="uno", rules=["play-drawn"], drawn="B1")
    assert narrowed(view_for(state, range(3)), viewer) == view_for(state, viewer)
    assert narrowed(view_for(state, PUBLIC), viewer) == view_for(state, PUBLIC)


def test_a_standing_in_words():
    uno = view_for(table("B1 B2", "B3", game="uno"), PUBLIC)
    assert [str(standing(uno, seat)) for seat in (0, 1)] == ["2 cards", "1 card"]
    assert str(standing(view_for(STATE, PUBLIC), 1)) == "on 30"


def test_a_view_that_the_engine_made_is_like_one_that_was_validated():
    view = view_for(STATE, 0)
    for copy in (
        View.model_validate_json(view.model_dump_json()),
        pickle.loads(pickle.dumps(view)),
    ):
        assert (copy, hash(copy), vars(copy)) == (view, hash(view), vars(view))
    with pytest.raises(ValueError, match="frozen"):
        view.turn = 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"turn": 7}, "the turn of seat 7"),
        ({"winner": 3}, "no seat 3"),
        ({"counts": [3, -1, 4]}, "counts.1"),
        ({"counts": [3, 3]}, "each seat needs a hand and a count"),
        ({"hands": [None]}, "each seat needs a hand and a count"),
        ({"counts": [2, 2, 2]}, "must fit its count"),
        ({"counts": [3, 10**9, 2]}, "the pack has 108 cards"),
        ({"draw_count": -1}, "draw_count"),
        ({"hands": [["R0", "R0", "W"], None, None]}, "cards too many: R0"),
        ({"discard": [], "draw_count": 102}, "needs a top card"),
        ({"colour": "G"}, "not the top card's"),
        ({"squares": [0, 0, 101]}, "off the board"),
        ({"squares": []}, "each seat needs a square"),
        ({"skips": [0, 0, 10**6]}, "more than 100 skips"),
        ({"exposed": 1}, "belong to uno"),
        ({"draw": []}, "draw"),
    ],
)
def test_a_view_from_outside_is_checked_whole(changes, cause):
    fields = view_for(STATE, 0).model_dump(mode="json") | changes
    assert cause in complaint(View.model_validate_json, json.dumps(fields))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"exposed": 5}, "no seat 5"),
        ({"penalty": 4}, "a penalty waits only"),
        ({"drawn": "B1", "hands": [None, None]}, "does not show the hand"),
        ({"bluff": True}, "bluff"),
    ],
)
def test_so_is_a_view_of_uno(changes, cause):
    view = view_for(table("B1 G2", "Y1", game="uno", rules=["official"]), 0)
    assert cause in complaint(view.changed, **changes)


def test_another_seats_view_does_not_give_the_legal_moves():
    with pytest.raises(ValueError, match="does not show the hand of seat 0"):
        legal_moves(view_for(STATE, 1))


def test_a_drawn_card_that_waits_is_secret():
    state = table("B1 G2", "Y1", game="uno", rules=["play-drawn"], drawn="B1")
    assert [view_for(state, viewer).drawn for viewer in (0, 1, PUBLIC)] == ["B1", None, None]


def test_the_unseen_cards_are_the_pile_and_the_hidden_hands():
    hidden = (*STATE.draw, *STATE.hands[1], *STATE.hands[2])
    assert Counter(view_for(STATE, 0).unseen()) == Counter(hidden)


def test_places_go_by_square_or_by_fewest_cards_and_only_the_winner_never_ties():
    def places(state):
        return list(view_for(state, PUBLIC).places().items())

    assert places(STATE) == [(1, 1), (2, 2), (0, 3)]
    assert places(table("B1", "B2", "B3", squares=[100, 5, 100], winner=2)) == [
        *((2, 1), (0, 2), (1, 3))
    ]
    assert places(table("B1 B2", "B3", "B4", game="uno")) == [(1, 1), (2, 1), (0, 3)]


def test_there_is_no_seat_before_the_first():
    for position in (STATE, view_for(STATE, 0)):
        with pytest.raises(ValueError, match="no seat -1"):
            position.count(-1)


def test_a_drawn_card_is_seen_by_its_holder_and_a_taken_card_by_both_players():
    events = apply(table("W", "G2", "Y3", draw="B5"), "W@2=B").events
    [taken], [drawn] = of_kind(CardTaken, events), of_kind(CardsDrawn, events)
    viewers = (0, 1, 2, PUBLIC, {0, 1})
    assert [event_for(taken, viewer).card for viewer in viewers] == ["Y3", None, "Y3", None, "Y3"]
    seen = [event_for(drawn, viewer).cards for viewer in viewers]
    assert seen == [None, ("B5",), None, None, ("B5",)]
    assert (event_for(drawn, PUBLIC).count, event_for(taken, PUBLIC).found) == (1, True)


def test_frames_show_the_state_after_each_event():
    frames = apply_in_steps(table("G3 GR", "B1", top="G1", squares=[25, 0]), "G3 GR")
    views = [(frame.event.kind, view_for(frame.state, PUBLIC)) for frame in frames]
    assert [(kind, view.squares[0], view.flipped, view.counts) for kind, view in views] == [
        ("cards_laid", 25, False, (0, 1)),
        ("token_moved", 28, False, (0, 1)),
        ("token_carried", 84, False, (0, 1)),
        ("board_flipped", 84, True, (0, 1)),
        ("token_carried", 28, True, (0, 1)),
        ("turn_began", 28, True, (0, 1)),
        ("cards_drawn", 28, True, (0, 2)),
    ]

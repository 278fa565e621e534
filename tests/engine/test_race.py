"""Tokens on the board: moving, flipping and winning."""

import pytest

from snakes_uno_tui import Board, Move, apply, foresee, view_for
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.engine.events import BoardFlipped, Cause, GameWon, TokenCarried, TokenMoved
from snakes_uno_tui.engine.secrecy import PUBLIC
from tests.states import table

UPRIGHT, FLIPPED = False, True

WORKED_EXAMPLES = {
    "one move of 5": ((10, 0, 0), UPRIGHT, "Y8 R3@0", (15, 0, 0)),
    "no stop on the snake at 16": ((10, 0, 0), UPRIGHT, "Y6 G2", (18, 0, 0)),
    "0 is 10": ((10, 0, 0), UPRIGHT, "B0", (20, 0, 0)),
    "back onto a ladder": ((30, 0, 0), UPRIGHT, "R2@0", (84, 0, 0)),
    "pushed onto a snake": ((5, 52, 0), UPRIGHT, "R3@1", (5, 11, 0)),
    "one move of 7": ((5, 52, 0), UPRIGHT, "R3@1 R4@1", (5, 45, 0)),
    "two moves, and 0 is the floor": ((5, 52, 3), UPRIGHT, "R3@1 R9@2", (5, 11, 0)),
    "would pass 100": ((97, 0, 0), UPRIGHT, "G5", (97, 0, 0)),
    "only the total counts": ((97, 0, 0), UPRIGHT, "G5 R2@0", (100, 0, 0)),
    "both are carried by the flip": ((10, 84, 24), UPRIGHT, "GR", (10, 28, 87)),
    "and carried back": ((10, 28, 87), FLIPPED, "GR", (10, 84, 24)),
    "up to 84, then pushed down": ((25, 0, 0), UPRIGHT, "G3 GR", (28, 0, 0)),
    "flips, then climbs the snake": ((20, 0, 0), UPRIGHT, "GR G4", (87, 0, 0)),
    "won on a flipped board": ((96, 0, 0), FLIPPED, "G4", (100, 0, 0)),
    "a flip wins for another": ((10, 80, 0), FLIPPED, "GR", (10, 100, 0)),
}
MORE_EXAMPLES = {
    "red 0 is 10": ((0, 30, 0), UPRIGHT, "R0@1", (0, 20, 0)),
    "tokens share a square": ((10, 12, 12), UPRIGHT, "Y2", (12, 12, 12)),
    "only the total is held against 0": ((2, 0, 0), UPRIGHT, "R5@0 G8", (5, 0, 0)),
    "a total past 100 goes nowhere": ((92, 0, 0), UPRIGHT, "G4 G5", (92, 0, 0)),
    "a total that passes through 100": ((97, 0, 0), UPRIGHT, "G3 G1", (97, 0, 0)),
    "a total of nothing": ((10, 0, 0), UPRIGHT, "G3 R3@0", (10, 0, 0)),
    "forward, and another goes back": ((10, 30, 0), UPRIGHT, "Y6 R5@1", (6, 25, 0)),
    "a ladder to 100": ((77, 0, 0), UPRIGHT, "Y3", (100, 0, 0)),
    "pushed back to a win": ((0, 83, 0), UPRIGHT, "R3@1", (0, 100, 0)),
    "a flipped ladder carries down": ((10, 0, 0), FLIPPED, "Y4", (4, 0, 0)),
    "a flipped snake's head is harmless": ((10, 0, 0), FLIPPED, "Y6", (16, 0, 0)),
    "two flips": ((10, 84, 24), UPRIGHT, "GR YR", (10, 84, 24)),
    "a card after the win does not act": ((97, 30, 0), UPRIGHT, "G3 R5@1", (100, 30, 0)),
    "nor does one that would win too": ((97, 83, 0), UPRIGHT, "R3@1 G3", (97, 100, 0)),
}
EXAMPLES = WORKED_EXAMPLES | MORE_EXAMPLES


def about_to_lay(move, squares, turn=0, **keys):
    """A table at which the seat on turn holds the move's cards, and the first matches."""
    laid = Move.parse(move).cards
    hands = [" ".join(laid) if seat == turn else "B1" for seat in range(len(squares))]
    hands[turn - 1] = "B2"
    return table(*hands, top="W", colour=laid[0].colour, squares=squares, turn=turn, **keys)


def after(move, squares, **keys):
    return apply(about_to_lay(move, squares, **keys), move).state


@pytest.mark.parametrize(("before", "flipped", "move", "squares"), EXAMPLES.values(), ids=EXAMPLES)
def test_example(before, flipped, move, squares):
    state = about_to_lay(move, before, flipped=flipped)
    winner = squares.index(100) if 100 in squares else None
    flips = sum(card.rank == "R" for card in Move.parse(move).cards)
    expected = (squares, flipped ^ (flips == 1), winner)

    played = apply(state, move).state
    assert (played.squares, played.flipped, played.winner) == expected
    assert foresee(view_for(state, PUBLIC), Move.parse(move))[:3] == expected


def test_events_tell_the_way_that_a_token_went_and_why():
    three, reverse = Cause(0, ("G3",)), Cause(0, ("GR",))
    assert foresee(about_to_lay("G3 GR", (25, 0)), Move.parse("G3 GR")).events == (
        TokenMoved(seat=0, amounts=(3,), start=25, end=28, goal=100, by=three),
        TokenCarried(seat=0, link=Link("ladder", 28, 84), by=three),
        BoardFlipped(flipped=True, by=reverse),
        TokenCarried(seat=0, link=Link("ladder", 84, 28), by=reverse),
    )


@pytest.mark.parametrize(
    ("start", "move", "rules", "end", "limit"),
    [
        (2, "R5@0", [], 0, "start"),
        (97, "G5", [], 97, "overshoot"),
        (97, "G7", ["bounce"], 96, "bounce"),
        (97, "G3", ["bounce"], 100, None),
        (99, "G0 Y9", ["bounce"], 82, "bounce"),
        (97, "G7", ["any-finish"], 100, "finish"),
        (97, "G7 R5@0", ["any-finish"], 99, None),
    ],
)
def test_a_count_at_either_end_of_the_board(start, move, rules, end, limit):
    state, events = apply(about_to_lay(move, (start, 0), rules=rules), move)
    assert (events[1].end, events[1].limit) == (end, limit)
    assert state.squares[0] == end
    assert state.winner == (0 if end == 100 else None)


def test_a_bounce_can_end_on_a_snake_or_a_ladder():
    assert after("G5", (97, 0), rules=["bounce"]).squares == (78, 0)
    board = Board(name="kind", ladders={98: 100})
    assert after("G5", (97, 0), rules=["bounce"], board=board).winner == 0


@pytest.mark.parametrize(
    ("squares", "turn", "winner"),
    [((80, 10, 80), 0, 0), ((80, 10, 80), 1, 2), ((80, 10, 80), 2, 2), ((80, 80, 10), 2, 0)],
)
def test_of_several_flipped_to_100_the_first_clockwise_from_the_player_wins(squares, turn, winner):
    state = after("GR", squares, turn=turn, flipped=True)
    assert state.winner == winner
    assert state.squares.count(100) == 2


@pytest.mark.parametrize("second", ["GD", "GS", "GR", "W@1=R", "W4=R"])
def test_the_game_ends_before_the_second_card_acts(second):
    move = f"G3 {second}"
    state, events = apply(about_to_lay(move, (97, 0)), move)
    assert events[-1] == GameWon(seat=0)
    assert (state.hands, state.flipped) == (((), ("B2",)), False)
    assert state.discard[-2:] == Move.parse(move).cards


def test_a_card_before_the_win_does_act():
    state = after("GD G3", (97, 0))
    assert (state.winner, state.count(0)) == (0, 2)


def test_a_half_built_play_can_be_foreseen():
    state = about_to_lay("Y2 R3", (10, 20))
    assert foresee(state, Move.parse("Y2 R3")).squares == (12, 20)


def test_there_is_nothing_to_foresee_in_uno():
    assert foresee(table("B3", "G1", game="uno"), Move.parse("B3")) == ((), False, None, ())


@pytest.mark.parametrize("size", [20, 30, 144])
@pytest.mark.parametrize(
    ("move", "rules", "short_by"),
    [("B3", [], 0), ("B5", [], 3), ("B5", ["bounce"], 2), ("B5", ["any-finish"], 0)],
)
def test_the_last_square_is_the_goal_on_a_board_of_any_size(size, move, rules, short_by):
    board = Board(name="plain", size=size)
    after = apply(table(move, "", board=board, squares=[size - 3, 0], rules=rules), move).state
    assert (after.squares[0], after.winner) == (size - short_by, None if short_by else 0)


@pytest.mark.parametrize(
    ("squares", "move", "after", "winner"),
    [
        ([50, 54, 0], "G4", (54, 11, 0), None),
        ([25, 84, 84], "G3", (84, 79, 79), None),
        ([82, 85, 85], "G3", (85, 100, 85), 1),
        ([40, 43, 0], "R3@1", (40, 40, 0), None),
        ([2, 0, 0], "R3@0", (0, 0, 0), None),
    ],
)
def test_a_bump(squares, move, after, winner):
    state = table("G4 G3 R3", "", "", top="G3", squares=squares, rules=["bump"])
    assert apply(state, move).state.squares == foresee(state, move).squares == after
    assert apply(state, move).state.winner == winner

import pytest

from snakes_uno_tui import Move, apply, legal_moves, view_for
from snakes_uno_tui.presenting.offer import Action
from snakes_uno_tui.presenting.reach import reach, threats
from tests.analysis.claims.play import english
from tests.presenting.test_turn import turn_at
from tests.states import table


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("square", [0, 23, 79, 96])
def test_every_square_that_a_legal_move_ends_on_is_within_reach(square, flipped):
    state = table("R3 B5 BR G8 Y1 W", "B1", squares=[square, 50], flipped=flipped)
    ends = {apply(state, move).state.squares[0] for move in legal_moves(state)} - {0, square}
    marked = reach(view_for(state, 0)).keys()
    starts = state.setup.board.live(False).keys() | state.setup.board.live(True).keys()
    assert ends <= marked <= ends | starts


@pytest.mark.parametrize(("square", "move"), [(28, "B5"), (84, "B5"), (25, "B2"), (22, "B2 R3@0")])
def test_a_press_on_a_square_picks_the_simplest_cards(square, move):
    turn = turn_at(table("R3 B2 G3 B5 W", "B1", squares=[23, 50]), preview=True)
    assert turn.act(turn.offer().reach[square]) is None
    assert (turn.act(Action("go")) or turn.act(Action("go"))) == Move.parse(move)


def test_nothing_is_marked_or_picked_without_the_preview():
    turn = turn_at(table("B5", "B1", squares=[23, 97]))
    turn.act(Action("reach", 28))
    assert (turn.offer().reach, turn.offer().threats, turn.picker.picked) == ({}, (), ())


@pytest.mark.parametrize(
    ("square", "hand", "flipped", "could_win"),
    [
        (60, "Y1", False, True),
        (59, "Y1", False, False),
        (60, "", False, False),
        (70, "", False, True),
        (61, "Y1", True, False),
        (72, "Y1", True, True),
    ],
)
def test_a_threat_depends_on_the_square_and_the_number_of_cards(square, hand, flipped, could_win):
    state = table("B5", hand, squares=[99, square], flipped=flipped)
    assert threats(view_for(state, 0)) == ((1,) if could_win else ())


def test_a_previewed_red_says_that_it_has_no_target_until_a_token_is_pressed():
    turn = turn_at(table("R8 G2", "B1", squares=[23, 88]), preview=True)
    turn.act(Action("card", 0))
    assert english(turn.offer().preview) == "Preview: Red 8 has no target yet."
    assert turn.act(Action("aim", 1)) is None
    assert [(one.fact, one.chosen) for one in turn.offer().choices] == [
        ("88→100", True),
        ("23→15", False),
    ]

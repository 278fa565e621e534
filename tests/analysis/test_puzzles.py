from datetime import date, timedelta

import pytest

from snakes_uno_tui import legal_moves
from snakes_uno_tui.analysis.puzzles import daily_puzzle, graded_puzzle
from tests.analysis.puzzle_proof import check_puzzle

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize("weekday", range(7))
def test_each_day_of_a_week_has_a_proved_puzzle_no_easier_than_the_last(weekday):
    puzzle = daily_puzzle(MONDAY + timedelta(weekday))
    check_puzzle(puzzle)
    assert puzzle.trick.grade == [1, 2, 2, 3, 3, 4, 5][weekday]


def test_a_days_puzzle_is_the_same_for_everyone():
    """If this changes, players with different releases get different puzzles."""
    state, _, solutions = daily_puzzle(MONDAY + timedelta(3))
    assert (state.squares, " ".join(state.hand), str(solutions[0])) == (
        (76, 48),
        "G3 Y5 BD B8 B9 R1 W4",
        "Y5 R1@0",
    )


def test_a_seed_repeats_a_graded_puzzle_and_another_does_not():
    assert graded_puzzle(1, 7) == graded_puzzle(1, 7) != graded_puzzle(1, 8)


def test_the_proof_notices_a_missing_solution_and_a_false_one():
    puzzle = graded_puzzle(1, 7)
    wrong = next(move for move in legal_moves(puzzle.state) if move not in puzzle.solutions)
    for solutions in (puzzle.solutions[1:], (*puzzle.solutions, wrong)):
        with pytest.raises(AssertionError):
            check_puzzle(puzzle._replace(solutions=solutions))

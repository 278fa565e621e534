from datetime import date, timedelta

import pytest

from snakes_uno_tui import Move, legal_moves
from snakes_uno_tui.analysis.puzzles.attempt import clue, verdict
from snakes_uno_tui.analysis.puzzles.book import daily_puzzle, graded_puzzle, numbers_of
from snakes_uno_tui.analysis.puzzles.solving import Task, posed
from snakes_uno_tui.engine.game import state_after
from snakes_uno_tui.text.language import Reader
from tests.analysis.puzzle_proof import check_puzzle
from tests.states import table

MONDAY = date(2027, 1, 4)
# Ben wins from 86 by going back 6, and every red pushes him to where other cards win.
STOP = posed(table("R0 R2 R4 Y1 Y3 Y5", "R1 R2 R4 R5 Y4", top="G5", draw="R6 G3", squares=[53, 86]))
IN_TWO = posed(table("G6 R8 RR Y5 YR", "G5 R7", top="RR", draw="Y5 Y8", squares=[69, 73]))


@pytest.mark.parametrize("weekday", range(7))
def test_each_day_of_a_week_has_a_proved_puzzle_no_easier_than_the_last(weekday):
    puzzle = daily_puzzle(MONDAY + timedelta(weekday))
    check_puzzle(puzzle)
    assert puzzle.grade == [1, 2, 3, 3, 4, 4, 5][weekday]


@pytest.mark.parametrize(
    ("grade", "tasks", "fewest_traps"),
    [
        (1, {Task.WIN}, 1),
        (2, {Task.WIN, Task.STOP}, 1),
        (3, {Task.STOP, Task.WIN_IN_TWO}, 2),
        (4, {Task.STOP, Task.WIN_IN_TWO}, 3),
        (5, {Task.WIN_IN_TWO}, 6),
    ],
)
def test_the_book_is_up_to_date_and_harder_grades_have_more_traps(grade, tasks, fewest_traps):
    puzzles = [graded_puzzle(grade, place) for place in range(8)]
    assert {(puzzle.grade, puzzle.task) for puzzle in puzzles} == {(grade, task) for task in tasks}
    assert min(puzzle.traps for puzzle in puzzles) >= fewest_traps
    assert graded_puzzle(grade, len(numbers_of(grade))) == puzzles[0] != puzzles[1]


def test_two_days_of_one_grade_differ():
    assert len({daily_puzzle(MONDAY + timedelta(days)) for days in (2, 3, 9, 10)}) == 4


def test_the_proof_notices_a_missing_solution_and_a_false_one():
    for puzzle in (graded_puzzle(1, 7), STOP, IN_TWO):
        check_puzzle(puzzle)
        wrong = next(move for move in legal_moves(puzzle.state) if move not in puzzle.solutions)
        for solutions in (puzzle.solutions[1:], (*puzzle.solutions, wrong)):
            with pytest.raises(AssertionError):
                check_puzzle(puzzle._replace(solutions=solutions))


@pytest.mark.parametrize(
    ("puzzle", "moves", "solved", "words"),
    [
        (
            STOP,
            "Y5 Y3",
            True,
            "The trick: leaving Yellow 3 on the pile, where Cobra cannot lay the winning Red 6.",
        ),
        (
            STOP,
            "Y5 R2@1, R4@1",
            False,
            "Red 4 sends Cobra back 4 to 80. A ladder lifts Cobra from 80 to 100. Cobra wins!",
        ),
        (
            IN_TWO,
            "RR G6, G5, Y5",
            True,
            "The trick: moving Cobra to 93; a flip; stopping on 95, where every "
            "answer leaves you a win.",
        ),
        (
            IN_TWO,
            "RR G6, G5, Y5 Y8",
            False,
            "Yellow 5 + Yellow 8 would pass 100, so you stay on 95. Your first play was right.",
        ),
        (
            IN_TWO,
            "R8@1, R7@0",
            False,
            "Cobra: Red 7 sends you back 7 to 62. A snake drops you from 62 to 19. "
            "From 19, you have no "
            "win to lay on Red 7.",
        ),
    ],
)
def test_an_attempt_is_played_out_and_only_then_is_the_trick_named(puzzle, moves, solved, words):
    moves = [Move.parse(move) for move in moves.split(", ")]
    assert verdict(puzzle, moves[:-1]) is None
    ending = verdict(puzzle, moves)
    assert (ending.solved, Reader(("Ana", "Cobra"), 0).text(ending.words)) == (solved, words)


@pytest.mark.parametrize("number", [5, 10])
def test_every_wrong_play_and_every_reply_to_it_has_a_verdict(number):
    puzzle, passes = graded_puzzle(4, number), 0
    for first in set(legal_moves(puzzle.state)) - set(puzzle.solutions):
        for reply in legal_moves(state_after(puzzle.state, first)):
            assert not verdict(puzzle, [first, reply]).solved
            passes += not reply.cards
    assert passes


def test_a_clue_names_a_card_that_every_answer_needs():
    assert str(clue(IN_TWO)) == "Clue: use Green 6."

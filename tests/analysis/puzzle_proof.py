"""Proves a puzzle again by playing every move, and every reply, on the engine."""

from snakes_uno_tui import State, apply, legal_moves
from snakes_uno_tui.analysis.puzzles.solving import SOLVER, Task


def check_puzzle(puzzle):
    state, moves = puzzle.state, legal_moves(puzzle.state)
    assert State.from_position(state.position()).turn == SOLVER
    works = {Task.WIN: _wins, Task.STOP: _stops, Task.WIN_IN_TWO: _wins_in_two}[puzzle.task]
    working = [move for move in moves if works(state, move)]
    assert sorted(map(str, working)) == sorted(map(str, puzzle.solutions))
    assert 0 < len(working) <= len(moves) / 4
    assert puzzle.task is Task.WIN or not _can_win(state)


def _wins(state, move):
    return apply(state, move).state.winner == state.turn


def _can_win(state):
    return any(_wins(state, move) for move in legal_moves(state))


def _stops(state, move):
    after = apply(state, move).state
    return after.winner is None and not _can_win(after)


def _wins_in_two(state, move):
    after = apply(state, move).state
    thens = (apply(after, reply).state for reply in legal_moves(after))
    return after.winner is None and all(then.winner == SOLVER or _can_win(then) for then in thens)

"""Proves a puzzle again by playing every move, and every reply, on the engine."""

from snakes_uno_tui import State, apply, legal_moves
from snakes_uno_tui.analysis.puzzles import RIVAL, SOLVER


def check_puzzle(puzzle):
    state, trick, solutions = puzzle
    assert State.from_position(state.position()).turn == SOLVER
    moves = legal_moves(state)
    working = [move for move in moves if (_stops if trick.stops else _wins)(state, move)]
    assert sorted(map(str, working)) == sorted(map(str, solutions))
    assert 0 < len(working) <= len(moves) / 4
    if trick.stops:
        assert not any(_wins(state, move) for move in moves)
        return
    if trick.grade > 1:
        assert trick.flips or all(
            len(move.cards) == 2 or SOLVER in move.targets for move in working
        )
    if trick.flips:
        assert all(any(card.rank == "R" for card in move.cards) for move in working)
    if trick.grade in (3, 5):
        assert all(SOLVER in move.targets or trick.grade == 3 for move in working)
        assert SOLVER in solutions[0].targets


def _wins(state, move):
    return apply(state, move).state.winner == state.turn


def _stops(state, move):
    after = apply(state, move).state
    if after.winner is not None:
        return False
    winning = [reply for reply in legal_moves(after) if _wins(after, reply)]
    # The solver cannot see the draw, so a win must never depend on it.
    shown = state.hands[RIVAL]
    fair = [r for r in winning if all(r.cards.count(c) <= shown.count(c) for c in r.cards)]
    assert bool(winning) == bool(fair)
    return not winning

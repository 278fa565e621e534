"""Small steps that the engine's tests share."""

import pytest

from snakes_uno_tui import Luck, apply, deal, legal_moves
from snakes_uno_tui.text.errors import explain


def complaint(make, *args, **keys):
    """The message with which a call is refused."""
    with pytest.raises(ValueError, match=r"\w") as caught:
        make(*args, **keys)
    return explain(caught.value)


def played(state, *moves):
    for move in moves:
        state = apply(state, move).state
    return state


def spellings(state):
    moves = [str(move) for move in legal_moves(state)]
    assert len(set(moves)) == len(moves), "each spelling is listed once"
    return set(moves)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def random_game(setup, seed, most=5000):
    """Yield (state, move, step) for each decision of a game played at random."""
    luck, state = Luck(seed, "test"), deal(setup, seed).state
    for _ in range(most):
        if state.winner is not None:
            return
        move = luck.choice(sorted(legal_moves(state), key=str))
        step = apply(state, move)
        yield state, move, step
        state = step.state

"""A person's decisions, rated by `hard` from what that person could see, and their accuracy."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from snakes_uno_tui.analysis.certainty import winning_run
from snakes_uno_tui.analysis.coach.advice import cost_of
from snakes_uno_tui.bots.hard import best_among, scores
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.network import chance_of
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.playthrough import Playthrough

# With less chance of winning than this at stake over a whole game, an accuracy would be noise.
_LEAST_AT_STAKE = 0.01


class RatedMove(NamedTuple):
    """One move that was made, beside the coach's."""

    number: int
    view: View
    played: Move
    best: Move
    # The chance of winning given up: by the move played, and on average by any legal move.
    cost: float
    at_stake: float


def rate(game: Playthrough, number: int) -> RatedMove:
    state, played = game.states[number], game.moves[number]
    view = view_for(state, state.turn)
    moves = worth_considering(view)
    if moves == [played]:
        return RatedMove(number, view, played, played, 0, 0)
    rated = [chance_of(score) for score in scores(view, moves)]
    run = winning_run(view)
    best = run[0] if run else best_among(view, moves)[0]
    at_stake = (1 if run else max(rated)) - fmean(rated)
    return RatedMove(number, view, played, best, max(0, cost_of(view, played, best)), at_stake)


def accuracy(decisions: Sequence[RatedMove]) -> int | None:
    """100 for the coach's choice every time, and 0 for giving up as much as random play would."""
    at_stake = sum(decision.at_stake for decision in decisions)
    if at_stake < _LEAST_AT_STAKE:
        return None
    return round(100 * max(0, 1 - sum(decision.cost for decision in decisions) / at_stake))


def accuracies(game: Playthrough) -> dict[int, int | None]:
    """Each person's accuracy, by seat, without the rest of a review."""
    movers = [state.turn for state in game.states[: len(game.moves)]]
    return {
        seat: accuracy([rate(game, number) for number, mover in enumerate(movers) if mover == seat])
        for seat in game.plan.people
    }

"""A person's decisions, rated by `hard` from what that person could see, and their accuracy."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from snakes_uno_tui.analysis.coach.options import Options
from snakes_uno_tui.bots.network import chance_of
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough

# With fewer real choices in a game, or less chance of winning at stake, an accuracy would be noise.
FEWEST_CHOICES, _LEAST_AT_STAKE = 5, 0.01


class Decision(NamedTuple):
    """One move that was made, beside those that could have been."""

    number: int
    options: Options
    played: Move
    # The chance of winning given up: by the move played, and on average by any legal move.
    cost: float
    at_stake: float


def own_moves(game: Playthrough) -> list[int]:
    """The numbers of the moves that people made with no hint, in the seats that they ended in."""
    numbers = (number for number in range(len(game.moves)) if number not in game.aids)
    numbers = (number for number in numbers if game.is_holders_move(number))
    return [number for number in numbers if game.states[number].turn in game.plan.people]


def decision(game: Playthrough, number: int) -> Decision:
    state, played = game.states[number], game.moves[number]
    options = Options(view_for(state, state.turn))
    if options.moves == [played]:
        return Decision(number, options, played, 0, 0)
    most = options.chance(options.best)
    average = fmean(chance_of(options.score(move)) for move in options.moves)
    return Decision(
        number, options, played, max(0, most - options.chance(played)), max(0, most - average)
    )


def accuracy(decisions: Sequence[Decision]) -> int | None:
    """100 for the coach's choice every time, and 0 for giving up as much as random play would."""
    at_stake = sum(each.at_stake for each in decisions)
    choices = sum(each.at_stake > 0 for each in decisions)
    if choices < FEWEST_CHOICES or at_stake < _LEAST_AT_STAKE:
        return None
    return round(100 * max(0, 1 - sum(each.cost for each in decisions) / at_stake))


def accuracies(game: Playthrough) -> dict[int, int | None]:
    """Each person's accuracy, by seat, without the rest of a review."""
    made = [decision(game, number) for number in own_moves(game)]
    return {
        seat: accuracy([each for each in made if each.options.view.turn == seat])
        for seat in game.plan.people
    }

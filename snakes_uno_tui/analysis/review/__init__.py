"""A game looked back on: each person's best and worst moves, and the moment that decided it."""

from collections.abc import Callable
from typing import NamedTuple

from snakes_uno_tui.analysis.chances import Chances, chances
from snakes_uno_tui.analysis.review.decisions import Decision, accuracy, decision, own_moves
from snakes_uno_tui.analysis.review.hindsight import deciding_moment, last_chance
from snakes_uno_tui.analysis.review.moments import Moment, best_and_worst
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough


class Report(NamedTuple):
    """How one person played."""

    seat: int
    # None if they made too few choices that mattered.
    accuracy: int | None
    # How many of their moves are left out, for a hint, or as someone else made them.
    aided: int
    moments: tuple[Moment, ...]


class Review(NamedTuple):
    """All that the review screen shows."""

    reports: tuple[Report, ...]
    deciding: Moment | None
    # A row for each of the game's states, knowing every hand.
    chances: tuple[Chances, ...]


def review(game: Playthrough, progress: Callable[[float], None]) -> Review:
    """`progress` is told the share done after every move, and may raise to cancel."""
    rows, own = [], own_moves(game)
    decisions: dict[int, list[Decision]] = {seat: [] for seat in game.plan.people}
    for number, state in enumerate(game.states):
        rows.append(chances(view_for(state, range(state.setup.seats))))
        if number in own:
            decisions[state.turn].append(decision(game, number))
        progress((number + 1) / len(game.states))
    reports = []
    for seat, made in decisions.items():
        moments = best_and_worst(made)
        if made and (last := last_chance(game, made[-1])):
            moments = [*(each for each in moments if each.number != last.number), last]
        aided = sum(state.turn == seat for state in game.states[:-1]) - len(made)
        reports.append(Report(seat, accuracy(made), aided, tuple(moments)))
    return Review(tuple(reports), deciding_moment(game, rows), tuple(rows))

"""A game looked back on: how the chances ran, why they turned, and how well people played."""

from collections.abc import Callable
from typing import NamedTuple

from snakes_uno_tui.analysis.chances import Chances, chances
from snakes_uno_tui.analysis.coach.advice import in_sentences
from snakes_uno_tui.analysis.review.decisions import RatedMove, accuracy, rate
from snakes_uno_tui.analysis.review.lessons import LastChance, Mistake, last_chance, mistakes
from snakes_uno_tui.analysis.review.turning_points import TurningPoint, turning_points
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.playthrough import Playthrough


class Report(NamedTuple):
    """How one person played."""

    seat: int
    # None if they never had a choice that mattered.
    accuracy: int | None
    mistakes: tuple[Mistake, ...]
    last_chance: LastChance | None


class Review(NamedTuple):
    """All that the review screen shows."""

    # A row for each of the game's states, knowing every hand.
    chances: tuple[Chances, ...]
    turning_points: tuple[TurningPoint, ...]
    reports: tuple[Report, ...]


def review(game: Playthrough, progress: Callable[[float], None]) -> Review:
    """`progress` is told the share done after every move, and may raise to cancel."""
    names = in_sentences(player.name for player in game.plan.players)
    rows: list[Chances] = []
    decisions: dict[int, list[RatedMove]] = {seat: [] for seat in game.plan.people}
    for number, state in enumerate(game.states):
        rows.append(chances(view_for(state, range(len(names)))))
        if number < len(game.moves) and state.turn in decisions:
            decisions[state.turn].append(rate(game, number))
        progress((number + 1) / len(game.states))
    reports = []
    for seat, own in decisions.items():
        last = last_chance(game, own, names)
        earlier = [
            each for each in own if not (last and last.better and each.number == last.move_number)
        ]
        reports.append(Report(seat, accuracy(own), mistakes(earlier, names), last))
    points = turning_points(game, rows, names)
    return Review(tuple(rows), points, tuple(reports))

"""How long a board takes with the cards, found by letting two bots play on it."""

from statistics import fmean
from typing import NamedTuple

from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.setup import Setup

SEATS = 2


class GameLengths(NamedTuple):
    """How long the games of a sample took."""

    # The turns for each player in every game that was won, shortest first.
    turns_each: list[float]
    unfinished: int

    @property
    def games(self) -> int:
        return len(self.turns_each) + self.unfinished

    @property
    def mean(self) -> float:
        return fmean(self.turns_each)

    def percentile(self, percent: int) -> float:
        return self.turns_each[percent * (len(self.turns_each) - 1) // 100]


def card_turns(board: Board, bot: str, seed: int, budget: int) -> GameLengths:
    """Play whole games until `budget` turns are spent, so that any board takes about as long."""
    arena = Arena(setup=Setup(seats=SEATS, board=board), bots=(bot,) * SEATS, seed=seed)
    finished: list[float] = []
    unfinished = 0
    while budget > 0:
        result = arena.play(len(finished) + unfinished)
        # In this game a turn is one decision.
        budget -= result.decisions
        if result.winner is None:
            unfinished += 1
        else:
            finished.append(result.decisions / SEATS)
    return GameLengths(sorted(finished), unfinished)

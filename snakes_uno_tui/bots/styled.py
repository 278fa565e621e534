"""A named opponent at play."""

from typing import Protocol

from snakes_uno_tui.bots.baseline import best_of
from snakes_uno_tui.bots.habits import wins_the_race
from snakes_uno_tui.bots.medium import worth_considering
from snakes_uno_tui.bots.opponents import Opponent
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View


class Base(Protocol):
    """A bot that can be held to some of the legal moves."""

    def among(self, view: View, moves: list[Move], luck: Luck) -> Move: ...


class StyledBot:
    """Narrows the moves by an opponent's habits, and lets a plain bot choose from the rest."""

    def __init__(self, opponent: Opponent, base: Base) -> None:
        self._opponent, self._base = opponent, base

    def choose(self, view: View, luck: Luck) -> Move:
        opponent = self._opponent
        moves = best_of(worth_considering(view), lambda move: not opponent.avoids(view, move))
        moves = best_of(moves, lambda move: wins_the_race(view, move))
        moves = best_of(moves, lambda move: opponent.loves(view, move))
        if luck.random() < opponent.slips:
            return luck.choice(moves)
        return self._base.among(view, moves, luck)

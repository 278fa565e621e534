"""How long a board takes with the cards, found by letting two bots play on it."""

from collections.abc import Iterator
from itertools import count
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from snakes_uno_tui.bots.roster import Bot, ask, make_bot
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.engine.game import apply, deal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import view_for
from snakes_uno_tui.match.match import bot_luck

SEATS = 2
# A board can be built that nobody can finish.
MOST_TURNS_EACH = 250


class GameLengths(NamedTuple):
    # The turns for each player in every game that was won, shortest first.
    turns_each: list[float]
    unfinished: int

    @property
    def games(self) -> int:
        return len(self.turns_each) + self.unfinished

    @property
    def mean(self) -> float:
        return fmean(self.turns_each)

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval of the mean. It takes two finished games."""
        return 1.96 * stdev(self.turns_each) / sqrt(len(self.turns_each))

    def percentile(self, percent: int) -> float:
        return self.turns_each[percent * (len(self.turns_each) - 1) // 100]


def card_turns(board: Board, bot: str, seed: int, budget: int) -> GameLengths:
    """Play whole games until `budget` turns are spent, so that any board takes about as long."""
    finished: list[float] = []
    unfinished = 0
    for end in _last_states(board, bot, seed):
        if end.winner is None:
            unfinished += 1
        else:
            finished.append(end.turn_number / SEATS)
        budget -= end.turn_number
        if budget <= 0:
            break
    return GameLengths(sorted(finished), unfinished)


def _last_states(board: Board, name: str, seed: int) -> Iterator[State]:
    setup, bot = Setup(seats=SEATS, board=board), make_bot(name)
    for game in count():
        yield _play_out(setup, bot, name, Luck(seed, "board figures", game).below(2**48))


def _play_out(setup: Setup, bot: Bot, name: str, seed: int) -> State:
    state = deal(setup, seed).state
    for number in range(SEATS * MOST_TURNS_EACH):
        move = ask(bot, name, view_for(state, state.turn), bot_luck(seed, number))
        state = apply(state, move).state
        if state.winner is not None:
            break
    return state

"""Teaches the win chances from games among `medium` bots, with hands shown and hidden."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from snakes_uno_tui import Luck, State, apply, view_for
from snakes_uno_tui.bots.judge import INPUT_LAYOUTS, inputs_by_seat
from snakes_uno_tui.bots.medium import MediumBot
from snakes_uno_tui.bots.training.learner import Examples, Floats, Learner
from snakes_uno_tui.bots.training.setups import LONGEST_GAME, deals, random_setup
from snakes_uno_tui.engine.setup import Game

_TABLES_A_ROUND, _POSITIONS_A_TABLE = 8, 300
# Positions of one game share its result, so a few from many games teach more than all from a few.
_POSITIONS_A_GAME = 12
_BATCH, _STEPS_A_ROUND = 400, 6
_FIRST_RATE, _LAST_RATE = 2e-3, 1e-4

# The inputs for each seat, and the seat that went on to win.
Position = tuple[Examples, int]


def train(game: Game, rounds: int) -> Iterator[Learner]:
    """Yields the learner after each round. It learns only once all the games are played."""
    learner, luck = Learner(INPUT_LAYOUTS[game].inputs, seed=1), Luck("training", game, "chances")
    positions: list[Position] = []
    for _ in range(rounds):
        for _ in range(_TABLES_A_ROUND):
            games = (_game(state, learner, luck) for state in deals(random_setup(game, luck), luck))
            positions += islice(chain.from_iterable(games), _POSITIONS_A_TABLE)
        yield learner
    for rate in np.linspace(_FIRST_RATE, _LAST_RATE, rounds * _STEPS_A_ROUND):
        picks = learner.random.integers(len(positions), size=_BATCH)
        _fit(learner, [positions[pick] for pick in picks], float(rate))


def _fit(learner: Learner, batch: list[Position], rate: float) -> None:
    seats = np.array([len(examples) for examples, _ in batch])
    firsts = np.cumsum(seats) - seats

    def error(scores: Floats) -> Floats:
        odds = np.exp(scores)
        slopes: Floats = odds / np.repeat(np.add.reduceat(odds, firsts), seats)
        slopes[firsts + [winner for _, winner in batch]] -= 1
        return slopes

    learner.step(np.concatenate([examples for examples, _ in batch]), error, rate)


def _game(state: State, learner: Learner, luck: Luck) -> Iterator[Position]:
    states = []
    while state.winner is None:
        if state.turn_number > LONGEST_GAME:
            return
        states.append(state)
        state = apply(state, MediumBot().choose(view_for(state, state.turn), luck)).state
    seats = range(state.setup.seats)
    # The count follows the game's length, or the positions of short games would weigh more.
    share = _POSITIONS_A_GAME / (15 * len(seats))
    for position in states:
        if luck.random() < share:
            view = view_for(position, luck.choice([(), (), seats, seats, [luck.choice(seats)]]))
            yield learner.examples(inputs_by_seat(view, view.hands)), state.winner

"""Teaches the win chances from games among `medium` bots, with hands shown and hidden."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from snakes_uno_tui.bots.judge import INPUT_LAYOUTS, inputs_by_seat
from snakes_uno_tui.bots.medium import MediumBot
from snakes_uno_tui.bots.training.learner import Examples, Floats, Learner
from snakes_uno_tui.bots.training.recipe import Recipe
from snakes_uno_tui.bots.training.setups import LONGEST_GAME, SETUPS_A_ROUND, deals, random_setup
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import State

# Positions of one game share its result, so a few from many games teach more than all from a few.
# This share is for two seats. With more, games have more positions, and the share is smaller.
_SHARE_OF_POSITIONS = 0.4
_BATCH, _PASSES = 400, 1.5
_FIRST_RATE, _LAST_RATE = 2e-3, 1e-4

# The inputs for each seat, and the seat that went on to win.
Position = tuple[Examples, int]


def train(recipe: Recipe) -> Iterator[Learner]:
    """Yields the learner after each round. It learns only once all the games are played."""
    learner = Learner(INPUT_LAYOUTS[recipe.game].inputs, recipe.seed)
    luck = Luck(recipe.seed, "results", recipe.game)
    positions: list[Position] = []
    for _ in range(recipe.rounds):
        for _ in range(SETUPS_A_ROUND):
            games = (_game(deal, learner, luck) for deal in deals(random_setup(recipe, luck), luck))
            positions += islice(chain.from_iterable(games), recipe.examples)
        yield learner
    for rate in np.linspace(_FIRST_RATE, _LAST_RATE, 1 + int(_PASSES * len(positions) / _BATCH)):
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
    played: list[tuple[State, Move]] = []
    while state.winner is None:
        if state.turn_number > LONGEST_GAME:
            return
        played.append((state, MediumBot().choose(view_for(state, state.turn), luck)))
        state = apply(*played[-1]).state
    seats, decided = range(state.setup.seats), _win_in_hand_from(played, state.winner)
    for number, (position, _) in enumerate(played):
        if luck.random() < _SHARE_OF_POSITIONS * 2 / len(seats):
            view = view_for(position, luck.choice([(), (), seats, seats, [luck.choice(seats)]]))
            # A win that can be seen is worked out exactly, so the network is never asked of it.
            if number < decided or view.hands[state.winner] is None:
                yield learner.examples(inputs_by_seat(view, view.hands)), state.winner


def _win_in_hand_from(played: list[tuple[State, Move]], winner: int) -> int:
    """The number of the move from which the winner only laid cards that it already held."""
    number, laid = len(played), Counter[Card]()
    for state, move in reversed(played):
        laid.update(move.cards)
        if state.turn != winner or not move.cards or laid - Counter(state.hand):
            break
        number -= 1
    return number

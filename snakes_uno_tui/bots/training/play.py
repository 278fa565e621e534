"""Teaches `hard` by self-play: each outlook is pulled toward what came of it, as in TD(λ)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from snakes_uno_tui import Luck, Move, State, View, apply, legal_moves, view_for
from snakes_uno_tui.bots.aftermath import aftermaths
from snakes_uno_tui.bots.judge import INPUT_LAYOUTS, Judge
from snakes_uno_tui.bots.network import Network, chance_of
from snakes_uno_tui.bots.roster import ask, make_bot
from snakes_uno_tui.bots.training.learner import Examples, Floats, Learner
from snakes_uno_tui.bots.training.setups import ANY_SEATS, LONGEST_GAME, deals, random_setup
from snakes_uno_tui.engine.setup import Game

# Who fills the other seats; None is the learner itself. People play in many ways.
_RIVALS = (None, "easy", "easy")
_LAMBDA = 0.6
_EXPLORING = 0.06
_TABLES_A_ROUND, _EXAMPLES_A_TABLE = 8, 1000
_ROUNDS_REMEMBERED = 40
_BATCH, _STEPS_A_ROUND = 1024, 28
# The rate has halved after this many rounds, and falls ever more slowly.
_FIRST_RATE, _HALVED_AFTER = 2e-3, 45


class Decision(NamedTuple):
    """The inputs of the move made, and the chances given to that move and to the best one."""

    inputs: list[int]
    chosen: float
    best: float


def train(game: Game, rounds: int, seats: tuple[int, ...] = ANY_SEATS) -> Iterator[Learner]:
    """Yields the learner after each round."""
    learner, luck = Learner(INPUT_LAYOUTS[game].inputs, seed=1), Luck("training", game, "play")
    memory: list[tuple[Examples, Floats]] = []
    for done in range(rounds):
        rows, targets = zip(*_round(game, Network(learner.rows()), luck, seats), strict=True)
        # The first rounds are soon out of date, so the memory starts short.
        del memory[: -min(_ROUNDS_REMEMBERED, done // 3 + 1)]
        memory.append((learner.examples(rows), np.array(targets, np.float32)))
        examples, wanted = map(np.concatenate, zip(*memory, strict=True))
        rate = _FIRST_RATE / (1 + 3 * done / _HALVED_AFTER) ** 0.5
        for _ in range(_STEPS_A_ROUND):
            picks = learner.random.integers(len(examples), size=_BATCH)
            _fit(learner, examples[picks], wanted[picks], rate)
        yield learner


def _fit(learner: Learner, examples: Examples, wanted: Floats, rate: float) -> None:
    learner.step(examples, lambda scores: 1 / (1 + np.exp(-scores)) - wanted, rate)


def _round(
    game: Game, network: Network, luck: Luck, seats: tuple[int, ...]
) -> list[tuple[list[int], float]]:
    lessons: list[tuple[list[int], float]] = []
    for table in range(1, _TABLES_A_ROUND + 1):
        for state in deals(random_setup(game, luck, seats), luck):
            lessons += _game(state, network, luck)
            if len(lessons) >= table * _EXAMPLES_A_TABLE:
                break
    return lessons


def _game(state: State, network: Network, luck: Luck) -> Iterator[tuple[list[int], float]]:
    name = luck.choice(_RIVALS)
    seats = state.setup.seats
    # With a rival bot, every other seat is the learner's.
    decisions: dict[int, list[Decision]] = {seat: [] for seat in range(0, seats, 2 if name else 1)}
    while state.winner is None and state.turn_number < LONGEST_GAME:
        if name and state.turn not in decisions:
            move = ask(make_bot(name), name, view_for(state, state.turn), luck)
        else:
            move, decision = _decide(view_for(state, state.turn), network, luck)
            decisions[state.turn].append(decision)
        state = apply(state, move).state
    for seat, made in decisions.items():
        yield from _lessons(made, float(state.winner == seat))


def _decide(view: View, network: Network, luck: Luck) -> tuple[Move, Decision]:
    judge, moves = Judge(network, view), legal_moves(view)
    after = aftermaths(view, moves, view.hand)
    scores = [judge.score(aftermath) for aftermath in after]
    pick = best = scores.index(max(scores))
    if after[best].winner is None and luck.random() < _EXPLORING:
        pick = luck.below(len(moves))
    inputs = judge.encode(after[pick]) if after[pick].winner is None else []
    return moves[pick], Decision(inputs, chance_of(scores[pick]), chance_of(scores[best]))


def _lessons(decisions: list[Decision], result: float) -> Iterator[tuple[list[int], float]]:
    target = result
    for inputs, chosen, best in reversed(decisions):
        if inputs:
            yield inputs, target
        # Counting from the best move keeps an exploring one from being held against its past.
        target = best + _LAMBDA * (target - chosen)

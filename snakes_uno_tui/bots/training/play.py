"""Teaches `hard` by self-play: each aftermath is pulled toward what came of it, as in TD(λ)."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from snakes_uno_tui.bots.aftermath import aftermaths
from snakes_uno_tui.bots.baseline import EasyBot
from snakes_uno_tui.bots.bluffs import suspects_a_bluff
from snakes_uno_tui.bots.judge import INPUT_LAYOUTS, Judge
from snakes_uno_tui.bots.medium import snakes_worths, worth_considering
from snakes_uno_tui.bots.network import Network, chance_of
from snakes_uno_tui.bots.training.learner import Examples, Floats, Learner
from snakes_uno_tui.bots.training.recipe import Recipe
from snakes_uno_tui.bots.training.setups import LONGEST_GAME, SETUPS_A_ROUND, deals, random_setup
from snakes_uno_tui.engine.game import apply
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import CHALLENGE, Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.engine.views import View

# In this share of games every other seat is `easy`, since people play in many ways.
_EASY_SHARE = 2 / 3
# Lambda is how far a lesson looks past the next decision. That is noisy, so it falls as the
# network's own opinion gets good: half of the way after `_HALVED_AFTER` rounds.
_FIRST_LAMBDA = 0.75
_EXPLORING = 0.06
_ROUNDS_REMEMBERED = 80
# Each example is learnt from this many times, on average.
_BATCH, _PASSES = 1024, 5
# The rate has halved after this many rounds, and falls ever more slowly.
_FIRST_RATE, _HALVED_AFTER = 2e-3, 45

# The inputs of an aftermath, and the chance of winning that they should give.
_Lesson = tuple[list[int], float]


class _Decision(NamedTuple):
    """The inputs of the move made, and the chances given to that move and to the best one."""

    inputs: list[int]
    chosen: float
    best: float


def train(recipe: Recipe) -> Iterator[Learner]:
    """Yields the learner after each round."""
    learner = Learner(INPUT_LAYOUTS[recipe.game].inputs, recipe.seed)
    luck = Luck(recipe.seed, "self-play", recipe.game)
    memory: list[tuple[Examples, Floats]] = []
    for done in range(recipe.rounds):
        last = recipe.last_lambda
        lambda_ = last + (_FIRST_LAMBDA - last) / (1 + done / _HALVED_AFTER)
        lessons = _round(recipe, Network(learner.rows()), luck, lambda_)
        rows, targets = zip(*lessons, strict=True)
        # The first rounds are soon out of date, so the memory starts short.
        del memory[: -min(_ROUNDS_REMEMBERED, done // 2 + 1)]
        memory.append((learner.examples(rows), np.array(targets, np.float32)))
        examples, wanted = map(np.concatenate, zip(*memory, strict=True))
        rate = _FIRST_RATE / (1 + 3 * done / _HALVED_AFTER) ** 0.5
        for _ in range(1 + _PASSES * len(rows) // _BATCH):
            picks = learner.random.integers(len(examples), size=_BATCH)
            _fit(learner, examples[picks], wanted[picks], rate)
        yield learner


def _fit(learner: Learner, examples: Examples, wanted: Floats, rate: float) -> None:
    learner.step(examples, lambda scores: 1 / (1 + np.exp(-scores)) - wanted, rate)


def _round(recipe: Recipe, network: Network, luck: Luck, lambda_: float) -> list[_Lesson]:
    lessons: list[_Lesson] = []
    for number in range(1, SETUPS_A_ROUND + 1):
        games = deals(random_setup(recipe, luck), luck)
        while len(lessons) < number * recipe.examples:
            for decisions, won in _game(recipe, next(games), network, luck):
                lessons += _lessons(decisions, won, lambda_)
    return lessons


def _game(
    recipe: Recipe, state: State, network: Network, luck: Luck
) -> list[tuple[list[_Decision], bool]]:
    """The decisions of each seat that the network played, and whether it won."""
    learners = range(0, state.setup.seats, 2 if luck.random() < _EASY_SHARE else 1)
    decisions: dict[int, list[_Decision]] = {seat: [] for seat in learners}
    while state.winner is None and state.turn_number < LONGEST_GAME:
        view = view_for(state, state.turn)
        if state.turn not in decisions:
            move = EasyBot().choose(view, luck)
        elif suspects_a_bluff(view, luck):
            # A challenge has two aftermaths, so it makes no lesson of its own.
            move = CHALLENGE
        else:
            move, decision = _decide(recipe, view, network, luck)
            decisions[state.turn].append(decision)
        state = apply(state, move).state
    return [(made, state.winner == seat) for seat, made in decisions.items()]


def _decide(recipe: Recipe, view: View, network: Network, luck: Luck) -> tuple[Move, _Decision]:
    judge = Judge(network, view)
    every_move = [move for move in worth_considering(view) if move is not CHALLENGE]
    moves = _shortlist(view, every_move, recipe.shortlist) if recipe.shortlist else every_move
    afters = aftermaths(view, moves, view.hand)
    scores = [judge.score(after) for after in afters]
    best = max(scores)
    move, after, score = moves[scores.index(best)], afters[scores.index(best)], best
    if after.winner is None and luck.random() < _EXPLORING:
        move = luck.choice(every_move)
        (after,) = aftermaths(view, [move], view.hand)
        score = judge.score(after)
    inputs = judge.encode(after) if after.winner is None else []
    return move, _Decision(inputs, chance_of(score), chance_of(best))


def _shortlist(view: View, moves: list[Move], marks: int) -> list[Move]:
    """The snakes moves with `medium`'s best few marks. Weighing no others buys more games."""
    # Its mark takes no heed of the colour named, so one move stands for all four.
    plays = {(move.cards, move.targets): move for move in moves}
    if len(plays) <= 2 * marks:
        return moves
    worths = snakes_worths(view, aftermaths(view, list(plays.values()), view.hand))
    least = min(sorted(set(worths))[-marks:])
    kept = {play for play, worth in zip(plays, worths, strict=True) if worth >= least}
    return [move for move in moves if (move.cards, move.targets) in kept]


def _lessons(decisions: list[_Decision], won: bool, lambda_: float) -> Iterator[_Lesson]:
    target = float(won)
    for inputs, chosen, best in reversed(decisions):
        if inputs:
            yield inputs, target
        # Counting from the best move keeps an exploring one from being held against its past.
        target = best + lambda_ * (target - chosen)

"""Weighs the rules of thumb of `medium` in Uno, so that it gives up least by `hard`'s lights."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from snakes_uno_tui import Luck, Setup, apply, legal_moves, view_for
from snakes_uno_tui.bots.aftermath import aftermaths
from snakes_uno_tui.bots.hard import scores
from snakes_uno_tui.bots.network import chance_of
from snakes_uno_tui.bots.training.recipe import Recipe
from snakes_uno_tui.bots.training.setups import deals
from snakes_uno_tui.bots.uno_traits import Traits, kind_of, traits_of
from snakes_uno_tui.engine.setup import Rule

_RATE = 0.5
# A move that gives up this much of a chance is imitated e times less often.
_TOLERANCE = 0.005


def weights(recipe: Recipe) -> dict[str, dict[str, int]]:
    """A set of weights for each kind of set-up."""
    setups = [
        Setup(game=recipe.game, seats=seats, rules=frozenset(rules))
        for rules in ([], [Rule.SEVEN_ZERO])
        for seats in recipe.seats
    ]
    return {kind_of(setup): _fit(recipe, setup) for setup in setups}


def _fit(recipe: Recipe, setup: Setup) -> dict[str, int]:
    """Logistic regression on which move `hard` likes, by damped steps of Newton's method."""
    decisions = list(islice(_decisions(setup, recipe.seed), recipe.examples))
    sizes = np.array([len(moves) for moves in decisions])
    firsts = np.cumsum(sizes) - sizes
    traits = np.array([traits for moves in decisions for traits, _ in moves], float)
    costs = np.array([cost for moves in decisions for _, cost in moves])

    def shares(worths: np.ndarray) -> np.ndarray:
        odds = np.exp(worths - np.repeat(np.maximum.reduceat(worths, firsts), sizes))
        return np.asarray(odds / np.repeat(np.add.reduceat(odds, firsts), sizes))

    liked, fitted = shares(-costs / _TOLERANCE), np.zeros(len(Traits._fields))
    for _ in range(recipe.rounds):
        chosen = shares(traits @ fitted)
        means = np.add.reduceat(traits * chosen[:, None], firsts)
        curvature = traits.T @ (traits * chosen[:, None]) - means.T @ means
        slope = traits.T @ (liked - chosen) - fitted
        fitted += _RATE * np.linalg.solve(curvature + np.eye(len(fitted)), slope)
    return {name: round(100 * weight) for name, weight in zip(Traits._fields, fitted, strict=True)}


def _decisions(setup: Setup, seed: int) -> Iterator[list[tuple[Traits, float]]]:
    """For each choice in games among `hard` bots, every move's traits and the chance it costs."""
    for state in deals(setup, Luck(seed, "imitation", kind_of(setup))):
        while state.winner is None:
            view = view_for(state, state.turn)
            moves = legal_moves(view)
            chances = [chance_of(score) for score in scores(view, moves)]
            if len(moves) > 1 and len(view.hand) > 1:
                traits = [traits_of(view, after) for after in aftermaths(view, moves, view.hand)]
                yield list(zip(traits, [max(chances) - each for each in chances], strict=True))
            state = apply(state, moves[chances.index(max(chances))]).state

"""Every shipped set of weights, and how it is made."""

import json
from collections import deque
from collections.abc import Callable, Iterable

from snakes_uno_tui.bots.network import packed
from snakes_uno_tui.bots.training import forecast, medium_fit, play
from snakes_uno_tui.bots.training.learner import Learner
from snakes_uno_tui.bots.training.recipe import Recipe
from snakes_uno_tui.engine.setup import Game

_MOSTLY_TWO = (2,) * 13 + (4,) * 5 + (3,) * 2
_MOSTLY_FOUR = (4,) * 6 + (3,)

# By file, in the order in which they build on one another.
RECIPES = {
    "snakes_play.bin": Recipe(
        "self-play",
        Game.SNAKES,
        seed=1,
        rounds=95,
        examples=1000,
        seats=_MOSTLY_TWO,
        unusual=0.25,
        crowded=0.08,
        last_lambda=0.2,
        shortlist=4,
    ),
    "snakes_chances.bin": Recipe(
        "results",
        Game.SNAKES,
        seed=1,
        rounds=40,
        examples=250,
        seats=_MOSTLY_TWO,
        unusual=0.5,
        crowded=0.08,
    ),
    "uno_play.bin": Recipe(
        "self-play",
        Game.UNO,
        seed=1,
        rounds=250,
        examples=1000,
        seats=(2,),
        unusual=0.3,
        last_lambda=0.4,
    ),
    "uno_crowd.bin": Recipe(
        "self-play",
        Game.UNO,
        seed=2,
        rounds=400,
        examples=1000,
        seats=_MOSTLY_FOUR,
        unusual=0.3,
        crowded=0.08,
        last_lambda=0.4,
    ),
    "uno_medium.json": Recipe(
        "imitation", Game.UNO, seed=1, rounds=30, examples=8000, seats=(2, 4)
    ),
    "uno_chances.bin": Recipe(
        "results",
        Game.UNO,
        seed=1,
        rounds=70,
        examples=300,
        seats=_MOSTLY_TWO,
        unusual=0.6,
        crowded=0.08,
    ),
}


def make(recipe: Recipe, watch: Callable[[Iterable[Learner]], Iterable[Learner]] = iter) -> bytes:
    """The contents of a recipe's file. `watch` passes on a network's rounds, to show progress."""
    if recipe.method == "imitation":
        return (json.dumps(medium_fit.weights(recipe), indent=2) + "\n").encode()
    train = play.train if recipe.method == "self-play" else forecast.train
    (learner,) = deque(watch(train(recipe)), maxlen=1)
    return packed(learner.rows())

"""Make the named sets of weights, or all of them, and write them into the package."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import click
from rich.progress import track

from snakes_uno_tui import bots
from snakes_uno_tui.bots.network import packed
from snakes_uno_tui.bots.training import forecast, medium_fit, play
from snakes_uno_tui.bots.training.learner import Learner
from snakes_uno_tui.bots.training.setups import MANY_SEATS
from snakes_uno_tui.engine.setup import Game

_WEIGHTS = Path(bots.__file__).with_name("weights")


def _network(
    train: Callable[[Game, int], Iterator[Learner]], game: Game, rounds: int, name: str
) -> None:
    *_, learner = track(train(game, rounds), name, total=rounds)
    (_WEIGHTS / f"{name}.bin").write_bytes(packed(learner.rows()))


def _rules_of_thumb(name: str) -> None:
    (_WEIGHTS / f"{name}.json").write_text(json.dumps(medium_fit.weights(), indent=2) + "\n")


# In the order in which they build on one another.
_RECIPES: dict[str, Callable[[str], None]] = {
    "snakes_play": partial(_network, play.train, Game.SNAKES, 140),
    "snakes_chances": partial(_network, forecast.train, Game.SNAKES, 30),
    "uno_play": partial(_network, play.train, Game.UNO, 325),
    "uno_crowd": partial(_network, partial(play.train, seats=MANY_SEATS), Game.UNO, 375),
    "uno_medium": _rules_of_thumb,
    "uno_chances": partial(_network, forecast.train, Game.UNO, 50),
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(_RECIPES)))
def main(names: tuple[str, ...]) -> None:
    for name in names or _RECIPES:
        _RECIPES[name](name)


main()

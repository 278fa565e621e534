"""Train the networks named on the command line, or all of them, and write them into the package."""

from pathlib import Path

import click
from rich.progress import track

from assets.training import forecast, play
from snakes_uno_tui import bots
from snakes_uno_tui.bots.network import packed
from snakes_uno_tui.engine.setup import Game

_WEIGHTS = Path(bots.__file__).with_name("weights")
_LESSONS = {
    "snakes_play": (play.train, Game.SNAKES, 400),
    "uno_play": (play.train, Game.UNO, 800),
    "snakes_chances": (forecast.train, Game.SNAKES, 100),
    "uno_chances": (forecast.train, Game.UNO, 200),
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(_LESSONS)))
@click.option("--rounds", type=click.IntRange(1), help="Train for less or more than usual.")
def main(names: tuple[str, ...], rounds: int | None) -> None:
    for name in names or _LESSONS:
        train, game, usual = _LESSONS[name]
        *_, learner = track(train(game, rounds or usual), name, total=rounds or usual)
        (_WEIGHTS / f"{name}.bin").write_bytes(packed(learner.rows()))


main()

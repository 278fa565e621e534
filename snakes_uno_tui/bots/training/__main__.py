"""Make the named sets of weights, or all of them, and write them into the package."""

from functools import partial
from pathlib import Path

import click
from rich.progress import track

from snakes_uno_tui.bots.training import manifest
from snakes_uno_tui.bots.training.recipes import RECIPES, make

_FILES = {Path(file).stem: file for file in RECIPES}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(_FILES)))
def main(names: tuple[str, ...]) -> None:
    for name, file in _FILES.items():
        if name in names or not names:
            recipe = RECIPES[file]
            contents = make(recipe, partial(track, description=name, total=recipe.rounds))
            manifest.install(file, recipe, contents)


main()

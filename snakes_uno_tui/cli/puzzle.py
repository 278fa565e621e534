"""`snakes-uno puzzle`."""

import click

from snakes_uno_tui.cli.fullscreen import look_options, open_app


@click.command()
@click.option(
    "--grade",
    type=click.IntRange(1, 5),
    metavar="N",
    help="From 1, the easiest, to 5.  [default: today's puzzle]",
)
@click.option(
    "--seed",
    type=click.IntRange(0, 99_999),
    metavar="N",
    help="The number in a puzzle's title, to get the same one again. Needs --grade.",
)
@look_options
def puzzle(grade: int | None, seed: int | None) -> None:
    """Win in one turn or two, or stop a rival's win."""
    if grade is None and seed is not None:
        raise click.UsageError("--seed needs --grade; today's puzzle has no seed.")
    open_app(lambda router: router.puzzle(grade, seed))

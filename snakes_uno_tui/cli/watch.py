"""`snakes-uno watch`."""

from typing import Unpack

import click

from snakes_uno_tui.cli import options
from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.match.seating import BOT_PREFIX, bot_name, default_players, parse_players


@click.command()
@click.option("--bots", metavar="LIST", help="Such as easy,hard.  [default: four medium]")
@options.seed_option
@options.plan_options
@click.option(
    "--games", type=click.IntRange(min=1), metavar="N", help="Stay on the result of the Nth game."
)
@look_options
def watch(
    bots: str | None, seed: int | None, games: int | None, **chosen: Unpack[options.PlanOptions]
) -> None:
    """Watch bots play, game after game."""
    with options.plain_errors():
        if bots is None:
            seated = default_players(0, 4)
        else:
            seated = parse_players(
                [BOT_PREFIX + bot_name(name) for name in options.split_list(bots)]
            )
        plan = options.make_plan(seated, seed, chosen)
    open_app(lambda router: router.start(plan, games))

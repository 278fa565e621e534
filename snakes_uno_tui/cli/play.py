"""`snakes-uno play`."""

from typing import Unpack

import click

from snakes_uno_tui.cli import options
from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.match.seating import default_players, parse_players


@click.command()
@click.option(
    "--players",
    metavar="LIST",
    help='Names and bots, such as "Ana,Ben,bot:easy".  [default: you and three bots]',
)
@options.seed_option
@options.plan_options
@click.option("--open-hands", is_flag=True, help="No curtain between people; for small children.")
@options.reminder_option
@look_options
def play(
    players: str | None,
    seed: int | None,
    open_hands: bool,
    no_reminder: bool,
    **chosen: Unpack[options.PlanOptions],
) -> None:
    """Go straight to the table."""
    with options.plain_errors():
        seated = (
            default_players(1, 3) if players is None else parse_players(options.split_list(players))
        )
        plan = options.make_plan(seated, seed, chosen)
    plan = plan.changed(open_hands=open_hands, reminder=not no_reminder)
    open_app(lambda router: router.start(plan))

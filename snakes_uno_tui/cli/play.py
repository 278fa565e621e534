"""`snakes-uno play`."""

from typing import Unpack

import click

from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.cli.options import (
    PlanOptions,
    make_plan,
    plain_errors,
    plan_options,
    reminder_option,
    seed_option,
    split_list,
)
from snakes_uno_tui.match.seating import default_players, parse_players


@click.command()
@click.option(
    "--players",
    metavar="LIST",
    help='Names and bots, such as "Ana,Ben,bot:easy".  [default: you and three bots]',
)
@seed_option
@plan_options
@click.option("--open-hands", is_flag=True, help="No curtain between people; for small children.")
@reminder_option
@look_options
def play(
    players: str | None,
    seed: int | None,
    open_hands: bool,
    no_reminder: bool,
    **chosen: Unpack[PlanOptions],
) -> None:
    """Go straight to the table."""
    with plain_errors():
        seated = default_players(1, 3) if players is None else parse_players(split_list(players))
        plan = make_plan(seated, seed, chosen)
    plan = plan.changed(open_hands=open_hands, reminder=not no_reminder)
    open_app(lambda router: router.start(plan))

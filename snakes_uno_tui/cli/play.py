"""`snakes-uno play`."""

import click

from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.cli.options import (
    board_option,
    game_option,
    make_plan,
    plain_errors,
    points_option,
    rule_option,
    seed_option,
    split_list,
    wins_option,
)
from snakes_uno_tui.match.seating import default_players, parse_players


@click.command()
@game_option
@click.option(
    "--players",
    metavar="LIST",
    help='Names and bots, such as "Ana,Ben,bot:easy".  [default: you and three bots]',
)
@seed_option
@board_option
@rule_option
@wins_option
@points_option
@click.option("--open-hands", is_flag=True, help="No curtain between people; for small children.")
@click.option("--no-reminder", is_flag=True, help="Nothing shows which way the board runs.")
@look_options
def play(
    game: str,
    players: str | None,
    seed: int | None,
    board: str | None,
    rules: tuple[str, ...],
    wins: int | None,
    points: int | None,
    open_hands: bool,
    no_reminder: bool,
) -> None:
    """Go straight to the table."""
    with plain_errors():
        seated = default_players(1, 3) if players is None else parse_players(split_list(players))
        plan = make_plan(game, seated, board, rules, seed, wins, points)
    plan = plan.changed(open_hands=open_hands, reminder=not no_reminder)
    open_app(lambda router: router.start(plan))

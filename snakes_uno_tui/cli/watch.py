"""`snakes-uno watch`."""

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
from snakes_uno_tui.match.seating import BOT_PREFIX, bot_name, default_players, parse_players


@click.command()
@game_option
@click.option("--bots", metavar="LIST", help="Such as easy,hard.  [default: four medium]")
@seed_option
@board_option
@rule_option
@wins_option
@points_option
@click.option(
    "--games", type=click.IntRange(min=1), metavar="N", help="Stay on the result of the Nth game."
)
@look_options
def watch(
    game: str,
    bots: str | None,
    seed: int | None,
    board: str | None,
    rules: tuple[str, ...],
    wins: int | None,
    points: int | None,
    games: int | None,
) -> None:
    """Watch bots play, game after game."""
    with plain_errors():
        if bots is None:
            seated = default_players(0, 4)
        else:
            seated = parse_players([BOT_PREFIX + bot_name(name) for name in split_list(bots)])
        plan = make_plan(game, seated, board, rules, seed, wins, points)
    open_app(lambda router: router.start(plan, games))

"""Options that several commands share, and bad input turned into short messages."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypedDict, TypeVar

import click

from snakes_uno_tui.bots.roster import BOT_NAMES, BotError
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.setup import RULE_NAMES, Game, Setup
from snakes_uno_tui.match.plan import Plan, Player, fresh_seed
from snakes_uno_tui.match.score import CUP_RACES, HIGHEST_TARGET, Goal, Score
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable

F = TypeVar("F", bound=Callable[..., Any])

NOTICES = "snakes_uno_tui.notices"

game_option = click.option(
    "--game",
    type=click.Choice([game.value for game in Game], case_sensitive=False),
    default=Game.SNAKES.value,
    show_default=True,
    help="Snakes Uno Ladders or classic Uno.",
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same deals.")
board_option = click.option(
    "--board", metavar="NAME|FILE", help="classic, another board's name, random, or a file."
)
rule_option = click.option(
    "--rule",
    "rules",
    type=click.Choice(RULE_NAMES, case_sensitive=False),
    metavar="NAME",
    multiple=True,
    help=f"A house rule; repeat for more: {', '.join(RULE_NAMES)}.",
)
_TARGET = click.IntRange(1, HIGHEST_TARGET)
_wins_option = click.option(
    "--wins", type=_TARGET, metavar="N", help="Play a match: the first to win N games."
)
_points_option = click.option(
    "--points", type=_TARGET, metavar="N", help="Play a match of Uno to N points, such as 500."
)
_cup_option = click.option(
    "--cup",
    type=click.IntRange(CUP_RACES[0], CUP_RACES[-1]),
    metavar="N",
    help="Play a cup of N races, each on a board of its own.",
)
reminder_option = click.option(
    "--no-reminder", is_flag=True, help="Nothing shows which way the board runs."
)


class PlanOptions(TypedDict):
    """The values of `plan_options`, which a command passes on to `make_plan`."""

    game: str
    board: str | None
    rules: tuple[str, ...]
    wins: int | None
    points: int | None
    cup: int | None


def plan_options(command: F) -> F:
    """The options that say what is played at a table."""
    for option in (
        _cup_option,
        _points_option,
        _wins_option,
        rule_option,
        board_option,
        game_option,
    ):
        command = option(command)
    return command


@contextmanager
def plain_errors() -> Iterator[None]:
    """End the command with the cause of a bad input, and no traceback."""
    try:
        yield
    except ValueError as error:
        raise click.ClickException(explain(error)) from error
    except BotError as error:
        raise click.ClickException(printable(str(error))) from error


def split_list(text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]


def board_named(name_or_file: str, seed: int) -> Board:
    # Imported here, because most starts name no board and need not wait for the readers.
    from snakes_uno_tui.boards.catalogue import open_board

    board, notices = open_board(name_or_file, seed)
    for notice in notices:
        _note(notice)
    return board


def _note(notice: str) -> None:
    """Print a notice, and keep it for the app to show if one is opened."""
    click.echo(f"Note: {notice}", err=True)
    click.get_current_context().meta.setdefault(NOTICES, []).append(notice)


def make_setup(game: str, seats: int, board: str | None, rules: Iterable[str], seed: int) -> Setup:
    if board is not None and not Game(game).facts.has_board:
        raise ValueError("Uno has no board; leave out --board")
    layout = CLASSIC if board is None else board_named(board, seed)
    return Setup(game=game, seats=seats, board=layout, rules=rules)


def make_plan(players: tuple[Player, ...], seed: int | None, chosen: PlanOptions) -> Plan:
    for name in (player.name for player in players if player.bot is None):
        if name.lower() in BOT_NAMES:
            _note(f"{name} is a person's name here. For the bot, write bot:{name.lower()}.")
    seed = fresh_seed() if seed is None else seed
    score = Score.towards(_goal(chosen))
    setup = make_setup(chosen["game"], len(players), chosen["board"], chosen["rules"], seed)
    return Plan(setup=setup, players=players, seed=seed, score=score)


def _goal(chosen: PlanOptions) -> Goal | None:
    targets = {"wins": chosen["wins"], "points": chosen["points"], "races": chosen["cup"]}
    goals = [Goal(kind=kind, target=target) for kind, target in targets.items() if target]
    if len(goals) > 1:
        raise ValueError("give only one of --wins, --points and --cup")
    return goals[0] if goals else None

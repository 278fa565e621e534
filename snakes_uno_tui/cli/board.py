"""`snakes-uno board`: check a board, draw it, and say how long games on it run."""

import json
from fractions import Fraction
from typing import Any

import click

from snakes_uno_tui.boards.card_lengths import SEATS, GameLengths, card_turns
from snakes_uno_tui.boards.catalogue import RANDOM, list_boards
from snakes_uno_tui.boards.die_lengths import die_turns
from snakes_uno_tui.bots.roster import DEFAULT_BOT
from snakes_uno_tui.cli.options import board_named, plain_errors
from snakes_uno_tui.engine.board import Board, Pairs
from snakes_uno_tui.match.plan import fresh_seed
from snakes_uno_tui.match.playthrough import TURN_CAP
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.printable import printable

# A second or two of play.
TURNS_SIMULATED = 2000
_GAMES_FOR_A_RANGE = 10


@click.command()
@click.argument("name_or_file", metavar="[NAME|FILE]", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the board and its figures as JSON.")
@click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII characters only.")
@click.option("--seed", type=int, help="Picks the random board, and the deals that are played.")
def board(name_or_file: str | None, as_json: bool, ascii_only: bool, seed: int | None) -> None:
    """Check and draw a board, and say how long games on it run.

    With no NAME or FILE, list the boards.
    """
    if name_or_file is None:
        if as_json:
            raise click.UsageError("--json needs a board's NAME or FILE")
        _print_choices()
        return
    is_random = name_or_file.strip().lower() == RANDOM
    if seed is None:
        seed = fresh_seed() if is_random else 0
    with plain_errors():
        layout = board_named(name_or_file, seed)
    throws = die_turns(layout)
    if as_json:
        lengths = card_turns(layout, DEFAULT_BOT, seed, TURNS_SIMULATED)
        click.echo(json.dumps(_figures(layout, seed, throws, lengths), indent=2))
        return
    _draw(layout, ascii_only)
    _say(f"Board:      {layout.name}{f', --seed {seed}' if is_random else ''}")
    _say(f"Size:       {layout.size} squares in {layout.columns} columns")
    _say(f"Ladders:    {_listed(layout.ladders)}")
    _say(f"Snakes:     {_listed(layout.snakes)}")
    _say(f"With a die: {_die_line(throws)}")
    # Last, so that the rest can be read while the games are played.
    lengths = card_turns(layout, DEFAULT_BOT, seed, TURNS_SIMULATED)
    _say(f"With cards: {_cards_line(lengths)}")
    _say(f"            ({_sample_line(lengths)})")


def _print_choices() -> None:
    for choice in list_boards():
        _say(f"{choice.key:<12} {choice.fault or choice.blurb}")
        for notice in choice.notices:
            _say(f"{'':<12} Note: {notice}")
    _say(f"Put your own board files in {boards_folder()}")


def _figures(
    layout: Board, seed: int, throws: Fraction | None, lengths: GameLengths
) -> dict[str, Any]:
    return {
        "name": layout.name,
        "size": layout.size,
        "columns": layout.columns,
        "ladders": dict(layout.ladders),
        "snakes": dict(layout.snakes),
        "die_turns": None if throws is None else float(throws),
        "cards": {
            "bot": DEFAULT_BOT,
            "players": SEATS,
            "seed": seed,
            "games": lengths.games,
            "unfinished": lengths.unfinished,
            "turns_each": round(lengths.mean, 2) if lengths.turns_each else None,
        },
    }


def _draw(layout: Board, ascii_only: bool) -> None:
    # Imported here, as --json and --help have no use for them.
    from rich.console import Console

    from snakes_uno_tui.ui.art.picture import board_picture

    console = Console()
    console.print(board_picture(layout, console.width, ascii_only or console.options.ascii_only))
    console.print()


def _say(line: str) -> None:
    """Print a line that holds text from a file."""
    click.echo(printable(line))


def _listed(links: Pairs) -> str:
    return " ".join(f"{start}>{end}" for start, end in links) or "none"


def _die_line(throws: Fraction | None) -> str:
    if throws is None:
        return "a token can get stuck for good, so there is no average"
    return f"{float(throws):,.2f} throws on average for one token"


def _cards_line(lengths: GameLengths) -> str:
    if not lengths.turns_each:
        return "nobody won"
    average = f"{lengths.mean:.1f} turns each on average"
    if len(lengths.turns_each) < _GAMES_FOR_A_RANGE:
        return average
    usual = f"{lengths.percentile(10):.0f} to {lengths.percentile(90):.0f}"
    return f"{average}, and {usual} in most games"


def _sample_line(lengths: GameLengths) -> str:
    played = f"{lengths.games} games between two {DEFAULT_BOT} bots"
    stopped = f"; {lengths.unfinished} stopped at {TURN_CAP:,} turns"
    return played + stopped if lengths.unfinished else played

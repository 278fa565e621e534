"""`snakes-uno replay`."""

from itertools import chain
from pathlib import Path

import click

from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.cli.options import plain_errors
from snakes_uno_tui.engine.account import in_order
from snakes_uno_tui.engine.secrecy import event_for
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.history import latest_game
from snakes_uno_tui.storage.records import read_record
from snakes_uno_tui.text import results
from snakes_uno_tui.text.board_names import board_label
from snakes_uno_tui.text.language import Reader
from snakes_uno_tui.text.narration import log_of


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--text", is_flag=True, help="Print the turn log, with no screen.")
@look_options
def replay(file: Path | None, text: bool) -> None:
    """Step through the latest game, or the one in FILE."""
    if file is None:
        if (latest := latest_game()) is None:
            raise click.ClickException("there is no saved game; play one with snakes-uno play")
        file = latest.path
    with plain_errors():
        record = read_record(file)
    if not text:
        open_app(lambda router: router.replay(record.playthrough), record.notices)
    for notice in record.notices:
        click.echo(notice, err=True)
    click.echo(_transcript(record.playthrough))


def _transcript(playthrough: Playthrough) -> str:
    """Until a game is over, this holds only what is public."""
    plan, setup = playthrough.plan, playthrough.plan.setup
    open_seats = range(setup.seats) if playthrough.over else ()
    events = (event_for(event, open_seats) for event in chain.from_iterable(playthrough.events))
    board = [str(board_label(setup.board.name))] if setup.game.facts.has_board else []
    lines = [", ".join([setup.game.facts.title, *board, *setup.rules_in_force])]
    if goal := plan.score.goal:
        lines.append(f"Game {plan.score.game_number} of a match, {goal}")
    reader = Reader.at_keyboard(plan.players)
    for turn in in_order(list(events)):
        if turn.number:
            lines.append(f"Turn {turn.number}: {plan.players[turn.seat].name}")
        said = log_of(turn, plan.reminder or playthrough.over)
        lines += [f"  {reader.text(words)}" for words in said]
    if not playthrough.over:
        lines.append("The game is unfinished.")
    elif not playthrough.score.undecided:  # The next game's deal follows from this seed.
        lines.append(f"Seed {plan.seed}")
    return "\n".join(lines + _match_lines(playthrough))


def _match_lines(playthrough: Playthrough) -> list[str]:
    players, score = playthrough.plan.players, playthrough.score
    if score.goal is None:
        return []
    lines = [f"Score: {score.with_names(player.name for player in players)}"]
    if score.winner is not None:
        lines.append(Reader.at_keyboard(players).text(results.wins(score.winner, score.goal.kind)))
    return lines

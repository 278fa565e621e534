"""`snakes-uno simulate`: many games among bots, and who won how often."""

import json
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from snakes_uno_tui.analysis.arena import Arena
from snakes_uno_tui.analysis.tally import Tally
from snakes_uno_tui.analysis.workers import WorkerLostError, core_count
from snakes_uno_tui.bots.roster import BOT_NAMES
from snakes_uno_tui.cli import options
from snakes_uno_tui.cli.simulate_report import SimulateReport, progress_bar
from snakes_uno_tui.match.plan import fresh_seed
from snakes_uno_tui.match.playthrough import TURN_CAP
from snakes_uno_tui.match.seating import bot_name
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable

# The shell's status for a command that Ctrl+C ended.
_INTERRUPTED = 130


@click.command(
    epilog=f"A game is stopped after {TURN_CAP:,} turns and counted as unfinished. "
    "Ctrl+C prints the results so far."
)
@options.game_option
@click.option(
    "--bots",
    default="easy,random",
    show_default=True,
    metavar="LIST",
    help=f"One for each seat: {', '.join(BOT_NAMES)}, or your own as path/to/file.py:Name.",
)
@click.option(
    "--games", type=click.IntRange(min=1), default=1000, show_default=True, help="How many to play."
)
@options.seed_option
@options.board_option
@options.rule_option
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=core_count,
    show_default="all cores",
    help="Processes to play on. The results are the same for any number.",
)
@click.option("--json", "as_json", is_flag=True, help="Print only the results, as JSON.")
@click.option(
    "--trace",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a line of JSON for every decision to this file.",
)
def simulate(
    game: str,
    bots: str,
    games: int,
    seed: int | None,
    board: str | None,
    rules: tuple[str, ...],
    jobs: int,
    as_json: bool,
    trace: Path | None,
) -> None:
    """Play bots against each other and report their win rates.

    They change seats after each game.
    """
    seed = fresh_seed() if seed is None else seed
    names = [bot_name(name) for name in options.split_list(bots)]
    with options.plain_errors():
        setup = options.make_setup(game, len(names), board, rules, seed)
        arena = Arena(setup=setup, bots=names, seed=seed, traced=trace is not None)
        arena.fresh_bots()  # A bad name is found before the trace file is overwritten.
        began = time.perf_counter()
        with _trace_writer(trace) as write, progress_bar(games, hidden=as_json) as advance:
            tally = _play(arena, games, jobs, write, advance)
    report = SimulateReport(arena, tally, games, time.perf_counter() - began)
    if as_json:
        click.echo(json.dumps(report.as_json()))
    else:
        report.show()
    if report.interrupted:
        raise click.exceptions.Exit(_INTERRUPTED)


def _play(
    arena: Arena, games: int, jobs: int, write: Callable[[str], object], advance: Callable[[], None]
) -> Tally:
    tally = Tally(len(arena.bots))
    try:
        with closing(arena.results(games, jobs)) as results:
            for result in results:
                with _ctrl_c_held():
                    write(result.trace)
                    tally.add(result)
                    advance()
    except KeyboardInterrupt:
        pass
    except WorkerLostError as error:
        raise click.ClickException(f"{error}; try --jobs 1") from error
    return tally


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put Ctrl+C off until the block ends, so that the trace holds just the games counted."""
    pressed: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _trace_writer(path: Path | None) -> Iterator[Callable[[str], object]]:
    if path is None:
        yield lambda _: None
        return
    try:
        with path.open("w", encoding="ascii", newline="\n") as file:
            yield file.write
    except OSError as error:
        cause = f"cannot write the trace to {path}: {explain(error)}; choose another place"
        raise click.ClickException(printable(cause)) from error

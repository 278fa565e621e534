"""`snakes-uno resume`."""

from pathlib import Path

import click

from snakes_uno_tui.cli.fullscreen import has_terminal, look_options, open_app, require_terminal
from snakes_uno_tui.cli.options import plain_errors
from snakes_uno_tui.storage import recorder
from snakes_uno_tui.storage.folders import TABLE_SUFFIX
from snakes_uno_tui.storage.history import latest_to_continue
from snakes_uno_tui.storage.records import read_record


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@look_options
def resume(file: Path | None) -> None:
    """Go on with the latest unfinished game or hosted table, or the one in FILE."""
    if (latest := file or latest_to_continue()) is None:
        raise click.ClickException("there is no unfinished game; start one with snakes-uno play")
    path = latest if isinstance(latest, Path) else latest.path
    if path.suffix == TABLE_SUFFIX:
        open_app(lambda router: router.resume(path))
    with plain_errors():
        # A bad file is the first thing to report.
        if not has_terminal():
            read_record(path)
            require_terminal()
        resumed = recorder.resume(path)
    open_app(lambda router: router.carry_on(resumed))

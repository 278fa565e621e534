"""`snakes-uno resume`."""

from pathlib import Path

import click

from snakes_uno_tui.cli.fullscreen import has_terminal, look_options, open_app, require_terminal
from snakes_uno_tui.cli.options import plain_errors
from snakes_uno_tui.storage import recorder
from snakes_uno_tui.storage.history import latest_unfinished
from snakes_uno_tui.storage.records import read_record


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@look_options
def resume(file: Path | None) -> None:
    """Go on with the latest unfinished game, or the one in FILE."""
    if file is None:
        if (latest := latest_unfinished()) is None:
            raise click.ClickException(
                "there is no unfinished game; start one with snakes-uno play"
            )
        file = latest.path
    with plain_errors():
        # A bad file is the first thing to report.
        if not has_terminal():
            read_record(file)
            require_terminal()
        resumed = recorder.resume(file)
    open_app(lambda router: router.carry_on(resumed.recorder), resumed.notices)

"""`snakes-uno join`."""

from typing import TYPE_CHECKING

import click

from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.cli.options import plain_errors
from snakes_uno_tui.match.plan import check_name
from snakes_uno_tui.net.address import Address

if TYPE_CHECKING:
    from snakes_uno_tui.ui.routing.router import Router


@click.command()
@click.argument("address")
@click.option("--name", help="Your name. It is asked for if this table has not had it before.")
@click.option("--watch", is_flag=True, help="Only watch, and never be dealt in.")
@look_options
def join(address: str, name: str | None, watch: bool) -> None:
    """Join the table at ADDRESS, which is on the host's screen."""
    with plain_errors():
        where = Address.parse(address)
        name = None if name is None else check_name(name)

    def opening(router: "Router") -> None:
        from snakes_uno_tui.ui.routing import joining

        joining.join(router, where, name, watch)

    open_app(opening)

"""The command group. Each command's module is imported only when it is needed."""

import gc
from importlib import import_module
from typing import Any

import click

from snakes_uno_tui import __version__
from snakes_uno_tui.cli.fullscreen import look_options, open_app
from snakes_uno_tui.cli.streams import guarded_output

_COMMANDS = ("play", "host", "join", "watch", "resume", "replay", "puzzle", "simulate", "board")
# These leave the collector off until their first frame.
_QUICK_TO_A_SCREEN = ("play", "watch", "resume")


class _LazyGroup(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        with guarded_output():
            return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="snakes-uno")
@look_options
@click.pass_context
def main(context: click.Context) -> None:
    """Snakes Uno Ladders and classic Uno. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        open_app(lambda router: router.title())
    elif context.invoked_subcommand not in _QUICK_TO_A_SCREEN:
        gc.enable()

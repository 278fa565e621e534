"""The command group. Each command's module is imported only when it is needed."""

from importlib import import_module

import click

from snakes_uno_tui import __version__

_COMMANDS = ("play", "watch", "resume", "replay", "simulate", "board")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="snakes-uno")
def main() -> None:
    """Snakes Uno Ladders and classic Uno. With no command, opens the title screen."""

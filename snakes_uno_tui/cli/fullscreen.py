"""What the full-screen commands share."""

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import click

from snakes_uno_tui.cli.options import NOTICES, F
from snakes_uno_tui.cli.streams import is_utf8
from snakes_uno_tui.storage.settings import load_settings
from snakes_uno_tui.text.catalogues import best_code, language_codes, language_of, system_wishes
from snakes_uno_tui.text.language import TERMINAL
from snakes_uno_tui.ui.game.pace import SPEEDS

if TYPE_CHECKING:
    from snakes_uno_tui.ui.routing.router import Router

_FLAGS = "snakes_uno_tui.flags"


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta.setdefault(_FLAGS, {})[option.name] = value


def look_options(command: F) -> F:
    """Flags that win over the settings for one run, given before or after the command's name."""
    options: dict[str, dict[str, Any]] = {
        "--motion/--no-motion": {"help": "Let tokens hop and slide, or not."},
        "--preview/--no-preview": {"help": "Show where picked cards would land, or not."},
        "--ascii/--no-ascii": {"help": "Draw with plain ASCII only, or not."},
        "--theme": {"type": click.Choice(["dark", "light"]), "help": "The colours."},
        "--language": {
            "type": click.Choice(language_codes(), case_sensitive=False),
            "help": "The language of the screens.",
        },
        "--speed": {"type": click.Choice(list(SPEEDS)), "help": "The pace of bots and motion."},
    }
    for name, details in options.items():
        option = click.option(name, default=None, expose_value=False, callback=_remember, **details)
        command = option(command)
    return command


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def require_terminal() -> None:
    if not has_terminal():
        raise click.ClickException(
            "this command is full screen and needs a terminal. Run it without pipes or "
            "redirection, or use simulate, board or replay --text, which only print."
        )


def open_app(opening: Callable[["Router"], None], notices: Sequence[str] = ()) -> NoReturn:
    require_terminal()
    given = click.get_current_context().meta
    flags = ({} if is_utf8() else {"ascii": True}) | given.get(_FLAGS, {})
    chosen = flags.get("language") or load_settings()[0].language
    # First, since screens put their fixed words into it as they are imported.
    TERMINAL.add_fallback(language_of(best_code([str(chosen)] if chosen else system_wishes())))
    from snakes_uno_tui.ui.launch import launch

    sys.exit(launch(opening, flags, [*given.get(NOTICES, ()), *notices]))

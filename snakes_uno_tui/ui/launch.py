"""Running the app in a real terminal, and leaving that terminal as it was found."""

import asyncio
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

from snakes_uno_tui.ui.app import GameApp
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.terminal_input import mended_driver

_ENDING_SIGNALS = ("SIGHUP", "SIGTERM", "SIGINT")
_GRACE_SECONDS = 5


class _NoKeyboard(io.StringIO):
    """Takes the place of stdin, from which a user's bot would take the player's keys."""

    def read(self, size: int | None = -1, /) -> NoReturn:
        raise EOFError("a bot cannot ask for input while the game has the keyboard")

    readline = readlines = read


def launch(
    opening: Callable[[Router], None], flags: Mapping[str, object], notices: Sequence[str] = ()
) -> int:
    """Run the app to its end, and return the exit status."""
    # Exported by some shells, these would win over the terminal's real size.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    # An empty value means unset, by the variable's convention. Textual takes it as set.
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    sys.stdin = _NoKeyboard()  # Textual reads the original.
    # A thinking bot must hand the interpreter back soon enough for keys to feel instant.
    sys.setswitchinterval(0.001)

    def begin(router: Router) -> None:
        _end_on_signals(router.app)
        opening(router)
        router.app.call_after_refresh(_start_collecting)

    app = GameApp(begin, flags, notices, mended_driver())
    app.run()
    with suppress(OSError):  # The terminal may have gone.
        for loss in dict.fromkeys(app.losses):
            print(f"Error: {loss}", file=sys.stderr)
    return app.return_code or (1 if app.losses else 0)


def _start_collecting() -> None:
    """What start-up made lives for ever, so the collector need never look at it."""
    gc.freeze()
    gc.enable()


def _end_on_signals(app: Shell) -> None:
    loop = asyncio.get_running_loop()

    def end(number: int, _frame: object) -> None:
        status = 128 + number
        # If the terminal has gone, restoring it can block. Every move is already on disk.
        last_resort = threading.Timer(_GRACE_SECONDS, os._exit, [status])
        last_resort.daemon = True
        last_resort.start()
        loop.call_soon_threadsafe(app.exit, None, status)

    for name in _ENDING_SIGNALS:
        if number := getattr(signal, name, None):
            signal.signal(number, end)

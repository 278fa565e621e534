"""Snakes Uno Ladders and classic Uno. The names in `__all__` are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"

if TYPE_CHECKING:
    from snakes_uno_tui.api import *  # noqa: F403
else:
    # Every start of the app passes through here, and the title screen needs little of the engine.

    def __getattr__(name):
        api = import_module(f"{__name__}.api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return [*globals(), *__getattr__("__all__")]

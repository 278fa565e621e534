"""The built-in bots by name, and how any bot is asked for a move."""

from importlib import import_module
from typing import Protocol

from snakes_uno_tui.engine.game import refusal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.views import View

# Imported on first use, so that no bot's tables slow the app's start.
_BUILT_IN = {
    "random": ("baseline", "RandomBot"),
    "easy": ("baseline", "EasyBot"),
}
BOT_NAMES = tuple(_BUILT_IN)
DEFAULT_BOT = "easy"


class Bot(Protocol):
    def choose(self, view: View, luck: Luck) -> Move | str: ...


class BotError(Exception):
    """A bot could not be found, raised or broke the rules. The message names it."""


def make_bot(name: str) -> Bot:
    if name not in _BUILT_IN:
        raise BotError(f"there is no bot {name!r}; choose from {', '.join(BOT_NAMES)}")
    module, bot_class = _BUILT_IN[name]
    bot: Bot = getattr(import_module(f"{__package__}.{module}"), bot_class)()
    return bot


def ask(bot: Bot, name: str, view: View, luck: Luck) -> Move:
    """Get a legal move from a bot, or raise `BotError`."""
    try:
        answer = bot.choose(view, luck)
        move = Move.parse(answer) if isinstance(answer, str) else answer
    except Exception as error:
        raise BotError(f"bot {name} raised {type(error).__name__}: {error}") from error
    if not isinstance(move, Move):
        raise BotError(f"bot {name} returned {move!r}, which is not a move")
    if reason := refusal(view, move):
        raise BotError(f"bot {name} made the illegal move {move}: {reason}")
    return move

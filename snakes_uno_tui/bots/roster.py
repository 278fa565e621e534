"""The built-in bots by name, and how any bot is asked for a move."""

from importlib import import_module
from typing import Any, Protocol, cast

from snakes_uno_tui.bots import custom
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.engine.game import refusal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move, UnreadableMoveError
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.refusals import refusal_words
from snakes_uno_tui.text.results import level_words

# Imported on first use, so that no bot's tables slow the app's start.
_BUILT_IN = {
    "random": ("baseline", "RandomBot"),
    "easy": ("baseline", "EasyBot"),
    "medium": ("medium", "MediumBot"),
    "hard": ("hard", "HardBot"),
}
LEVELS = tuple(_BUILT_IN)
BOT_NAMES = (*LEVELS, *OPPONENTS)
DEFAULT_BOT = "medium"


class Bot(Protocol):
    """Anything that picks a move, given its seat's view and a stream of luck."""

    def choose(self, view: View, luck: Luck) -> Move | str: ...


class BotError(Exception):
    """A bot could not be found, raised or broke the rules. The message names it."""


def make_bot(name: str) -> Bot:
    """A new bot, built in or the user's own `path/to/file.py:Name`, whose file this runs."""
    if name in _BUILT_IN:
        return cast(Bot, _plain_bot(name))
    if opponent := OPPONENTS.get(name):
        from snakes_uno_tui.bots.styled import StyledBot

        return StyledBot(opponent, _plain_bot(opponent.base))
    if not custom.names_a_file(name):
        choices = f"{', '.join(BOT_NAMES)}, or your own as path/to/file.py:Name"
        raise BotError(f"there is no bot {name!r}; choose from {choices}")
    try:
        return cast(Bot, custom.load_bot(name))
    except ValueError as error:
        raise BotError(f"bot {name}: {error}") from error


def bot_label(name: str) -> str:
    """A built-in bot as a menu offers it."""
    if opponent := OPPONENTS.get(name):
        return f"{opponent.name}: {opponent.style}"
    return tr("The {level} bot", level=level_words(name))


def _plain_bot(level: str) -> Any:
    module, bot_class = _BUILT_IN[level]
    return getattr(import_module(f"{__package__}.{module}"), bot_class)()


def ask(bot: Bot, name: str, view: View, luck: Luck) -> Move:
    """Get a legal move from a bot, or raise `BotError`."""
    try:
        answer = bot.choose(view, luck)
    except custom.FAULTS as error:
        raise BotError(f"bot {name} raised {custom.describe(error)}") from error
    try:
        move = Move.parse(answer) if isinstance(answer, str) else answer
    except UnreadableMoveError as error:
        raise BotError(f"bot {name} returned unreadable text: {error}") from error
    if not isinstance(move, Move):
        raise BotError(f"bot {name} returned {move!r:.60}; it must return one of legal_moves(view)")
    if reason := refusal(view, move):
        raise BotError(f"bot {name} made the illegal move {move}: {refusal_words(reason)}")
    return move

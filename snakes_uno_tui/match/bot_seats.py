"""The bots of one game."""

from collections.abc import Callable, Mapping
from functools import partial

from snakes_uno_tui.bots.roster import Bot, ask, make_bot
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.playthrough import Playthrough


def bot_luck(seed: int, move_number: int) -> Luck:
    """A stream for one decision, apart from the game's own, so a resumed game plays the same."""
    return Luck(seed, "bot", move_number)


def bot_move(bot: Bot, name: str, state: State, move_number: int) -> Move:
    """Show a bot what its seat may see, and get its move. Tournaments take this step too."""
    return ask(bot, name, view_for(state, state.turn), bot_luck(state.seed, move_number))


class BotSeats:
    """Which bot plays for each seat. Each is made when it first has to move."""

    def __init__(self, game: Playthrough, ready_made: Mapping[int, Bot] | None = None) -> None:
        self._game = game
        self._names = [player.bot for player in game.plan.players]
        self._bots = dict(ready_made or {})

    def plays_for(self, seat: int) -> bool:
        return self._names[seat] is not None

    def replace(self, seat: int, name: str | None) -> None:
        """Let another bot play for a seat, or with None, no bot."""
        self._names[seat] = name
        self._bots.pop(seat, None)

    def thinking(self) -> Callable[[], Move]:
        """The decision of the bot whose turn it is, as a job that is safe in another thread."""
        state = self._game.state
        if (name := self._names[state.turn]) is None:
            raise ValueError(f"seat {state.turn} is a person's")
        if state.turn not in self._bots:
            self._bots[state.turn] = make_bot(name)
        return partial(bot_move, self._bots[state.turn], name, state, len(self._game.moves))

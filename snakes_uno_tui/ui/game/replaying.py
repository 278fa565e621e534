"""Going through a past game: by single moves, by jumps, or playing on."""

from collections.abc import Callable

from snakes_uno_tui.match.client import SeekingClient
from snakes_uno_tui.match.messages import DecisionDue, GameOver, MoveMade
from snakes_uno_tui.text.prompts import whose_turn
from snakes_uno_tui.ui.game.news import MessageShown
from snakes_uno_tui.ui.game.onlooking import Onlooking
from snakes_uno_tui.ui.shell import Shell


class Replaying(Onlooking):
    """Each `run` shows the game from the latest `seek` until `position`, or while `playing`."""

    def __init__(self, app: Shell, client: SeekingClient, changed: Callable[[], None]) -> None:
        """`changed` is called when the position moves on by itself."""
        super().__init__(app, client)
        self._record, self._changed = client, changed
        self.turn_numbers = client.turn_numbers
        self.last_position = len(client.turn_numbers) - 1
        # The move that is next to be made, once any motion has ended.
        self.position = 0
        self.playing = False

    def seek(self, move_number: int) -> None:
        self.playing = False
        self.position = max(0, min(self.last_position, move_number))
        self.take_up(self._record.seek(self.position))
        self.feed.choose_hand(None)

    def game_shown(self) -> None:
        self.feed.publish(MessageShown(whose_turn(self.feed.view.turn)))

    async def decision_due(self, due: DecisionDue) -> None:
        if due.move_number == self.last_position:
            self._stop_playing()
        if self.playing:
            await super().decision_due(due)
        elif due.move_number == self.position:
            self.forecast()
            self.stop()

    async def move_made(self, made: MoveMade) -> None:
        self.position = made.move_number + 1
        self._changed()
        await super().move_made(made)

    async def game_over(self, result: GameOver) -> None:
        self._stop_playing()
        await super().game_over(result)

    def _stop_playing(self) -> None:
        self.playing = False
        self._changed()

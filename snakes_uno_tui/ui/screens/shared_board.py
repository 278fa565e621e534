"""The table for a room to look at, while everyone plays from their own device."""

from typing import ClassVar

from textual.binding import BindingType

from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import DecisionDue, GameOver
from snakes_uno_tui.text.narration import whose_turn
from snakes_uno_tui.ui.navigation import Extras
from snakes_uno_tui.ui.screens.onlooker import OnlookerScreen
from snakes_uno_tui.ui.table import keys, prompts
from snakes_uno_tui.ui.table.news import ControlsShown, MessageShown, Reset
from snakes_uno_tui.ui.table.onlooking import Onlooking


class _Following(Onlooking):
    async def decision_due(self, due: DecisionDue) -> None:
        players = self.feed.info.players
        if not players[due.seat].bot:
            self.feed.publish(MessageShown((*whose_turn(players, due.seat), "."), "call"))
        self.forecast()

    async def game_over(self, result: GameOver) -> None:
        await super().game_over(result)
        await self.celebrate()


class SharedBoardScreen(OnlookerScreen):
    """Follows a game that others play, for the host with no seat or a guest who came late."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.NEXT_GAME,
        keys.REPLAY,
        keys.TITLE,
        keys.ESCAPE_TO_MENU,
    ]

    def __init__(self, client: Client, extras: Extras) -> None:
        super().__init__(_Following(self.app, client), extras)
        self.feed.subscribe([Reset, GameOver], lambda _: self.offer_controls())

    def action_replay(self) -> None:
        if self.feed.result:
            super().action_replay()

    def offer_controls(self) -> None:
        if self.feed.result:
            self.feed.publish(prompts.afterwards(self.feed.score, self.extras))
        else:
            self.feed.publish(ControlsShown(keys=prompts.HELP_AND_MENU))

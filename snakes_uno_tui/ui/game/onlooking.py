"""A table seen from no seat: with everyone's chances, and the reason for each bot's move."""

from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.analysis.coach.captions import caption
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import DecisionDue, GameOver, MoveMade
from snakes_uno_tui.presenting.moments import Moments
from snakes_uno_tui.ui.game.feed import Viewpoint
from snakes_uno_tui.ui.game.news import Forecast, MessageShown
from snakes_uno_tui.ui.game.playback import Playback
from snakes_uno_tui.ui.shell import Shell

_MOMENT_SECONDS = 1.8


class Onlooking(Playback):
    """What watching, replay and a hosted table's shared board have in common."""

    def __init__(self, app: Shell, client: Client) -> None:
        super().__init__(app, client, Viewpoint(client.visible_seats))
        self._moments = Moments()

    def forecast(self) -> None:
        self.feed.publish(Forecast(chances(self.feed.view)))

    def game_shown(self) -> None:
        super().game_shown()
        self._moments = Moments()
        self.forecast()

    async def decision_due(self, due: DecisionDue) -> None:
        now = chances(self.feed.view)
        self.feed.publish(Forecast(now))
        if moment := self._moments.after_move(self.feed.view, now):
            self.feed.publish(MessageShown(("» ", moment), "call"))
            await self.pace.wait(_MOMENT_SECONDS)
        else:
            await super().decision_due(due)

    async def move_made(self, made: MoveMade) -> None:
        await super().move_made(made)
        if self.feed.viewpoint.seat is not None:
            self.feed.choose_hand(None)
        self._comment(made)

    async def game_over(self, result: GameOver) -> None:
        self.forecast()
        await super().game_over(result)

    def _comment(self, made: MoveMade) -> None:
        """Say what a move was for, from no more than the onlooker may see."""
        players, seat = self.feed.info.players, made.view.turn
        hidden_since = made.view.hands[seat] and seat not in self.feed.viewpoint.open_seats
        speaks = players[seat].bot and not hidden_since
        self.feed.publish(MessageShown(()))
        self.feed.caption(seat, caption(made.view, made.move) if speaks else ())

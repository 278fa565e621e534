"""Shows what a client receives, one message at a time, at the table's pace."""

from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.presenting.standings import result_of
from snakes_uno_tui.text.language import listed, say, tr
from snakes_uno_tui.ui.game import motion, prompts
from snakes_uno_tui.ui.game.feed import Feed, Viewpoint
from snakes_uno_tui.ui.game.news import ConfettiFell, MessageShown, PointsCounted, Spoke
from snakes_uno_tui.ui.game.pace import Pace
from snakes_uno_tui.ui.shell import Shell

# Further behind the game than this, the table skips its motion to catch up.
_MOST_MOVES_BEHIND = 2


class Playback:
    """The one loop behind play, watching and replay. Each adds to the steps that it cares about."""

    def __init__(self, app: Shell, client: Client, viewpoint: Viewpoint) -> None:
        self.app, self.client, self.pace = app, client, Pace()
        self.feed = Feed(viewpoint, client.look(viewpoint.open_seats))
        self._running = False

    async def run(self) -> None:
        self._running = True
        self.game_shown()
        async for message in self.client.messages():
            self.pace.catching_up = self.client.moves_behind > _MOST_MOVES_BEHIND
            await self.take(message)
            if not self._running:
                return

    def stop(self) -> None:
        """End `run` after the present message."""
        self._running = False

    def look_as(self, viewpoint: Viewpoint) -> None:
        self.feed.reset(viewpoint, self.client.look(viewpoint.open_seats), self.feed.result)

    def take_up(self, snapshot: msg.Snapshot) -> None:
        """Show another game, or another moment of this one."""
        self.feed.reset(self.feed.viewpoint, snapshot)

    def game_shown(self) -> None:
        if not self.feed.history:
            self.feed.publish(MessageShown(say("Who starts? Whoever turns up the highest card.")))

    async def decision_due(self, due: msg.DecisionDue) -> None:
        """The next move is asked for only when this returns."""
        await self.pace.wait(motion.THINKING[self.feed.info.setup.game])

    async def move_made(self, made: msg.MoveMade) -> None:
        await self.pace.wait(0)
        self.feed.talk.follow(made)
        self.feed.publish(Spoke())

    async def show(self, update: msg.Update) -> None:
        history = self.feed.history
        await self._animate(motion.lead_up(update.event, update.view))
        # After a change of viewer during the motion, the feed has this event already.
        if self.feed.history is history:
            self.feed.deliver(update)
        await self.pace.wait(motion.rest_after(update.event))

    async def game_over(self, result: msg.GameOver) -> None:
        self.pace.calm()
        self.feed.talk.end(result)
        self.feed.end(result)
        self.feed.publish(Spoke())
        if result.view.winner is None:
            turn = result.view.turn_number
            self.feed.publish(MessageShown(say("Stopped unfinished at turn {n}.", n=turn)))
        else:
            ending = result_of(result, self.feed.info)
            star = "" if ending.honoured is None else "★"
            self.feed.publish(MessageShown(listed([star, ending.headline, star]), "call"))

    async def celebrate(self) -> None:
        self.feed.publish(PointsCounted(0))
        await self._animate(motion.celebration(), keep_time=False)
        self.feed.publish(ConfettiFell(1.0))
        if self.feed.score.is_cup:
            await self._animate(motion.counting(), keep_time=False)
        self.feed.publish(PointsCounted(1))

    def status_changed(self, status: msg.Status) -> None:
        before = self.feed.status
        self.feed.set_status(status)
        if status.choosing:
            self.feed.publish(prompts.choosing(status.choosing.seat in self.client.seats))
        if status.unsaved and not before.unsaved:
            self.app.tell(
                tr("This game is not being saved: {cause}. Play goes on.", cause=status.unsaved)
            )
        if status.notice and status.notice != before.notice:
            self.app.tell(status.notice)

    async def take(self, message: msg.Message) -> None:
        match message:
            case msg.Update():
                await self.show(message)
            case msg.DecisionDue():
                await self.decision_due(message)
            case msg.MoveMade():
                await self.move_made(message)
            case msg.GameOver():
                await self.game_over(message)
            case msg.Snapshot():
                self.take_up(message)
                self.game_shown()
            case msg.Status():
                self.status_changed(message)

    async def _animate(self, frames: motion.Motion, keep_time: bool = True) -> None:
        for news, seconds in frames:
            if self.pace.animates:
                self.feed.publish(news)
                await self.pace.wait(seconds)
            elif keep_time and not self.pace.motion:
                # A bot's turn needs time to be read, even when nothing moves.
                await self.pace.wait(seconds / 2)

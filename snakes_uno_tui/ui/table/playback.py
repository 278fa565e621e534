"""Delivers a match's events to the feed, one at a time, filtered for whoever is looking."""

from collections.abc import Iterable
from itertools import chain

from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.secrecy import PUBLIC, event_for, view_for
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.narration import does
from snakes_uno_tui.ui.table.feed import Feed, TableInfo, Viewpoint
from snakes_uno_tui.ui.table.motion import Motion, celebration, lead_up, rest_after
from snakes_uno_tui.ui.table.news import ConfettiFell, Ended, MessageShown
from snakes_uno_tui.ui.table.pace import Pace


class Playback:
    def __init__(self, playthrough: Playthrough) -> None:
        self.pace = Pace()
        self._state = playthrough.frames(0)[0].state
        self._events: list[Event] = []
        self.feed = Feed(_info_of(playthrough.plan), view_for(self._state, PUBLIC))

    def take_up(self, playthrough: Playthrough, viewpoint: Viewpoint) -> None:
        """Show a match as it stands; or if no move has been made, as it was before the deal."""
        self.feed.info = _info_of(playthrough.plan)
        if playthrough.moves:
            self.jump_to(playthrough, len(playthrough.moves), viewpoint)
        else:
            self._state, self._events = playthrough.frames(0)[0].state, []
            self.look_as(viewpoint)

    def jump_to(self, playthrough: Playthrough, move_number: int, viewpoint: Viewpoint) -> None:
        """Show the table as it stood when that move was to be made."""
        self._state = playthrough.states[move_number]
        self._events = list(chain.from_iterable(playthrough.events[: move_number + 1]))
        self.look_as(viewpoint)

    def look_as(self, viewpoint: Viewpoint) -> None:
        history = [event_for(event, viewpoint.open_seats) for event in self._events]
        self.feed.reset(viewpoint, view_for(self._state, viewpoint.open_seats), history)

    def follow_the_turn(self) -> None:
        """Lay out the hand of whoever is to play, if an onlooker had chosen another."""
        if self.feed.viewpoint.seat is not None:
            self.look_as(self.feed.viewpoint._replace(seat=None))

    def announce_result(self, playthrough: Playthrough) -> None:
        plan, state = playthrough.plan, playthrough.state
        self.pace.calm()
        self.feed.publish(Ended(plan.seed))
        if state.winner is None:
            self.feed.publish(MessageShown((f"Stopped unfinished at turn {state.turn_number}.",)))
        else:
            self.feed.publish(
                MessageShown(("★ ", *does(plan.players, state.winner, "win"), "! ★"), "call")
            )

    async def show_any_deal(self, playthrough: Playthrough) -> None:
        if not playthrough.moves:
            self.feed.publish(MessageShown(("The highest number starts; 0 counts as 10.",)))
            await self.show(playthrough.frames(0))

    async def show(self, frames: Iterable[Frame]) -> None:
        for event, state in frames:
            await self._animate(lead_up(event))
            self._state = state
            self._events.append(event)
            open_seats = self.feed.viewpoint.open_seats
            self.feed.deliver(event_for(event, open_seats), view_for(state, open_seats))
            await self.pace.wait(rest_after(event))

    async def celebrate(self) -> None:
        await self._animate(celebration(), keep_time=False)
        self.feed.publish(ConfettiFell(1.0))

    async def _animate(self, motion: Motion, keep_time: bool = True) -> None:
        for news, seconds in motion:
            if self.pace.animates:
                self.feed.publish(news)
                await self.pace.wait(seconds)
            elif keep_time and not self.pace.motion:
                # A bot's turn needs time to be read, even when nothing moves.
                await self.pace.wait(seconds / 2)


def _info_of(plan: Plan) -> TableInfo:
    return TableInfo(plan.setup, plan.players, plan.reminder, plan.practice)

"""Delivers a match's events to the feed, one at a time, filtered for whoever is looking."""

from collections.abc import Iterable
from itertools import chain

from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.events import Event
from snakes_uno_tui.engine.views import PUBLIC, event_for, view_for
from snakes_uno_tui.match.match import Match
from snakes_uno_tui.match.narration import does
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.ui.table.feed import Feed, Scene, Sight
from snakes_uno_tui.ui.table.motion import Motion, celebration, lead_up, rest_after
from snakes_uno_tui.ui.table.news import ConfettiFell, Ended, Said
from snakes_uno_tui.ui.table.pace import Pace


class Playback:
    def __init__(self, match: Match) -> None:
        self.pace = Pace()
        self._state = match.frames(0)[0].state
        self._events: list[Event] = []
        self.feed = Feed(_scene_of(match.plan), view_for(self._state, PUBLIC))

    def take_up(self, match: Match, sight: Sight) -> None:
        """Show a match as it stands; or if no move has been made, as it was before the deal."""
        self.feed.scene = _scene_of(match.plan)
        if match.moves:
            self.jump_to(match, len(match.moves), sight)
        else:
            self._state, self._events = match.frames(0)[0].state, []
            self.look_as(sight)

    def jump_to(self, match: Match, move_number: int, sight: Sight) -> None:
        """Show the table as it stood when that move was to be made."""
        self._state = match.states[move_number]
        self._events = list(chain.from_iterable(match.events[: move_number + 1]))
        self.look_as(sight)

    def look_as(self, sight: Sight) -> None:
        history = [event_for(event, sight.open_seats) for event in self._events]
        self.feed.reset(sight, view_for(self._state, sight.open_seats), history)

    def follow_the_turn(self) -> None:
        """Lay out the hand of whoever is to play, if an onlooker had chosen another."""
        if self.feed.sight.seat is not None:
            self.look_as(self.feed.sight._replace(seat=None))

    def announce_result(self, match: Match) -> None:
        plan, state = match.plan, match.state
        self.pace.calm()
        self.feed.publish(Ended(plan.seed))
        if state.winner is None:
            self.feed.publish(Said((f"Stopped unfinished at turn {state.turn_number}.",)))
        else:
            self.feed.publish(Said(("★ ", *does(plan.players, state.winner, "win"), "! ★"), "call"))

    async def show_any_deal(self, match: Match) -> None:
        if not match.moves:
            self.feed.publish(Said(("The highest number starts; 0 counts as 10.",)))
            await self.show(match.frames(0))

    async def show(self, frames: Iterable[Frame]) -> None:
        for event, state in frames:
            await self._animate(lead_up(event))
            self._state = state
            self._events.append(event)
            open_seats = self.feed.sight.open_seats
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


def _scene_of(plan: Plan) -> Scene:
    return Scene(plan.setup, plan.players, plan.reminder, plan.practice)

"""The turn timer of a hosted table."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from snakes_uno_tui.match.host import Host

TURN_SECONDS = range(5, 3601)
# The longest that a device may take to act out the moves before a turn.
CATCH_UP_SECONDS = 15


class TurnTimer:
    """Counts a person's turn down, from the moment when their device shows it."""

    def __init__(self, seconds: int | None, ran_out: Callable[[], None]) -> None:
        self.seconds, self._ran_out = seconds, ran_out
        # The seat whose time is up, until its turn is over.
        self.out_of_time: int | None = None
        self._turn: object = None
        self._countdown: asyncio.Task[None] | None = None
        self._shown = asyncio.Event()

    def follow(self, host: Host) -> None:
        """Call after every move. A turn may take several, and they share its time."""
        turn = (host.game, host.game.ended, host.game.state.turn_number, host.due_seat)
        if turn != self._turn:
            self._turn, self.out_of_time = turn, None
            self._shown.clear()
            self.stop()

    def keep_time(self, host: Host, not_back: Collection[int]) -> None:
        """Start or stop the clock. It waits for a seat that is `not_back` at a reopened table."""
        seat, status = host.due_seat, host.status
        timed = seat in host.game.plan.people and seat not in (*status.stand_ins, *not_back)
        if seat in status.away or status.choosing:
            self.turn_shown()  # There is no device, or no motion, to wait for.
        if not (self.seconds and timed) or seat is None:
            self.stop()
            host.set_status(seconds_left=None)
        elif not self._countdown:
            host.set_status(seconds_left=self.seconds)
            self._countdown = asyncio.create_task(self._count_down(host, seat, self.seconds))

    def turn_shown(self) -> None:
        self._shown.set()

    def stop(self) -> None:
        if self._countdown:
            self._countdown.cancel()
        self._countdown = None

    async def _count_down(self, host: Host, seat: int, seconds: int) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self._shown.wait()
        for left in reversed(range(seconds)):
            await _tick()
            host.set_status(seconds_left=left or None)
        self.out_of_time = seat
        self._ran_out()


async def _tick() -> None:
    await asyncio.sleep(1)

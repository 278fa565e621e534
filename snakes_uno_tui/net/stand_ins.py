"""Bots that play for people: for one who is away, or for one turn when the timer runs out."""

import asyncio

from snakes_uno_tui.match.host import Host

TURN_SECONDS = range(5, 3601)


class StandIns:
    """A host's listener that runs the turn timer, and knows why a bot has each seat."""

    def __init__(self, turn_seconds: int | None = None) -> None:
        self.turn_seconds = turn_seconds
        self._host: Host | None = None
        # A turn may take several moves, and they share its time.
        self._turn: object = None
        self._countdown: asyncio.Task[None] | None = None
        self._out_of_time: int | None = None

    def plays_for(self, seat: int) -> bool:
        """Whether a bot has the seat until further notice, and not just for this turn."""
        standing_in = self._host is not None and seat in self._host.status.stand_ins
        return standing_in and seat != self._out_of_time

    def set(self, seat: int, wanted: bool) -> None:
        """Let a bot play for a person until further notice, or give them their seat back."""
        if self._host and wanted != self.plays_for(seat):
            if seat == self._out_of_time:
                self._out_of_time = None
            self._host.stand_in(seat, wanted)
            if self._host.game.state.turn == seat:
                self._restart_timer()

    def set_turn_seconds(self, seconds: int | None) -> None:
        self.turn_seconds = seconds
        self._restart_timer()

    def game_changed(self, host: Host) -> None:
        game, state = host.game, host.game.state
        turn = (game, game.ended, state.turn_number, state.turn)
        if turn != self._turn:
            self._host, self._turn = host, turn
            if self._out_of_time is not None:
                seat, self._out_of_time = self._out_of_time, None
                host.stand_in(seat, False)
            self._restart_timer()

    def close(self) -> None:
        self._host = None
        self._restart_timer()

    def _restart_timer(self) -> None:
        if self._countdown:
            self._countdown.cancel()
        if not (host := self._host):
            return
        seat = host.game.state.turn
        waits_for_person = seat in host.game.plan.people and seat not in host.status.stand_ins
        seconds = self.turn_seconds if waits_for_person and not host.game.ended else None
        host.set_status(seconds_left=seconds)
        if seconds:
            self._countdown = asyncio.create_task(self._count_down(host, seat, seconds))

    async def _count_down(self, host: Host, seat: int, seconds: int) -> None:
        for left in reversed(range(seconds)):
            await _tick()
            host.set_status(seconds_left=left or None)
        self._out_of_time = seat
        host.stand_in(seat, True)


async def _tick() -> None:
    await asyncio.sleep(1)

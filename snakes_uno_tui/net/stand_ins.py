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

    def set(self, seat: int, wanted: bool) -> None:
        """Let a bot play for a person until further notice, or give them their seat back."""
        if self._host and wanted:
            self._host.stand_in(seat, True)
            if seat == self._out_of_time:
                self._out_of_time = None
        elif self._host and seat in self._host.status.stand_ins and seat != self._out_of_time:
            self._host.stand_in(seat, False)
        else:
            return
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

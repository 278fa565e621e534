"""The clients that run in the same process as their game."""

from collections.abc import AsyncIterator, Collection

from snakes_uno_tui.engine.moves import IllegalMoveError, Move
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.messages import Message, Snapshot, Status
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.reader import GameReader


class LocalClient:
    """A client of a host in this process."""

    def __init__(
        self,
        host: Host,
        seats: Collection[int] = (),
        visible_seats: Collection[int] | None = None,
        *,
        closes_host: bool = False,
    ) -> None:
        """It sees the hands of its own `seats`, unless `visible_seats` names others."""
        self.seats = tuple(seats)
        self.visible_seats = self.seats if visible_seats is None else tuple(visible_seats)
        self._host, self._closes_host = host, closes_host
        self._reader = GameReader(host.game, self.visible_seats)
        self._status = Status()

    @property
    def moves_behind(self) -> int:
        return self._reader.moves_behind

    def look(self, open_seats: Collection[int]) -> Snapshot:
        self._reader.open_seats = set(self.visible_seats).intersection(open_seats)
        return self._reader.snapshot()

    async def messages(self) -> AsyncIterator[Message]:
        host = self._host
        while True:
            if self._status != host.status:
                self._status = host.status
                yield self._status
            elif message := self._reader.read():
                yield message
            elif self._reader.game is not host.game:
                self._reader = GameReader(host.game, self._reader.open_seats)
                yield self._reader.snapshot()
            else:
                await host.wait_for_change()

    async def submit(self, seat: int, move_number: int, move: Move) -> None:
        if seat not in self.seats:
            raise IllegalMoveError("That is not your seat.")
        if self._reader.game is not self._host.game:
            raise IllegalMoveError("That game is over.")
        self._host.submit(seat, move_number, move)

    def hint_shown(self, seat: int, move_number: int) -> None:
        if seat in self.seats and self._reader.game is self._host.game:
            self._host.hint_shown(seat, move_number)

    def choose(self, seat: int, race: int, place: int) -> None:
        if seat in self.seats:
            self._host.choose(seat, race, place)

    def close(self) -> None:
        if self._closes_host:
            self._host.close()


class ReplayClient:
    """A client of a past game. Its hands stay hidden unless the game is over."""

    seats: tuple[int, ...] = ()
    moves_behind = 0

    def __init__(self, game: Playthrough, move_number: int = 0) -> None:
        self.finished = game.over
        self.visible_seats = tuple(range(game.plan.setup.seats)) if game.over else ()
        self.turn_numbers = [state.turn_number for state in game.states]
        self._reader = GameReader(game, self.visible_seats, move_number)

    def look(self, open_seats: Collection[int]) -> Snapshot:
        self._reader.open_seats = set(self.visible_seats).intersection(open_seats)
        return self._snapshot()

    def seek(self, move_number: int) -> Snapshot:
        self._reader = GameReader(self._reader.game, self._reader.open_seats, move_number)
        return self._snapshot()

    async def messages(self) -> AsyncIterator[Message]:
        while message := self._reader.read():
            yield message

    async def submit(self, seat: int, move_number: int, move: Move) -> None:
        raise IllegalMoveError("A replay takes no moves.")

    def hint_shown(self, seat: int, move_number: int) -> None:
        """Nothing is decided in a replay."""

    def choose(self, seat: int, race: int, place: int) -> None:
        """Nor is anything chosen."""

    def close(self) -> None:
        """A replay holds nothing open."""

    def _snapshot(self) -> Snapshot:
        """Once a game is over there is no harm in showing which way the board runs."""
        snapshot = self._reader.snapshot()
        info = snapshot.info
        return snapshot.changed(info=info.changed(reminder=info.reminder or self.finished))

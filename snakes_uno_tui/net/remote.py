"""The client of a host on another machine."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Collection

from snakes_uno_tui.engine.moves import IllegalMoveError, Move
from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.net.host_messages import check_fits
from snakes_uno_tui.net.protocol import Answer, Choose, Decision, HintShown, Submit, Welcome
from snakes_uno_tui.text.language import tr

_NOT_SENT = tr("The host is out of reach. Make your move again when it is back.")


class _Position:
    """A game as far as some stream of messages has told it."""

    def __init__(self, snapshot: msg.Snapshot) -> None:
        self.follow(snapshot)

    def follow(self, message: msg.Message) -> None:
        if isinstance(message, msg.Snapshot):
            self.info, self.view, self.history = message.info, message.view, [*message.history]
        elif isinstance(message, msg.Update):
            self.view = message.view
            self.history.append(message.event)

    def snapshot(self) -> msg.Snapshot:
        return msg.Snapshot(info=self.info, view=self.view, history=self.history)


class RemoteClient:
    """One place at a hosted table. A `GuestConnection` keeps it supplied."""

    def __init__(
        self, welcome: Welcome, snapshot: msg.Snapshot, send: Callable[[Decision | Choose], None]
    ) -> None:
        self.welcome, self._send = welcome, send
        self.seats = self.visible_seats = () if welcome.seat is None else (welcome.seat,)
        check_fits(snapshot, snapshot.view, self.seats)
        self.moves_behind = 0
        self._received, self._shown = _Position(snapshot), _Position(snapshot)
        self._unread: deque[msg.Message] = deque()
        self._latest: msg.Message = snapshot
        self._status = self._status_shown = msg.Status()
        self._arrived = asyncio.Event()
        self._answers: deque[asyncio.Future[str | None]] = deque()
        # It goes with the move as well, as the host may have been out of reach.
        self._hinted: Decision | None = None

    @property
    def backlog(self) -> int:
        """How many messages the screen has yet to take."""
        return len(self._unread)

    def is_for(self, welcome: Welcome, snapshot: msg.Snapshot) -> bool:
        """Whether these are of the same place, among the same players, at the same kind of game."""
        old, new = self._received.info, snapshot.info
        same = (self.welcome, old.players, old.setup.game) == (welcome, new.players, new.setup.game)
        return same and old.score.goal == new.score.goal

    def look(self, open_seats: Collection[int]) -> msg.Snapshot:
        """A guest has one hand at most, and nobody to hide it from, so it is always open."""
        return self._shown.snapshot()

    async def messages(self) -> AsyncIterator[msg.Message]:
        while True:
            if self._status != self._status_shown:
                self._status_shown = self._status
                yield self._status
            elif self._unread:
                message = self._unread.popleft()
                self.moves_behind -= isinstance(message, msg.MoveMade)
                self._shown.follow(message)
                yield message
            else:
                self._arrived.clear()
                await self._arrived.wait()

    async def submit(self, seat: int, move_number: int, move: Move) -> None:
        if seat not in self.seats:
            raise IllegalMoveError(tr("That is not your seat."))
        if self._status.connection_lost:
            raise IllegalMoveError(_NOT_SENT)
        decision = self._decision(move_number)
        answer = asyncio.get_running_loop().create_future()
        self._answers.append(answer)
        self._send(Submit(**dict(decision), move=move, hinted=decision == self._hinted))
        if refusal := await answer:
            raise IllegalMoveError(refusal)

    def hint_shown(self, seat: int, move_number: int) -> None:
        self._hinted = self._decision(move_number)
        self._send(HintShown(**dict(self._hinted)))

    def choose(self, seat: int, race: int, place: int) -> None:
        self._send(Choose(race=race, place=place))

    def close(self) -> None:
        """The connection outlives the game, and is closed by itself."""

    def receive(self, message: msg.Message | Answer) -> None:
        """Take in what the host sent. `ValueError` if it cannot belong to this game."""
        if isinstance(message, Answer):
            self._answer(message.refusal)
            return
        check_fits(message, self._received.view, self.seats)
        if isinstance(message, msg.Status):
            self._status = message.changed(connection_lost="")
        elif not (isinstance(message, msg.DecisionDue | msg.GameOver) and message == self._latest):
            self._latest = message
            self._received.follow(message)
            self._unread.append(message)
            self.moves_behind += isinstance(message, msg.MoveMade)
        self._arrived.set()

    def connection_lost(self, why: str) -> None:
        self._status = self._status.changed(connection_lost=why, seconds_left=None)
        while self._answers:
            self._answer(_NOT_SENT)
        self._arrived.set()

    def reconnected(self, snapshot: msg.Snapshot) -> None:
        """If nothing was missed, the screen is left alone, and keeps any half-built play."""
        if self._unread or snapshot != self._received.snapshot():
            self._unread.clear()
            self.moves_behind = 0
            self.receive(snapshot)
        self.receive(msg.Status())

    def _decision(self, move_number: int) -> Decision:
        score = self._shown.info.score
        return Decision(
            match_id=score.match_id, game_number=score.game_number, move_number=move_number
        )

    def _answer(self, refusal: str | None) -> None:
        if self._answers and not (answer := self._answers.popleft()).done():
            answer.set_result(refusal)

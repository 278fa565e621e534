"""Turns a game into messages for one viewer. Every card that reaches a screen is filtered here."""

from collections import deque
from collections.abc import Collection
from itertools import chain

from snakes_uno_tui.engine.draft import Frame
from snakes_uno_tui.engine.secrecy import event_for, view_for
from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.match.playthrough import Playthrough


def game_info(game: Playthrough) -> msg.GameInfo:
    handovers = [
        (game.states[number].turn_number, seat, before.name)
        for number, seat, before, _ in game.handovers
    ]
    return msg.GameInfo.of(game.plan, handovers)


class GameReader:
    """One viewer's place in a game. It may be behind the game, and catches up at its own pace.

    Snapshots and updates are made of validated parts, and are not validated again: building the
    validator for every kind of event would slow the app's start.
    """

    def __init__(
        self, game: Playthrough, open_seats: Collection[int], move_number: int | None = None
    ) -> None:
        """Begin where that move is due. By default, at the present; or if new, before the deal."""
        self.game, self.open_seats = game, open_seats
        self._info = game_info(game)
        self._moves_read = len(game.moves) if move_number is None else move_number
        self._state = game.states[self._moves_read]
        self._unread: deque[Frame] = deque()
        # Whether the viewer has been told what follows the latest move: a decision, or the end.
        self._told_what_follows = False
        if move_number is None and not game.moves and game.start is None:
            self._unread.extend(game.frames(0))
            self._state = self._unread[0].state

    @property
    def moves_behind(self) -> int:
        return len(self.game.moves) - self._moves_read

    def snapshot(self) -> msg.Snapshot:
        """The game as far as it has been read."""
        events = list(chain.from_iterable(self.game.events[: self._moves_read + 1]))
        read = events[: len(events) - len(self._unread)]
        history = tuple(event_for(event, self.open_seats) for event in read)
        view = view_for(self._state, self.open_seats)
        return msg.Snapshot.model_construct(info=self._info, view=view, history=history)

    def read(self) -> msg.Message | None:
        """The next message, or None until there is another move."""
        if self._unread:
            event, self._state = self._unread.popleft()
            view = view_for(self._state, self.open_seats)
            return msg.Update.model_construct(event=event_for(event, self.open_seats), view=view)
        if not self._told_what_follows:
            self._told_what_follows = True
            if self.game.ended and not self.moves_behind:
                return self._game_over()
            return msg.DecisionDue(seat=self._state.turn, move_number=self._moves_read)
        return self._next_move() if self.moves_behind else None

    def _next_move(self) -> msg.MoveMade:
        number = self._moves_read
        self._moves_read, self._told_what_follows = number + 1, False
        self._unread.extend(self.game.frames(number + 1))
        view = view_for(self._state, {self._state.turn}.intersection(self.open_seats))
        return msg.MoveMade(move_number=number, move=self.game.moves[number], view=view)

    def _game_over(self) -> msg.GameOver:
        plan = self.game.plan
        shown = range(plan.setup.seats) if plan.score.in_points else self.open_seats
        view = view_for(self._state, shown)
        return msg.GameOver(score=self.game.score, view=view, uncounted=self.game.uncounted)

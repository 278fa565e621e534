"""Whose decision it is at one device: the same at a keyboard and on a phone."""

from snakes_uno_tui.engine.events import BotStoodIn
from snakes_uno_tui.engine.moves import IllegalMoveError, Move
from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.presenting.standings import waiting_for
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.language import Words
from snakes_uno_tui.text.prompts import BOT_PLAYS
from snakes_uno_tui.text.refusals import why_not


class Decisions:
    """Follows a client's messages, and makes the moves of its seats."""

    def __init__(self, client: Client, latest: Turn | None = None) -> None:
        self._client, self.status = client, msg.Status()
        # The work on the latest decision, which the next may take up.
        self.latest = latest
        # Whether a stand-in made the latest move of a seat here.
        self.bot_moved = False
        self._due: msg.DecisionDue | None = None
        self._submitted: msg.DecisionDue | None = None
        self._is_over = False

    def follow(self, message: msg.Message) -> None:
        match message:
            case msg.Snapshot():
                self._due, self.bot_moved, self._is_over = None, False, False
            case msg.DecisionDue():
                self._due = message if message.seat in self._client.seats else None
            case msg.MoveMade():
                self._due = None
                self.bot_moved &= message.view.turn not in self._client.seats
            case msg.Update(event=BotStoodIn(seat=seat)):
                self.bot_moved |= seat in self._client.seats
            case msg.GameOver():
                self._is_over = True
            case msg.Status():
                self.status = message

    @property
    def owed(self) -> msg.DecisionDue | None:
        """What a person here has to decide now. A move that is yet to be shown has settled it."""
        due = self._due
        if not due or due is self._submitted or self._client.moves_behind:
            return None
        return None if due.seat in self.status.stand_ins else due

    @property
    def bot_plays(self) -> bool:
        """Whether a seat here can be taken back from a stand-in."""
        return not self._is_over and not set(self._client.seats).isdisjoint(self.status.stand_ins)

    def waiting_for(self, seat: int) -> Words:
        """What to say while no decision is owed here."""
        if self.bot_plays:
            return BOT_PLAYS
        return waiting_for(self.status, seat)

    def is_late_call(self, turn: Turn | None) -> bool:
        """Whether "Uno" now would be meant for the move that has just been made without it."""
        return bool(self.latest and self.latest.missed_call) and not (turn and turn.may_call)

    async def hint(self, turn: Turn) -> None:
        due = self.owed
        await turn.advise()
        if due and due is self.owed:
            self._client.hint_shown(due.seat, due.move_number)

    async def submit(self, due: msg.DecisionDue, move: Move) -> Words:
        """Returns why the host refused it, if it did and the decision is still owed."""
        if due is not self.owed:
            return ()
        self._submitted = due
        try:
            await self._client.submit(due.seat, due.move_number, move)
        except IllegalMoveError as refusal:
            if self._submitted is due:
                self._submitted = None
            return why_not(refusal) if self.owed is due else ()
        return ()

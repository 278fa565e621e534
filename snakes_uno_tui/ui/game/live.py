"""A table with people at this keyboard: their turns, and the curtain between them."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from snakes_uno_tui.engine.events import BotStoodIn, TurnBegan
from snakes_uno_tui.engine.game import has_choice
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.setup import Rule
from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.presenting.decisions import Decisions
from snakes_uno_tui.presenting.happenings import news_of_hand
from snakes_uno_tui.presenting.offer import Action
from snakes_uno_tui.text.language import Name, say, sentences, tr
from snakes_uno_tui.text.prompts import BOT_MOVED, BOT_PLAYS, CALL, HINT, TAKE_BACK, TOO_LATE
from snakes_uno_tui.ui.game import prompts
from snakes_uno_tui.ui.game.feed import Viewpoint
from snakes_uno_tui.ui.game.gate import Gate
from snakes_uno_tui.ui.game.news import MessageShown, NoteShown
from snakes_uno_tui.ui.game.playback import Playback
from snakes_uno_tui.ui.game.turn import ShownTurn
from snakes_uno_tui.ui.navigation import ScreenOptions
from snakes_uno_tui.ui.shell import Shell

_CURTAIN = Viewpoint(curtain=True)

Spawn = Callable[[Coroutine[Any, Any, None]], object]


class LiveGame(Playback):
    """Asks the people of the client's seats for their moves, and shows everyone else's."""

    def __init__(
        self, app: Shell, client: Client, options: ScreenOptions, gate: Gate, spawn: Spawn
    ) -> None:
        """`spawn` runs a coroutine for as long as the screen lives."""
        self._seats, self._visible = client.seats, client.visible_seats
        self._secret = len(self._seats) > 1 and not client.look(()).info.open_hands
        super().__init__(app, client, self._first_viewpoint())
        self.options, self._gate, self._spawn = options, gate, spawn
        self._decisions = Decisions(client)
        # The decision that is on screen, and unless it is behind the curtain, the work on it.
        self._due: msg.DecisionDue | None = None
        self.turn: ShownTurn | None = None
        self._mover: int | None = None
        # The person at another device who is to decide.
        self._awaited: int | None = None
        self._hand_hidden = asyncio.Event()
        self._hand_hidden.set()
        self._pressed_early = False
        self._warned_at: ShownTurn | None = None

    @property
    def at_curtain(self) -> bool:
        return self._due is not None and self.feed.viewpoint.curtain

    def move_curtain(self) -> None:
        """Lift it, or cover the hand again in mid-turn."""
        if self._due and self.at_curtain:
            self._open_turn(self._due)
        elif (due := self._due) and self._secret:
            self._close_turn()
            self.look_as(_CURTAIN)
            self._wait_at_curtain(due)

    def call(self) -> None:
        if self._decisions.is_late_call(self.turn):
            self.feed.publish(NoteShown(CALL, TOO_LATE))
        elif self.turn and Rule.CALL_UNO in self.feed.info.setup.rules:
            self.turn.press(Action("call"))

    def agrees_to_hint(self) -> bool:
        """One that has a price is given only when it is asked for a second time."""
        if not self.turn or self._warned_at is self.turn:
            return True
        if price := self.options.hint_price() if has_choice(self.turn.view) else ():
            self._warned_at = self.turn
            self._gate.shut()
            self.feed.publish(NoteShown(HINT, sentences(price, say("To take it, press h again."))))
        return not price

    async def hint(self) -> None:
        if turn := self.turn:
            self.feed.publish(NoteShown(HINT, say("Thinking…")))
            await self._decisions.hint(turn)
            if self.turn is turn:
                turn.show()

    def hurry(self) -> None:
        """Skip the motion until a person is to decide."""
        if self._due is None and self._hand_hidden.is_set():
            self.pace.hurry()

    def enter(self) -> None:
        """Enter ends turns. So outside one, it must neither lift the curtain nor hurry."""
        if self._due and self.at_curtain:
            self.feed.refuse(say("Only {name} may look now.", name=Name(self._due.seat)))
        elif not self._hand_hidden.is_set():
            self._hand_hidden.set()
        elif self._decisions.bot_plays and self.options.take_back:
            self.options.take_back()
        elif not self.feed.result and self.feed.status.slow_bot is None:
            self._pressed_early = True
            early = say("Your turn is coming. To get there at once, press f.")
            if self._awaited is not None:
                early = say("Waiting for {name} to play.", name=Name(self._awaited))
            self.feed.publish(MessageShown(early))

    async def take(self, message: msg.Message) -> None:
        self._decisions.follow(message)
        await super().take(message)

    def game_shown(self) -> None:
        self.feed.publish(prompts.WAITING)
        super().game_shown()

    def take_up(self, snapshot: msg.Snapshot) -> None:
        self._close_turn()
        self._mover = self._awaited = self._decisions.latest = None
        self.pace.calm()
        viewpoint = self._first_viewpoint()
        self.feed.reset(viewpoint, self.client.look(viewpoint.open_seats))

    async def decision_due(self, due: msg.DecisionDue) -> None:
        players = self.feed.info.players
        if self._decisions.owed:
            await self._ask(due)
            return
        self.feed.publish(MessageShown(self._decisions.waiting_for(due.seat)))
        if players[due.seat].bot:
            await super().decision_due(due)
        else:
            self.pace.calm()
            self._awaited = due.seat
            self.feed.publish(prompts.WAITING_FOR_PERSON)
        self._offer_seat_back()

    def status_changed(self, status: msg.Status) -> None:
        taken_back = set(self._seats) & set(self.feed.status.stand_ins) - set(status.stand_ins)
        super().status_changed(status)
        if self._due and self._due.seat in status.stand_ins:
            self._close_turn()
        if (due := self._decisions.owed) and due.seat in taken_back:
            self._spawn(self._ask(due))
        elif taken_back and not (self._decisions.bot_plays or self._due or self.feed.result):
            self.feed.publish(MessageShown(()))
            self.feed.publish(prompts.WAITING)
        self._offer_seat_back()

    async def move_made(self, made: msg.MoveMade) -> None:
        self._close_turn()  # Still open if a bot moved for this seat.
        if self._awaited is not None:
            self.feed.publish(prompts.WAITING)
        self._mover, self._awaited = made.view.turn, None
        self._offer_seat_back()
        if self.feed.info.practice and (remark := self.options.remark(made.move_number, made.move)):
            self.feed.publish(NoteShown(say("Coach"), remark))
        await super().move_made(made)

    async def show(self, update: msg.Update) -> None:
        event = update.event
        if isinstance(event, BotStoodIn) and event.seat in self._seats:
            self.feed.publish(NoteShown(say("Stand-in"), BOT_MOVED))
        if isinstance(event, TurnBegan) and event.seat != self._mover and self._hand_is_out:
            await self._lower_curtain()  # That draws the table afresh, with this event.
        else:
            await super().show(update)

    async def game_over(self, result: msg.GameOver) -> None:
        self.feed.prize = self.options.prize()
        await super().game_over(result)
        self.feed.publish(prompts.afterwards(result.score, self.options))
        await self.celebrate()

    def _offer_seat_back(self) -> None:
        if self._decisions.bot_plays and not self._due:
            self.feed.publish(MessageShown(BOT_PLAYS, "call"))
            self.feed.publish(prompts.only(str(TAKE_BACK)))

    @property
    def _hand_is_out(self) -> bool:
        return self._secret and not self.feed.viewpoint.curtain

    def _first_viewpoint(self) -> Viewpoint:
        return _CURTAIN if self._secret else self._viewpoint_of(self._seats[0])

    def _viewpoint_of(self, seat: int) -> Viewpoint:
        return Viewpoint((seat,) if self._secret else self._visible, seat)

    async def _ask(self, due: msg.DecisionDue) -> None:
        self.pace.calm()
        if self._hand_is_out and self.feed.viewpoint.seat != due.seat:
            await self._lower_curtain()
        if due.seat != self._mover and (self.options.bell or self.app.settings.bell):
            self.app.bell()
        if self.options.turn_shown:
            self.options.turn_shown(due.seat)
        if self.feed.viewpoint.curtain:
            self._wait_at_curtain(due)
        else:
            if self._pressed_early:
                self._gate.shut()  # Another impatient press may already be on its way.
            self._open_turn(due)
        self._pressed_early = False

    def _wait_at_curtain(self, due: msg.DecisionDue) -> None:
        self._due = due
        self.feed.publish(
            MessageShown(say("Over to {who}.", you="Over to you.", who=Name(due.seat)), "call")
        )
        self.feed.publish(prompts.AT_CURTAIN)

    def _open_turn(self, due: msg.DecisionDue) -> None:
        if self.feed.viewpoint != self._viewpoint_of(due.seat):
            self.look_as(self._viewpoint_of(due.seat))
        self._due = due
        self.turn = self.new_turn(partial(self._decided, due))

    def new_turn(self, decided: Callable[[Move], None]) -> ShownTurn:
        hints = self.options.hints
        return ShownTurn(self.app, self.feed, decided, hints=hints, previous=self._decisions.latest)

    def _close_turn(self) -> None:
        if self.turn:
            self.turn.close()
            self._decisions.latest = self.turn
        if self._due:
            self.feed.publish(MessageShown(()))
            self.feed.publish(prompts.WAITING)
        self._due = self.turn = None

    def _decided(self, due: msg.DecisionDue, move: Move) -> None:
        self._close_turn()
        self._spawn(self._submit(due, move))

    async def _submit(self, due: msg.DecisionDue, move: Move) -> None:
        if refusal := await self._decisions.submit(due, move):
            self._open_turn(due)
            self.feed.refuse(refusal)

    async def _lower_curtain(self) -> None:
        news = news_of_hand(self.feed.history, self.feed.shown_seat)
        if news and not self._decisions.bot_plays:
            self.pace.calm()
            self.feed.publish(MessageShown(sentences(news, say("Enter hides your hand.")), "call"))
            self.feed.publish(prompts.only(tr("Hide hand")))
            self._hand_hidden.clear()
            await self._hand_hidden.wait()
            self.feed.publish(MessageShown(()))
            self.feed.publish(prompts.WAITING)
        self.look_as(_CURTAIN)

"""Serves one browser: a client's messages become screens, and taps become moves."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from snakes_uno_tui.engine.moves import IllegalMoveError
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.messages import (
    DecisionDue,
    GameOver,
    Message,
    MoveMade,
    Snapshot,
    Status,
    Update,
)
from snakes_uno_tui.net.phone.game import ShownGame
from snakes_uno_tui.net.phone.messages import Motion, Reacted, Scene, Screen, Tap
from snakes_uno_tui.net.phone.motions import motions_of
from snakes_uno_tui.net.phone.offer import NO_ASIDE
from snakes_uno_tui.presenting.offer import Action
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.prompts import TOO_LATE


class PhonePresenter:
    """Serves one connection. It takes over the play that `previous` was building."""

    def __init__(self, client: Client, *, hints: bool, previous: "PhonePresenter | None") -> None:
        self._client, self._hints = client, hints
        self._seat = next(iter(client.seats), None)
        self._game = ShownGame(client.look(client.seats), self._seat)
        self._status = Status()
        self._reactions: tuple[tuple[int, str], ...] = ()
        # The viewer's latest decision, and whether the game still waits for it.
        self._turn: Turn | None = previous._turn if previous else None
        self._deciding = False

    async def messages(self) -> AsyncIterator[Scene | Screen | Reacted]:
        yield self._game.info()
        yield self._screen()
        async for message in self._client.messages():
            if isinstance(message, Status):
                for seat, text in message.reactions:
                    if (seat, text) not in self._reactions:
                        yield Reacted(seat=seat, text=text)
                self._reactions = message.reactions
            motions = self._follow(message)
            if isinstance(message, Snapshot):
                yield self._game.info()
            if motions is not None:
                yield self._screen(motions)

    async def receive(self, data: dict[str, Any]) -> Screen | None:
        """A tap that is late, doubled or not on offer changes nothing."""
        tap, turn, game = Tap.model_validate(data), self._turn, self._game
        if not (self._asks and turn and tap.move_number == game.move_number):
            if turn and turn.missed_call and tap.action == str(Action("call")):
                game.aside = TOO_LATE, "notice"
                return self._screen()
            return None
        action = next((one for one in turn.offer().actions if str(one) == tap.action), None)
        game.aside = NO_ASIDE
        if action and action.verb == "hint":
            await turn.advise()
            self._client.hint_shown(turn.view.turn, tap.move_number)
        elif action and (move := turn.act(action)):
            # It is refused if a stand-in has moved first.
            with suppress(IllegalMoveError):
                await self._client.submit(turn.view.turn, tap.move_number, move)
                self._deciding = False
                return None
        elif action and action.verb == "card":
            game.aside = turn.unsaid_meaning(action.number), "aside"
        return self._screen()

    @property
    def _asks(self) -> bool:
        return self._deciding and self._seat not in self._status.stand_ins

    def _follow(self, message: Message) -> list[Motion] | None:
        """Take a message in. Returns what to act out, or None if no screen is due."""
        match message:
            case Snapshot():
                self._game, self._deciding = ShownGame(message, self._seat), False
            case MoveMade():
                self._deciding = False
                self._game.bot_moved &= message.view.turn != self._seat
                return None
            case Update(event=event, view=view):
                self._game.view = view
                self._game.add(event)
                # A screen follows every move, so an event with no motion can wait for that.
                return motions_of(event, view, self._game.writer) or None
            case DecisionDue(seat=self._seat, move_number=number) if not self._client.moves_behind:
                self._turn = self._game.new_turn(self._hints, self._turn)
                self._game.move_number, self._deciding = number, True
            case GameOver():
                self._game.over = message
            case Status():
                # A reaction has a message of its own, and needs no screen.
                before, self._status = self._status, message.changed(reactions=())
                return None if self._status == before else []
        return []

    def _screen(self, motions: list[Motion] | None = None) -> Screen:
        turn = self._turn if self._asks else None
        return self._game.next_screen(self._status, turn, motions or ())

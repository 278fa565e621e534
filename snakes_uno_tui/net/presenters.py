"""A guest's client at the host, and what serves it to a terminal."""

from collections.abc import AsyncIterator
from contextlib import suppress
from gettext import NullTranslations
from typing import Any

from pydantic import BaseModel

from snakes_uno_tui.engine.moves import IllegalMoveError
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.messages import Message, Snapshot, Status
from snakes_uno_tui.match.reader import GameReader
from snakes_uno_tui.net.greetings import NOT_SAVED
from snakes_uno_tui.net.protocol import Answer, Decision, HintShown, Submit
from snakes_uno_tui.text.language import Reader
from snakes_uno_tui.text.refusals import why_not


class GuestClient(LocalClient):
    """A guest's client at the host. It leaves out what may name the host's files."""

    def __init__(self, host: Host, seat: int | None, *, sees_deal: bool) -> None:
        """Only a guest who was there before it `sees_deal`; others get the game as it stands."""
        super().__init__(host, () if seat is None else (seat,))
        if not sees_deal:
            self._reader = GameReader(host.game, self.seats, len(host.game.moves))

    async def messages(self) -> AsyncIterator[Message]:
        async for message in super().messages():
            if type(message) is Status:
                message = message.changed(
                    unsaved=str(NOT_SAVED) if message.unsaved else None, notice=""
                )
            yield message


class TerminalPresenter:
    """Passes the game's messages on as they are, to a client that knows the rules itself."""

    def __init__(self, client: Client, language: NullTranslations) -> None:
        self._client, self._reader = client, Reader(language=language)
        self._first = client.look(client.seats)
        self._score = self._first.info.score

    async def messages(self) -> AsyncIterator[BaseModel]:
        yield self._first
        async for message in self._client.messages():
            if type(message) is Snapshot:
                self._score = message.info.score
            yield message

    async def receive(self, data: dict[str, Any]) -> Answer | None:
        if data.get("kind") == "hint_shown":
            hint = HintShown.model_validate(data)
            with suppress(IllegalMoveError):
                self._client.hint_shown(self._seat_for(hint), hint.move_number)
            return None
        submit = Submit.model_validate(data)
        try:
            seat = self._seat_for(submit)
            if submit.hinted:
                self._client.hint_shown(seat, submit.move_number)
            await self._client.submit(seat, submit.move_number, submit.move)
        except IllegalMoveError as refusal:
            return Answer(
                move_number=submit.move_number, refusal=self._reader.text(why_not(refusal))
            )
        return Answer(move_number=submit.move_number)

    def _seat_for(self, decision: Decision) -> int:
        if not self._client.seats:
            raise IllegalMoveError("You are watching, and have no seat.")
        score = self._score
        if (decision.match_id, decision.game_number) != (score.match_id, score.game_number):
            raise IllegalMoveError("That game is over.")
        return self._client.seats[0]

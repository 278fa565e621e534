"""One guest's connection, from its hello until either side hangs up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import BaseModel
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from snakes_uno_tui.net.limits import Allowance
from snakes_uno_tui.net.presenters import PRESENTERS, GuestClient, Presenter
from snakes_uno_tui.net.protocol import VERSION, ClientKind, Hello, Pong, RefusedError, Welcome
from snakes_uno_tui.net.table import Guest, HostedTable
from snakes_uno_tui.storage.json_files import parse_object

# The latest presenter of each seat, which may hold a half-built play.
LastPresenters = dict[tuple[int, ClientKind], Presenter]

_log = logging.getLogger(__name__)


class Session:
    """Sends and receives in tasks of its own, so a guest who stalls holds up nobody else."""

    def __init__(
        self, connection: ServerConnection, table: HostedTable, last_presenters: LastPresenters
    ) -> None:
        self._connection, self._table, self._last_presenters = connection, table, last_presenters
        self._kind: ClientKind = "terminal"
        self._in_lobby = False
        self._guest: Guest | None = None
        self._presenter: Presenter | None = None
        self._sending: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def run(self, check_entry: Callable[[Hello], Awaitable[None]]) -> None:
        """`check_entry` is awaited before the guest is let in, and may raise `RefusedError`."""
        try:
            hello = await self._hello()
            await check_entry(hello)
            self._kind, self._in_lobby = hello.client, not self._table.host
            self._guest = self._table.admit(hello, self)
            self.refresh()
            await self._receive_all(self._guest)
        except RefusedError as error:
            self.hang_up(error)
        except ValueError:
            self.hang_up(RefusedError("rubbish", "The table could not read what was sent to it."))
        except TimeoutError:
            self.hang_up(RefusedError("busy", "The connection was too slow."))
        except ConnectionClosed:
            pass
        finally:
            self._stop_sending()
            if self._guest:
                self._table.disconnected(self._guest)
        if self._closing:
            await self._closing

    def refresh(self) -> None:
        self._stop_sending()
        if self._guest and not self._closing:
            self._sending = asyncio.create_task(self._send_all(self._guest))

    def hang_up(self, why: RefusedError) -> None:
        if not self._closing:
            self._stop_sending()
            # Written at once, since the program may be ending.
            broadcast([self._connection], why.refusal.model_dump_json())
            self._closing = asyncio.create_task(self._close())

    async def _close(self) -> None:
        try:
            await asyncio.wait_for(self._connection.close(), self._connection.close_timeout)
        except TimeoutError:
            self._connection.transport.abort()

    async def _hello(self) -> Hello:
        async with asyncio.timeout(self._table.limits.hello_seconds):
            data = await self._receive()
        version = data.get("version")
        if data.get("kind") != "hello" or type(version) is not int:
            raise ValueError("the first message must be a hello")
        if version != VERSION:
            older = "Yours" if version < VERSION else "The host's"
            raise RefusedError(
                "version", f"The host has another version of the game. {older} needs an upgrade."
            )
        return Hello.model_validate(data)

    async def _receive(self) -> dict[str, Any]:
        text = await self._connection.recv()
        if not isinstance(text, str):
            raise ValueError("messages are text")
        return parse_object(text)

    async def _receive_all(self, guest: Guest) -> None:
        limits = self._table.limits
        allowance = Allowance(limits.message_burst, limits.messages_a_second)
        while True:
            data = await self._receive()
            if self._closing:
                return
            if data.get("kind") == "leave":
                self._table.disconnected(guest, for_good=True)
                return
            # Turns already limit how often moves come, so a quick program may play at full speed.
            moves_before = self._moves_made()
            reply = await self._act_on(data)
            if self._moves_made() == moves_before and not allowance.take():
                raise RefusedError("rubbish", "The table was sent too many messages.")
            if reply:
                await self._send(reply)

    async def _act_on(self, data: dict[str, Any]) -> BaseModel | None:
        if data.get("kind") == "ping":
            return Pong()
        if self._presenter:
            return await self._presenter.receive(data)
        if not self._table.host:
            raise ValueError("there is no game yet")
        return None  # It crossed with a change of place, and the game is being sent afresh.

    def _moves_made(self) -> int:
        return len(self._table.host.game.moves) if self._table.host else 0

    async def _send_all(self, guest: Guest) -> None:
        table = self._table
        try:
            if not table.host:
                await self._send(table.lobby_for(guest))
                return
            seat = table.seat_of(guest.key)
            client = GuestClient(table.host, seat, sees_deal=self._in_lobby)
            self._in_lobby = False
            presenter = self._presenter = self._new_presenter(client)
            await self._send(Welcome(name=guest.name, seat=seat, hints=table.hints))
            async for message in presenter.messages():
                await self._send(message)
        except (ConnectionClosed, TimeoutError):
            self._connection.transport.abort()
        except Exception:
            # Nobody awaits this task, and the guest would be left looking at a frozen table.
            _log.exception("could not serve a guest")
            self.hang_up(RefusedError("busy", "Something went wrong at the host."))

    def _new_presenter(self, client: GuestClient) -> Presenter:
        make, hints = PRESENTERS[self._kind], self._table.hints
        if not client.seats:
            return make(client, hints=hints, previous=None)
        place = (client.seats[0], self._kind)
        presenter = make(client, hints=hints, previous=self._last_presenters.get(place))
        self._last_presenters[place] = presenter
        return presenter

    async def _send(self, message: BaseModel) -> None:
        async with asyncio.timeout(self._table.limits.stall_seconds):
            await self._connection.send(message.model_dump_json())

    def _stop_sending(self) -> None:
        if self._sending:
            self._sending.cancel()
        self._sending = self._presenter = None

"""One guest's connection, from its hello until either side hangs up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import BaseModel
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from snakes_uno_tui import __version__
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.net import protocol
from snakes_uno_tui.net.admission import admit
from snakes_uno_tui.net.greetings import greeting
from snakes_uno_tui.net.limits import Allowance
from snakes_uno_tui.net.phone.guide import guide_to, invitation_to
from snakes_uno_tui.net.phone.messages import Guide
from snakes_uno_tui.net.phone.presenter import PhonePresenter
from snakes_uno_tui.net.presenters import GuestClient, TerminalPresenter
from snakes_uno_tui.net.seating import Guest
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.storage.json_files import parse_object
from snakes_uno_tui.text.catalogues import language_of
from snakes_uno_tui.text.language import ENGLISH, say

# The latest presenter of each seated browser, which may hold a half-built play.
LastPresenters = dict[str, PhonePresenter]
# It turns a client's messages into those for one kind of device, and acts on the replies. Its
# `ValueError` ends the connection.
Presenter = TerminalPresenter | PhonePresenter

_log = logging.getLogger(__name__)


class Session:
    """Sends and receives in tasks of its own, so a guest who stalls holds up nobody else."""

    def __init__(
        self, connection: ServerConnection, table: HostedTable, last_presenters: LastPresenters
    ) -> None:
        self._connection, self._table, self._last_presenters = connection, table, last_presenters
        self._kind: protocol.ClientKind = "terminal"
        self._language = ENGLISH
        # The latest greeting, and the game's host and players that it was for.
        self._greeted: tuple[protocol.Lobby | protocol.Welcome, Host | None, object] | None = None
        self._guide: Guide | None = None
        self._guest: Guest | None = None
        self._presenter: Presenter | None = None
        self._sending: asyncio.Task[None] | None = None
        self._closing: asyncio.Task[None] | None = None

    async def run(self, check_entry: Callable[[protocol.Hello], Awaitable[None]]) -> None:
        """`check_entry` is awaited before the guest is let in, and may raise `RefusedError`."""
        try:
            hello = await self._hello()
            self._kind, self._language = hello.client, language_of(hello.language)
            await check_entry(hello)
            self._guest = admit(self._table, hello, self)
            self.refresh()
            await self._receive_all(self._guest)
        except protocol.RefusedError as error:
            self.hang_up(error)
        except ValueError:
            self.hang_up(
                protocol.RefusedError(
                    "rubbish", say("The table could not read what was sent to it.")
                )
            )
        except TimeoutError:
            self.hang_up(protocol.RefusedError("busy", say("The connection was too slow.")))
        except ConnectionClosed:
            pass
        finally:
            self._stop_sending()
            if self._guest:
                self._table.disconnected(self._guest)
        if self._closing:
            await self._closing

    def refresh(self) -> None:
        if not self._guest or self._closing:
            return
        if (
            self._kind == "browser"
            and (guide := guide_to(self._table, self._language)) is not self._guide
        ):
            self._guide = guide
            broadcast([self._connection], guide.model_dump_json())
        host, before = self._table.host, self._greeted
        words = greeting(self._table, self._guest, self._language)
        self._greeted = (words, host, host and host.game.plan.players)
        if self._greeted != before:
            self._stop_sending()
            sees_deal = before is not None and before[1] is not host
            self._sending = asyncio.create_task(self._send_all(self._guest, words, host, sees_deal))

    def hang_up(self, why: protocol.RefusedError) -> None:
        if not self._closing:
            self._stop_sending()
            # Written at once, since the program may be ending.
            broadcast([self._connection], why.refusal(self._language).model_dump_json())
            self._closing = asyncio.create_task(self._close())

    async def _close(self) -> None:
        try:
            await asyncio.wait_for(self._connection.close(), self._connection.close_timeout)
        except TimeoutError:
            self._connection.transport.abort()

    async def _hello(self) -> protocol.Hello:
        async with asyncio.timeout(self._table.limits.hello_seconds):
            data = await self._receive()
        version = data.get("version")
        if data.get("kind") != "hello" or type(version) is not int:
            raise ValueError("the first message must be a hello")
        if version != protocol.VERSION:
            older = "Yours" if version < protocol.VERSION else "The host's"
            raise protocol.RefusedError(
                "version",
                f"The host has version {__version__} of the game. {older} needs an upgrade.",
            )
        return protocol.Hello.model_validate(data)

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
                is_playing = self._table.host and self._table.place_of(guest.key) is not None
                leaves = protocol.Leave.model_validate(data).for_good or not is_playing
                self._table.disconnected(guest, leaves=leaves)
                return
            # Turns already limit how often moves come, so a quick program may play at full speed.
            moves_before = self._moves_made()
            reply = await self._act_on(guest, data)
            if self._moves_made() == moves_before and not allowance.take():
                raise protocol.RefusedError("rubbish", say("The table was sent too many messages."))
            if reply:
                await self._send(reply)

    async def _act_on(self, guest: Guest, data: dict[str, Any]) -> BaseModel | None:
        seat = self._table.place_of(guest.key)
        match data.get("kind"):
            case "ping":
                return protocol.Pong()
            case "invitation":
                return invitation_to(self._table.address)
            case "turn_shown":
                self._table.turn_shown(seat)
            case "take_back" | "choose" | "react":
                if seat is not None and self._table.host:
                    self._act_for(seat, self._table.host, data)
            case _ if self._presenter:
                return await self._presenter.receive(data)
            # Such a message may cross with a change of game or of place.
            case "submit" | "hint_shown" | "tap":
                pass
            case _:
                raise ValueError("there is no such message")
        return None

    def _act_for(self, seat: int, host: Host, data: dict[str, Any]) -> None:
        if data["kind"] == "take_back":
            self._table.stand_in(seat, False)
        elif data["kind"] == "choose":
            choice = protocol.Choose.model_validate(data)
            host.choose(seat, choice.race, choice.place)
        else:
            self._table.reactions.add(seat, protocol.React.model_validate(data).text)

    def _moves_made(self) -> int:
        return len(self._table.host.game.moves) if self._table.host else 0

    async def _send_all(
        self,
        guest: Guest,
        words: protocol.Lobby | protocol.Welcome,
        host: Host | None,
        sees_deal: bool,
    ) -> None:
        try:
            if not host:
                await self._send(words)
                return
            client = GuestClient(host, words.seat, sees_deal=sees_deal)
            presenter = self._presenter = self._new_presenter(guest, client)
            await self._send(words)
            async for message in presenter.messages():
                await self._send(message)
        except (ConnectionClosed, TimeoutError):
            self._connection.transport.abort()
        except Exception:
            # Nobody awaits this task, and the guest would be left looking at a frozen table.
            _log.exception("could not serve a guest")
            self.hang_up(protocol.RefusedError("busy", say("Something went wrong at the host.")))

    def _new_presenter(self, guest: Guest, client: GuestClient) -> Presenter:
        if self._kind == "terminal":
            return TerminalPresenter(client, self._language)
        previous = self._last_presenters.get(guest.key) if client.seats else None
        presenter = PhonePresenter(
            client, hints=self._table.hints, previous=previous, language=self._language
        )
        if client.seats:
            self._last_presenters[guest.key] = presenter
        return presenter

    async def _send(self, message: BaseModel) -> None:
        async with asyncio.timeout(self._table.limits.stall_seconds):
            await self._connection.send(message.model_dump_json())

    def _stop_sending(self) -> None:
        if self._sending:
            self._sending.cancel()
        self._sending = self._presenter = None

"""A guest's connection to a table, made again as often as it takes."""

import asyncio
import logging
import re
import socket
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import BaseModel
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from snakes_uno_tui import __version__
from snakes_uno_tui.match.messages import Snapshot
from snakes_uno_tui.net import host_messages
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.protocol import SERVER, Hello, Leave, Lobby, Refusal, Welcome
from snakes_uno_tui.net.remote import RemoteClient
from snakes_uno_tui.text.language import tr

RETRY_SECONDS = (0.1, 0.5, 1.0, 2.0)
_PING_SECONDS, _PATIENCE_SECONDS = 5, 15
# Room for the whole log of a very long game.
_LARGEST_MESSAGE = 16 * 2**20
# A screen that is left under a dialog falls behind. Past this, it gets the game afresh instead.
_LONGEST_BACKLOG = 5000

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class TurnedAwayError(Exception):
    """The guest is no longer at the table, for a reason that trying again would not mend."""


class GoodbyeError(TurnedAwayError):
    """The table has closed for good."""


class RemovedError(TurnedAwayError):
    """The host has no more use for this device's secret."""


class _InterruptedError(Exception):
    """The connection has ended, and another may do better."""


class _DirectConnect(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """The seat's secret goes to the address that was typed, and nowhere else."""
        return exc


class GuestConnection:
    """Connects, and connects again. It has a lobby between games, and a client during one."""

    def __init__(self, address: Address, hello: Hello, changed: Callable[[], None]) -> None:
        """`changed` is called when `lobby`, `client` or `trouble` is new."""
        self.address, self._hello, self._changed = address, hello, changed
        self.lobby: Lobby | None = None
        self.client: RemoteClient | None = None
        # Why the host is out of reach. Empty while it answers.
        self.trouble = ""
        self.said_hello = False
        self._socket: ClientConnection | None = None
        self._welcome: Welcome | None = None
        self._failures, self._server = 0, ""
        self._left = False
        self._running: asyncio.Task[Any] | None = None

    async def run(self, *, been_here: bool = False) -> None:
        """Runs until `leave` cancels it. A table that has never answered gets only one try."""
        self._running = asyncio.current_task()
        while not self._left:
            try:
                await self._connect_and_listen()
            except _InterruptedError as interruption:
                if not (been_here or self.lobby or self.client):
                    raise TurnedAwayError(str(interruption)) from interruption
                self._report(str(interruption))
            await asyncio.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1

    def send(self, message: BaseModel) -> None:
        """Without waiting. If the connection is lost, the listening side notices and reports it."""
        if self._socket:
            broadcast([self._socket], message.model_dump_json())

    def leave(self, *, for_good: bool = False) -> None:
        self._left = True
        self.send(Leave(for_good=for_good))
        if self._running:
            self._running.cancel()

    async def _connect_and_listen(self) -> None:
        connection = self._socket = await self._connect()
        try:
            self.said_hello = True
            assert connection.response
            self._server = " ".join(connection.response.headers.get_all("Server"))
            await connection.send(self._hello.model_dump_json())
            async with asyncio.timeout(_PATIENCE_SECONDS):
                text = await connection.recv()
            while True:
                self._take(text)
                await asyncio.sleep(0)  # Else a host that never pauses would freeze the screen.
                text = await connection.recv()
        except (ConnectionClosed, TimeoutError) as error:
            if _broke_the_protocol(error):
                raise self._cannot_follow() from error
            raise _InterruptedError(tr("The connection to the host is lost.")) from error
        finally:
            self._socket = self._welcome = None
            connection.transport.abort()

    async def _connect(self) -> ClientConnection:
        options: dict[str, Any] = {"proxy": None, "user_agent_header": None, "logger": _log}
        place = str(self.address).partition("/")[0]
        try:
            return await _DirectConnect(
                f"ws://{self.address}",
                open_timeout=_PATIENCE_SECONDS,
                ping_interval=_PING_SECONDS,
                ping_timeout=_PATIENCE_SECONDS,
                close_timeout=1,
                max_size=_LARGEST_MESSAGE,
                **options,
            )
        except (socket.gaierror, UnicodeError) as error:
            raise _InterruptedError(
                tr("No machine is called {host}.", host=self.address.host)
            ) from error
        except OSError as error:
            raise _InterruptedError(tr("Nobody answers at {place}.", place=place)) from error
        except (WebSocketException, EOFError) as error:
            full = isinstance(error, InvalidStatus) and error.response.status_code == 503
            told = partial(tr, place=place)
            cause = told("What answers at {place} is not a table.")
            if full:
                cause = told("What answers at {place} has too many connections.")
            raise _InterruptedError(cause) from error

    def _take(self, text: str | bytes) -> None:
        client, lobby, trouble = self.client, self.lobby, self.trouble
        try:
            self._follow(host_messages.read(text))
        except ValueError as error:
            raise self._cannot_follow() from error
        if (client, lobby, trouble) != (self.client, self.lobby, self.trouble):
            self._changed()
        if self.client and self.client.backlog > _LONGEST_BACKLOG:
            raise _InterruptedError(tr("You have fallen far behind the game."))

    def _follow(self, message: host_messages.FromHost) -> None:
        welcome, self._welcome = self._welcome, None
        match message:
            case Refusal():
                if message.retry:
                    raise _InterruptedError(message.text)
                if message.reason in ("version", "rubbish"):
                    raise TurnedAwayError(f"{message.text} {self._versions()}")
                kinds = {"goodbye": GoodbyeError, "removed": RemovedError}
                raise kinds.get(message.reason, TurnedAwayError)(message.text)
            case Welcome():
                self._welcome = message
            case Lobby():
                self.lobby, self.client, self.trouble, self._failures = message, None, "", 0
            case Snapshot() if welcome:
                self._sit_down(welcome, message)
            case _ if self.client and not welcome:
                self.client.receive(message)
            case _:
                raise ValueError(f"{message.kind} came out of order")

    def _sit_down(self, welcome: Welcome, snapshot: Snapshot) -> None:
        if self.client and self.client.is_for(welcome, snapshot):
            self.client.reconnected(snapshot)
        else:
            self.client = RemoteClient(welcome, snapshot, self.send)
        self.trouble, self._failures = "", 0

    def _cannot_follow(self) -> TurnedAwayError:
        told = partial(tr, versions=self._versions())
        return TurnedAwayError(
            told("The host sent something that this game cannot read. {versions}")
        )

    def _versions(self) -> str:
        told = partial(tr, version=__version__)
        if theirs := re.fullmatch(rf"{SERVER}/([\w.]{{1,20}})", self._server, re.ASCII):
            return told("You have version {version}, and the host has {theirs}.", theirs=theirs[1])
        return told("You have version {version}, and the host has one from before 3.0.0.")

    def _report(self, trouble: str) -> None:
        """The first cause is kept: "the host has closed the table" says more than the rest."""
        self.trouble = self.trouble or tr("{trouble} Trying again…", trouble=trouble)
        if self.client:
            self.client.connection_lost(self.trouble)
        self._changed()


def _broke_the_protocol(error: Exception) -> bool:
    """Whether this side hung up because of what it was sent."""
    faults = (CloseCode.PROTOCOL_ERROR, CloseCode.INVALID_DATA, CloseCode.MESSAGE_TOO_BIG)
    sent = error.sent if isinstance(error, ConnectionClosed) else None
    return sent is not None and sent.code in faults

"""One port for a table: it serves the page, checks the code and starts each guest's session."""

import asyncio
import gzip
import json
import logging
import secrets
import socket
from collections import Counter
from contextlib import suppress
from functools import cache, partial
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePosixPath
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from snakes_uno_tui import __version__
from snakes_uno_tui.match.plan import TOKEN_COLOURS, TOKENS
from snakes_uno_tui.net.address import listen
from snakes_uno_tui.net.limits import Allowance, Limits
from snakes_uno_tui.net.protocol import SERVER, Hello, RefusedError
from snakes_uno_tui.net.seating import key_of
from snakes_uno_tui.net.session import LastPresenters, Session
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.text.catalogues import language_codes, name_of_language, page_words
from snakes_uno_tui.text.language import say

_INDEX = "/page/index.html"
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
}
# Older Safari does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; frame-ancestors 'none'"
)
_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nThe table is full.\n"
_CLOSE_SECONDS = 2
_MOST_GUESSERS = 1000
_compressed = cache(gzip.compress)

# Left to itself, logging would print each dropped connection over the host's screen.
_log = logging.getLogger(__package__)
_log.addHandler(logging.NullHandler())


class TableServer:
    """Serves one table on a socket that is already listening."""

    def __init__(self, table: HostedTable, listener: socket.socket) -> None:
        self.table, self._listener = table, listener
        self.bind, self._port = listener.getsockname()[:2]
        self._server: Server | None = None
        self._closed = False
        self._open_connections = Counter[str]()
        self._guesses: dict[str, Allowance] = {}
        self._last_presenters: LastPresenters = {}

    async def open(self) -> None:
        if self._closed:
            return
        limits = self.table.limits
        connection_class: Any = partial(_LimitedConnection, self._open_connections, limits)
        self._server = await serve(
            self._serve_guest,
            sock=self._listener,
            process_request=self._answer_request,
            create_connection=connection_class,
            compression=None,  # Safari is reported to fail on it.
            server_header=f"{SERVER}/{__version__}",
            open_timeout=limits.hello_seconds,
            ping_interval=limits.ping_seconds,
            ping_timeout=limits.stall_seconds,
            close_timeout=_CLOSE_SECONDS,
            max_size=limits.message_bytes,
            logger=_log,
        )
        if self._closed:  # In the meantime.
            self._server.close()

    async def keep_listening(self) -> None:
        """On Windows, asyncio closes the listener if a connection is aborted as it is accepted."""
        if not self._closed and self._listener.fileno() < 0:
            with suppress(ValueError):
                self._listener = listen(self.bind, self._port)
                await self.open()

    def close(self) -> None:
        """Stop listening and hang up, without waiting for anyone."""
        self._closed = True
        if self._server:
            self._server.server.close()  # The port is free at once, for a table that reopens.
            self._server.close()
        self._listener.close()

    async def wait_closed(self) -> None:
        if self._server:
            await self._server.wait_closed()

    async def _answer_request(
        self, connection: ServerConnection, request: Request
    ) -> Response | None:
        """None lets a WebSocket through. Its code is checked later, where a page can read why."""
        if "Upgrade" in request.headers:
            if _from_own_page(request.headers):
                return None
            return _response(HTTPStatus.FORBIDDEN, b"Only the table's own page may connect.\n")
        # The library drops what is unsent after this long, and a page may be on a slow line.
        connection.close_timeout = self.table.limits.stall_seconds
        path = request.path.partition("?")[0]
        if path != _INDEX and path in _page_files():
            return _page_file(path, request)
        # The page holds no secret. Were its code checked here, a guesser could block a reload.
        # At any other path it asks for the code.
        could_be_code = path.strip("/").isalnum()
        return _page_file(_INDEX, request, HTTPStatus.OK if could_be_code else HTTPStatus.NOT_FOUND)

    async def _serve_guest(self, connection: ServerConnection) -> None:
        async def check_entry(hello: Hello) -> None:
            # Through a tunnel all share one address, and a guesser must not lock out a player.
            seated = self.table.seating.seat_of(key_of(hello.secret)) is not None
            await self._check_code(connection, trusted=seated)

        await Session(connection, self.table, self._last_presenters).run(check_entry)

    async def _check_code(self, connection: ServerConnection, *, trusted: bool) -> None:
        assert connection.request is not None
        limits, peer = self.table.limits, _peer(connection.transport)
        guesses = self._guesses.get(peer) or Allowance(limits.guess_burst, limits.guesses_a_second)
        if guesses.used_up and not trusted:
            raise RefusedError("busy", say("Too many wrong codes. Wait a minute, and try again."))
        code = connection.request.path.partition("?")[0].strip("/").upper()
        if secrets.compare_digest(code.encode(errors="replace"), self.table.address.code.encode()):
            return
        guesses.take()
        self._guesses[peer] = guesses
        if len(self._guesses) > _MOST_GUESSERS:
            del self._guesses[next(iter(self._guesses))]
        await asyncio.sleep(limits.wrong_code_seconds)
        raise RefusedError(
            "code", say("No table here has that code. Check it on the host's screen.")
        )


class _LimitedConnection(ServerConnection):
    """Applies the limits that begin the moment a socket opens, before it has said anything."""

    def __init__(self, counts: Counter[str], limits: Limits, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._counts, self._limits, self._peer = counts, limits, ""
        self._request_bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._peer = _peer(transport)
        self._counts[self._peer] += 1
        if (
            self._counts[self._peer] > self._limits.connections_an_address
            or self._counts.total() > self._limits.connections
        ):
            self.transport.write(_FULL)
            self.transport.close()

    def data_received(self, data: bytes) -> None:
        if self.request is None:
            self._request_bytes += len(data)
        if (
            self._request_bytes > self._limits.request_bytes
            or self.transport.get_write_buffer_size() > self._limits.unread_bytes
        ):
            self.transport.abort()
        else:
            super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._counts -= Counter([self._peer])


def _peer(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or [""])[0])


def _from_own_page(headers: Headers) -> bool:
    """A browser names the page that connects. Other programs name none."""
    own = [f"{scheme}://{host}" for host in headers.get_all("Host") for scheme in ("http", "https")]
    return all(origin.lower() in map(str.lower, own) for origin in headers.get_all("Origin"))


@cache
def _page_files() -> dict[str, bytes]:
    """All that can be fetched. A request only looks a name up here, and never opens a path."""
    codes, tints = language_codes(), zip(TOKENS, TOKEN_COLOURS.split(), strict=True)
    made = {
        "languages.json": json.dumps({code: name_of_language(code) for code in codes}),
        "tokens.css": "".join(f'[data-tint="{name}"]{{--tint:#{rgb}}}' for name, rgb in tints),
    } | {f"words-{code}.json": json.dumps(page_words(code)) for code in codes[1:]}
    return {f"/page/{name}": text.encode() for name, text in made.items()} | {
        f"/page/{file.name}": file.read_bytes()
        for file in (files(__package__) / "page").iterdir()
        if PurePosixPath(file.name).suffix in _MEDIA_TYPES
    }


def _page_file(path: str, request: Request, status: HTTPStatus = HTTPStatus.OK) -> Response:
    """Compressed if the browser allows, as a roomful of phones may fetch it at once."""
    body = _page_files()[path]
    compress = "gzip" in ",".join(request.headers.get_all("Accept-Encoding"))
    response = _response(
        status, _compressed(body) if compress else body, PurePosixPath(path).suffix
    )
    if compress:
        response.headers["Content-Encoding"] = "gzip"
    return response


def _response(status: HTTPStatus, body: bytes, suffix: str = ".txt") -> Response:
    headers = {
        "Content-Type": _MEDIA_TYPES[suffix],
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    return Response(status, status.phrase, Headers(headers), body)

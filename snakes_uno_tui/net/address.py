"""Where a table is: its address as people read and type it, and this machine's side of it."""

import errno
import ipaddress
import re
import secrets
import socket
from functools import partial

from pydantic import Field

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.net.interfaces import interfaces
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.printable import printable, shorten

USUAL_PORT = 7654
LOOPBACK = "127.0.0.1"
CODE_LENGTH = 6
# No 0, 1, I, L or O, which are misread across a room.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
EXAMPLE = f"192.168.1.20:{USUAL_PORT}/K7MQ2X"
_TYPED = re.compile(
    r"(?:(?:http|ws):/*)?(?P<host>\[[0-9a-f:.]+\]|[a-z0-9._-]{1,253})(?::(?P<port>[0-9]{1,9}))?"
    r"(?:/(?P<code>[a-z0-9]*)/?(?:[?#].*)?)?",
    re.IGNORECASE | re.ASCII,
)


class Address(Frozen):
    """A host, a port and the code that lets a guest in."""

    host: str = Field(pattern=r"^[0-9a-z:._-]{1,253}$")
    port: int = Field(ge=1, le=65535)
    code: str = Field(pattern=rf"^[0-9A-Z]{{{CODE_LENGTH}}}$")

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}/{self.code}"

    @property
    def url(self) -> str:
        return f"http://{self}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read an address with or without `http://`, in any letter case."""
        typed = _TYPED.fullmatch("".join(text.split()))
        shown = printable(shorten(text.strip(), 48))
        told = partial(tr, shown=shown, n=CODE_LENGTH, example=EXAMPLE)
        if shown.lower().startswith("https:"):
            raise ValueError(tr("a table's address begins with http://, not https://"))
        if not typed or (typed["host"][0] == "[" and not _is_ip(typed["host"][1:-1])):
            raise ValueError(told("'{shown}' is not a table's address, which looks like {example}"))
        if len(typed["code"] or "") != CODE_LENGTH:
            raise ValueError(
                told("the address must end in a code of {n} letters and digits, as in {example}")
            )
        port = int(typed["port"] or USUAL_PORT)
        if not 1 <= port <= 65535:
            raise ValueError(tr("there is no port {port}; they run from 1 to 65535", port=port))
        return cls(host=typed["host"].strip("[]").lower(), port=port, code=typed["code"].upper())


def _is_ip(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True


def fresh_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_loopback(host: str) -> bool:
    return host == "::1" or host.startswith("127.")


def listen(bind: str, port: int | None) -> socket.socket:
    """Open a port. With none named, the usual one, or any that is free."""
    bind = LOOPBACK if bind.lower() == "localhost" else bind
    if not _is_ip(bind):
        shown = printable(shorten(bind, 48))
        raise ValueError(f"'{shown}' is not an IP address, such as 192.168.1.20")
    address = ipaddress.ip_address(bind)
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server(
            (str(address), USUAL_PORT if port is None else port), family=family
        )
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES) and port is None:
            return listen(bind, 0)
        causes: dict[int | None, str] = {
            errno.EADDRINUSE: tr(
                "port {port} is in use by another program or another table", port=port
            ),
            errno.EADDRNOTAVAIL: tr(
                "this machine does not have the address {address}", address=address
            ),
            errno.EACCES: tr("only an administrator may open port {port}", port=port),
        }
        raise ValueError(causes.get(error.errno) or explain(error)) from error
    # A move is several small messages. Without this, the later ones can wait 40 ms for an
    # acknowledgement. Connections inherit it; asyncio sets it only on sockets that it made.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket, code: str) -> Address:
    """What to show guests. A socket that listens everywhere goes by its likeliest address."""
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = next((one.address for one in interfaces() if one.kind != "virtual"), LOOPBACK)
    return Address(host=host.partition("%")[0], port=port, code=code)

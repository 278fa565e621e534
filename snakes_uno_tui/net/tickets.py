"""The secrets with which this device has joined tables, kept so that it can come back."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import Field

from snakes_uno_tui.match.plan import check_name
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.protocol import SECRET_PATTERN
from snakes_uno_tui.storage.files import files_in
from snakes_uno_tui.storage.folders import tickets_folder
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.storage.locks import open_locked
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import folded

_SUFFIX, _MOST_KEPT = ".json", 50


class Ticket(JsonFile):
    """What this device shows a table to get its seat back."""

    LARGEST = 4096

    address: Address
    name: str
    secret: str = Field(pattern=SECRET_PATTERN)

    def model_post_init(self, context: object) -> None:
        check_name(self.name)


class HeldTicket:
    """A ticket in use. Its file is locked, so two terminals on one machine get a seat each."""

    def __init__(self, address: Address, name: str) -> None:
        """Take up the ticket for that name, or make one. A table keeps its code when it moves."""
        self._descriptor: int | None = None
        # Why the ticket is not on disk.
        self.fault: str | None = None
        for path, ticket in _saved_tickets():
            same_guest = folded(name) == folded(ticket.name)
            if ticket.address.code == address.code and same_guest and self._lock(path):
                self.ticket, self._path, self.is_new = ticket.changed(address=address), path, False
                if ticket.address != address:
                    self.release()
                    self._save()
                return
        self.ticket = Ticket(address=address, name=name, secret=secrets.token_hex(16))
        self._path, self.is_new = tickets_folder() / f"{secrets.token_hex(8)}{_SUFFIX}", True
        self._save()

    def release(self, *, discard: bool = False) -> None:
        descriptor, self._descriptor = self._descriptor, None
        with suppress(OSError):
            if descriptor is not None:
                os.close(descriptor)
            if discard:
                self._path.unlink()

    def _save(self) -> None:
        try:
            self.ticket.save(self._path)
        except OSError as error:
            self.fault = explain(error)
            return
        self._lock(self._path)
        for path, _ in _saved_tickets()[_MOST_KEPT:]:
            with suppress(OSError):
                path.unlink()

    def _lock(self, path: Path) -> bool:
        try:
            self._descriptor = open_locked(path, os.O_RDONLY)
        except (OSError, ValueError):
            return False
        return True


def latest_ticket() -> Ticket | None:
    return next((ticket for _, ticket in _saved_tickets()), None)


def name_used_at(address: Address) -> str | None:
    names = (ticket.name for _, ticket in _saved_tickets() if ticket.address.code == address.code)
    return next(names, None)


def _saved_tickets() -> list[tuple[Path, Ticket]]:
    """Newest first. One that cannot be read is passed over: the host can hand its seat on."""
    found = []
    for entry in files_in(tickets_folder(), _SUFFIX):
        with suppress(OSError, ValueError):
            path = Path(entry.path)
            found.append((entry.stat().st_mtime_ns, path, Ticket.load(path)))
    return [(path, ticket) for _, path, ticket in sorted(found, key=lambda one: -one[0])]

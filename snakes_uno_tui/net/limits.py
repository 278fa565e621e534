"""How much a table puts up with. Every limit is far above what a person at play needs."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """The limits of one server. The manual lists them."""

    message_bytes: int = 4096
    request_bytes: int = 16_384
    # What may wait to be sent to a guest who goes on asking and does not read.
    unread_bytes: int = 4 * 2**20
    # Messages that make no move: so many at once, and so many more each second.
    message_burst: int = 100
    messages_a_second: float = 20
    # Wrong codes from one address, counted likewise.
    guess_burst: int = 10
    guesses_a_second: float = 0.1
    wrong_code_seconds: float = 0.5
    # Reactions from one seat, counted likewise.
    reaction_burst: int = 3
    reactions_a_second: float = 0.2
    onlookers: int = 40
    connections: int = 200
    connections_an_address: int = 100
    # To send a request, and then to send a hello.
    hello_seconds: float = 15
    # A guest is pinged this often, and is away once a ping or a message has stalled that long.
    ping_seconds: float = 5
    stall_seconds: float = 15


class Allowance:
    """A token bucket: `burst` uses at once, which come back at `rate` a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted_at = float(burst), time.monotonic()

    @property
    def used_up(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._left < 1

    def take(self) -> bool:
        """Use one, if there is one left."""
        if self.used_up:
            return False
        self._left -= 1
        return True

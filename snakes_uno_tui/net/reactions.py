"""The few fixed words that a player may call across a hosted table."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from itertools import count

from snakes_uno_tui.net.limits import Allowance, Limits

SHOWN_SECONDS = 4


class Reactions:
    """Each seat's latest reaction, for as long as it is on show."""

    def __init__(self, limits: Limits, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._showing: dict[int, tuple[str, asyncio.TimerHandle, int]] = {}
        self._count = count(1)
        # Kept by seat, so that connecting again earns nobody more.
        self._allowances = defaultdict[int, Allowance](
            lambda: Allowance(limits.reaction_burst, limits.reactions_a_second)
        )

    @property
    def showing(self) -> list[tuple[int, str]]:
        return [(seat, text) for seat, (text, *_) in self._showing.items()]

    @property
    def numbers(self) -> list[int]:
        return [number for *_, number in self._showing.values()]

    def add(self, seat: int, text: str) -> None:
        """One that comes too soon after the seat's others is dropped."""
        if not self._allowances[seat].take():
            return
        if seat in self._showing:
            self._showing[seat][1].cancel()
        ending = asyncio.get_running_loop().call_later(SHOWN_SECONDS, self._end, seat)
        self._showing[seat] = (text, ending, next(self._count))
        self._changed()

    def _end(self, seat: int) -> None:
        del self._showing[seat]
        self._changed()

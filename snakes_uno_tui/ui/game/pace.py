"""The table's clock: its speed, hurrying, and standing still."""

import asyncio
from contextlib import suppress
from math import inf
from typing import get_args

from snakes_uno_tui.storage.settings import Speed
from snakes_uno_tui.text.language import tr

SPEEDS = {name: inf if name == "max" else float(name) for name in get_args(Speed)}
FRAME_SECONDS = 1 / 30


class Pace:
    """Every wait at the table goes through here, so all can be scaled, skipped or held."""

    def __init__(self) -> None:
        self.speed = 1.0
        self.motion = True
        self.catching_up = False
        self._hurried = asyncio.Event()
        self._running = asyncio.Event()
        self._running.set()

    @property
    def animates(self) -> bool:
        return self.motion and not self._skipping and self.speed != SPEEDS["max"]

    @property
    def _skipping(self) -> bool:
        return self.catching_up or self._hurried.is_set()

    def hurry(self) -> None:
        """Skip every wait until `calm`."""
        self._hurried.set()

    def calm(self) -> None:
        self._hurried.clear()

    def hold(self) -> None:
        self._running.clear()

    def release(self) -> None:
        self._running.set()

    async def wait(self, seconds: float) -> None:
        await self.wait_unscaled(seconds / self.speed)

    async def wait_unscaled(self, seconds: float) -> None:
        """Wait whatever the speed. Even a wait of no time lets keys be answered."""
        if seconds and not self._skipping:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._hurried.wait()
        else:
            await asyncio.sleep(0)
        await self._running.wait()


def speed_label(speed: str) -> str:
    return tr("max") if speed == "max" else f"{speed}×"

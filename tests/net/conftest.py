import asyncio
import logging

import pytest

from snakes_uno_tui.net import guest_connection, turn_timer
from tests.ui.conftest import open_gate  # noqa: F401


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(guest_connection, "RETRY_SECONDS", (0.01,))


@pytest.fixture(autouse=True)
def no_hidden_faults(caplog):
    """A server only logs a bug in serving one guest, but a test must fail on it."""
    yield
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [fault for fault in faults if "opening handshake" not in fault.getMessage()]


@pytest.fixture
def clock(monkeypatch):
    """The turn timer's seconds pass only when the test says `await clock(n)`."""
    ticks = []

    async def tick():
        ticks.append(asyncio.get_running_loop().create_future())
        await ticks[-1]

    async def pass_seconds(seconds):
        for _ in range(seconds):
            for _ in range(3):
                await asyncio.sleep(0)
            for waiting in ticks[-1:]:
                if not waiting.done():
                    waiting.set_result(None)
            await asyncio.sleep(0)

    monkeypatch.setattr(turn_timer, "_tick", tick)
    return pass_seconds

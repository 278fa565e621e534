import asyncio
import gc
import os

import pytest
from hypothesis import settings

from snakes_uno_tui.analysis.workers import core_count
from snakes_uno_tui.text.catalogues import language_of
from snakes_uno_tui.text.language import TERMINAL
from tests.translations import MadeUp

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One worker more than cores, because the tests of screens spend much time waiting."""
    return core_count() + 1


def pytest_collection_finish():
    """Look for garbage less often: at Python's own rate that is a sixth of the tests' time."""
    gc.freeze()
    gc.set_threshold(200_000, 20, 20)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give every test, and every process that it starts, folders of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SNAKES_UNO_HOME", str(folder))
    for name in ("NO_COLOR", "COLUMNS", "LINES", "TEXTUAL_ANIMATIONS"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """A test that strays into hosting finds no address to listen on but 127.0.0.1."""
    monkeypatch.setattr("psutil.net_if_addrs", dict)


@pytest.fixture
async def pass_time(monkeypatch):
    """`await pass_time(seconds)` runs all that would happen in that time, however busy the machine.

    The loop's clock jumps, and bots think at once and not in a thread.
    """
    loop, skipped = asyncio.get_running_loop(), 0.0

    async def at_once(job):
        return job()

    async def run_for(seconds):
        nonlocal skipped
        for _ in range(round(seconds * 10)):
            skipped += 0.1
            for _ in range(30):
                await asyncio.sleep(0)

    monkeypatch.setattr("snakes_uno_tui.match.host.in_background", at_once)
    monkeypatch.setattr(loop, "time", lambda real=loop.time: real() + skipped)
    return run_for


def pytest_configure():
    if code := os.environ.get("TEST_LANGUAGE"):
        TERMINAL.add_fallback(MadeUp() if code == "made-up" else language_of(code))

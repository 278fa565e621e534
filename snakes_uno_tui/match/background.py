"""Slow work, off the screen's thread."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


async def in_background(job: Callable[[], T]) -> T:
    """Unlike a pool's thread, this one is not waited for when the app ends."""
    result: Future[T] = Future()

    def work() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(result)

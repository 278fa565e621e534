"""Getting written moves onto the disk itself, without making the game wait for it."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from snakes_uno_tui.storage.files import open_plain, sync
from snakes_uno_tui.text.errors import explain

# Python waits for this thread before it exits, so quitting flushes the last move too.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="flush")
# Any other error says only that the file has gone, or that its file system cannot flush.
_DATA_LOST = (errno.EIO, errno.ENOSPC, errno.EDQUOT)


class Flusher:
    """Flushes one game's record in the background. Requests that pile up are served as one."""

    def __init__(self) -> None:
        # Why the latest flush failed, if it did.
        self.fault: str | None = None
        self._waiting: Path | None = None
        self._named: Path | None = None

    def flush(self, path: Path) -> None:
        if self._waiting != path:
            self._waiting = path
            _THREAD.submit(self._flush_now, path)

    def _flush_now(self, path: Path) -> None:
        self._waiting = None
        try:
            # Opened afresh: a duplicate of the recorder's descriptor would keep its lock alive.
            _sync_and_close(open_plain(path, os.O_WRONLY))
        except (OSError, ValueError) as error:
            self.fault = explain(error) if getattr(error, "errno", None) in _DATA_LOST else None
            return
        self.fault = None
        if path != self._named:  # A new file's name is kept by its folder.
            self._named = path
            with suppress(OSError):  # Windows opens no folder, and needs no such flush.
                _sync_and_close(os.open(path.parent, os.O_RDONLY))


def _sync_and_close(descriptor: int) -> None:
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)

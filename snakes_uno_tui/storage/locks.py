"""One writer for each file. The system drops a lock when its process ends, however it ends."""

import errno
import os
from pathlib import Path

from snakes_uno_tui.storage.files import open_plain


class InUseError(OSError):
    """Another copy of the app holds the file's lock."""

    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "it is open in another copy of the game")


def open_locked(path: Path, flags: int = os.O_WRONLY | os.O_APPEND) -> int:
    """A descriptor that holds the file's lock until it is closed. Never waits.

    On Windows the lock keeps readers out too, so read the file first.
    """
    from filelock import lock_descriptor  # Slow to import, and not needed at start-up.

    descriptor = open_plain(path, flags)
    try:
        in_use = not lock_descriptor(descriptor, blocking=False)
    except OSError:
        # A file system without locks. There the recorder's check that the file is as it left it
        # is what keeps two games apart.
        return descriptor
    if in_use:
        os.close(descriptor)
        raise InUseError
    return descriptor

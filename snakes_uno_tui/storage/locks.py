"""One writer for each record. The system drops a lock when its process ends, however it ends."""

import errno
import os
import sys
from pathlib import Path

from snakes_uno_tui.storage.files import open_plain

if sys.platform == "win32":
    import msvcrt

    # Windows keeps readers out of a locked range, so lock a byte far past any record's end.
    _LOCKED_BYTE = 2**30

    def _lock(descriptor: int) -> None:
        os.lseek(descriptor, _LOCKED_BYTE, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class InUseError(OSError):
    """Another copy of the app holds the file's lock."""

    def __init__(self) -> None:
        super().__init__(errno.EBUSY, "it is open in another copy of the game")


def open_locked(path: Path, flags: int = os.O_WRONLY | os.O_APPEND) -> int:
    """A descriptor that holds the file's lock until it is closed. Never waits."""
    descriptor = open_plain(path, flags)
    try:
        _lock(descriptor)
    except OSError as error:
        # Any other error means a file system without locks. There the recorder's check that
        # the file is as it left it is what keeps two games apart.
        if error.errno in (errno.EAGAIN, errno.EACCES):
            os.close(descriptor)
            raise InUseError from None
    return descriptor

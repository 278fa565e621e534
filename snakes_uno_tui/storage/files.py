"""Reading files that may be anything, and writing files that are never seen half done."""

import os
import secrets
import stat
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

# Without O_NONBLOCK, opening a pipe would wait for ever. Windows has only O_BINARY.
_OPEN_FLAGS = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
# On Windows a file cannot be replaced while a virus scanner or an editor has it open.
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2) if sys.platform == "win32" else ()


def open_plain(path: Path | str, flags: int) -> int:
    """The descriptor of an ordinary file. A folder, pipe or device is not even opened."""
    mode = os.stat(path).st_mode  # noqa: PTH116 (a Path for each record would slow the history)
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "a pipe or a device"
        raise ValueError(f"it is {kind}, not a file")
    return os.open(path, flags | _OPEN_FLAGS)


def read_limited(path: Path | str, limit: int) -> bytes:
    with os.fdopen(open_plain(path, os.O_RDONLY), "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > limit:
            raise ValueError(f"it is too large: {size:,} bytes, and the limit is {limit:,}")
        # No further than that, even if the file is still growing.
        return file.read(size)


def read_tail(path: Path | str, count: int) -> bytes:
    with os.fdopen(open_plain(path, os.O_RDONLY), "rb", buffering=0) as file:
        file.seek(max(0, os.fstat(file.fileno()).st_size - count))
        return file.read(count)


def write_whole(path: Path, data: bytes, *, flush: bool = False, private: bool = True) -> None:
    """Put all of `data` at `path`, or leave it as it was. `flush` waits for the disk.

    A `private` file, and its folder if that has to be made, is for its owner alone.
    """
    path.parent.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            if flush:
                file.flush()
                sync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def sync(descriptor: int) -> None:
    """Wait until what was written is on the disk."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def make_private(path: Path | str) -> None:
    """Take away all access but the owner's, if that can be done."""
    with suppress(OSError):
        if (mode := os.stat(path).st_mode) & 0o077:  # noqa: PTH116 (as above)
            Path(path).chmod(mode & 0o700)


def files_in(folder: Path, suffix: str) -> list[os.DirEntry[str]]:
    """The visible entries of a folder that end in `suffix`; none if it cannot be listed."""
    try:
        with os.scandir(folder) as entries:
            return [
                entry
                for entry in entries
                if entry.name.lower().endswith(suffix) and not entry.name.startswith(".")
            ]
    except OSError:
        return []

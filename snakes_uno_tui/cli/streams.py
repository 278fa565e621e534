"""Keeps every command working, or failing plainly, when its output is closed, full or not UTF-8."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from snakes_uno_tui.text.errors import explain

_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


@contextmanager
def guarded_output() -> Iterator[None]:
    """In this block any text can be printed, and a failed write ends in one line and status 1."""
    # Python gives None for a closed stream. Writing to this one fails, as it should.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        yield
    except OSError as error:
        # What Windows has for a broken pipe. The reader has had enough, which needs no word.
        unread = sys.platform == "win32" and error.errno == errno.EINVAL
        if error.filename or not (unread or error.errno in _WRITE_FAULTS):
            raise
        cause = "it is closed" if error.errno == errno.EBADF else explain(error)
        with suppress(OSError):
            if not unread:
                print(f"Error: cannot write the output: {cause}", file=sys.stderr, flush=True)
        # What is left in the buffers would fail again, and noisily, as Python exits.
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(1)


def is_utf8() -> bool:
    """Whether the terminal can be sent any character."""
    return all(codecs.lookup(out.encoding).name == "utf-8" for out in (sys.stdout, sys.stderr))

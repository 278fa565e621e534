"""The records that "Continue" need not open: finished, continued in a copy, or unplayable.

Each is listed by name, size and time, so a file that changes is looked at afresh. Losing the
list loses no game, so failing to read or write it is no error.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from snakes_uno_tui.storage.files import read_limited, write_whole
from snakes_uno_tui.storage.folders import games_folder, settled_file

_LARGEST_LIST = 50_000_000


def mark_of(name: str, status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size} {name}"


def settled_marks() -> set[str]:
    try:
        return set(os.fsdecode(read_limited(settled_file(), _LARGEST_LIST)).splitlines())
    except (OSError, ValueError):
        return set()


def add_marks(marks: Iterable[str]) -> None:
    with suppress(OSError):
        write_whole(settled_file(), os.fsencode("\n".join(sorted(settled_marks().union(marks)))))


def settle(path: Path) -> None:
    """Stop offering a record in the games folder as the game to continue."""
    with suppress(OSError):
        if path.parent.samefile(games_folder()):
            add_marks([mark_of(path.name, path.stat())])

"""The records that "Continue" passes over: finished, continued in a copy, or unplayable.

Each is listed by its fingerprint, so a file that changes is looked at afresh. Losing the list
loses no game, so failing to read or write it is no error.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from snakes_uno_tui.storage.files import read_limited, write_whole
from snakes_uno_tui.storage.folders import games_folder, passed_over_file

_LARGEST_LIST = 50_000_000


def fingerprint(name: str, status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size} {name}"


def load_passed_over() -> set[str]:
    try:
        return set(os.fsdecode(read_limited(passed_over_file(), _LARGEST_LIST)).splitlines())
    except (OSError, ValueError):
        return set()


def add_passed_over(fingerprints: Iterable[str]) -> None:
    lines = sorted(load_passed_over().union(fingerprints))
    with suppress(OSError):
        write_whole(passed_over_file(), os.fsencode("\n".join(lines)))


def pass_over(path: Path) -> None:
    """Stop offering a record in the games folder as the game to continue."""
    with suppress(OSError):
        if path.parent.samefile(games_folder()):
            add_passed_over([fingerprint(path.name, path.stat())])

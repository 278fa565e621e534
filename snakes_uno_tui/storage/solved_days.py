"""The days whose puzzle the player has solved, from which the streak follows."""

import json
from datetime import date
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.storage.files import (
    check_version,
    keep_aside,
    read_object,
    write_whole,
)
from snakes_uno_tui.storage.folders import puzzles_file
from snakes_uno_tui.text.errors import explain

VERSION = 1
# Over a century of days.
LARGEST_FILE = 1_000_000


def _as_written(day: object) -> date:
    """Pydantic alone would take a number for a count of seconds."""
    try:
        return day if isinstance(day, date) else date.fromisoformat(str(day).strip())
    except ValueError:
        raise ValueError(f"{str(day)[:30]!r} is not a day such as 2026-01-31") from None


class SolvedDays(Frozen):
    """Days are kept and not a count, so a changed clock or a second copy of the app loses none."""

    solved: frozenset[Annotated[date, BeforeValidator(_as_written)]]

    def streak(self, today: date) -> int:
        """The days in a row up to today. An unsolved today has not broken it yet."""
        return self._run_to(today.toordinal() - (today not in self.solved))

    @property
    def best(self) -> int:
        days = self._ordinals
        return max((self._run_to(day) for day in days if day + 1 not in days), default=0)

    @cached_property
    def _ordinals(self) -> set[int]:
        return {day.toordinal() for day in self.solved}

    def _run_to(self, last: int) -> int:
        return next(length for length in count() if last - length not in self._ordinals)


_NONE_YET = SolvedDays(solved=())


def load_solved_days() -> tuple[SolvedDays, str | None]:
    """The days, or none and a notice if the file cannot be used."""
    path = puzzles_file()
    try:
        return _read(path), None
    except (OSError, ValueError) as error:
        return _NONE_YET, f"{explain(error, path)}. The file is kept, and the streak starts again."


def add_solved_day(day: date) -> tuple[SolvedDays, str | None]:
    """All the days with this one, and a notice if they could not be saved. It never raises."""
    path = puzzles_file()
    before, damaged = load_solved_days()
    days = SolvedDays(solved=before.solved | {day})
    fields = {"version": VERSION, "solved": sorted(map(date.isoformat, days.solved))}
    try:
        if damaged:
            keep_aside(path)
        write_whole(path.resolve(), f"{json.dumps(fields, indent=1)}\n".encode(), flush=True)
    except (OSError, RuntimeError) as error:
        return days, f"The streak was not saved: {explain(error, path)}."
    return days, None


def _read(path: Path) -> SolvedDays:
    try:
        fields = read_object(path, LARGEST_FILE)
    except (FileNotFoundError, NotADirectoryError):
        return _NONE_YET
    check_version(fields.pop("version", VERSION), VERSION)
    return SolvedDays.model_validate(fields)

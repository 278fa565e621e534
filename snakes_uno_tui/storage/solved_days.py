"""The days whose puzzle the player has solved, from which the streak follows."""

from datetime import date
from functools import cached_property
from itertools import count
from typing import Annotated

from pydantic import BeforeValidator, field_serializer

from snakes_uno_tui.storage.folders import puzzles_file
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.storage.kept import Kept


def _as_written(day: object) -> date:
    """Pydantic alone would take a number for a count of seconds."""
    try:
        return day if isinstance(day, date) else date.fromisoformat(str(day).strip())
    except ValueError:
        raise ValueError(f"{str(day)[:30]!r} is not a day such as 2026-01-31") from None


_Days = frozenset[Annotated[date, BeforeValidator(_as_written)]]


class SolvedDays(JsonFile):
    """Days are kept and not a count, so a changed clock or a second copy of the app loses none."""

    VERSION, LARGEST = 2, 1_000_000  # Over a century of days.

    solved: _Days = frozenset()
    # The days whose answer was shown first, which can no longer be solved.
    shown: _Days = frozenset()

    @field_serializer("solved", "shown")
    def _in_fixed_order(self, days: frozenset[date]) -> list[date]:
        return sorted(days)

    def with_solved(self, day: date) -> "SolvedDays":
        return SolvedDays(solved=self.solved | ({day} - self.shown), shown=self.shown)

    def with_shown(self, day: date) -> "SolvedDays":
        return SolvedDays(solved=self.solved, shown=self.shown | ({day} - self.solved))

    def streak(self, today: date) -> int:
        """The days in a row up to today. An unsolved today has not broken it yet."""
        return self._run_to(today.toordinal() if today in self.solved else today.toordinal() - 1)

    @property
    def best(self) -> int:
        days = self._ordinals
        return max((self._run_to(day) for day in days if day + 1 not in days), default=0)

    @cached_property
    def _ordinals(self) -> set[int]:
        return {day.toordinal() for day in self.solved}

    def _run_to(self, last: int) -> int:
        return next(length for length in count() if last - length not in self._ordinals)


def kept_days() -> Kept[SolvedDays]:
    return Kept(SolvedDays, puzzles_file(), "the streak")

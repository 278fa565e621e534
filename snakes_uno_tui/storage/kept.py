"""A file of what a player has earned, whose changes outlast a disk that is full for a while."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.text.errors import explain

F = TypeVar("F", bound=JsonFile)


class Kept(Generic[F]):
    """A change counts at once. If it cannot be written, it is tried again at every later use."""

    def __init__(self, kind: type[F], path: Path, what: str) -> None:
        """`what` names the contents inside a sentence."""
        self._kind, self._path, self._what = kind, path, what
        self._unsaved: list[Callable[[F], F]] = []

    @property
    def now(self) -> F:
        return self.load()[0]

    def load(self) -> tuple[F, str | None]:
        """The value, and a notice if the file cannot be used."""
        self.save()
        stored, fault = self._kind.load_or_default(self._path)
        notice = fault and f"{fault}. The file is kept, and {self._what} starts again."
        return self._with_unsaved(stored), notice

    def change(self, change: Callable[[F], F]) -> str | None:
        """Returns a notice if the change is not on disk yet."""
        self._unsaved.append(change)
        loss = self.save()
        return loss and f"{loss[0].upper()}{loss[1:]} It will be tried again."

    def save(self) -> str | None:
        """Returns what would be lost by ending now, if anything."""
        try:
            if self._unsaved:
                self._kind.update(self._path, self._with_unsaved)
        except OSError as error:
            return f"{self._what} was not saved: {explain(error, self._path)}."
        self._unsaved = []
        return None

    def _with_unsaved(self, value: F) -> F:
        for change in self._unsaved:
            value = change(value)
        return value

"""People's accuracy in past games, kept because it takes a replay of the game to work out.

Losing the file loses nothing else, so failing to read or write it is no error.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from snakes_uno_tui.storage.folders import accuracy_file
from snakes_uno_tui.storage.json_files import JsonFile

_MOST_GAMES = 5000

# By a record's fingerprint, then by seat. None is for a game with too few choices.
Accuracies = dict[str, dict[int, Annotated[int, Field(ge=0, le=100)] | None]]


class _Cache(JsonFile):
    VERSION, LARGEST = 3, 10_000_000

    records: Accuracies = Field(default_factory=dict)

    @classmethod
    def upgrade(cls, fields: dict[str, object], version: int, path: Path) -> dict[str, object]:
        """Each version reckons in its own way, so older figures are worked out again."""
        return fields if version == cls.VERSION else {}


def load_accuracies() -> Accuracies:
    return _Cache.load_or_default(accuracy_file())[0].records


def save_accuracies(games: Accuracies) -> None:
    with suppress(OSError, ValueError):
        _Cache(records=dict(list(games.items())[-_MOST_GAMES:])).save(accuracy_file())

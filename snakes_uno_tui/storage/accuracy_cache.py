"""People's accuracy in past games, kept because it takes a replay of the game to work out.

Losing the file loses nothing else, so failing to read or write it is no error.
"""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.storage.files import read_limited, write_whole
from snakes_uno_tui.storage.folders import accuracy_file

_MOST_GAMES, _LARGEST_FILE = 5000, 10_000_000

# By a record's mark (see `settled`), then by name. None is for a game with no real choice.
Accuracies = dict[str, dict[str, Annotated[int, Field(ge=0, le=100)] | None]]


class _Cache(Frozen):
    version: Literal[1] = 1
    games: Accuracies


def load_accuracies() -> Accuracies:
    try:
        return _Cache.model_validate_json(read_limited(accuracy_file(), _LARGEST_FILE)).games
    except (OSError, ValueError):
        return {}


def save_accuracies(games: Accuracies) -> None:
    with suppress(OSError, ValueError):
        latest = _Cache(games=dict(list(games.items())[-_MOST_GAMES:]))
        write_whole(accuracy_file(), latest.model_dump_json().encode())

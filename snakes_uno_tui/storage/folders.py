"""Where the player's files live. Nothing is created here; writers make their own folders."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_config_path, user_data_path

from snakes_uno_tui.storage.files import files_in, make_private

APP_NAME = "snakes-uno-tui"
HOME_VARIABLE = "SNAKES_UNO_HOME"
# The ending of a hosted table's file, which lies among the games.
TABLE_SUFFIX = ".table"


def games_folder() -> Path:
    return _home(user_data_path) / "games"


def boards_folder() -> Path:
    return _home(user_data_path) / "boards"


def tickets_folder() -> Path:
    return _home(user_data_path) / "tickets"


def passed_over_file() -> Path:
    return _home(user_data_path) / "settled.txt"


def accuracy_file() -> Path:
    return _home(user_data_path) / "accuracy.json"


def puzzles_file() -> Path:
    return _home(user_data_path) / "puzzles.json"


def tour_file() -> Path:
    return _home(user_data_path) / "tour.json"


def settings_file() -> Path:
    return _home(user_config_path) / "settings.json"


def keep_games_private() -> None:
    """A record's seed gives away every hand, and not every record was made private."""
    make_private(games_folder())
    for entry in files_in(games_folder(), ""):
        make_private(entry.path)


def _home(usual_place: Callable[..., Path]) -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).absolute()
    return usual_place(APP_NAME, appauthor=False)

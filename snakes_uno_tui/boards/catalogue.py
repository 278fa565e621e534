"""Boards by name: the built-in ones, a random one, and the player's own files."""

import os
from dataclasses import dataclass
from pathlib import Path

from snakes_uno_tui.boards.board_file import read_board
from snakes_uno_tui.boards.generator import random_board
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.engine.setup import Setup
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.storage.files import files_in
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.board_names import LONGEST_BOARD_NAME
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import folded, printable, shorten

RANDOM = "random"
SHIPPED_FOLDER = Path(__file__).with_name("shipped")

_SUFFIX = ".toml"
_BUILT_IN = {
    CLASSIC.name: "The well-known board: quick and wild",
    "gentle": "Many ladders, only short snakes",
    "long": "A hard climb with few short cuts",
    RANDOM: "A new board for every game",
}


class BoardError(ValueError):
    """A board cannot be had. The message names the file, the entry and the cause."""


@dataclass(frozen=True)
class BoardChoice:
    # What to give `load_board`.
    key: str
    # None for the random board, and for a file with a fault.
    board: Board | None
    blurb: str
    fault: str | None = None

    @property
    def title(self) -> str:
        """What to call it on screen. Unlike the key, this is short and printable."""
        name = self.board.name if self.board else Path(self.key).name
        return printable(shorten(name, LONGEST_BOARD_NAME))


def load_board(name_or_file: str, seed: int) -> Board:
    """A built-in board, one in the boards folder, or a file. Only `random` uses the seed."""
    name = folded(name_or_file)
    if name == CLASSIC.name:
        return CLASSIC
    if name == RANDOM:
        return random_board(seed)
    return _read(SHIPPED_FOLDER / f"{name}{_SUFFIX}" if name in _BUILT_IN else _find(name_or_file))


def dealt_again(plan: Plan, seed: int) -> Plan:
    """A rematch, on a new board too if the last was a random one."""
    setup = plan.setup
    if setup.board.name == RANDOM and setup.board == random_board(plan.seed):
        setup = Setup.model_validate(dict(setup) | {"board": random_board(seed)})
    return plan.rematch(seed).model_copy(update={"setup": setup})


def list_boards() -> list[BoardChoice]:
    """The built-in boards, then the files in the boards folder, bad ones included."""
    choices = [
        BoardChoice(name, None if name == RANDOM else load_board(name, 0), blurb)
        for name, blurb in _BUILT_IN.items()
    ]
    for key, path in _own_boards().items():
        blurb = f"Your file {printable(shorten(path.name, 30))}"
        try:
            choices.append(BoardChoice(key, _read(path), blurb))
        except BoardError as error:
            choices.append(BoardChoice(key, None, blurb, str(error)))
    return choices


def _own_boards() -> dict[str, Path]:
    """Each file in the boards folder by its stem, or by its path if that name is taken."""
    paths = [Path(entry.path) for entry in files_in(boards_folder(), _SUFFIX)]
    boards: dict[str, Path] = {}
    for path in sorted(paths, key=lambda path: (folded(path.name), path.name)):
        name = folded(path.stem)
        boards[str(path) if name in _BUILT_IN or name in boards else name] = path
    return boards


def _find(name_or_file: str) -> Path:
    name, own = folded(name_or_file), _own_boards()
    if name in own:
        return own[name]
    # Unlike Path's methods, these two do not raise, whatever the text.
    path = os.path.expanduser(name_or_file)  # noqa: PTH111
    if os.path.lexists(path):
        return Path(path)
    if name.removesuffix(_SUFFIX) in own:
        return own[name.removesuffix(_SUFFIX)]
    known = shorten(", ".join([*_BUILT_IN, *own]), 200)
    raise BoardError(
        printable(f"there is no board or file '{shorten(name_or_file, 200)}'; choose from {known}")
    )


def _read(path: Path) -> Board:
    try:
        return read_board(path)
    except (OSError, ValueError) as error:
        raise BoardError(explain(error, path)) from error

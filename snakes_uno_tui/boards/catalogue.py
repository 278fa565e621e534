"""Boards by name: the built-in ones, a random one, and the player's own files."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from snakes_uno_tui.boards.board_file import (
    TEXT_SUFFIXES,
    Reading,
    parse_sketch,
    read_file,
    read_sketch,
    stem_of,
)
from snakes_uno_tui.boards.generator import random_board
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import CLASSIC, Board
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.storage.files import files_in
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.board_names import CUP_BOARDS, LONGEST_BOARD_NAME
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import say, tr
from snakes_uno_tui.text.printable import folded, printable, shorten

RANDOM = "random"
SHIPPED_FOLDER = Path(__file__).with_name("shipped")

BUILT_IN = {
    CLASSIC.name: say("The well-known board: quick and wild"),
    "gentle": say("Many ladders, only short snakes"),
    "little": say("Thirty squares, for young children"),
    "long": say("A hard climb with few short cuts"),
    **CUP_BOARDS,
    RANDOM: say("A new board for every game"),
}
# A built-in name wins over a player's file, except those that a file could have had first.
_GIVES_WAY = ("little", *CUP_BOARDS)
# These cannot be read, but are listed, so that their owner learns why.
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsx", ".ods", ".pdf")
_SUFFIXES = (*TEXT_SUFFIXES, "", *_DOCUMENTS)


class BoardError(ValueError):
    """A board cannot be had. The message names the file, the line and the cause."""


@dataclass(frozen=True)
class BoardChoice:
    """An entry in the list of boards: a board, or a file and what is wrong with it."""

    # What to give `load_board`.
    key: str
    # None for the random board, and for a file with a fault.
    board: Board | None
    blurb: str
    fault: str | None = None
    notices: tuple[str, ...] = ()
    # None for a built-in board.
    path: Path | None = None
    # What a file holds, if it can be read but breaks the rules.
    faulty: Sketch | None = None

    @property
    def title(self) -> str:
        """What to call it on screen. Unlike the key, this is short and printable."""
        named = self.board or self.faulty
        name = named.name if named else Path(self.key).name
        return printable(shorten(name, LONGEST_BOARD_NAME))


def load_board(name_or_file: str, seed: int) -> Board:
    """A built-in board, one in the boards folder, or a file. Only `random` uses the seed."""
    return open_board(name_or_file, seed).board


def open_board(name_or_file: str, seed: int) -> Reading:
    """Like `load_board`, with the notices, each of which names the file."""
    name = folded(name_or_file)
    if _is_built_in(name):
        return Reading(built_in_board(name, seed))
    path = _find(name_or_file)
    try:
        board, notices = read_file(path)
    except (OSError, ValueError) as error:
        raise BoardError(explain(error, path)) from error
    return Reading(board, tuple(printable(f"{path.name}: {notice}") for notice in notices))


@lru_cache(maxsize=16)
def built_in_board(name: str, seed: int) -> Board:
    if name == CLASSIC.name:
        return CLASSIC
    if name == RANDOM:
        return random_board(seed)
    return parse_sketch((SHIPPED_FOLDER / f"{name}.toml").read_text(encoding="utf-8")).board()


def board_choice(name_or_file: str) -> BoardChoice:
    """The entry for any name or path, whether or not it can be read."""
    name = folded(name_or_file)
    if _is_built_in(name):
        return BoardChoice(
            name, None if name == RANDOM else load_board(name, 0), str(BUILT_IN[name])
        )
    try:
        return _own_choice(name_or_file, _find(name_or_file))
    except BoardError as error:
        return BoardChoice(name_or_file, None, "", str(error))


def list_boards() -> list[BoardChoice]:
    """The built-in boards, then the files in the boards folder, bad ones included."""
    built_in = [board_choice(name) for name in BUILT_IN if _is_built_in(name)]
    return built_in + [_own_choice(key, path) for key, path in own_boards().items()]


def own_boards() -> dict[str, Path]:
    """Each file in the boards folder by its stem, or by its path if that name is taken."""

    def claim(path: Path) -> tuple[int, str, str]:
        return _SUFFIXES.index(path.suffix.lower()), folded(path.name), path.name

    entries = files_in(boards_folder(), "")
    paths = [Path(entry.path) for entry in entries if _may_be_a_board(entry)]
    boards: dict[str, Path] = {}
    for path in sorted(paths, key=claim):
        name = folded(path.stem if path.suffix.lower() == ".toml" else stem_of(path))
        taken = name in boards or (name in BUILT_IN and name not in _GIVES_WAY)
        boards[str(path) if taken else name] = path
    return dict(sorted(boards.items(), key=lambda item: claim(item[1])[1:]))


def key_of(path: Path) -> str:
    """What to give `load_board` for this file."""
    return next((key for key, own in own_boards().items() if own == path), str(path))


def dealt_again(plan: Plan, seed: int) -> Plan:
    """A rematch, on a new board too if the last was a random one."""
    setup = plan.setup
    if setup.board.name == RANDOM and setup.board == random_board(plan.seed):
        setup = setup.changed(board=random_board(seed))
    return plan.rematch(seed).changed(setup=setup)


def _is_built_in(name: str) -> bool:
    return name in BUILT_IN and (name not in _GIVES_WAY or name not in own_boards())


def _may_be_a_board(entry: os.DirEntry[str]) -> bool:
    suffix = Path(entry.name).suffix.lower()
    # Word and Excel keep a file that begins with ~$ beside each one that is open.
    if suffix not in _SUFFIXES or entry.name.startswith("~$"):
        return False
    return bool(suffix) or os.path.isfile(entry.path)  # noqa: PTH113 (this does not raise)


def _own_choice(key: str, path: Path) -> BoardChoice:
    blurb = tr("Your file {name}", name=printable(shorten(path.name, 30)))
    try:
        board, notices = read_file(path)
    except (OSError, ValueError) as error:
        fault = explain(error, Path(path.name))
        with suppress(OSError, ValueError):
            return BoardChoice(key, None, blurb, fault, path=path, faulty=read_sketch(path))
        return BoardChoice(key, None, blurb, fault, path=path)
    return BoardChoice(key, board, blurb, notices=tuple(map(printable, notices)), path=path)


def _find(name_or_file: str) -> Path:
    name, own = folded(name_or_file), own_boards()
    if name in own:
        return own[name]
    # Unlike Path's methods, these two do not raise, whatever the text.
    path = os.path.expanduser(name_or_file)  # noqa: PTH111
    if os.path.lexists(path):
        return Path(path)
    by_file_name = {folded(path.name): path for path in own.values()}
    if found := by_file_name.get(name) or own.get(name.removesuffix(".toml")):
        return found
    for choice in (_own_choice(key, path) for key, path in own.items()):
        if choice.board and folded(choice.board.name) == name:
            return own[choice.key]
    known = shorten(", ".join(BUILT_IN | own), 200)
    raise BoardError(
        printable(f"there is no board or file '{shorten(name_or_file, 200)}'; choose from {known}")
    )

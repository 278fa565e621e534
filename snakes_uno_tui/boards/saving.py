"""Saving a board in the boards folder, with nothing overwritten unless the player agrees."""

import os
import re
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from snakes_uno_tui.boards.board_file import LARGEST_BOARD_FILE, read_sketch, sketch_text, stem_of
from snakes_uno_tui.boards.catalogue import BUILT_IN, list_boards, own_boards
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.storage.files import read_limited, write_whole
from snakes_uno_tui.storage.folders import boards_folder
from snakes_uno_tui.text.board_names import LONGEST_BOARD_NAME
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.text.printable import folded, printable

# Windows keeps these names for devices, whatever the ending.
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Original(NamedTuple):
    """The file that is being edited, as it was when it was opened."""

    path: Path
    data: bytes
    sketch: Sketch


class Clash(NamedTuple):
    """A file that saving would overwrite, and why the player must be asked first."""

    path: Path
    reason: str


def open_original(path: Path) -> Original:
    """Raises `OSError` or `ValueError`."""
    return Original(path, read_limited(path, LARGEST_BOARD_FILE), read_sketch(path))


def clash_of(sketch: Sketch, original: Original | None) -> Clash | None:
    name = folded(sketch.name)
    if original is None or name != folded(original.sketch.name):
        for path, other in _own_names().items():
            if other == name and not (original and path == original.path):
                return Clash(path, tr("You have a board called {name} already.", name=sketch.name))
    if original is None or not os.path.lexists(original.path):
        return None
    told = partial(tr, file_name=printable(original.path.name))
    if _data_at(original.path) != original.data:
        return Clash(original.path, told("{file_name} has changed since you opened it."))
    if original.data != sketch_text(original.sketch).encode():
        loss = told("{file_name} was written by hand. Replacing it loses its comments and layout.")
        return Clash(original.path, loss)
    return None


def save(sketch: Sketch, over: Path | None) -> Path:
    """Write a new file, or one in place of `over`, and return its path. Raises `OSError`."""
    if over is None:
        path = _free_path(sketch.name)
    elif over.suffix.lower() == ".toml":
        path = over
    else:
        path = over.with_name(f"{stem_of(over)}.toml")
        path = _free_path(sketch.name) if os.path.lexists(path) else path
    write_whole(path, sketch_text(sketch).encode(), flush=True, private=False)
    if over and over != path:
        over.unlink(missing_ok=True)
    return path


def save_copy(sketch: Sketch, ending: str = "") -> Path:
    """Write a new file, under a name that no board has."""
    return save(replace(sketch, name=free_name(sketch.name, ending)), over=None)


def free_name(name: str, ending: str = "") -> str:
    """The name and the ending, with a number too if another board is called that."""
    taken = {*BUILT_IN, *_own_names().values()}
    endings = (f"{ending} {number}" if number > 1 else ending for number in count(1))
    names = (name[: LONGEST_BOARD_NAME - len(end)].rstrip() + end for end in endings)
    return next(name for name in names if folded(name) not in taken)


def _own_names() -> dict[Path, str]:
    return {choice.path: folded(choice.title) for choice in list_boards() if choice.path}


def _free_path(name: str) -> Path:
    stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", folded(name)))) or "board"
    taken = {*BUILT_IN, *own_boards()}
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (boards_folder() / f"{stem}.toml" for stem in stems)
    return next(
        path
        for path in paths
        if not (path.stem in taken or _DEVICE.fullmatch(path.stem) or os.path.lexists(path))
    )


def _data_at(path: Path) -> bytes | None:
    try:
        return read_limited(path, LARGEST_BOARD_FILE)
    except (OSError, ValueError):
        return None

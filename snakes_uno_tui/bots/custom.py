"""Users' own bots, named as `path/to/file.py:Name`. Loading one runs its file."""

import sys
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType

# What a bot's code can raise that is its own fault. Ctrl+C is not.
FAULTS = (Exception, SystemExit)

_MODULE_PREFIX = "snakes_uno_bot:"


def names_a_file(name: str) -> bool:
    return ":" in name or name.lower().endswith(".py")


def load_bot(name: str) -> object:
    """A new instance of the class that `name` points to, or a `ValueError` that says why not."""
    file, _, class_name = name.rpartition(":")
    if not (file and class_name.isidentifier()):
        raise ValueError("name the file and the class in it, as path/to/file.py:Name")
    classes = _bot_classes(_find(file))
    if class_name not in classes:
        remedy = f"it has {', '.join(classes)}" if classes else "add one"
        raise ValueError(
            f"the file has no class {class_name} with a method choose(self, view, luck); {remedy}"
        )
    try:
        return classes[class_name]()
    except FAULTS as error:
        raise ValueError(f"{class_name}() raised {describe(error)}") from error


def describe(error: BaseException) -> str:
    """An error in one line, with the last place in a user's file that it passed through."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return f"{type(error).__name__}: {error.msg}{_place(error.filename, error.lineno)}"
    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if str(frame.f_globals.get("__name__")).startswith(_MODULE_PREFIX):
            place = _place(frame.f_code.co_filename, line)
    return f"{type(error).__name__}{f': {error}' if str(error) else ''}{place}"


def _place(file: str, line: int) -> str:
    return f" ({Path(file).name}, line {line})"


def _find(file: str) -> Path:
    try:
        path = Path(file).expanduser().resolve()
        if path.is_file():
            return path
    except (OSError, RuntimeError):
        pass
    raise ValueError(f"there is no file {file}; check the path")


@cache
def _bot_classes(path: Path) -> dict[str, type]:
    """Run a file, once in each process, and pick out the classes that can choose a move."""
    # Numbered, because dataclasses and pickle look a module up by name and two files may share one.
    module = ModuleType(f"{_MODULE_PREFIX}{len(sys.modules)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    # Last, so that the bot can import the files beside it but they hide nothing of ours.
    sys.path.append(str(path.parent))
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except FAULTS as error:
        raise ValueError(f"loading the file raised {describe(error)}") from error
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and callable(getattr(value, "choose", None))
    }

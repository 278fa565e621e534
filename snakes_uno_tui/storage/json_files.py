"""JSON from outside, and the one way in which a small file with a version is loaded and saved."""

import json
import os
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Self

from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.storage.files import read_limited, write_whole
from snakes_uno_tui.text.errors import explain


class JsonFile(Frozen):
    """A value that is kept as one JSON object, with a `version` beside its fields."""

    VERSION: ClassVar[int] = 1
    # In bytes.
    LARGEST: ClassVar[int]

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises `OSError` or `ValueError`."""
        data = read_limited(path, cls.LARGEST)
        if not data.strip():
            raise ValueError("it is empty")
        fields = parse_object(data)
        version = fields.pop("version", 1)
        check_version(version, cls.VERSION)
        return cls.model_validate(cls.upgrade(fields, version, path))

    @classmethod
    def upgrade(cls, fields: dict[str, object], version: int, path: Path) -> dict[str, object]:
        """The fields of a file of that version, as the present version has them."""
        return fields

    @classmethod
    def load_or_default(cls, path: Path) -> tuple[Self, str | None]:
        """The value; or the default one, with the cause if a file is there and cannot be used."""
        try:
            return cls.load(path), None
        except (FileNotFoundError, NotADirectoryError):
            return cls(), None
        except (OSError, ValueError) as error:
            return cls(), explain(error, path)

    def save(self, path: Path) -> None:
        """Write all or nothing, for the owner's eyes alone. Raises `OSError`."""
        fields = {"version": self.VERSION} | self.model_dump(mode="json")
        text = json.dumps(fields, indent=2, ensure_ascii=False)
        # A path may hold a lone surrogate, which this turns into its JSON escape.
        data = f"{text}\n".encode(errors="backslashreplace")
        # Resolved, so that a link into someone's dotfiles stays a link.
        write_whole(Path(os.path.realpath(path)), data, flush=True)

    @classmethod
    def update(cls, path: Path, change: Callable[[Self], Self]) -> None:
        """Change what is on disk now, which another copy of the app may have written.

        A file that cannot be used is renamed, and never overwritten. Raises `OSError`.
        """
        stored, fault = cls.load_or_default(path)
        if fault:
            spares = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
            path.rename(next(spare for spare in spares if not spare.exists()))
        change(stored).save(path)


def check_version(version: object, known: int) -> None:
    if type(version) is not int or version < 1:
        raise ValueError("it has no valid version number")
    if version > known:
        raise ValueError(
            f"it is from a newer version of the game (format {version}, and this one reads "
            f"up to {known}); upgrade to open it"
        )


def parse_object(text: str | bytes) -> dict[str, Any]:
    """A JSON object. Raises `JSONDecodeError` for bad syntax, `ValueError` for the rest."""
    try:
        value = json.loads(text, object_pairs_hook=each_key_once)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError as error:
        # Python refuses thousands of digits with advice that is meant for a programmer.
        if "int_max_str_digits" in str(error):
            raise ValueError("a number is far too long") from None
        raise
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    return value


def each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {repeated!r} is given twice")
    return fields

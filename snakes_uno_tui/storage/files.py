"""Reading files that may be anything, and writing files that are never seen half done."""

import codecs
import json
import os
import secrets
import stat
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

# Without O_NONBLOCK, opening a pipe would wait for ever. Windows has only O_BINARY.
_OPEN_FLAGS = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
# On Windows a file cannot be replaced while a virus scanner or an editor has it open.
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2) if sys.platform == "win32" else ()
_WIDE_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def open_plain(path: Path | str, flags: int) -> int:
    """The descriptor of an ordinary file. A folder, pipe or device is not even opened."""
    mode = os.stat(path).st_mode  # noqa: PTH116 (a Path for each record would slow the history)
    if not stat.S_ISREG(mode):
        kind = "a folder" if stat.S_ISDIR(mode) else "a pipe or a device"
        raise ValueError(f"it is {kind}, not a file")
    return os.open(path, flags | _OPEN_FLAGS)


def read_limited(path: Path | str, limit: int) -> bytes:
    with os.fdopen(open_plain(path, os.O_RDONLY), "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > limit:
            raise ValueError(f"it is too large: {size:,} bytes, and the limit is {limit:,}")
        # No further than that, even if the file is still growing.
        return file.read(size)


def read_tail(path: Path | str, count: int) -> bytes:
    with os.fdopen(open_plain(path, os.O_RDONLY), "rb", buffering=0) as file:
        file.seek(max(0, os.fstat(file.fileno()).st_size - count))
        return file.read(count)


def encoding_of(data: bytes) -> str:
    for marks, encoding in _WIDE_MARKS:
        if data.startswith(marks):
            return encoding
    # UTF-16 without a mark gives itself away by the zero half of its first character.
    if data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def decode(data: bytes, fallback: str | None = None) -> str:
    """Text with plain line ends and no byte-order mark, whichever editor saved it."""
    encoding = encoding_of(data)
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        text = decoder.decode(data)
    except UnicodeDecodeError as error:
        if fallback is None:
            line = data.count(b"\n", 0, error.start) + 1
            raise ValueError(f"line {line} is not {encoding.upper()} text") from None
        text = data.decode(fallback, errors="replace")
    else:
        if decoder.getstate()[0]:  # The file ends halfway through a character.
            text += "\N{REPLACEMENT CHARACTER}"
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {repeated!r} is given twice")
    return fields


_JSON = json.JSONDecoder(object_pairs_hook=_each_key_once)


def parse_object(text: str) -> dict[str, Any]:
    """A JSON object. Raises `JSONDecodeError` for bad syntax, `ValueError` for the rest."""
    try:
        value = _JSON.decode(text)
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


def read_object(path: Path | str, limit: int) -> dict[str, Any]:
    """The JSON object that a file of at most `limit` bytes holds."""
    text = decode(read_limited(path, limit))
    if not text.strip():
        raise ValueError("it is empty")
    return parse_object(text)


def check_version(version: object, known: int) -> None:
    if type(version) is not int or version < 1:
        raise ValueError("it has no valid version number")
    if version > known:
        raise ValueError(
            f"it is from a newer version of the game (format {version}, and this one reads "
            f"up to {known}); upgrade to open it"
        )


def write_whole(path: Path, data: bytes, *, flush: bool = False, private: bool = False) -> None:
    """Put all of `data` at `path`, or leave it as it was. `flush` waits for the disk.

    Only its owner may read a `private` file.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, path: Path) -> None:
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def keep_aside(path: Path) -> None:
    """Rename a file that cannot be read, so that writing a new one destroys nothing."""
    spares = (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
    path.rename(next(spare for spare in spares if not spare.exists()))


def files_in(folder: Path, suffix: str) -> list[os.DirEntry[str]]:
    """The visible entries of a folder that end in `suffix`; none if it cannot be listed."""
    try:
        with os.scandir(folder) as entries:
            return [
                entry
                for entry in entries
                if entry.name.lower().endswith(suffix) and not entry.name.startswith(".")
            ]
    except OSError:
        return []

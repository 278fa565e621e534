"""Saving a game after every move, and taking a saved one up again."""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.files import encoding_of, write_whole
from snakes_uno_tui.storage.flusher import Flusher
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import latest_of_matches
from snakes_uno_tui.storage.locks import InUseError, open_locked
from snakes_uno_tui.storage.record_format import LARGEST_RECORD, SUFFIX, header_line, move_lines
from snakes_uno_tui.storage.records import Record, RecordError, parse_record, record_bytes
from snakes_uno_tui.storage.settled import settle
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable


class Recorder:
    """Keeps one game on disk. It only ever adds to a file, and only while it holds the lock.

    If the file is removed or changed behind its back, the whole game goes into a new one.
    """

    def __init__(self, playthrough: Playthrough, *, replaces: Path | None = None) -> None:
        self.playthrough = playthrough
        self.path = _fresh_path(playthrough)
        # Why the latest save failed, or None if the disk is up to date.
        self.fault: str | None = None
        # The record that this one began as a copy of.
        self.copied_from: Path | None = None
        self._replaces = replaces
        self._descriptor: int | None = None
        # The bytes in the file (0 until there is one), and those still to be added to it.
        self._size, self._unwritten = 0, b""
        # How many moves the two hold between them.
        self._moves = 0
        self._line_open = False
        self._flusher = Flusher()

    @classmethod
    def _in_place(cls, record: Record, data: bytes, descriptor: int | None) -> "Recorder":
        recorder = cls(record.playthrough)
        recorder.path, recorder._descriptor = record.path.absolute(), descriptor
        recorder._size, recorder._moves = len(data), len(record.playthrough.moves)
        recorder._line_open = not data.endswith(b"\n")
        return recorder

    def save(self) -> None:
        """Write whatever is not yet on disk. Never raises: see `fault`."""
        if self._size and not self._unwritten and self._moves == len(self.playthrough.moves):
            return
        try:
            if not (self._size and self._holds_file() and self._append()):
                self._start_file()
        except (OSError, ValueError) as error:
            self.fault = explain(error)
            return
        self.fault = self._flusher.fault
        self._flusher.flush(self.path)
        if self.playthrough.over:
            self._release()

    def close(self) -> None:
        """Make a last try at anything unsaved, and let other copies of the app have the file."""
        if self._size or self.fault:
            self.save()
        self._release()

    def _holds_file(self) -> bool:
        """Lock the file if need be, and tell whether it is still as this recorder left it."""
        try:
            if self._descriptor is None:
                self._descriptor = open_locked(self.path)
            held = os.fstat(self._descriptor)
            return held.st_size == self._size and os.path.samestat(held, self.path.stat())
        except (OSError, ValueError):
            return False

    def _append(self) -> bool:
        """Add the new moves, unless the file would then be too large to open."""
        assert self._descriptor is not None
        lines = b"\n" * self._line_open + move_lines(self.playthrough, self._moves)
        if self._size + len(self._unwritten) + len(lines) > LARGEST_RECORD:
            return False
        self._unwritten += lines
        self._moves, self._line_open = len(self.playthrough.moves), False
        # A full disk may take part of a line. The rest follows when there is room again.
        while self._unwritten:
            written = os.write(self._descriptor, self._unwritten)
            self._size, self._unwritten = self._size + written, self._unwritten[written:]
        return True

    def _start_file(self) -> None:
        path = _fresh_path(self.playthrough) if self._size else self.path
        data = header_line(self.playthrough.plan, datetime.now().astimezone())
        data += move_lines(self.playthrough)
        if len(data) > LARGEST_RECORD:
            raise ValueError(f"the game is too long for a record of {LARGEST_RECORD:,} bytes")
        write_whole(path, data)
        self._release()
        self.path, self._size, self._unwritten = path, len(data), b""
        self._moves, self._line_open = len(self.playthrough.moves), False
        self._holds_file()
        if self._replaces:
            settle(self._replaces)

    def _release(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                os.close(descriptor)


def _fresh_path(playthrough: Playthrough) -> Path:
    # The random part keeps apart games that begin in the same second.
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{playthrough.plan.setup.game}-{secrets.token_hex(4)}"
    return games_folder() / f"{name}{SUFFIX}"


@dataclass(frozen=True)
class Resumed:
    """A saved game that is ready to go on, and what the player should be told about it."""

    playthrough: Playthrough
    recorder: Recorder
    notices: list[str]


def resume(path: Path | str) -> Resumed:
    """Take up a game. If it is over and its match has gone further, take that up instead."""
    resumed = _take_up(Path(path))
    score = resumed.playthrough.plan.score
    if score.goal and resumed.playthrough.over:
        latest = latest_of_matches().get(score.match_id)
        if latest and latest.score and latest.score.game_number > score.game_number:
            return _take_up(latest.path)
    return resumed


def _take_up(path: Path) -> Resumed:
    """Go on in the record's own file if that is safe, and else in a copy."""
    # The lock comes first, or a move could be added between reading and locking.
    descriptor, refusal = _try_to_lock(path)
    appending = False
    try:
        data = record_bytes(path)
        record = _playable(path, data)
        obstacle = explain(refusal) if refusal else _obstacle(record, data)
        appending = not (obstacle or record.playthrough.over)
    finally:
        if descriptor is not None and not appending:
            os.close(descriptor)
    if appending or record.playthrough.over:
        recorder = Recorder._in_place(record, data, descriptor if appending else None)
        return Resumed(record.playthrough, recorder, record.notices)
    # A game that is open elsewhere still goes on there, so its copy does not replace it.
    copy = Recorder(record.playthrough, replaces=None if isinstance(refusal, InUseError) else path)
    copy.copied_from = path
    copy.save()
    notice = f"The game goes on in a copy, and {printable(path.name)} is left alone: {obstacle}."
    return Resumed(record.playthrough, copy, [*record.notices, notice])


def _try_to_lock(path: Path) -> tuple[int | None, OSError | ValueError | None]:
    try:
        # The system would let an administrator write all the same.
        if not path.stat().st_mode & 0o222:
            raise ValueError("it is read-only")
        return open_locked(path), None
    except (OSError, ValueError) as error:
        return None, error


def _playable(path: Path, data: bytes) -> Record:
    try:
        return parse_record(path, data)
    except RecordError:
        # Else "Continue" would lead to this message for ever, and hide the games before it.
        settle(path)
        raise


def _obstacle(record: Record, data: bytes) -> str | None:
    if record.cut_short:
        return "its last line is incomplete"
    if encoding_of(data) != "utf-8":
        return "it is not saved as UTF-8"
    return None

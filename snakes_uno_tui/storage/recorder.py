"""Saving a game after every move, and taking a saved one up again."""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from snakes_uno_tui.match.choosing import OFFERS
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.files import make_private, read_limited, write_whole
from snakes_uno_tui.storage.flusher import Flusher
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import latest_of_matches
from snakes_uno_tui.storage.locks import InUseError, open_locked
from snakes_uno_tui.storage.passed_over import pass_over
from snakes_uno_tui.storage.record_format import (
    LARGEST_RECORD,
    STRUCK_SUFFIX,
    SUFFIX,
    header_line,
    hint_line,
    move_lines,
)
from snakes_uno_tui.storage.records import Record, RecordError, parse_record, record_bytes
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable


class Recorder:
    """Keeps one game on disk. It adds to a file, and only while it holds the lock.

    If the file is removed or changed behind its back, the whole game goes into a new one.
    """

    def __init__(self, playthrough: Playthrough) -> None:
        self.playthrough = playthrough
        # The file that holds the game. For one that goes on in a copy, the original until then.
        self.path = _fresh_path(playthrough)
        # Why the latest save failed, or None if the disk is up to date.
        self.fault: str | None = None
        # Whether another copy of the app was playing this file when it was taken up.
        self.open_elsewhere = False
        self._needs_copy = False
        self._descriptor: int | None = None
        # The bytes in the file (0 until there is one), and those still to be added to it.
        self._size, self._unwritten = 0, b""
        # How many moves, and changes of hands, the two hold between them.
        self._moves = self._handovers = 0
        # The number of the latest move whose hint they hold.
        self._hinted: int | None = None
        self._struck: int | None = None
        self._line_open = False
        self._flusher = Flusher()
        self._started = datetime.now().astimezone().isoformat()

    @classmethod
    def taking_up(cls, record: Record, data: bytes) -> tuple["Recorder", str | None]:
        """A recorder for a saved game, and why it may not add to that file, if it may not."""
        recorder = cls(record.playthrough)
        recorder.path = record.path.absolute()
        recorder._size, recorder._started = len(data), record.started
        recorder._note_as_written()
        recorder._line_open = not data.endswith(b"\n")
        if record.playthrough.over:
            with suppress(OSError, ValueError):
                struck = int(read_limited(recorder.path.with_suffix(STRUCK_SUFFIX), 16))
                record.playthrough.struck = recorder._struck = (
                    struck if struck in range(OFFERS) else None
                )
            return recorder, None
        make_private(record.path)
        try:
            recorder._descriptor = open_locked(record.path)
            _check_fit_to_add_to(record, data)
        except (OSError, ValueError) as error:
            recorder._release()
            recorder._needs_copy, recorder.open_elsewhere = True, isinstance(error, InUseError)
            return recorder, explain(error)
        return recorder, None

    def save(self) -> None:
        """Write whatever is not yet on disk. Never raises: see `fault`."""
        if self._size and not self._has_news():
            self._save_choice()
            return
        try:
            is_ours = self._size and not self._needs_copy and self._holds_file()
            if not self._size:
                self._start_file(self.path)
            elif not (is_ours and self._append()):
                self._start_file(_fresh_path(self.playthrough))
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

    def _save_choice(self) -> None:
        """In a file of its own, since a finished record never changes."""
        if (struck := self.playthrough.struck) != self._struck:
            try:
                write_whole(self.path.with_suffix(STRUCK_SUFFIX), f"{struck}\n".encode())
                self._struck, self.fault = struck, None
            except OSError as error:
                self.fault = explain(error)

    def _has_news(self) -> bool:
        game = self.playthrough
        if self._due_hint not in (None, self._hinted) or len(game.handovers) > self._handovers:
            return True
        movers = {state.turn for state in game.states[self._moves : -1]}
        if self._needs_copy and game.plan.people and not game.over:
            # Bots move while a game is only looked at, and would make the same moves next time.
            return not movers.isdisjoint(game.plan.people)
        return bool(movers or self._unwritten)

    @property
    def _due_hint(self) -> int | None:
        """The number of the move that is due, if it has had a hint."""
        due = len(self.playthrough.moves)
        return due if due in self.playthrough.aids else None

    def _lines(self, first: int, first_handover: int, hinted: int | None) -> bytes:
        is_new = self._due_hint not in (None, hinted)
        hint = hint_line(self.playthrough.state) if is_new else b""
        return move_lines(self.playthrough, first, first_handover) + hint

    def _note_as_written(self) -> None:
        self._moves, self._hinted = len(self.playthrough.moves), self._due_hint
        self._handovers, self._line_open = len(self.playthrough.handovers), False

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
        lines = self._lines(self._moves, self._handovers, self._hinted)
        if self._line_open:
            lines = b"\n" + lines
        if self._size + len(self._unwritten) + len(lines) > LARGEST_RECORD:
            return False
        self._unwritten += lines
        self._note_as_written()
        # A full disk may take part of a line. The rest follows when there is room again.
        while self._unwritten:
            written = os.write(self._descriptor, self._unwritten)
            self._size, self._unwritten = self._size + written, self._unwritten[written:]
        return True

    def _start_file(self, path: Path) -> None:
        data = header_line(self.playthrough.plan_at(-1), self._started) + self._lines(0, 0, None)
        if len(data) > LARGEST_RECORD:
            raise ValueError(f"the game is too long for a record of {LARGEST_RECORD:,} bytes")
        self._release()
        write_whole(path, data)
        # A game that is open elsewhere still goes on there, so its copy does not replace it.
        if self._needs_copy and not self.open_elsewhere:
            pass_over(self.path)
        self._needs_copy = self.open_elsewhere = False
        self.path, self._size, self._unwritten = path, len(data), b""
        self._note_as_written()
        # A first game that is only dealt has nothing to guard, and the lock is slow to import.
        if self._moves or self.playthrough.plan.score.game_number > 1:
            self._holds_file()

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
    data = record_bytes(path)
    try:
        record = parse_record(path, data)
    except RecordError:
        # Else "Continue" would lead to this message for ever, and hide the games before it.
        pass_over(path)
        raise
    recorder, obstacle = Recorder.taking_up(record, data)
    notices = list(record.notices)
    if obstacle:
        left = f"{printable(path.name)} is left alone: {obstacle}"
        notices.append(f"The game goes on in a copy once you move, and {left}.")
    return Resumed(record.playthrough, recorder, notices)


def _check_fit_to_add_to(record: Record, data: bytes) -> None:
    # The system would let an administrator write all the same.
    if not record.path.stat().st_mode & 0o222:
        raise ValueError("it is read-only")
    if not json.detect_encoding(data).startswith("utf-8"):
        raise ValueError("it is not saved as UTF-8")
    if not data.rstrip().endswith(b"}"):
        raise ValueError("its last line is incomplete")

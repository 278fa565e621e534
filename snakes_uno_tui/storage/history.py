"""Past games at a glance, from the first and last line of each record. None is replayed."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.storage.files import files_in, read_limited, read_tail
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.locks import InUseError, open_locked
from snakes_uno_tui.storage.record_format import LARGEST_RECORD, SUFFIX, WON_ENDING, split_record
from snakes_uno_tui.storage.records import RecordError
from snakes_uno_tui.storage.settled import add_marks, mark_of, settled_marks
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import folded


@dataclass(frozen=True)
class Summary:
    path: Path
    # When the game was last played, in local time.
    when: datetime
    game: Game | None = None
    names: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    winner: str | None = None
    turns: int = 0
    finished: bool = False
    practice: bool = False
    # Why the file cannot be read; the fields between are then empty.
    fault: str | None = None


class Standing(NamedTuple):
    name: str
    wins: int
    games: int


class _File(NamedTuple):
    name: str
    status: os.stat_result


def list_games() -> list[Summary]:
    """Every record in the games folder, newest first, bad ones included."""
    folder = games_folder()
    return [_summarise(folder, file) for file in _newest_first(_records_in(folder))]


def latest_game() -> Summary | None:
    folder = games_folder()
    summaries = (_summarise(folder, file) for file in _newest_first(_records_in(folder)))
    return next((summary for summary in summaries if summary.fault is None), None)


def latest_unfinished() -> Summary | None:
    """The game for "Continue". A record found to be of no use for that is not opened again."""
    folder, settled = games_folder(), settled_marks()
    unsettled = [file for file in _records_in(folder) if mark_of(*file) not in settled]
    found, marks = None, []
    for file in _newest_first(unsettled):
        if not _ends_in_a_win(f"{folder}{os.sep}{file.name}"):
            summary = _summarise(folder, file)
            if summary.fault:
                continue
            if summary.people and not summary.finished:
                found = summary
                break
        marks.append(mark_of(*file))
    if marks:
        add_marks(marks)
    return found


def tally(summaries: Iterable[Summary]) -> list[Standing]:
    """Each person's wins and finished games, most wins first. Letter case makes no new person."""
    spellings: dict[str, str] = {}
    wins, games = Counter[str](), Counter[str]()
    for summary in summaries:
        if summary.finished and not summary.practice:
            for person in summary.people:
                name = spellings.setdefault(folded(person), person)
                games[name] += 1
                wins[name] += person == summary.winner
    standings = [Standing(name, wins[name], games[name]) for name in games]
    return sorted(standings, key=lambda one: (-one.wins, one.games, folded(one.name)))


def delete_game(path: Path) -> None:
    """Delete a record, unless a copy of the app is playing it."""
    try:
        _refuse_if_in_use(path)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(explain(error, path)) from error


def _refuse_if_in_use(path: Path) -> None:
    # The lock is let go at once, as Windows deletes no open file. Should a game be resumed in
    # the instant between, its recorder notices the loss and writes the game out again.
    try:
        os.close(open_locked(path, os.O_RDONLY))
    except InUseError:
        raise
    except (OSError, ValueError):
        return  # What cannot be opened is not being played.


def _records_in(folder: Path) -> list[_File]:
    files = []
    for entry in files_in(folder, SUFFIX):
        try:
            files.append(_File(entry.name, entry.stat()))
        except OSError:  # A link that leads nowhere is listed; a file just deleted is not.
            with suppress(OSError):
                files.append(_File(entry.name, entry.stat(follow_symlinks=False)))
    return files


def _newest_first(files: list[_File]) -> list[_File]:
    return sorted(files, key=lambda file: (file.status.st_mtime_ns, file.name), reverse=True)


def _ends_in_a_win(path: str) -> bool:
    """A short cut past most finished games, for when many are seen for the first time."""
    try:
        return WON_ENDING.search(read_tail(path, 32)) is not None
    except (OSError, ValueError):
        return False


def _summarise(folder: Path, file: _File) -> Summary:
    path, when = folder / file.name, _local_time(file.status.st_mtime)
    try:
        record = split_record(read_limited(path, LARGEST_RECORD))
        header, last = record.header, record.last_entry()
        names = tuple(player.name for player in header.players)
        winner = last.winner if last else None
        if winner is not None and not 0 <= winner < len(names):
            raise ValueError(f"there is no seat {winner} to be the winner")
    except (OSError, ValueError) as error:
        return Summary(path, when, fault=explain(error))
    return Summary(
        path,
        when,
        game=header.game,
        names=names,
        people=tuple(player.name for player in header.players if player.bot is None),
        winner=None if winner is None else names[winner],
        turns=last.turn if last else 0,
        finished=winner is not None,
        practice=header.practice,
    )


def _local_time(timestamp: float) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp)
    except (OSError, OverflowError, ValueError):
        return datetime(1970, 1, 1)

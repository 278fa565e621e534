"""Past games at a glance, from the first and last line of each record. None is replayed."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import NamedTuple

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.playthrough import is_own_game
from snakes_uno_tui.match.score import Score
from snakes_uno_tui.storage import record_format
from snakes_uno_tui.storage.files import files_in, read_limited, read_tail
from snakes_uno_tui.storage.folders import TABLE_SUFFIX, games_folder
from snakes_uno_tui.storage.locks import InUseError, open_locked
from snakes_uno_tui.storage.passed_over import add_passed_over, fingerprint, load_passed_over
from snakes_uno_tui.storage.records import RecordError
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import shown_name


@dataclass(frozen=True)
class Summary:
    """What the history shows of one record."""

    path: Path
    # When the game was last played, in local time.
    when: datetime
    game: Game | None = None
    names: tuple[str, ...] = ()
    identities: tuple[str, ...] = ()
    # The same in every copy of one game.
    origin: tuple[str, int] = ("", 0)
    # Once the game is finished, without anyone for whom others made most of the moves.
    people: tuple[str, ...] = ()
    # Each bot's name at the table, and which bot it is.
    bots: tuple[tuple[str, str], ...] = ()
    winner: str | None = None
    turns: int = 0
    finished: bool = False
    practice: bool = False
    # As in a plan: the opponent in a stage of the tour, and the level of a Quick game.
    stage: str = ""
    quick: int = 0
    # Where its match stands, with this game counted if it is finished. None for a single game.
    score: Score | None = None
    # Whether it was dealt and left: no person has moved, in it or earlier in its match.
    untouched: bool = False
    # Why the file cannot be read; the fields between are then empty.
    fault: str | None = None

    @property
    def players_and_totals(self) -> str:
        """Such as "Ana, Ben", or in a match, with the leader first, "Ben 2, Ana 1"."""
        if self.score is None:
            return ", ".join(map(shown_name, self.names))
        return self.score.with_names(map(shown_name, self.names), leader_first=True)

    @property
    def counts(self) -> bool:
        """Whether it is a result for its people."""
        return self.finished and not self.practice and bool(self.people)

    @property
    def is_won_by_others(self) -> bool:
        """Whether the win counts for nobody, as others made most of the winner's moves."""
        return self.finished and self.winner not in (*self.people, *dict(self.bots))

    @property
    def can_go_on(self) -> bool:
        """Whether there is more to play: of this game, or of its match."""
        undecided = self.score is not None and self.score.undecided
        return self.fault is None and (undecided or not self.finished)


class _File(NamedTuple):
    name: str
    status: os.stat_result


def each_game() -> Iterator[Summary]:
    """Every record in the games folder, newest first, bad ones included. Each is read when due."""
    folder = games_folder()
    return (_summarise(folder, file) for file in _newest_first(_records_in(folder)))


def list_games() -> list[Summary]:
    return list(each_game())


def latest_game() -> Summary | None:
    return next((summary for summary in each_game() if summary.fault is None), None)


def by_match(summaries: Iterable[Summary]) -> list[list[Summary]]:
    """Gather the games of each match, in the order of play. Any other game stands alone."""
    groups: dict[str | Path, list[Summary]] = {}
    for summary in summaries:
        key = summary.score.match_id if summary.score else summary.path
        groups.setdefault(key, []).append(summary)
    # Copying a folder can change its files' times, so those only settle ties.
    return [sorted(games, key=_order_of_play) for games in groups.values()]


def latest_of_matches() -> dict[str, Summary]:
    """The game that each match has reached, by the match's id."""
    latest = (games[-1] for games in by_match(list_games()))
    return {game.score.match_id: game for game in latest if game.score}


def latest_unfinished() -> Summary | None:
    """The latest game to go on with. A record found to be of no use is not opened again.

    An untouched game, or a match among bots, is offered only when there is nothing else.
    """
    folder, passed_over = games_folder(), load_passed_over()
    candidates = [file for file in _records_in(folder) if fingerprint(*file) not in passed_over]
    latest = cache(latest_of_matches)

    def is_open(game: Summary) -> bool:
        if not game.can_go_on or not (game.people or game.score):
            return False
        if game.score and game.finished:
            return latest().get(game.score.match_id, game).path == game.path
        return True

    found, of_no_use = None, []
    for file in _newest_first(candidates):
        if _ends_in_a_win(f"{folder}{os.sep}{file.name}"):
            of_no_use.append(fingerprint(*file))
        elif (game := _summarise(folder, file)).fault:
            continue
        elif is_open(game) and game.people and not game.untouched:
            found = game
            break
        elif is_open(game) and found is None:
            found = game
        else:
            of_no_use.append(fingerprint(*file))
    if of_no_use:
        add_passed_over(of_no_use)
    return found


def latest_to_continue() -> Summary | Path | None:
    """The game for "Continue", or the file of a hosted table that was open more lately."""
    game, passed_over = latest_unfinished(), load_passed_over()
    for table in _newest_first(_records_in(games_folder(), TABLE_SUFFIX)):
        newer = game is None or game.untouched or _local_time(table.status.st_mtime) >= game.when
        if newer and fingerprint(*table) not in passed_over:
            return games_folder() / table.name
    return game


def delete_games(paths: Sequence[Path]) -> None:
    """Delete some records; or none, if a copy of the app is playing one of them."""
    for step in (_refuse_if_in_use, partial(Path.unlink, missing_ok=True)):
        for path in paths:
            try:
                step(path)
            except OSError as error:
                raise RecordError(explain(error, path)) from error
    # A table file of version 1 is of no use without its record, and nor is a choice.
    for path, suffix in product(paths, (TABLE_SUFFIX, record_format.STRUCK_SUFFIX)):
        with suppress(OSError):
            path.with_suffix(suffix).unlink()


def _order_of_play(game: Summary) -> tuple[int, datetime]:
    return game.score.game_number if game.score else 1, game.when


def _refuse_if_in_use(path: Path) -> None:
    # The lock is let go at once, as Windows deletes no open file. Should a game be resumed in
    # the instant between, its recorder notices the loss and writes the game out again.
    try:
        os.close(open_locked(path, os.O_RDONLY))
    except InUseError:
        raise
    except (OSError, ValueError):
        return  # What cannot be opened is not being played.


def _records_in(folder: Path, suffix: str = record_format.SUFFIX) -> list[_File]:
    files = []
    for entry in files_in(folder, suffix):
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
        return record_format.WON_ENDING.search(read_tail(path, 32)) is not None
    except (OSError, ValueError):
        return False


def _summarise(folder: Path, file: _File) -> Summary:
    path, when = folder / file.name, _local_time(file.status.st_mtime)
    try:
        record = record_format.split_record(read_limited(path, record_format.LARGEST_RECORD))
        header, last = record.header, record.last_move()
        players, others_played = _holders(record)
        names = tuple(player.name for player in players)
        winner = last.winner if last else None
        if winner is not None and not 0 <= winner < len(names):
            raise ValueError(f"there is no seat {winner} to be the winner")
        score = _score_after(record)
        people = [seat for seat, player in enumerate(players) if player.bot is None]
        people = [seat for seat in people if winner is None or seat not in others_played]
        untouched = winner is None and _is_untouched(record)
    except (OSError, ValueError) as error:
        return Summary(path, when, fault=explain(error))
    return Summary(
        path,
        when,
        game=header.game,
        names=names,
        identities=tuple("" if player.bot else player.identity for player in players),
        origin=(record.started or file.name, header.seed),
        people=tuple(names[seat] for seat in people),
        bots=tuple((one.name, one.bot) for one in players if one.bot),
        winner=None if winner is None else names[winner],
        turns=last.turn if last else 0,
        finished=winner is not None,
        practice=header.practice,
        stage=header.stage,
        quick=header.quick,
        score=score,
        untouched=untouched,
    )


def _score_after(record: record_format.RecordLines) -> Score | None:
    if record.header.match is None:
        return None
    score, last = record.header.score(), record.last_move()
    if last is None or last.winner is None:
        return score
    if score.is_cup:
        if len(last.squares or ()) != len(record.header.players):
            raise ValueError("the winning move of a race needs each player's square")
        return score.after_race(
            record.header.setup(), record.header.seed, last.squares or (), last.winner
        )
    if len(last.totals or ()) != len(record.header.players):
        raise ValueError("the winning move needs the match's totals, one for each player")
    return score.changed(totals=last.totals)


def _holders(record: record_format.RecordLines) -> tuple[record_format.Holders, list[int]]:
    """Who had the seats last, and the seats in which others made most of the moves."""
    lines = record.lines[record.first :] if record.header.hosted else ()
    if not any("stand-in" in line or '"name"' in line for line in lines):
        return record.header.holders(), []
    moves, last = record.moves_and_holders()
    own: list[list[bool]] = [[] for _ in last]
    for line, then in moves:
        is_same = then[line.seat].identity == last[line.seat].identity
        own[line.seat].append(is_same and line.aid != "stand-in")
    return last, [seat for seat, made in enumerate(own) if not is_own_game(made)]


def _is_untouched(record: record_format.RecordLines) -> bool:
    header = record.header
    people = {seat for seat, player in enumerate(header.players) if player.bot is None}
    if not people or (header.match and header.match.game > 1):
        return False
    return not any(entry.seat in people for _, entry in record.entries())


def _local_time(timestamp: float) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp)
    except (OSError, OverflowError, ValueError):
        return datetime(1970, 1, 1)

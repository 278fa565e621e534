"""Opening a record: every move is played again through the rules. Nothing here writes."""

from dataclasses import dataclass
from pathlib import Path

from snakes_uno_tui.bots.roster import BOT_NAMES, DEFAULT_BOT
from snakes_uno_tui.engine.moves import IllegalMoveError, Move
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.files import read_limited
from snakes_uno_tui.storage.record_format import (
    LARGEST_RECORD,
    Entry,
    HandoverLine,
    HintLine,
    RecordLines,
    split_record,
)
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import printable, shorten
from snakes_uno_tui.text.refusals import why_not


class RecordError(ValueError):
    """A record cannot be used. The message names the file and the cause."""


@dataclass(frozen=True)
class Record:
    """A saved game that has been opened, and what the player should be told about the file."""

    path: Path
    playthrough: Playthrough
    cut_short: bool
    notices: list[str]
    started: str


def read_record(path: Path | str) -> Record:
    """Open a record. Only built-in bots are ever seated, so no record can load code."""
    return parse_record(Path(path), record_bytes(Path(path)))


def record_bytes(path: Path) -> bytes:
    try:
        return read_limited(path, LARGEST_RECORD)
    except (OSError, ValueError) as error:
        raise RecordError(explain(error, path)) from error


def parse_record(path: Path, data: bytes) -> Record:
    try:
        record = split_record(data)
        plan, notices = _with_built_in_bots(record.header.plan())
        playthrough = _play_back(plan, record)
    except ValueError as error:
        raise RecordError(explain(error, path)) from error
    if record.cut_short:
        name = printable(path.name)
        notices.insert(0, f"{name} was cut short, and opens at its last whole move.")
    return Record(path, playthrough, record.cut_short, notices, record.started)


def with_built_in_bot(player: Player) -> Player:
    """The player, with the default bot in place of one that would have to be loaded."""
    if player.bot is None or player.bot in BOT_NAMES:
        return player
    return player.changed(bot=DEFAULT_BOT)


def _with_built_in_bots(plan: Plan) -> tuple[Plan, list[str]]:
    players = tuple(map(with_built_in_bot, plan.players))
    notices = [
        f"{old.name} was the bot {printable(shorten(str(old.bot), 60))}. A record never loads "
        f"code, so the built-in {new.bot} bot makes any new moves in that seat."
        for old, new in zip(plan.players, players, strict=True)
        if old != new
    ]
    return plan.changed(players=players), notices


def _play_back(plan: Plan, record: RecordLines) -> Playthrough:
    playthrough = Playthrough(plan)
    for number, entry in record.entries():
        try:
            _play(playthrough, entry)
        except ValueError as error:
            raise ValueError(f"line {number}: {explain(error)}") from error
    return playthrough


def _play(playthrough: Playthrough, entry: Entry) -> None:
    state = playthrough.state
    if isinstance(entry, HandoverLine):
        if entry.seat not in range(state.setup.seats):
            raise ValueError(f"there is no seat {entry.seat}")
        playthrough.hand_over(entry.seat, with_built_in_bot(entry.player()))
        return
    if not playthrough.over and (entry.turn, entry.seat) != (state.turn_number, state.turn):
        raise ValueError(
            f"turn {state.turn_number}, of seat {state.turn}, should come next, "
            f"not turn {entry.turn}, of seat {entry.seat}"
        )
    if isinstance(entry, HintLine):
        playthrough.note_hint()
        return
    try:
        playthrough.play(Move.parse(entry.move), entry.aid)
    except IllegalMoveError as error:
        raise ValueError(
            f"{shorten(entry.move, 40)} is an illegal move. {why_not(error)}"
        ) from error
    if entry.winner != playthrough.state.winner:
        said, found = (_seat_name(seat) for seat in (entry.winner, playthrough.state.winner))
        raise ValueError(f"it gives the win to {said}, but the moves give it to {found}")
    score = playthrough.score if playthrough.over else None
    if score and score.goal and entry.totals != score.totals:
        raise ValueError(f"the match's totals after this game should be {list(score.totals)}")
    if score and score.is_cup and entry.squares != playthrough.state.squares:
        raise ValueError(f"the squares at the end should be {list(playthrough.state.squares)}")


def _seat_name(seat: int | None) -> str:
    return "nobody" if seat is None else f"seat {seat}"

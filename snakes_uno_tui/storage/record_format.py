"""The lines of a record, as docs/formats.md describes them.

Every release must read what any earlier one wrote, so these models stand apart from `Plan`,
which is free to change.
"""

import json
import re
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, ConfigDict, Field, StrictBool, StrictInt

from snakes_uno_tui.engine.board import CLASSIC, Board, Pairs
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import MIN_SEATS, Game, Rule, Setup
from snakes_uno_tui.match.plan import TOKENS, Plan, Player, check_name
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.storage.files import check_version, decode, parse_object
from snakes_uno_tui.text.board_names import check_board_name
from snakes_uno_tui.text.errors import explain

FORMAT, VERSION = "snakes-uno-record", 1
SUFFIX = ".jsonl"
LARGEST_RECORD = 1_000_000
# How a record that we wrote ends once the game is won.
WON_ENDING = re.compile(rb'"winner": \d\}\s*\Z')

# The same few names come up in every record of a long history.
_remembering = lru_cache(maxsize=64)


class _Part(Frozen):
    # Keys that bear on play are all required, so a misspelt one is still noticed.
    model_config = ConfigDict(extra="ignore")

    def fields(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


class _Seat(_Part):
    name: Annotated[str, AfterValidator(_remembering(check_name))]
    bot: str | None = None
    token: StrictInt


class _Layout(_Part):
    name: Annotated[str, AfterValidator(_remembering(check_board_name))]
    ladders: Pairs
    snakes: Pairs
    size: StrictInt = CLASSIC.size
    columns: StrictInt = CLASSIC.columns


class Header(_Part):
    game: Game
    seed: StrictInt
    players: tuple[_Seat, ...] = Field(min_length=MIN_SEATS, max_length=len(TOKENS))
    rules: tuple[Rule, ...]
    open_hands: StrictBool
    reminder: StrictBool
    practice: StrictBool
    board: _Layout | None = None

    @classmethod
    def of(cls, plan: Plan) -> Self:
        setup, board = plan.setup, plan.setup.board
        layout = _Layout(**board.model_dump())
        return cls(
            game=setup.game,
            seed=plan.seed,
            players=[_Seat(name=one.name, bot=one.bot, token=one.token) for one in plan.players],
            rules=setup.rules_in_force,
            open_hands=plan.open_hands,
            reminder=plan.reminder,
            practice=plan.practice,
            board=layout if setup.game is Game.SNAKES else None,
        )

    def plan(self) -> Plan:
        if self.board is None and self.game is Game.SNAKES:
            raise ValueError("the board is missing")
        board = Board(**dict(self.board)) if self.board else CLASSIC
        return Plan(
            setup=Setup(game=self.game, seats=len(self.players), board=board, rules=self.rules),
            players=[Player(**seat.fields()) for seat in self.players],
            seed=self.seed,
            open_hands=self.open_hands,
            reminder=self.reminder,
            practice=self.practice,
        )


class Entry(_Part):
    """One move. The winner is on the winning move's line, so the two are saved as one."""

    turn: StrictInt = Field(ge=1, le=LARGEST_RECORD)
    seat: StrictInt
    move: str
    winner: StrictInt | None = None

    @classmethod
    def of(cls, playthrough: Playthrough, index: int) -> Self:
        before, after = playthrough.states[index : index + 2]
        move = str(playthrough.moves[index])
        return cls(turn=before.turn_number, seat=before.turn, move=move, winner=after.winner)


def header_line(plan: Plan, started: datetime) -> bytes:
    stamp = {"format": FORMAT, "version": VERSION, "started": started.isoformat(timespec="seconds")}
    return _line(stamp | Header.of(plan).fields())


def move_lines(playthrough: Playthrough, first: int = 0) -> bytes:
    indexes = range(first, len(playthrough.moves))
    return b"".join(_line(Entry.of(playthrough, index).fields()) for index in indexes)


def _line(fields: dict[str, Any]) -> bytes:
    # The path of a bot may hold a lone surrogate, which this turns into its JSON escape.
    return f"{json.dumps(fields, ensure_ascii=False)}\n".encode(errors="backslashreplace")


class RecordLines(NamedTuple):
    """A record with its header read and its whole moves still as text."""

    header: Header
    # Every line up to the last whole one. `first` is the index of the one after the header.
    lines: list[str]
    first: int
    cut_short: bool

    def entry(self, index: int) -> Entry:
        try:
            return Entry.model_validate(parse_object(self.lines[index]))
        except json.JSONDecodeError:
            raise ValueError(f"line {index + 1} is damaged: it is not JSON") from None
        except ValueError as error:
            raise ValueError(f"line {index + 1} is damaged: {explain(error)}") from None

    def last_entry(self) -> Entry | None:
        return self.entry(len(self.lines) - 1) if len(self.lines) > self.first else None


def split_record(data: bytes) -> RecordLines:
    text = decode(data)
    lines = text.rstrip().split("\n")
    top = next((index for index, line in enumerate(lines) if line.strip()), None)
    if top is None:
        raise ValueError("it is empty")
    header = _header(lines[top])
    cut_short = len(lines) > top + 1 and _is_cut(lines[-1], ended=text.endswith("\n"))
    if cut_short:
        lines.pop()
        while not lines[-1].strip():
            lines.pop()
    return RecordLines(header, lines, top + 1, cut_short)


def _is_cut(line: str, ended: bool) -> bool:
    """A move's only closing brace is its last character, so no part of one passes for whole."""
    line = line.strip()
    # Mail or an editor may have added a line end after the cut.
    return not line.endswith("}") and (line.startswith("{") or not ended)


def _header(line: str) -> Header:
    try:
        fields = parse_object(line)
    except ValueError as error:
        if FORMAT not in line and not f'{{"format": "{FORMAT}'.startswith(line):
            raise ValueError("it is not a record of a game") from None
        reason = (
            "cut short or damaged" if isinstance(error, json.JSONDecodeError) else explain(error)
        )
        raise ValueError(f"its first line, the set-up, cannot be read: {reason}") from None
    if fields.get("format") != FORMAT:
        raise ValueError("it is not a record of a game")
    check_version(fields.get("version"), VERSION)
    return Header.model_validate(fields)

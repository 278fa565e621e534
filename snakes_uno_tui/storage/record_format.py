"""The lines of a record, as docs/formats.md describes them.

Every release must read what any earlier one wrote, so these models stand apart from `Plan`,
which is free to change.
"""

import codecs
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, StrictBool, StrictInt

from snakes_uno_tui.engine.board import CLASSIC, Board, Pairs
from snakes_uno_tui.engine.model import Frozen
from snakes_uno_tui.engine.setup import MIN_SEATS, Game, Rule, Setup
from snakes_uno_tui.engine.state import State
from snakes_uno_tui.match.plan import TOKENS, Plan, Player, check_name
from snakes_uno_tui.match.playthrough import Aid, Handover, Playthrough
from snakes_uno_tui.match.score import Cup, Goal, GoalKind, Race, Score
from snakes_uno_tui.storage.json_files import check_version, parse_object
from snakes_uno_tui.text.board_names import check_board_name
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.printable import is_blank

FORMAT, VERSION = "snakes-uno-record", 4
# Beside a cup's finished race, the second holds the place of the offer that was struck out.
SUFFIX, STRUCK_SUFFIX = ".jsonl", ".struck"
LARGEST_RECORD = 10_000_000
# How a record that we wrote ends once the game is won, unless it is one of a match.
WON_ENDING = re.compile(rb'"winner": \d\}\s*\Z')

# The same few names and boards come up in every record of a long history.
_remembering = lru_cache(maxsize=64)

Holders = tuple[Player, ...]
_AS_IN_A_PLAN = {"seed", "open_hands", "reminder", "practice", "hosted", "stage", "quick"}
_Totals = tuple[Annotated[StrictInt, Field(ge=0)], ...]


def name_the_nameless(players: object) -> object:
    """Files of version 1 may hold a name that shows as nothing, which is no longer allowed."""

    def named(number: int, player: object) -> object:
        match player:
            case {"name": str(name), **others} if name.strip() and is_blank(name):
                return {"name": f"Player {number}", **others}
        return player

    if not isinstance(players, list):
        return players
    return [named(number, player) for number, player in enumerate(players, 1)]


class _Part(Frozen):
    # Keys that bear on play are all required, so a misspelt one is still noticed.
    model_config = ConfigDict(extra="ignore")

    def fields(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


class _Seat(_Part):
    name: Annotated[str, AfterValidator(_remembering(check_name))]
    bot: str | None = None
    token: StrictInt
    person: str = ""

    @_remembering
    def player(self) -> Player:
        return Player(name=self.name, bot=self.bot, token=self.token, person=self.person)


class _Layout(_Part):
    name: Annotated[str, AfterValidator(_remembering(check_board_name))]
    ladders: Pairs
    snakes: Pairs
    size: StrictInt = CLASSIC.size
    columns: StrictInt = CLASSIC.columns

    @_remembering
    def board(self) -> Board:
        return Board(**dict(self))


class _Cup(_Part):
    seed: StrictInt
    board: _Layout
    rules: tuple[Rule, ...]
    races: tuple[Race, ...]


class _Match(_Part):
    id: str = Field(pattern="^[A-Za-z0-9_-]{1,64}$")
    goal: GoalKind
    target: StrictInt
    game: StrictInt = Field(ge=1)
    totals: _Totals
    cup: _Cup | None = None


class Header(_Part):
    """A record's first line: all that decides the game before its first move."""

    game: Game
    seed: StrictInt
    players: Annotated[
        tuple[_Seat, ...],
        Field(min_length=MIN_SEATS, max_length=len(TOKENS)),
        BeforeValidator(name_the_nameless),
    ]
    rules: tuple[Rule, ...]
    open_hands: StrictBool
    reminder: StrictBool
    practice: StrictBool
    hosted: StrictBool = False
    stage: str = ""
    quick: StrictInt = Field(default=0, ge=0)
    board: _Layout | None = None
    match: _Match | None = None

    @classmethod
    def of(cls, plan: Plan) -> Self:
        setup, score = plan.setup, plan.score
        match = score.goal and _Match(
            id=score.match_id,
            goal=score.goal.kind,
            target=score.goal.target,
            game=score.game_number,
            totals=[score.total(seat) for seat in range(setup.seats)],
            cup=score.cup
            and _Cup(
                seed=score.cup.seed,
                board=_Layout(**score.cup.opening.board.model_dump()),
                rules=score.cup.opening.rules_in_force,
                races=score.cup.races,
            ),
        )
        return cls(
            game=setup.game,
            **plan.model_dump(include=_AS_IN_A_PLAN),
            players=[_Seat(**dict(one)) for one in plan.players],
            rules=setup.rules_in_force,
            board=_Layout(**setup.board.model_dump()) if setup.game.facts.has_board else None,
            match=match,
        )

    def score(self) -> Score:
        """Where the match stood before this game."""
        if (match := self.match) is None:
            return Score()
        if len(match.totals) != len(self.players):
            raise ValueError("the match's totals need one figure for each player")
        cup = None
        if saved := match.cup:
            opening = Setup(seats=len(self.players), board=saved.board.board(), rules=saved.rules)
            cup = Cup(seed=saved.seed, opening=opening, races=saved.races)
        return Score(
            cup=cup,
            goal=Goal(kind=match.goal, target=match.target),
            match_id=match.id,
            game_number=match.game,
            totals=match.totals if any(match.totals) else (),
        )

    def setup(self) -> Setup:
        if self.board is None and self.game.facts.has_board:
            raise ValueError("the board is missing")
        board = self.board.board() if self.board else CLASSIC
        return Setup(game=self.game, seats=len(self.players), board=board, rules=self.rules)

    def holders(self) -> Holders:
        return tuple(seat.player() for seat in self.players)

    def plan(self) -> Plan:
        alike = self.model_dump(include=_AS_IN_A_PLAN)
        return Plan(setup=self.setup(), players=self.holders(), score=self.score(), **alike)


class MoveLine(_Part):
    """One move. The winner is on the winning move's line, so the two are saved as one."""

    turn: StrictInt = Field(ge=1, le=LARGEST_RECORD)
    seat: StrictInt
    move: str
    aid: Aid | None = None
    winner: StrictInt | None = None
    # Where a match stands after this game, so that the history need not play it back.
    totals: _Totals | None = None
    squares: _Totals | None = None

    @classmethod
    def of(cls, playthrough: Playthrough, index: int) -> Self:
        before, after = playthrough.states[index : index + 2]
        move = str(playthrough.moves[index])
        counted = after.winner is not None and playthrough.plan.score.goal is not None
        return cls(
            turn=before.turn_number,
            seat=before.turn,
            move=move,
            aid=playthrough.aids.get(index),
            winner=after.winner,
            totals=playthrough.score.totals if counted else None,
            squares=after.squares if counted and playthrough.plan.score.is_cup else None,
        )


class HintLine(_Part):
    """A hint was shown for the move that is due. That move says so too, if it is ever made."""

    turn: StrictInt = Field(ge=1, le=LARGEST_RECORD)
    seat: StrictInt
    hint: Literal[True]


class HandoverLine(_Seat):
    """From here on, this player has that seat."""

    turn: StrictInt = Field(ge=1, le=LARGEST_RECORD)
    seat: StrictInt


Entry = MoveLine | HintLine | HandoverLine
# By the first of these keys that a line has.
_KINDS: dict[str, type[Entry]] = {"move": MoveLine, "hint": HintLine, "name": HandoverLine}


def header_line(plan: Plan, started: str) -> bytes:
    fields = {"format": FORMAT, "version": VERSION, "started": started}
    return _line(fields | Header.of(plan).fields())


def move_lines(game: Playthrough, first: int = 0, first_handover: int = 0) -> bytes:
    """The moves and the changes of hands from those numbers on, in the order that they came."""
    lines = [(h.move_number, _handover_line(game, h)) for h in game.handovers[first_handover:]]
    lines += [(n, _line(MoveLine.of(game, n).fields())) for n in range(first, len(game.moves))]
    return b"".join(line for _, line in sorted(lines, key=lambda pair: pair[0]))


def _handover_line(game: Playthrough, handover: Handover) -> bytes:
    place = {"turn": game.states[handover.move_number].turn_number, "seat": handover.seat}
    line = _line(place | _Seat(**dict(handover.after)).fields())
    # Only a line's last character may be a closing brace, but a name can hold one.
    return line.replace(b"}", rb"\u007d", line.count(b"}") - 1)


def hint_line(state: State) -> bytes:
    return _line(HintLine(turn=state.turn_number, seat=state.turn, hint=True).fields())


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
    # With the seed, it tells a game from any other. A copy keeps it.
    started: str

    def entry(self, index: int) -> Entry:
        try:
            fields = parse_object(self.lines[index])
            kind = next((_KINDS[key] for key in _KINDS if key in fields), MoveLine)
            return kind.model_validate(fields)
        except json.JSONDecodeError:
            raise ValueError(f"line {index + 1} is damaged: it is not JSON") from None
        except ValueError as error:
            raise ValueError(f"line {index + 1} is damaged: {explain(error)}") from None

    def entries(self) -> Iterator[tuple[int, Entry]]:
        """Each entry with its line's number, read only when it is reached."""
        for index in range(self.first, len(self.lines)):
            if self.lines[index].strip():
                yield index + 1, self.entry(index)

    def skim(self) -> Iterator[Entry]:
        """The entries in a third of the time, with no good account of a fault."""
        for index, line in enumerate(self.lines[self.first :], self.first):
            if '"name"' in line:
                yield self.entry(index)
            elif '"move"' in line:
                yield MoveLine.model_validate_json(line)

    def moves_and_holders(self) -> tuple[list[tuple[MoveLine, Holders]], Holders]:
        """Each move with those who had the seats when it was made; and those who have them last."""
        holders, moves = self.header.holders(), []
        for entry in self.skim():
            if entry.seat not in range(len(holders)):
                raise ValueError(f"there is no seat {entry.seat}")
            if isinstance(entry, HandoverLine):
                holders = (*holders[: entry.seat], entry.player(), *holders[entry.seat + 1 :])
            elif isinstance(entry, MoveLine):
                moves.append((entry, holders))
        return moves, holders

    def last_move(self) -> MoveLine | None:
        indexes = reversed(range(self.first, len(self.lines)))
        entries = (self.entry(index) for index in indexes if self.lines[index].strip())
        return next((entry for entry in entries if isinstance(entry, MoveLine)), None)


def split_record(data: bytes) -> RecordLines:
    # An incremental decoder lets the file be cut short halfway through a character.
    decoder = codecs.getincrementaldecoder(json.detect_encoding(data))()
    text = decoder.decode(data).replace("\r\n", "\n").replace("\r", "\n")
    lines = text.rstrip().split("\n")
    top = next((index for index, line in enumerate(lines) if line.strip()), None)
    if top is None:
        raise ValueError("it is empty")
    header, started = _header(lines[top])
    cut_short = len(lines) > top + 1 and _is_cut(lines[-1], ended=text.endswith("\n"))
    if cut_short:
        lines.pop()
        while not lines[-1].strip():
            lines.pop()
    return RecordLines(header, lines, top + 1, cut_short, started)


def _is_cut(line: str, ended: bool) -> bool:
    """A move's only closing brace is its last character, so no part of one passes for whole."""
    line = line.strip()
    # Mail or an editor may have added a line end after the cut.
    return not line.endswith("}") and (line.startswith("{") or not ended)


def _header(line: str) -> tuple[Header, str]:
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
    header = Header.model_validate(fields)
    # Before version 3, only a hosted game's long seed told it from others.
    was_hosted = fields["version"] < 3 and header.seed.bit_length() > 64
    return header.changed(hosted=True) if was_hosted else header, str(fields.get("started", ""))

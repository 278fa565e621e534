"""The private file from which `resume` reopens a hosted table, in whatever phase it was left."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, TypeAdapter

from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.plan import Player, check_names_differ, identity_of
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.seating import Key, Seat, SentAway, Waiter
from snakes_uno_tui.net.table import HostedTable, Phase
from snakes_uno_tui.net.tally import Tally, Wins
from snakes_uno_tui.net.turn_timer import TURN_SECONDS
from snakes_uno_tui.people.book import Register
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.files import files_in
from snakes_uno_tui.storage.folders import TABLE_SUFFIX, games_folder
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.storage.locks import open_locked
from snakes_uno_tui.storage.passed_over import pass_over
from snakes_uno_tui.storage.record_format import SUFFIX, Header
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.storage.records import read_record, with_built_in_bot
from snakes_uno_tui.text.errors import explain

RETRY_SECONDS = 2


class SavedTable(JsonFile):
    """All that a hosted table has besides its game."""

    VERSION, LARGEST = 3, 64_000

    # The address that is listened on, which may differ from the one that guests are shown.
    bind: str
    address: Address
    hints: bool = True
    turn_seconds: Annotated[int, Field(ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])] | None = None
    choices: Header
    seats: tuple[Seat, ...]
    waiting: tuple[Waiter, ...] = ()
    sent_away: dict[Key, SentAway] = Field(default_factory=dict)
    tally: Tally = Tally()
    # The game on the table, by its path from this file's folder. None in the lobby.
    record: str | None = None

    def model_post_init(self, context: object) -> None:
        facts, players = self.choices.plan().setup.game.facts, [s.player for s in self.seats]
        keys = [seat.guest for seat in self.seats if seat.guest] + [one.key for one in self.waiting]
        in_play = len(self.seats) == len(self.choices.players) and all(players)
        ownerless = any((seat.key or seat.stand_in) and not seat.player for seat in self.seats)
        if len(set(keys)) < len(keys) or ownerless or (self.record and not in_play):
            raise ValueError("its seats are not those of the game")
        if len(self.seats) > facts.max_seats:
            raise ValueError(f"{facts.title} has no more than {facts.max_seats} seats")
        later = [one.name for one in self.waiting] + [
            s.next_name for s in self.seats if s.next_name
        ]
        here = [s.player for s in self.seats if s.player and s.stand_in != "for good"]
        check_names_differ([*filter(None, players)])
        check_names_differ([*here, *(Player(name=name) for name in later)])

    @classmethod
    def upgrade(cls, fields: dict[str, object], version: int, path: Path) -> dict[str, object]:
        """Version 1 lay beside its record, under the same name, and held only each seat's key.

        Version 2 kept its tally by device.
        """
        if version == 2:
            wins: dict[str, Wins] = {}
            tally = Tally.model_validate(fields.get("tally", {}))
            seats = TypeAdapter(list[Seat]).validate_python(fields.get("seats"))
            names = {seat.key: seat.player.name for seat in seats if seat.player}
            for owner, line in tally.wins.items():
                identity = identity_of(name := names.get(owner, line.name))
                earlier = wins[identity].count if identity in wins else 0
                wins[identity] = Wins(name=name, count=earlier + line.count)
            return fields | {"tally": tally.changed(wins=wins)}
        if version > 1:
            return fields
        record, keys = path.with_suffix(SUFFIX), fields.pop("keys", None)
        plan = read_record(record).playthrough.plan
        if not isinstance(keys, list) or len(keys) != len(plan.players):
            raise ValueError("its seats are not those of the game")
        held = [{"player": one, "key": key} for one, key in zip(plan.players, keys, strict=True)]
        return fields | {"choices": Header.of(plan), "seats": held, "record": record.name}

    @classmethod
    def of(cls, table: HostedTable, bind: str, record: str | None) -> Self:
        return cls(
            bind=bind,
            address=table.address,
            hints=table.hints,
            turn_seconds=table.timer.seconds,
            choices=Header.of(table.plan),
            seats=table.seating.seats,
            waiting=table.seating.waiting,
            sent_away=table.sent_away,
            tally=table.earlier_games,
            record=record,
        )

    def table(self, address: Address, people: Register | None = None) -> HostedTable:
        """In its lobby. As with a record, no code is loaded."""
        seats = [
            seat.changed(player=seat.player and with_built_in_bot(seat.player))
            for seat in self.seats
        ]
        plan = self.choices.plan()
        table = HostedTable(
            address, plan, seats, hints=self.hints, turn_seconds=self.turn_seconds, people=people
        )
        table.earlier_games, table.sent_away = self.tally, dict(self.sent_away)
        table.seating.waiting = list(self.waiting)
        return table


def table_file_of(record: Path) -> Path | None:
    """The file of the table that a game is on. It may be one that cannot be read."""
    for folder in dict.fromkeys([record.parent, games_folder()]):
        for path in (Path(entry.path) for entry in files_in(folder, TABLE_SUFFIX)):
            with suppress(OSError, ValueError):
                if path.stem == record.stem:
                    return path
                if (name := SavedTable.load(path).record) and record.samefile(folder / name):
                    return path
    return None


class TableSaver(Autosave):
    """Keeps a table and its games on disk. What fails is tried again, until the table closes."""

    def __init__(
        self,
        table: HostedTable,
        bind: str,
        on_loss: Callable[[str], None],
        recorder: Recorder | None = None,
        old_file: Path | None = None,
    ) -> None:
        """A table that is reopened has the `recorder` of its game, and its `old_file`."""
        super().__init__(recorder, on_loss=on_loss)
        self._table, self.bind, self._report = table, bind, on_loss
        self._path = games_folder() / f"{table.address.code}{TABLE_SUFFIX}"
        # The last file that was written, which may have had another name.
        self._old_file = old_file.absolute() if old_file else self._path
        self._record = recorder.path if recorder else None
        self._on_disk: SavedTable | None = None
        self._lock: int | None = None
        self._retry: asyncio.TimerHandle | None = None
        table.listeners.append(self)
        table.observers.append(self.save)

    def game_changed(self, host: Host) -> None:
        super().game_changed(host)
        # Most moves change nothing but the record.
        recorder = self.recorder
        if recorder and (recorder.path != self._record or recorder.fault or self._table.unsaved):
            self._record = recorder.path
            if host is self._table.host:
                self.save()

    def save(self) -> None:
        table = self._table
        if table.phase is Phase.LOBBY and self._record:
            pass_over(self._record)  # Else Continue would offer a game that the table has left.
            self._record = None
        if self.recorder:
            self.recorder.save()
        fault = self._write() or (self.recorder.fault if self.recorder else None)
        if self._retry:
            self._retry.cancel()
        if fault:
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.save)
        if fault != table.unsaved:
            table.unsaved = fault
            table.changed()

    def table_closed(self, *, for_good: bool) -> None:
        """Call once the table has closed, and with it any game's record."""
        if self._retry:
            self._retry.cancel()
        if not for_good and (fault := self._write()):
            self._report(f"the table's seats were not saved: {fault}.")
        self._unlock()
        if for_good:
            _remove(self._old_file)
            if self._record:
                pass_over(self._record)

    def _write(self) -> str | None:
        """Returns why it failed, if it did."""
        record = self._record
        if record and record.parent == self._path.parent:
            record = Path(record.name)
        saved = SavedTable.of(self._table, self.bind, str(record) if record else None)
        if saved == self._on_disk:
            return None
        self._unlock()
        try:
            saved.save(self._path)
        except OSError as error:
            self._on_disk = None
            self._remove_if_revoked(saved)
            return explain(error)
        finally:
            with suppress(OSError):  # It tells other copies of the app that the table is open.
                self._lock = open_locked(self._path, os.O_RDONLY)
        if self._old_file.resolve() != self._path.resolve():
            _remove(self._old_file)
        self._on_disk, self._old_file = saved, self._path
        return None

    def _remove_if_revoked(self, saved: SavedTable) -> None:
        """A file that is out of date must not give a hand back to a device that has lost it."""
        with suppress(OSError, ValueError):
            if _guests(SavedTable.load(self._old_file)) - _guests(saved):
                _remove(self._old_file)

    def _unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _guests(saved: SavedTable) -> set[str]:
    return {seat.guest for seat in saved.seats if seat.guest}

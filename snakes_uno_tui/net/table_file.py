"""The private file beside a hosted game's record, from which `resume` reopens its table."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.seats import Seat
from snakes_uno_tui.net.stand_ins import TURN_SECONDS
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.folders import table_file
from snakes_uno_tui.storage.json_files import JsonFile
from snakes_uno_tui.text.errors import explain


class SavedTable(JsonFile):
    """All that a hosted table has besides its game."""

    LARGEST = 16_384

    # The address that is listened on, which may differ from the one that guests are shown.
    bind: str
    address: Address
    # By seat: the hash of a guest's secret, or None for a bot or a person at the host.
    keys: tuple[Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None, ...]
    hints: bool = True
    turn_seconds: int | None = Field(default=None, ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])

    def seats(self, plan: Plan) -> list[Seat]:
        return [Seat(player, key) for player, key in zip(plan.players, self.keys, strict=True)]


def read_table(path: Path, plan: Plan) -> SavedTable:
    """Raises `ValueError`, with the file and the cause, unless it fits the plan's seats."""
    try:
        saved = SavedTable.load(path)
        guests = {seat: key for seat, key in enumerate(saved.keys) if key}
        fits = len(saved.keys) == len(plan.players) and guests.keys() <= set(plan.people)
        if not fits or len(set(guests.values())) < len(guests):
            raise ValueError("its seats are not those of the game")
    except (OSError, ValueError) as error:
        raise ValueError(explain(error, Path(path.name))) from error
    return saved


class TableSaver:
    """A host's listener that keeps the file beside whichever record is being written."""

    def __init__(self, table: HostedTable, bind: str, autosave: Autosave) -> None:
        self._table, self._bind, self._autosave = table, bind, autosave
        self._record: Path | None = None
        self._path: Path | None = None
        self._saved: SavedTable | None = None

    def game_changed(self, host: Host) -> None:
        if self._table_changed not in self._table.observers:
            self._table.observers.append(self._table_changed)
        recorder = self._autosave.recorder
        if recorder and not recorder.fault and (recorder.path != self._record or not self._saved):
            self._record, self._saved = recorder.path, None
            self._save(host)

    def close(self) -> None:
        self._record = None

    def _table_changed(self) -> None:
        if self._table.host:
            self._save(self._table.host)

    def _save(self, host: Host) -> None:
        table = self._table
        saved = SavedTable(
            bind=self._bind,
            address=table.address,
            keys=[seat.key for seat in table.seats],
            hints=table.hints,
            turn_seconds=table.stand_ins.turn_seconds,
        )
        if self._record is None or saved == self._saved:
            return
        path = table_file(self._record)
        try:
            saved.save(path)
        except OSError as error:
            self._saved = None
            host.set_status(notice=f"The guests' seats are not being saved: {explain(error)}.")
            return
        # A table has one file, which moves on with each new game.
        if self._path and self._path != path:
            with suppress(OSError):
                self._path.unlink()
        self._path, self._saved = path, saved

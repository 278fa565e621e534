import errno
import json
import shutil
import stat
from contextlib import contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

import pytest

from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.greetings import lobby_of
from snakes_uno_tui.net.seating import key_of
from snakes_uno_tui.net.table_file import SavedTable, TableSaver, table_file_of
from snakes_uno_tui.net.tickets import HeldTicket, latest_ticket, name_used_at
from snakes_uno_tui.storage.folders import games_folder, tickets_folder
from snakes_uno_tui.storage.history import latest_to_continue
from snakes_uno_tui.storage.records import read_record
from snakes_uno_tui.text.errors import explain
from tests.docs.pages import Page, quoted
from tests.net.hosting import BareGuest, finish, hosted, secret_of, until
from tests.storage.games import FIXTURES

HERE, MOVED, THERE = map(
    Address.parse, ["127.0.0.1:1/K7MQ2X", "127.0.0.1:2/K7MQ2X", "127.0.0.1:1/AAAAAA"]
)
FULL = OSError(errno.ENOSPC, "Disk full")


@pytest.fixture
async def saving():
    """A table in its second game, with its saver and the losses that it reports."""
    async with hosted("snakes", 1, ["Ana"], rules=["any-finish"]) as table:
        losses = []
        saver = TableSaver(table, "127.0.0.1", losses.append)
        await BareGuest.join(table, "Ben", 7)
        finish(table.start())
        table.deal_again()
        yield table, saver, losses
    saver.table_closed(for_good=False)


@contextmanager
def full_disk():
    with patch("os.write", side_effect=FULL), patch.object(Path, "replace", side_effect=FULL):
        yield


async def test_one_private_file_follows_the_latest_game_and_no_file_holds_a_secret(saving):
    table, saver, _ = saving
    table.set_turn_seconds(30)
    [path] = games_folder().glob("*.table")
    assert (path, stat.S_IMODE(path.stat().st_mode)) == (table_file_of(saver.recorder.path), 0o600)
    saved = SavedTable.load(path)
    assert ([seat.key is None for seat in saved.seats], saved.turn_seconds) == ([True, False], 30)
    for file in games_folder().iterdir():
        assert secret_of(7) not in file.read_text()
        assert (saved.seats[1].key in file.read_text()) == (file == path)
    described = [key for row in Page("formats.md").rows("Table key") for key in quoted(row[0])]
    assert described == list(json.loads(path.read_text()))
    assert latest_to_continue() == path
    saver.table_closed(for_good=True)
    assert latest_to_continue() is None


@pytest.mark.parametrize("room_is_made", [True, False])
async def test_a_full_disk_never_gives_a_seat_back_to_a_revoked_secret(saving, room_is_made):
    table, saver, losses = saving
    new = await BareGuest.join(table, "Ben", 8)
    with full_disk():
        table.give_seat(1, table.seating.waiting[0].key)
        while not (status := await new.next("status"))["unsaved"]:
            pass
        assert status["unsaved"] == "the host cannot write to its disk"
        assert not list(games_folder().glob("*.table"))
    table.close()
    with nullcontext() if room_is_made else full_disk():
        saver.table_closed(for_good=False)
    keys = [SavedTable.load(path).seats[1].key for path in games_folder().glob("*.table")]
    assert keys == ([key_of(secret_of(8))] if room_is_made else [])
    assert losses == ([] if room_is_made else ["the table's seats were not saved: Disk full."])


async def test_what_failed_to_save_is_tried_again_with_no_move_made(saving, monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.table_file.RETRY_SECONDS", 0.01)
    table, saver, _ = saving
    finish(table.host)
    with full_disk():
        table.deal_again()
        assert table.host.status.unsaved
    await until(lambda: not table.host.status.unsaved)
    assert table_file_of(saver.recorder.path)


async def test_a_damaged_table_file_is_explained(saving):
    [path] = games_folder().glob("*.table")
    good = json.loads(path.read_text())
    for change, cause in [
        ({"version": 4}, "newer version"),
        ({"seats": good["seats"][:1]}, "not those of the game"),
        ({"seats": good["seats"][1:] * 2}, "not those of the game"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"address": good["address"] | {"host": "\x1b[2J"}}, "address.host"),
    ]:
        path.write_text(json.dumps(good | change))
        with pytest.raises(ValueError, match=cause):
            SavedTable.load(path)


@pytest.mark.parametrize(("name", "wins"), [("hosted-v2.table", 0), ("K7MQ2X-v2.table", 1)])
def test_a_table_file_of_every_version_opens(name, wins):
    saved = SavedTable.load(FIXTURES / name)
    assert [(seat.player.name, seat.key) for seat in saved.seats[:2]] == [
        ("Ana", None),
        ("Ben", key_of(secret_of(7))),
    ]
    assert (saved.address.code, saved.turn_seconds) == ("K7MQ2X", 30)
    assert sum(line.count for line in saved.tally.wins.values()) == wins
    assert read_record(FIXTURES / "hosted-v2.jsonl").playthrough.plan.hosted


def test_a_released_ticket_opens_and_follows_its_table_to_another_address():
    tickets_folder().mkdir(parents=True)
    shutil.copy(FIXTURES / "ticket-v1.json", tickets_folder())
    held = HeldTicket(MOVED, "Ben")
    held.release()
    assert (held.ticket.secret, latest_ticket().address) == (secret_of(7), MOVED)


def test_a_ticket_is_used_again_only_for_its_table_and_name_and_by_one_terminal_at_a_time():
    first = HeldTicket(HERE, "Ben")
    twin = HeldTicket(HERE, "Ben")
    assert twin.ticket.secret != first.ticket.secret
    first.release()
    others = [HeldTicket(THERE, "Ben"), HeldTicket(HERE, "Cat")]
    assert all(other.is_new for other in others)
    again = HeldTicket(HERE, "BEN")
    assert (again.ticket, again.is_new) == (first.ticket, False)
    assert {stat.S_IMODE(file.stat().st_mode) for file in tickets_folder().iterdir()} == {0o600}
    for held in (twin, again, *others):
        held.release(discard=held is not again)
    assert (latest_ticket(), name_used_at(HERE), name_used_at(THERE)) == (first.ticket, "Ben", None)


def test_a_guest_can_join_with_damaged_tickets_or_nowhere_to_keep_one(home):
    home.mkdir()
    tickets_folder().write_text("in the way")
    assert HeldTicket(HERE, "Ben").fault
    tickets_folder().unlink()
    tickets_folder().mkdir()
    (tickets_folder() / "bad.json").write_text("{")
    held = HeldTicket(HERE, "Ben")
    assert (held.is_new, held.fault) == (True, None)
    held.release()


def with_one_change(value):
    """Every copy of some JSON in which one part is replaced, doubled or left out."""
    yield from (None, -1, 500, "", "Ben", "\x1b", [], {})
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from (value | {key: changed} for changed in with_one_change(part))
    elif isinstance(value, list) and value:
        yield value + value[:1] * 9
        yield from ([changed, *value[1:]] for changed in with_one_change(value[0]))


async def test_a_table_file_with_any_part_changed_is_refused_or_can_be_played(tmp_path):
    good, path = json.loads((FIXTURES / "K7MQ2X-v2.table").read_text()), tmp_path / "a.table"
    good["choices"]["board"] = {"name": "ours", "ladders": [[2, 9]], "snakes": [], "size": 30}
    causes = set()
    for fields in (*with_one_change(good), *with_one_change(good | {"record": None})):
        path.write_text(json.dumps(fields))
        try:
            saved = SavedTable.load(path)
        except ValueError as error:
            causes.add(explain(error))
            continue
        table = saved.table(HERE)
        lobby_of(table)
        if len(table.seating.players) > 1:
            table.start()
        table.close()
    assert causes >= {
        "a board has 20 to 144 squares, not 500",
        "games: Input should be greater than or equal to 0",
        "two players are called Ben; give each their own name",
    }

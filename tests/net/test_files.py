import json
import stat

import pytest

from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.table_file import TableSaver, read_table
from snakes_uno_tui.net.tickets import HeldTicket, latest_ticket, name_used_at
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.folders import games_folder, table_file, tickets_folder
from snakes_uno_tui.storage.history import delete_games, latest_unfinished
from tests.docs.pages import Page, quoted
from tests.net.hosting import BareGuest, any_move, hosted, secret_of

HERE, THERE = (Address.parse(f"127.0.0.1:{port}/K7MQ2X") for port in (1, 2))


@pytest.fixture
async def saved():
    """A hosted game's record and plan, after one whole game before it."""
    async with hosted("snakes", 1, ["Ana"], rules=["any-finish"]) as table:
        await BareGuest.join(table, "Ben", 7)
        autosave = Autosave()
        host = table.start([autosave, TableSaver(table, "127.0.0.1", autosave)])
        while not host.game.over:
            number = len(host.game.moves)
            host.submit(host.game.state.turn, number, any_move(host.game.state, number))
        host.next_game()
        table.set_turn_seconds(30)
        return autosave.recorder.path, host.game.plan


def test_one_private_file_follows_the_latest_game_and_no_file_holds_a_secret(saved):
    record, plan = saved
    [path] = games_folder().glob("*.table")
    assert (path, stat.S_IMODE(path.stat().st_mode)) == (table_file(record), 0o600)
    table = read_table(path, plan)
    assert ([key is None for key in table.keys], table.turn_seconds) == ([True, False], 30)
    for file in games_folder().iterdir():
        assert secret_of(7) not in file.read_text()
        assert (table.keys[1] in file.read_text()) == (file == path)
    described = [key for row in Page("formats.md").rows("Table key") for key in quoted(row[0])]
    assert described == list(json.loads(path.read_text()))
    assert latest_unfinished().path == record
    delete_games([record])
    assert not path.exists()


def test_a_damaged_table_file_is_explained(saved):
    record, plan = saved
    path = table_file(record)
    good = json.loads(path.read_text())
    for change, cause in [
        ({"version": 2}, "newer version"),
        ({"keys": [None]}, "not those of the game"),
        ({"keys": good["keys"][1:] * 2}, "not those of the game"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"address": good["address"] | {"host": "\x1b[2J"}}, "address.host"),
    ]:
        path.write_text(json.dumps(good | change))
        with pytest.raises(ValueError, match=f"{path.name}: .*{cause}"):
            read_table(path, plan)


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

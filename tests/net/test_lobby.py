import pytest

from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.net.greetings import lobby_of
from snakes_uno_tui.net.seating import seats_for
from tests.net.hosting import BareGuest, hosted, until


def names(table):
    return [seat.name for seat in lobby_of(table).seats]


async def test_guests_fill_the_seats_in_order_and_the_rest_watch():
    async with hosted(players=["bot:easy", "Ana"]) as table:
        guests = [await BareGuest.join(table, name, n) for n, name in enumerate("BCD")]
        assert names(table) == ["Ana", "B", "C", "Cobra"]
        assert [guest.first["seat"] for guest in guests] == [1, 2, None]
        assert len({seat.token for seat in lobby_of(table).seats}) == 4
        table.start()
        assert [(await guest.next("welcome"))["seat"] for guest in guests] == [1, 2, None]
        assert table.seating.own_seats == [0]


async def test_guests_with_one_name_are_told_apart():
    async with hosted(guests=4, players=["Ana"]) as table:
        for device, name in enumerate(["ana", "ANA", "x" * 16, "x" * 16]):
            await BareGuest.join(table, name, device)
        assert names(table) == ["Ana", "ana 2", "ANA 3", "x" * 16, "x" * 13 + " 2"]


async def test_a_repeated_hello_takes_no_second_seat_and_ends_the_older_connection():
    async with hosted() as table:
        first = await BareGuest.join(table, "Ben", 1)
        second = await BareGuest.join(table, "Someone else", 1)
        assert (second.first["seat"], names(table)) == (0, ["Ben", None])
        assert (await first.next("refusal"))["reason"] == "replaced"
        assert table.seating.away == []


@pytest.mark.parametrize("name", [None, " ", "\x1b[2J", "a\u202eb", "x" * 17, "\ud800"])
async def test_a_bad_name_is_refused(name):
    async with hosted() as table:
        guest = await BareGuest.join(table, name, 1)
        assert guest.first["kind"] == "refusal"
        assert guest.first["text"].isprintable()
        assert names(table) == [None, None]


async def test_a_seat_is_kept_for_a_lost_guest_but_not_for_one_who_leaves_or_is_removed():
    async with hosted(guests=3) as table:
        lost, leaver, removed, waiting = [
            await BareGuest.join(table, name, n) for n, name in enumerate("ABCD")
        ]
        lost.socket.transport.abort()
        await leaver.send(kind="leave")
        await until(lambda: len(table.seating.guests) == 2)
        table.remove(2)
        refusal = await removed.next("refusal")
        assert (refusal["reason"], refusal["retry"]) == ("removed", False)
        assert (names(table), table.seating.away) == (["A", "D", None], [0])
        await waiting.socket.close()


async def test_starting_needs_two_players_and_a_person_and_drops_empty_seats():
    async with hosted("snakes", guests=5, players=["bot:easy"]) as table:
        with pytest.raises(ValueError, match="needs 2 players"):
            table.start()
        table.add_bot("easy")
        with pytest.raises(ValueError, match="only bots"):
            table.start()
        with pytest.raises(ValueError, match="no more than 6"):
            table.add_free_seat()
        await BareGuest.join(table, "Ben", 1)
        players = table.start().game.plan.players
        assert [player.name for player in players] == names(table) == ["Ben", "Cobra", "Mamba"]


async def test_nobody_at_the_host_is_called_you_which_every_guest_would_take_for_themselves():
    with pytest.raises(ValueError, match="give a name"):
        seats_for(parse_players(["You"]), guests=1)
    async with hosted() as table:
        with pytest.raises(ValueError, match="give a name"):
            table.add_person(" you ")

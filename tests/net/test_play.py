import asyncio

import pytest

from snakes_uno_tui import IllegalMoveError, Move
from snakes_uno_tui.engine.game import has_choice
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.net.guest_connection import TurnedAwayError
from snakes_uno_tui.net.seating import key_of
from tests.docs.pages import Page
from tests.net.hosting import (
    BareGuest,
    any_move,
    hosted,
    move_for_anyone,
    play_out,
    secret_of,
    until,
    visiting,
)


def drop(visit):
    visit._socket.transport.abort()


def catch_up(client):
    """Take in all that a guest has been sent, as a screen would."""

    async def read():
        async for _ in client.messages():
            pass

    return asyncio.create_task(read())


@pytest.mark.parametrize(("game", "rules"), [("snakes", ["any-finish"]), ("uno", ["official"])])
async def test_guests_and_a_latecomer_see_a_whole_game_and_a_rematch_keeps_the_seats(game, rules):
    async with (
        hosted(game, 2, ["bot:easy"], rules=rules, seed=2) as table,
        visiting(table.address, "Ana", 1) as ana,
        visiting(table.address, "Ben", 2) as ben,
    ):
        host = table.start()
        async with visiting(table.address, "Late", 3) as late:
            results = await asyncio.gather(*map(play_out, (ana, ben, late)))
            assert {result.view.winner for result in results} == {host.game.state.winner}
            for visit, seats in ((ana, [0]), (ben, [1]), (late, [])):
                assert visit.client.look(seats) == LocalClient(host, seats).look(seats)
        table.deal_again()
        assert host.game.plan.seed.bit_length() > 90
        reading = catch_up(ben.client)
        await until(lambda: ben.client.look([1]).info.score.game_number == 2)
        reading.cancel()
        assert [player.name for player in host.game.plan.players[:2]] == ["Ana", "Ben"]
        assert ben.client.seats == (1,)


async def test_the_client_in_the_manual_plays_a_game():
    names = {}
    exec(Page("protocol.md").blocks("python")[0], names)
    async with hosted("uno", 1, ["bot:easy"]) as table:
        playing = asyncio.create_task(names["play"](table.address, "Robot"))
        await until(lambda: table.seating.guests)
        table.start()
        assert (await playing)["kind"] == "game_over"


async def test_a_doubled_stale_illegal_or_out_of_turn_move_changes_nothing():
    async with hosted() as table:
        guests = [await BareGuest.join(table, name, n) for n, name in enumerate("ABC")]
        game = table.start().game
        for guest in guests:
            await guest.next("decision_due")
        mover, other = guests[game.state.turn], guests[1 - game.state.turn]
        move = any_move(game.state, 0)
        assert await other.submit(0, move) == "It is not your turn."
        assert await guests[2].submit(0, move) == "You are watching, and have no seat."
        assert await mover.submit(0, move, game_number=2) == "That game is over."
        assert await mover.submit(0, Move.parse("R1 R1 R1"))
        assert game.moves == []
        assert await mover.submit(0, move) is None
        assert "moved on" in await mover.submit(0, move)
        assert game.moves == [move]


async def test_a_dropped_guest_comes_back_by_itself_to_its_seat_hand_and_log():
    async with hosted(guests=1, players=["Ana"]) as table, visiting(table.address, "B", 1) as visit:
        host = table.start()
        await until(lambda: visit.client)
        client, reading = visit.client, catch_up(visit.client)
        drop(visit)
        for _ in range(5):
            move_for_anyone(host)
        await until(lambda: client.look([1]) == LocalClient(host, [1]).look([1]))
        assert (visit.client, host.status.away) == (client, ())
        reading.cancel()


async def test_a_move_that_cannot_be_sent_is_refused_and_not_left_hanging():
    async with hosted(guests=1, players=["Ana"]) as table, visiting(table.address, "B", 1) as visit:
        host = table.start()
        await until(lambda: visit.client)
        drop(visit)
        with pytest.raises(IllegalMoveError, match="out of reach"):
            await visit.client.submit(1, 0, Move.parse("draw"))
        assert host.game.moves == []


async def test_everyone_sees_who_is_away_and_a_bot_plays_only_until_they_return():
    async with hosted() as table:
        guests = [await BareGuest.join(table, name, n) for n, name in enumerate("AB")]
        host = table.start()
        seat = host.game.state.turn
        guests[seat].socket.transport.abort()
        assert (await guests[1 - seat].next("status"))["away"] == [seat]
        table.stand_in(seat, True)
        await until(lambda: host.game.moves)
        await BareGuest.join(table, None, seat)
        assert (host.status.away, host.status.stand_ins) == ((), ())


async def test_the_timer_starts_when_the_turn_is_shown_and_then_a_bot_plays_that_one_turn(clock):
    async with hosted(turn_seconds=5) as table:
        guests = [await BareGuest.join(table, name, n) for n, name in enumerate("AB")]
        host = table.start()
        seat = host.game.state.turn
        for guest, left in ((guests[1 - seat], 5), (guests[seat], 1)):
            await guest.send(kind="turn_shown")
            await guest.sync()
            await clock(4)
            assert (host.status.seconds_left, host.game.moves) == (left, [])
        await clock(1)
        await until(lambda: host.game.moves)
        assert (host.game.aids, host.status.stand_ins, host.status.seconds_left) == (
            {0: "stand-in"},
            (),
            5,
        )
        await guests[seat].next("move_made")
        assert (await guests[seat].next("update"))["event"] == {
            "kind": "bot_stood_in",
            "seat": seat,
        }
        table.set_turn_seconds(None)
        await clock(6)
        assert (len(host.game.moves), host.status.seconds_left) == (1, None)


async def test_a_device_that_never_says_so_cannot_hold_the_timer_up(clock, monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.turn_timer.CATCH_UP_SECONDS", 0)
    async with hosted(guests=1, players=["Ana"], turn_seconds=5) as table:
        await BareGuest.join(table, "Ben", 1)
        host = table.start()
        await clock(7)
        await until(lambda: host.game.moves)


async def test_a_bot_that_plays_for_a_connected_guest_stays_until_the_guest_asks():
    async with hosted(guests=1, players=["Ana"]) as table:
        await BareGuest.join(table, "Ben", 1)
        host = table.start()
        table.stand_in(1, True)
        again = await BareGuest.join(table, None, 1)
        assert host.status.stand_ins == (1,)
        await again.send(kind="take_back")
        await until(lambda: host.status.stand_ins == ())


async def test_the_host_can_give_a_seat_to_a_new_device_and_the_old_secret_is_refused():
    async with hosted(guests=1, players=["Ana"]) as table, visiting(table.address, "B", 1) as old:
        table.start()
        async with visiting(table.address, "B", 2) as new:
            assert (new.client.seats, new.client.welcome.name) == ((), "B 2")
            table.give_seat(1, table.seating.onlookers[0].key)
            await until(lambda: new.client.seats == (1,))
            with pytest.raises(TurnedAwayError, match="given your seat to another device"):
                await old.ended
            assert (await BareGuest.join(table, "B", 1)).first["reason"] == "removed"


async def test_a_guest_who_reads_nothing_delays_nobody():
    async with hosted(guests=1, players=["Ana"]) as table, visiting(table.address, "B", 1) as visit:
        stalled = await BareGuest.join(table, "Stalled", 2)
        stalled.socket.transport.pause_reading()
        # As when the system's buffers have filled: every send to this guest now waits.
        table.seating.onlookers[0].device._connection.pause_writing()
        host = table.start()
        table.stand_in(0, True)
        assert (await play_out(visit)).view.winner == host.game.state.winner
        stalled.socket.transport.abort()


async def test_a_hint_that_was_taken_out_of_reach_of_the_host_still_counts_after_reconnecting():
    async with hosted("snakes", 1, ["Hal"]) as table, visiting(table.address, "Ana", 1) as visit:
        host = table.start()
        while host.game.state.turn != 1 or not has_choice(host.game.state):
            move_for_anyone(host)
        await until(lambda: visit.client)
        client, number = visit.client, len(host.game.moves)
        before = table.seating.guests[key_of(secret_of(1))]
        visit._socket.transport.abort()
        client.hint_shown(1, number)
        await until(lambda: table.seating.guests.get(before.key, before) is not before)
        await until(lambda: not visit.trouble)
        await client.submit(1, number, any_move(host.game.state, number))
        assert host.game.aids == {number: "hint"}

"""Comings, goings and changes at one table, with the host killed in every phase."""

import json
import shutil
from contextlib import AsyncExitStack

import pytest

from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.net.greetings import lobby_of
from snakes_uno_tui.net.table import Phase
from snakes_uno_tui.net.table_file import TableSaver
from snakes_uno_tui.people.league import counted_games, members_of
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.records import read_record
from tests.analysis.claims.play import english
from tests.net.hosting import BareGuest, any_move, finish, hosted, move_for_anyone, until
from tests.net.test_screens import address_on, hosting_app, resumed, table_of
from tests.ui.driver import plan_of

DEVICES = {"Ana": 1, "Ben": 2, "Cy": 3, "TV": 4}


def join(table, name, **fields):
    return BareGuest.join(table, name, DEVICES[name], **fields)


def names(table):
    return [player.name for player in table.seating.players]


async def leave(table, guest):
    before = len(table.seating.guests)
    await guest.send(kind="leave", for_good=True)
    await until(lambda: len(table.seating.guests) < before)


class Evening:
    """The host's app, which can be killed: only what is on disk at that moment comes back."""

    def __init__(self, spare_folder):
        self._spare, self._running = spare_folder, AsyncExitStack()

    async def open(self, app):
        self.host = await self._running.enter_async_context(app)
        return table_of(self.host)

    async def kill_and_resume(self):
        table = table_of(self.host)
        moves = table.host and list(table.host.game.moves)
        before = (
            table.phase,
            table.address,
            table.seating.seats,
            table.tally,
            table.plan.setup,
            moves,
        )
        shutil.copytree(games_folder(), self._spare)
        await self.close()
        shutil.rmtree(games_folder())
        self._spare.rename(games_folder())
        table = await self.open(resumed())
        moves = table.host and table.host.game.moves[: len(moves)]
        assert (
            table.phase,
            table.address,
            table.seating.seats,
            table.tally,
            table.plan.setup,
            moves,
        ) == before
        return table

    async def close(self):
        await self.host.app.screens_mounted()
        await self._running.aclose()


async def test_a_whole_evening(tmp_path):
    evening = Evening(tmp_path / "spare")
    table = await evening.open(hosting_app(plan_of("A,B", rules=["any-finish"]), guests=2))
    for name in ("Ana", "Ben"):
        await join(table, name)
    table = await evening.kill_and_resume()
    assert (table.phase, address_on(evening.host)) == (Phase.LOBBY, table.address)

    move_for_anyone(table.start())
    await join(table, "Ben")
    table.stand_in(1, True)
    table = await evening.kill_and_resume()
    assert (table.phase, table.host.status.stand_ins) == (Phase.PLAYING, (1,))
    table.stand_in(1, False)
    finish(table.host)
    first_winner = names(table)[table.host.game.state.winner]
    table = await evening.kill_and_resume()
    assert (table.phase, lobby_of(table).tally) == (Phase.RESULT, f"Games won: {first_winner} 1")

    loser = await join(table, "Ana" if first_winner == "Ben" else "Ben")
    cy, tv = await join(table, "Cy"), await join(table, "TV", watch=True)
    assert cy.first["note"] == "You are watching. You will play in the next game."
    assert tv.first["note"] == "You are only watching."
    await leave(table, loser)
    table.deal_again()
    assert (names(table), table.host.game.plan.score.totals) == ([first_winner, "Cy"], (1, 0))
    assert (await cy.next("welcome"))["seat"] == 1

    table.to_lobby(plan_of(game="uno"))
    assert (await tv.next("lobby"))["seat"] is None
    table = await evening.kill_and_resume()
    finish(table.start())
    assert table.host.game.plan.setup.game == "uno"
    assert table.tally.by_name(table.people.now).total() == 2
    await evening.close()


@pytest.mark.parametrize("client", ["terminal", "browser"])
async def test_a_guest_whose_seat_changes_is_sent_no_card_of_the_old_seat(client):
    """Ben moves up to Ana's seat, and Cy takes Ben's."""
    async with hosted() as table:
        ana, ben = await join(table, "Ana"), await join(table, "Ben", client=client)
        finish(table.start())
        await join(table, "Cy")
        await leave(table, ana)
        await ben.sync()
        ben.texts.clear()
        table.deal_again()
        await ben.sync()
        hands = table.host.game.state.hands
        assert names(table) == ["Ben", "Cy"]
        messages = list(map(json.loads, ben.texts))
        if client == "terminal":
            shown = [message["view"]["hands"] for message in messages if "view" in message]
            assert {other for _, other in shown} == {None}
            assert sorted(shown[-1][0]) == sorted(hands[0])
        else:
            offers = [message["offer"] for message in messages if "offer" in message]
            shown = {held["face"]["label"] for offer in offers for held in offer["hand"]}
            assert (
                shown
                == {english(card) for card in hands[0]}
                != {english(card) for card in hands[1]}
            )


async def test_a_match_keeps_its_seats_and_a_bot_finishes_for_one_who_is_taken_out():
    async with hosted("snakes", rules=["any-finish"]) as table:
        guests = [await join(table, name) for name in ("Ana", "Ben")]
        table.to_lobby(
            plan_of(rules=["any-finish"], score=Score.towards(Goal(kind="wins", target=2)))
        )
        table.start()
        cy = await join(table, "Cy")
        assert cy.first["note"].endswith("when this match is over.")
        table.remove(0)
        assert (await guests[0].next("refusal"))["reason"] == "removed"
        assert (await join(table, "Ana", watch=True)).first["seat"] is None
        while table.in_match:
            assert (names(table), table.host.status.stand_ins) == (["Ana", "Ben"], (0,))
            finish(table.host)
            if table.in_match:
                table.deal_again()
        table.deal_again()
        assert (names(table), table.host.status.stand_ins) == (["Ben", "Cy"], ())


async def test_with_too_few_left_the_table_goes_back_to_its_lobby():
    async with hosted("snakes", rules=["any-finish"]) as table:
        ana, _ = await join(table, "Ana"), await join(table, "Ben")
        finish(table.start())
        await leave(table, ana)
        with pytest.raises(ValueError, match="needs 2 players"):
            table.deal_again()
        assert (table.phase, names(table)) == (Phase.LOBBY, ["Ben"])


async def test_a_new_name_keeps_the_seat_and_a_smaller_game_seats_whom_it_can():
    async with hosted("uno", 7, ["bot:easy"]) as table:
        for device, name in enumerate("ABCDEFGH"):
            await BareGuest.join(table, name, device)
        assert (await BareGuest.join(table, "b", 0, rename=True)).first["name"] == "b 2"
        assert names(table) == ["b 2", *"BCDEFG", "Cobra"]
        table.to_lobby(plan_of())
        assert names(table) == ["b 2", *"BCDEF"]
        assert [guest.name for guest in table.seating.waiting] == ["G", "H"]


async def test_a_table_whose_record_is_gone_reopens_in_its_lobby_with_a_new_seed():
    async with hosting_app(plan_of("A,B", seed=5), guests=0) as host:
        await host.press("p", "A", "enter", "b", "enter", "enter")
        assert host.game.plan.seed == 5
    next(games_folder().glob("*.jsonl")).unlink()
    async with resumed() as host:
        await host.until("Start the game")
        assert any("cannot go on" in notice for notice in host.notices)
        assert (names(table_of(host))[0], table_of(host).plan.seed.bit_length() > 90) == ("A", True)


async def test_a_latecomer_takes_a_bots_seat_by_name_but_not_the_credit_for_its_moves():
    async with hosted("snakes", 1, ["bot:easy"], rules=["any-finish"]) as table:
        saver = TableSaver(table, "127.0.0.1", pytest.fail)
        await join(table, "Ana")
        cy = await join(table, "Cy")
        host = table.start()
        trial = Playthrough(host.game.plan)
        while not trial.over:
            trial.play(any_move(trial.state, len(trial.moves)))
        for _ in trial.moves[:-1]:
            move_for_anyone(host)
        table.give_seat(1, table.seating.waiting[0].key)
        finish(host)
        while (await cy.next("welcome"))["seat"] != 1:
            pass
        [record] = games_folder().glob("*.jsonl")
        saved = read_record(record).playthrough
        assert (saved.plan.players, saved.moves) == (host.game.plan.players, host.game.moves)
        assert (names(table), saved.uncounted) == (["Ana", "Cy"], (1,))
        assert [one.name for one in members_of(counted_games(list_games()))] == ["Ana"]
    saver.table_closed(for_good=True)


async def test_the_host_is_asked_about_a_namesake_and_before_sending_a_guest_away():
    async with hosting_app(plan_of("A,B"), guests=3) as host:
        table = table_of(host)
        (await join(table, "Ana")).socket.transport.abort()
        await until(lambda: table.seating.away)
        new = await BareGuest.join(table, "Ana", 9)
        await host.until("A new device says that it is Ana.")
        await host.press("down", "enter")
        assert (await new.next("lobby"))["seat"] == 0
        await host.press("x")
        await host.until("Take Ana out?")
        await host.press("enter")
        assert names(table) == ["Ana"]

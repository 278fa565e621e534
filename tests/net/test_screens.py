"""The host's and the guest's apps, each against the other side's real code."""

import json
import re
import shutil
from functools import partial

import pytest
import segno
from click.testing import CliRunner

from snakes_uno_tui.cli.main import main
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.net.address import LOOPBACK, Address, listen
from snakes_uno_tui.net.guest_connection import TurnedAwayError
from snakes_uno_tui.net.interfaces import Interface
from snakes_uno_tui.net.seating import seats_for
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import latest_to_continue
from snakes_uno_tui.ui.routing import hosting, joining
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.note import Note
from snakes_uno_tui.ui.widgets.qr_code import QrCode
from tests.net.hosting import (
    BareGuest,
    any_move,
    finish,
    hosted,
    move_for_anyone,
    play_out,
    until,
    visiting,
)
from tests.storage.games import FIXTURES
from tests.ui.driver import host_of, plan_of, running


def address_on(driver):
    return Address.parse(re.search(r"http://\S+", driver.text)[0])


def hosting_app(plan, guests, **options):
    make = partial(HostedTable, plan=plan, seats=seats_for((), guests), **options)
    return running(partial(hosting.open_lobby, make_table=make, listener=listen(LOOPBACK, 0)))


def resumed():
    def opening(router):
        latest = latest_to_continue()
        router.resume(getattr(latest, "path", latest))

    return running(opening, motion=False)


def table_of(driver):
    return driver.app.router.hosted_table.table


def modules_drawn(driver, scale):
    """The QR code on the screen, as rows of 0 and 1 without its margin."""
    x, y, width, height = driver.screen.query_one(QrCode).region
    rows = []
    for strip in driver.strips[y : y + height]:
        cells = [(glyph, style) for text, style, _ in strip.crop(x, x + width) for glyph in text]
        assert {glyph for glyph, _ in cells} <= set(" ▄" if scale == 1 else " ")
        lower = [style.color if glyph == "▄" else style.bgcolor for glyph, style in cells]
        for half in ([style.bgcolor for _, style in cells], lower):
            rows.append([{"#000000": 1, "#ffffff": 0}[colour.triplet.hex] for colour in half])
    rows = [row[::scale] for row in rows[::scale] if any(row)]
    margin = rows[0].index(1)
    assert margin >= 4
    return [row[margin:-margin] for row in rows]


async def test_from_the_title_to_a_table_with_a_guest_a_bot_and_a_person_at_the_host(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.address.USUAL_PORT", 0)
    # Only this machine's own address is opened.
    monkeypatch.setattr(hosting, "interfaces", lambda: [Interface("192.0.2.2", "a", "public")])
    async with running() as host:
        await host.click("Host or join")
        await host.click("Host a table")
        await host.click("Open the lobby")
        assert "192.0.2.2" in host.text
        await host.click("this machine only")
        await host.until("Start the game")
        assert "Snakes Uno Ladders · classic board · about 6 minutes" in host.text
        await host.press("t")
        await host.click("Medium")
        assert "a cup of 2 races · about 15 minutes" in host.text
        await host.press("t", "enter")
        address = address_on(host)
        for scale, size in [(2, (120, 40)), (1, (80, 24))]:
            await host.pilot.resize_terminal(*size)
            await host.until(
                lambda scale=scale: host.screen.query_one(QrCode).size.width // 30 == scale
            )
            assert modules_drawn(host, scale) == [
                list(r) for r in segno.make_qr(address.url, "l").matrix
            ]
        await host.press("enter")
        assert "needs 2 players" in host.text
        async with visiting(address, "[/]Ben", 1) as ben:
            await host.until("[/]Ben")
            await host.press("b", "enter", "p", "A", "enter", "enter")
            await until(lambda: ben.client)
            assert isinstance(host.screen, PlayScreen)
            plan = host.game.plan
            assert (plan.people, host.screen.playback.client.seats) == ((0, 2), (2,))
            assert plan.seed.bit_length() > 90
            await host.press("m", "down", "enter")
            assert address_on(host) == address
            await host.press("escape")
            for leave in (
                host.app.go.title,
                host.app.go.quit,
                partial(host.app.router.play, host.game),
            ):
                leave()
                await host.until("Guests are at the table")
                await host.press("enter")
                assert table_of(host).seating.guests
            host.app.go.title()
            await host.until("Guests are at the table")
            await host.click("for good")
            with pytest.raises(TurnedAwayError, match="Thank you for playing"):
                await ben.ended
            assert "Continue" not in host.text
    listen(LOOPBACK, address.port).close()


async def test_resume_reopens_the_table_in_mid_game_and_between_two_games_of_a_match():
    score = Score.towards(Goal(kind="wins", target=2))
    plan = plan_of("A,B", rules=["any-finish"], seed=2, score=score)

    first = hosting_app(plan, guests=2)
    host = await first.__aenter__()
    address = address_on(host)
    async with visiting(address, "Ana", 1) as ana, visiting(address, "Ben", 2) as ben:
        await host.press("enter")
        await until(lambda: ana.client and ben.client)
        assert isinstance(host.screen, SharedBoardScreen)
        assert set(host.screen.feed.view.hands) == {None}
        state = host.game.state
        move = any_move(state, 0)
        await (ana, ben)[state.turn].client.submit(state.turn, 0, move)
        await first.__aexit__(None, None, None)
        await until(lambda: ana.trouble and ben.trouble)

        async with resumed() as host:
            assert host.game.moves == [move]
            await until(lambda: not (ana.trouble or ben.trouble))
            table_of(host).stand_in(1, True)
            await play_out(ana)
        await until(lambda: ana.trouble and ben.trouble)

        async with resumed() as host:
            await host.until(lambda: host.screen.feed.result and not ana.trouble)
            await host.press("n")
            assert host.game.plan.score.game_number == 2
            assert host.game.plan.seed.bit_length() > 90
            assert (ana.client.seats, ben.client.seats) == ((0,), (1,))


async def test_the_host_is_advised_when_nobody_comes_and_when_a_guest_stays_away(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.ui.screens.lobby.QUIET_SECONDS", 0.001)
    monkeypatch.setattr("snakes_uno_tui.ui.routing.host_menu.LONG_ABSENCE_SECONDS", 0)
    async with hosting_app(plan_of("A,B", "uno"), guests=10) as host:
        await host.until("Nobody yet?")
        assert host.words_of("#advice").endswith(f"lets port {address_on(host).port} in.")
        address = address_on(host)
        async with visiting(address, "Ana", 1), visiting(address, "Ben", 2):
            await host.press("enter")
        await host.until(lambda: any("Ben is away" in notice for notice in host.notices))
        await host.press("m", "down", "down", "enter", "enter", "enter")
        assert len(host_of(host.screen).status.stand_ins) == 1
        async with visiting(address, "Benedict", 4):
            await host.until(lambda: "Benedict has come, and is waiting to play." in host.notices)
        async with visiting(address, "Ben", 3):
            await host.until("A new device says that it is Ben.")
            await host.press("enter")
        await host.until("Let a bot play for Ben")
        await host.press("a")
        assert len(host_of(host.screen).status.stand_ins) == 2


async def test_skipping_ahead_is_not_offered_while_a_guest_decides():
    async with (
        hosting_app(plan_of("A,B", "uno", seed=3), guests=1) as host,
        visiting(address_on(host), "Ben", 1),
    ):
        await host.press("p", "A", "enter", "enter")
        await host.until("Ben's turn")
        assert "Skip ahead" not in host.text
        await host.press("enter")
        await host.until("Waiting for Ben to play")


async def test_resume_says_so_if_the_port_is_taken_and_can_try_again():
    async with hosting_app(plan_of("A,B"), guests=1) as host:
        address = address_on(host)
        await host.press("p", "A", "enter", "b", "enter", "enter")
        host.app.go.title()
        await host.until("Continue")
        with listen(LOOPBACK, address.port):
            await host.click("Continue")
            await host.until(f"port {address.port} is")
        await host.click("Try again")
        await host.until(lambda: isinstance(host.screen, PlayScreen))


async def test_a_guest_joins_by_the_form_plays_and_keeps_a_half_built_play_through_a_drop():
    async with hosted("snakes", 1, ["Ana"], hints=False) as table, running() as guest:
        await guest.click("Host or join")
        await guest.click("Join a table")
        await guest.press("x", "enter", "B", "enter")
        assert "must end in a code of 6" in guest.text
        guest.screen.query_one("#where").value = str(table.address).lower()
        await guest.press("enter")
        await guest.until("Waiting for the host")
        host = table.start()
        table.stand_in(0, True)
        await guest.until(lambda: isinstance(guest.screen, PlayScreen))
        turn = await guest.until_asked()
        assert "Hint" not in guest.text
        await guest.press("space")
        [before] = table.seating.guests.values()
        before.device._connection.transport.abort()
        await until(lambda: table.seating.guests.get(before.key) not in (None, before))
        await guest.until(lambda: not guest.screen.feed.status.connection_lost)
        assert guest.screen.game.turn is turn
        made = len(host.game.moves)
        while guest.screen.game.turn is turn:
            await guest.press("enter")
        await until(lambda: len(host.game.moves) > made)

        guest.app.go.title()
        await guest.until("Leave the table?")
        await guest.click("keep my seat")
        await until(lambda: table.seating.away == [1])
        joining.join(guest.app.router, table.address, None)
        await guest.until(lambda: isinstance(guest.screen, PlayScreen))
        assert guest.screen.playback.client.seats == (1,)

        table.stand_in(0, False)
        table.stand_in(1, True)
        await guest.until("A bot is playing for you")
        await guest.press("enter")
        await until(lambda: not host.status.stand_ins)

        table.to_lobby(plan_of(game="uno"))
        await guest.until("Waiting for the host")
        table.start()
        await guest.until(
            lambda: isinstance(guest.screen, PlayScreen) and guest.screen.query("Ring")
        )


def test_the_commands_explain_bad_input():
    with listen(LOOPBACK, 0) as taken:
        port = str(taken.getsockname()[1])
        for arguments, cause in [
            (["host", "--bind", LOOPBACK, "--port", port], f"port {port} is in use"),
            (["host", "--bind", "kitchen"], "'kitchen' is not an IP address"),
            (["host", "--guests", "1"], "--guests and --players come to 1"),
            (["host", "--guests", "6", "--players", "Ana"], "is for 2 to 6 players"),
            (["join", "127.0.0.1:7654"], "must end in a code of 6"),
            (["join", "127.0.0.1/K7MQ2X", "--name", "\x1b"], "control character"),
        ]:
            result = CliRunner().invoke(main, arguments)
            assert (result.exit_code, cause in result.output) == (1, True), result.output


async def test_new_game_leads_to_the_lobby_where_the_game_is_changed_and_the_guests_stay():
    async with hosting_app(plan_of("A,B"), guests=2) as host:
        address = address_on(host)
        async with visiting(address, "Ana", 1) as ana, visiting(address, "Ben", 2):
            await host.press("enter")
            finish(table_of(host).host)
            async with visiting(address, "Cy", 3):
                await host.until(lambda: "Cy will be dealt in next." in host.notices)
            await host.until("Other game")
            await host.press("o")
            await host.until("Games won: ")
            await host.press("g")
            await host.click("Classic Uno")
            await host.click("Use these")
            await until(lambda: ana.lobby.title == "Classic Uno")
            await host.press("enter")
            assert (host.game.plan.setup.game, sum(host.game.plan.score.totals)) == ("uno", 1)
            await until(lambda: ana.client)


@pytest.mark.parametrize("allowed", [True, False])
async def test_the_hosts_own_screen_obeys_the_ban_on_hints(allowed):
    async with hosting_app(plan_of("A,B", seed=3), guests=0, hints=allowed) as host:
        await host.press("p", "A", "enter", "b", "enter", "enter")
        turn = await host.until_asked()
        assert turn.picker.openers
        assert ("Hint" in host.text, "Preview" in host.text) == (allowed, allowed)
        await host.press("h")
        await host.until(lambda: all(worker.group != "hint" for worker in host.app.workers))
        assert ("hint" in host.game.aids.values()) == allowed


async def test_looking_at_an_open_table_leaves_nothing_and_a_lost_table_shows_no_hand_unasked():
    async with hosting_app(plan_of("A,B"), guests=1) as host, visiting(address_on(host), "Ben", 1):
        await host.press("b", "enter", "enter")
        files = sorted(games_folder().iterdir())
        for path in files:
            async with running(partial(Router.resume, path=path)) as other:
                await other.until("another copy of the game")
                assert "this keyboard" not in other.text
                await other.press("enter")
        assert sorted(games_folder().iterdir()) == files
    next(games_folder().glob("*.table")).unlink()
    async with running(partial(Router.resume, path=next(games_folder().iterdir()))) as host:
        await host.until("table is gone")
        await host.click("Play every hand at this keyboard")
        assert isinstance(host.screen, PlayScreen)


async def test_a_released_table_reopens_and_moves_only_where_the_host_says(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.address.USUAL_PORT", 0)
    monkeypatch.setattr(hosting, "interfaces", lambda: [Interface("192.168.1.20", "wifi", "home")])
    games_folder().mkdir(parents=True)
    shutil.copy(FIXTURES / "hosted-v2.jsonl", games_folder())
    saved = json.loads((FIXTURES / "hosted-v2.table").read_text())
    with listen(LOOPBACK, 0) as taken:
        saved["address"]["port"] = taken.getsockname()[1]
        (games_folder() / "hosted-v2.table").write_text(json.dumps(saved))
        async with resumed() as host:
            await host.until("cannot reopen")
            await host.click("another address")
            await host.click("this machine only")
            await host.until(lambda: isinstance(host.screen, PlayScreen))
            assert (await BareGuest.join(table_of(host), None, 7)).first["seat"] == 1
            assert len(host.game.moves) >= 4
    assert [path.name for path in games_folder().glob("*.table")] == ["K7MQ2X.table"]


async def test_a_lost_address_is_reported_and_a_closed_listener_is_opened_again(monkeypatch):
    monkeypatch.setattr(hosting, "ADDRESS_CHECK_SECONDS", 0.02)
    monkeypatch.setattr("snakes_uno_tui.net.address.USUAL_PORT", 0)
    async with hosting_app(plan_of("A,B"), guests=2) as host:
        table, server = table_of(host), host.app.router.hosted_table._server
        await until(lambda: server._server)
        server._server.server.close()
        await until(lambda: server._server.is_serving())
        await BareGuest.join(table, "Ana", 1)
        await host.pilot.resize_terminal(60, 20)
        await host.until("The others play on")
        await host.pilot.resize_terminal(80, 24)
        await host.until("Start the game")
        # As if it were shown, but nothing listens there and nothing is sent there.
        table.address = table.address.changed(host="192.0.2.7")
        await host.until("has lost 192.0.2.7")
        await host.click("Move to another")
        await host.click("this machine only")
        await host.until(f"http://{LOOPBACK}")
        assert (await BareGuest.join(table, None, 1)).first["seat"] == 0


async def test_the_shared_board_shows_whose_turn_it_is_in_large_letters_and_can_ring(monkeypatch):
    async with hosting_app(plan_of("A,B", "uno", seed=3), guests=2) as host:
        rings = []
        monkeypatch.setattr(host.app, "bell", lambda: rings.append(host.game.state.turn))
        async with visiting(address_on(host), "Zoë", 1), visiting(address_on(host), "李雷", 2):
            await host.press("enter")
            await host.until(lambda: "'s turn" in host.text_of(Hand))
            await host.click("Bell is off")
            assert rings == []
            for _ in range(2):
                move_for_anyone(table_of(host).host)
                seat = host.game.state.turn
                await host.until(lambda seat=seat: rings[-1:] == [seat])
                assert f"{('Zoë', '李雷')[seat]}'s turn" in host.text_of(Hand)
                assert ("█" in host.text_of(Hand)) == (seat == 0)


async def test_a_latecomer_at_a_terminal_is_told_when_they_will_play():
    async with hosted("uno", 0, ["Ana", "Ben"]) as table:
        table.start()
        async with running(partial(joining.join, address=table.address, name="Cy")) as guest:
            await guest.until(lambda: guest.screen.query(Note))
            await guest.until(lambda: "play in the next game" in guest.words_of(Note))

import asyncio
import gzip
import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from snakes_uno_tui.net.admission import admit
from snakes_uno_tui.net.greetings import lobby_of
from snakes_uno_tui.net.limits import Limits
from snakes_uno_tui.net.protocol import Hello, RefusedError
from tests.docs.pages import Page
from tests.net.hosting import CODE, BareGuest, any_move, hosted, secret_of, until

SUBMIT = {"kind": "submit", "match_id": "", "game_number": 1, "move_number": 0}
DRAW = {"action": "draw"}


async def fetch(table, path, headers=""):
    """The status, headers and body of an HTTP request."""
    reader, writer = await asyncio.open_connection("127.0.0.1", table.address.port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: table\r\n{headers}\r\n".encode())
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return int(head.split()[1]), head.decode(), body


async def test_the_page_and_no_other_file_can_be_fetched(monkeypatch):
    page = {"/page/index.html": b"the page", "/page/app.js": b"its script"}
    monkeypatch.setattr("snakes_uno_tui.net.server._page_files", lambda: page)
    async with hosted() as table:
        status, head, body = await fetch(table, f"/{CODE.lower()}/?from=scanner")
        assert (status, body) == (200, b"the page")
        assert "default-src 'self'" in head
        assert (await fetch(table, "/page/app.js"))[2] == b"its script"
        _, head, body = await fetch(table, "/page/app.js", "Accept-Encoding: br, gzip\r\n")
        assert ("Content-Encoding: gzip" in head, gzip.decompress(body)) == (True, b"its script")
        for path in ("/", "/page/index.html", "/page/../server.py", "/page/%2e%2e/x"):
            assert (await fetch(table, path))[0] == 404


async def test_wrong_codes_are_cut_off_but_a_seated_guest_still_gets_back_in():
    limits = Limits(guess_burst=3, guesses_a_second=0, wrong_code_seconds=0)
    async with hosted(limits=limits) as table:
        await BareGuest.join(table, "Ben", 1)
        assert (await fetch(table, "/favicon.ico"))[0] == 404, "and that is no guess"
        for _ in range(3):
            assert (await BareGuest.join(table, "Eve", 2, "AAAAAA")).first["reason"] == "code"
        assert (await BareGuest.join(table, "Eve", 2)).first["reason"] == "busy"
        assert (await fetch(table, f"/{CODE}"))[0] == 200
        assert (await BareGuest.join(table, None, 1)).first["seat"] == 0
        assert lobby_of(table).seats[1].name is None


async def test_only_the_tables_own_page_may_connect_from_a_browser():
    async with hosted() as table:
        await BareGuest.connect(table, origin=f"http://127.0.0.1:{table.address.port}")
        for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
            with pytest.raises(InvalidStatus, match="403"):
                await BareGuest.connect(table, origin=origin)


@pytest.mark.parametrize(("version", "who"), [(0, "Yours"), (2, "The host's")])
async def test_another_version_is_told_so_whatever_else_its_hello_holds(version, who):
    async with hosted() as table:
        refusal = (await BareGuest.join(table, "Ben", 1, version=version, novelty=[])).first
        assert (refusal["reason"], refusal["retry"]) == ("version", False)
        assert f"{who} needs an upgrade" in refusal["text"]


@pytest.mark.parametrize("said_hello", [False, True])
async def test_rubbish_ends_that_connection_and_the_table_plays_on(said_hello):
    rubbish = [
        *("", "{", "[]", "null", "[" * 4000, '{"kind": []}', b"\xff", '{"a": 1, "a": 2}'),
        json.dumps({"kind": "hello", "version": 1, "secret": "short", "name": "Eve"}),
        json.dumps({"kind": "hello", "version": True, "secret": secret_of(9), "name": "Eve"}),
        json.dumps({"kind": "next_game"}),
        json.dumps(SUBMIT | {"move": DRAW, "seat": 0}),
        json.dumps(SUBMIT | {"move": DRAW, "move_number": "0"}),
        json.dumps(SUBMIT | {"move": {"cards": ["Z9"], "targets": [None]}}),
    ]
    async with hosted() as table:
        guests = [await BareGuest.join(table, name, n) for n, name in enumerate("AB")]
        game = table.start().game
        for text in rubbish:
            eve = await (
                BareGuest.join(table, "Eve", 9) if said_hello else BareGuest.connect(table)
            )
            await eve.socket.send(text)
            assert (await eve.next("refusal"))["reason"] == "rubbish", text
        assert await guests[game.state.turn].submit(0, any_move(game.state, 0)) is None


async def test_a_message_or_a_request_that_is_too_large_is_dropped():
    async with hosted() as table:
        guest = await BareGuest.join(table, "Eve", 1)
        await guest.send(kind="ping", padding="x" * 4096)
        with pytest.raises(ConnectionClosed, match="1009"):
            await guest.next("pong")
        headers = {f"X-{n}": "x" * 4000 for n in range(5)}
        with pytest.raises(Exception, match=r"valid HTTP response|reset"):
            await BareGuest.connect(table, additional_headers=headers)


async def test_a_flood_is_refused():
    async with hosted(limits=Limits(message_burst=5, messages_a_second=0)) as table:
        guest = await BareGuest.join(table, "Eve", 1)
        for _ in range(6):
            await guest.send(kind="ping")
        assert "too many" in (await guest.next("refusal"))["text"]
        assert guest.texts.count('{"kind":"pong"}') == 5


async def test_onlookers_are_limited_but_seated_guests_are_not_turned_away():
    async with hosted(guests=1, limits=Limits(onlookers=1)) as table:
        answers = [(await BareGuest.join(table, "A", n)).first["kind"] for n in (1, 2, 3, 1)]
        assert answers == ["lobby", "lobby", "refusal", "lobby"]


async def test_silent_connections_are_counted_and_do_not_last():
    async with hosted(limits=Limits(connections_an_address=2)) as table:
        first, _ = await BareGuest.connect(table), await BareGuest.connect(table)
        with pytest.raises(Exception, match=r"503|valid HTTP response|reset"):
            await BareGuest.connect(table)
        await first.socket.close()
        await BareGuest.join(table, "Ben", 1)
        await until(lambda: table.seating.guests)
    async with hosted(limits=Limits(hello_seconds=0.3)) as table:
        assert "too slow" in (await (await BareGuest.connect(table)).next())["text"]


async def test_a_guest_whose_connection_dies_without_closing_comes_to_be_away(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.server._CLOSE_SECONDS", 0)
    async with hosted(limits=Limits(ping_seconds=0.01, stall_seconds=0.2)) as table:
        sleeper = await BareGuest.join(table, "Ben", 1)
        sleeper.socket.transport.pause_reading()
        await until(lambda: table.seating.away == [0])
        sleeper.socket.transport.abort()


def test_the_manual_states_the_limits():
    limits, stated = Limits(), dict(Page("hosting.md").rows("Limit")).values()
    for value in (
        f"{limits.message_bytes:,} bytes",
        f"{limits.request_bytes:,} bytes",
        f"{limits.message_burst} at once, then {limits.messages_a_second} a second",
        f"{limits.guess_burst} at once, then one every {1 / limits.guesses_a_second:.0f} seconds",
        f"{limits.onlookers}",
        f"{limits.connections}, and {limits.connections_an_address} from one address",
        f"{limits.hello_seconds} seconds each",
        f"About {limits.ping_seconds + limits.stall_seconds} seconds",
    ):
        assert any(cell.startswith(value) for cell in stated), value


async def test_a_refusal_keeps_nothing_of_those_who_were_refused_before():
    async with hosted() as table:
        depths = set()
        for _ in range(3):
            with pytest.raises(RefusedError) as refusal:
                admit(table, Hello(secret=secret_of(1), leave=True), None)
            depths.add(len(refusal.traceback))
        assert len(depths) == 1

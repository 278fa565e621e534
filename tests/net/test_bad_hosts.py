"""A guest stops cleanly at a host that sends rubbish."""

import json
from contextlib import asynccontextmanager
from functools import partial

import pytest
from websockets.asyncio.server import serve

from snakes_uno_tui import Luck, __version__
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.messages import Update
from snakes_uno_tui.match.reader import GameReader
from snakes_uno_tui.net import host_messages
from snakes_uno_tui.net.address import LOOPBACK, Address, listen
from snakes_uno_tui.net.guest_connection import TurnedAwayError
from snakes_uno_tui.net.protocol import Pong
from snakes_uno_tui.ui.routing import joining
from tests.mixes import allowed_mixes
from tests.net.hosting import CODE, hosted, visiting
from tests.ui.driver import plan_of, played_out, running

MIXES = 4
WELCOME = {"kind": "welcome", "name": "Ana", "seat": 0, "hints": True}
GAME = played_out(plan_of("Ana,Ben"), moves=2)
SNAPSHOT = GameReader(GAME, [0]).snapshot().model_dump(mode="json")
VIEW, INFO = SNAPSHOT["view"], SNAPSHOT["info"]
NO_COLOUR = {"cards": ["W4"], "targets": [None]}
UNO = GameReader(played_out(plan_of("Ana,Ben", "uno"), 0), [0]).snapshot().model_dump(mode="json")


@asynccontextmanager
async def host_that_sends(*messages, **options):
    async def handle(connection):
        await connection.recv()
        for message in messages:
            await connection.send(json.dumps(message) if isinstance(message, dict) else message)
        await connection.wait_closed()

    async with serve(handle, LOOPBACK, 0, **options) as server:
        yield Address(host=LOOPBACK, port=server.sockets[0].getsockname()[1], code=CODE)


def update(view=VIEW, **event):
    return [WELCOME, SNAPSHOT, {"kind": "update", "event": event, "view": view}]


RUBBISH = [
    ["{"],
    [b"\x00"],
    ['{"kind": ' + "[" * 100_000],
    [{"kind": "novelty"}],
    [SNAPSHOT],
    [WELCOME, WELCOME | {"seat": 5}, SNAPSHOT],
    [WELCOME | {"seat": 1}, SNAPSHOT],
    [WELCOME, SNAPSHOT | {"info": INFO | {"players": INFO["players"][:1]}}],
    [WELCOME, SNAPSHOT, UNO],
    [WELCOME, SNAPSHOT, {"kind": "decision_due", "seat": 1 - VIEW["turn"], "move_number": 2}],
    [WELCOME, SNAPSHOT, {"kind": "move_made", "move_number": 2, "move": NO_COLOUR, "view": VIEW}],
    [WELCOME, SNAPSHOT, {"kind": "status", "away": [7]}],
    update(kind="passed", seat=-1),
    update(VIEW | {"squares": [0, 101]}, kind="passed", seat=0),
    update(kind="token_moved", seat=0, amounts=[10**6], start=0, end=1, goal=100),
    update(kind="cards_drawn", seat=0, cause="move", owed=1, count=10**6, cards=None),
    update(kind="starter_chosen", seat=0, rounds=[]),
]


@pytest.mark.parametrize("messages", RUBBISH, ids=range(len(RUBBISH)))
async def test_what_cannot_be_read_or_does_not_fit_ends_the_visit(messages):
    async with host_that_sends(*messages) as address, visiting(address, "Ana", 1) as visit:
        with pytest.raises(TurnedAwayError, match="cannot read"):
            await visit.ended


@pytest.mark.parametrize("game", Game)
def test_nothing_that_an_honest_host_sends_is_taken_for_rubbish(game):
    for seed, rules in enumerate(Luck("mixes").shuffled(allowed_mixes(game))[:MIXES]):
        played = played_out(plan_of("Ana,Ben,Cy", game, seed, rules), moves=40)
        reader = GameReader(played, [0], 0)
        view = reader.snapshot().view
        for message in iter(reader.read, None):
            assert host_messages.read(message.model_dump_json()) == message
            host_messages.check_fits(message, view, [0])
            view = message.view if isinstance(message, Update) else view


async def test_a_redirect_is_not_followed_and_a_closed_port_is_named():
    def redirect(connection, request):
        response = connection.respond(302, "")
        response.headers["Location"] = "/ELSEWHERE"
        return response if request.path.endswith(CODE) else None

    async with (
        host_that_sends(WELCOME, SNAPSHOT, process_request=redirect) as address,
        visiting(address, "Ana", 1) as visit,
    ):
        with pytest.raises(TurnedAwayError, match="is not a table"):
            await visit.ended
    with listen(LOOPBACK, 0) as listener:
        port = listener.getsockname()[1]
    async with visiting(Address(host=LOOPBACK, port=port, code=CODE), "Ana", 1) as visit:
        with pytest.raises(TurnedAwayError, match=f"Nobody answers at 127.0.0.1:{port}"):
            await visit.ended


async def test_a_hosts_words_stay_text_and_its_rubbish_leads_back_to_the_form():
    nasty = "[/]\x1b[2J\x9b"
    seats = [{"name": nasty, "detail": nasty}]
    lobby = {"kind": "lobby", "title": nasty, "note": nasty, "seats": seats, "name": "", "seat": 9}
    async with (
        host_that_sends(lobby) as address,
        running(partial(joining.join, address=address, name="Ana")) as guest,
    ):
        await guest.until("Seats")
        assert guest.text.count("[/]?[2J?") == 4
        async with host_that_sends(WELCOME, SNAPSHOT, "rubbish") as address:
            joining.join(guest.app.router, address, "Ana")
            await guest.until("The host sent something")
            assert str(address) in guest.text


def test_a_field_from_a_later_version_is_ignored():
    assert host_messages.read(json.dumps(WELCOME | {"weather": "fine"})).name == "Ana"


async def test_a_guest_who_cannot_follow_the_host_names_both_versions(monkeypatch):
    monkeypatch.setattr("snakes_uno_tui.net.server.__version__", "9.1.0")
    monkeypatch.setattr("snakes_uno_tui.net.session.greeting", lambda *_: Pong())
    async with hosted() as table, visiting(table.address, "Ana", 1) as visit:
        with pytest.raises(TurnedAwayError, match=f"{__version__}, and the host has 9.1.0"):
            await visit.ended

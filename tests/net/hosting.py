"""A real table on 127.0.0.1, and a bare guest that speaks the protocol by hand."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect

from snakes_uno_tui import IllegalMoveError, Luck, Setup, legal_moves
from snakes_uno_tui.match.messages import DecisionDue, GameOver
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.seating import default_players, parse_players
from snakes_uno_tui.net.address import LOOPBACK, address_of, listen
from snakes_uno_tui.net.guest_connection import GuestConnection
from snakes_uno_tui.net.limits import Limits
from snakes_uno_tui.net.protocol import Hello
from snakes_uno_tui.net.seating import seats_for
from snakes_uno_tui.net.server import TableServer
from snakes_uno_tui.net.table import HostedTable

CODE = "K7MQ2X"
# Only reached when a test is failing.
PATIENCE = 30


@asynccontextmanager
async def hosted(game="uno", guests=2, players=(), *, seed=1, rules=(), port=0, **options):
    """A table in its lobby. `table.start()` deals, and its bots take no time."""
    listener = listen(LOOPBACK, port)
    plan = Plan(setup=Setup(game=game, rules=rules), players=default_players(2, 0), seed=seed)
    options.setdefault("limits", Limits(wrong_code_seconds=0))
    seats = seats_for(parse_players(players), guests)
    server = TableServer(HostedTable(address_of(listener, CODE), plan, seats, **options), listener)
    server.table.bot_seconds = 0
    await server.open()
    try:
        yield server.table
    finally:
        server.table.close()
        server.close()
        await server.wait_closed()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


def secret_of(device):
    return f"{device:032x}"


@asynccontextmanager
async def visiting(address, name, device, **hello):
    """A terminal guest's connection, with no screen. `visit.ended` is its task."""
    visit = GuestConnection(
        address, Hello(secret=secret_of(device), name=name, **hello), lambda: None
    )
    visit.ended = asyncio.create_task(visit.run())
    try:
        await until(lambda: visit.lobby or visit.client or visit.ended.done())
        yield visit
    finally:
        visit.leave()
        await asyncio.gather(visit.ended, return_exceptions=True)


def any_move(view, number):
    return Luck("guest", number).choice(legal_moves(view))


def move_for_anyone(host):
    number = len(host.game.moves)
    host.submit(host.game.state.turn, number, any_move(host.game.state, number))


def finish(host):
    while not host.game.over:
        move_for_anyone(host)


async def play_out(visit):
    """Play a guest's seat to the end of the game, and return the result."""
    await until(lambda: visit.client)
    client = visit.client
    async for message in client.messages():
        if isinstance(message, GameOver):
            return message
        if isinstance(message, DecisionDue) and message.seat in client.seats:
            move = any_move(client.look(client.seats).view, message.move_number)
            with suppress(IllegalMoveError):
                await client.submit(message.seat, message.move_number, move)
    raise AssertionError("the messages ended")


class BareGuest:
    """Keeps every text that it is sent."""

    def __init__(self, socket):
        self.socket, self.texts = socket, []

    @classmethod
    async def connect(cls, table, path=None, **options):
        url = f"ws://{LOOPBACK}:{table.address.port}/{path or table.address.code}"
        return cls(await connect(url, proxy=None, max_queue=None, **options))

    @classmethod
    async def join(cls, table, name, device, path=None, **fields):
        """Say hello. `first` is the table's answer."""
        guest = await cls.connect(table, path)
        hello = {"kind": "hello", "version": 1, "secret": secret_of(device), "name": name}
        await guest.send(**hello | fields)
        guest.first = await guest.next()
        return guest

    async def send(self, **fields):
        await self.socket.send(json.dumps(fields))

    async def next(self, *kinds):
        """The next message, or the next of one of these kinds."""
        async with asyncio.timeout(PATIENCE):
            while True:
                self.texts.append(await self.socket.recv())
                message = json.loads(self.texts[-1])
                if not kinds or message["kind"] in kinds:
                    return message

    async def sync(self):
        """Wait until the table has taken all that was sent, and has sent all that it had to."""
        await asyncio.sleep(0)
        await self.send(kind="ping")
        await self.next("pong")

    async def submit(self, move_number, move, game_number=1):
        """The refusal, or None."""
        await self.send(
            kind="submit",
            match_id="",
            game_number=game_number,
            move_number=move_number,
            move=move.model_dump(mode="json"),
        )
        return (await self.next("answer"))["refusal"]

"""A hosted table on 127.0.0.1: how fast moves spread, its memory, and dropped connections."""

import asyncio
import json
import os
import re
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import count
from statistics import quantiles

from snakes_uno_tui import IllegalMoveError, Luck, View
from snakes_uno_tui.match.messages import DecisionDue, GameOver
from snakes_uno_tui.match.reader import GameReader
from snakes_uno_tui.net import guest_connection
from snakes_uno_tui.net.address import LOOPBACK, Address
from snakes_uno_tui.storage.autosave import Autosave
from snakes_uno_tui.storage.records import read_record
from tests.benchmarks.bench_app import mebibytes
from tests.benchmarks.report import LONG, report, report_time, run
from tests.net.hosting import BareGuest, any_move, hosted, until, visiting
from tests.terminal import ENTER, Terminal

TIMED_MOVES, GAMES, DROPS = (200, 200, 1000) if LONG else (100, 30, 1000)
# Between moves. The host's own screen is still animating the last one, as in a brisk game.
PAUSE_SECONDS = 0.4


class RealHost:
    """The `host` command in a terminal of its own, showing the shared board."""

    def __init__(self, terminal):
        self.terminal = terminal
        terminal.until("Start the game")
        self.address = Address.parse(re.search(r"http://\S+", terminal.text)[0])
        # What it draws is thrown away, but must be read, or the host would stall.
        asyncio.get_running_loop().add_reader(terminal.master, os.read, terminal.master, 65536)

    @staticmethod
    def command(*options):
        return Terminal("host", "--bind", LOOPBACK, "--port", 0, *options, size=(120, 40))

    async def next_game(self, guest):
        """Press the key until the screen has caught up and takes it."""
        dealt = asyncio.create_task(guest.next("snapshot"))
        while not dealt.done():
            self.terminal.send("n")
            await asyncio.wait([dealt], timeout=0.05)
        return dealt.result()

    def stop_reading(self):
        asyncio.get_running_loop().remove_reader(self.terminal.master)


async def to_next_decision(guest):
    """Read all of a move. Returns the text with the view that it ends on, and what is due."""
    view_text = None
    while True:
        text = await guest.socket.recv()
        guest.heard_at = time.perf_counter()
        if text.startswith(('{"kind":"decision_due"', '{"kind":"game_over"')):
            return view_text, text
        view_text = text if '"view"' in text else view_text


async def moves_of_game(terminals, game_number):
    """Play a game that has just been dealt, and yield when each move was sent."""
    heard = await asyncio.gather(*map(to_next_decision, terminals))
    while (due := json.loads(heard[0][1]))["kind"] != "game_over":
        view = View.model_validate(json.loads(heard[due["seat"]][0])["view"])
        move = any_move(view, due["move_number"]).model_dump(mode="json")
        sent_at = time.perf_counter()
        await terminals[due["seat"]].send(
            kind="submit",
            match_id="",
            game_number=game_number,
            move_number=due["move_number"],
            move=move,
        )
        heard = await asyncio.gather(*map(to_next_decision, terminals))
        yield sent_at


async def read_screens(browser):
    async for _ in browser.socket:
        browser.heard_at = time.perf_counter()


async def spread(onlookers_kind):
    """From a player's sending a move until the last of 30 devices has the last of its messages."""
    with RealHost.command("--game", "uno", "--guests", 10) as terminal:
        host, delays = RealHost(terminal), []
        kinds = ["terminal"] * 10 + [onlookers_kind] * 20
        guests = [
            await BareGuest.join(host, "G", n, client=kind, language=("en", "es", "de")[n % 3])
            for n, kind in enumerate(kinds)
        ]
        terminals = guests[: kinds.count("terminal")]
        readers = [asyncio.create_task(read_screens(one)) for one in guests[len(terminals) :]]
        terminal.send(ENTER)
        for game_number in count(1):
            async for sent_at in moves_of_game(terminals, game_number):
                await asyncio.sleep(PAUSE_SECONDS)
                await until(lambda at=sent_at: all(guest.heard_at > at for guest in guests))
                delays.append(max(guest.heard_at for guest in guests) - sent_at)
                if len(delays) == TIMED_MOVES:
                    break
            if len(delays) == TIMED_MOVES:
                break
            await host.next_game(guests[0])
        size, slow = mebibytes(terminal), quantiles(delays, n=20)[-1]
        host.stop_reading()
        for reader in readers:
            reader.cancel()
    report_time(f"a move reaches all, 20 watch by {onlookers_kind}, 95th", slow, 6)
    report("the host's memory with those 30", f"{size:.1f} MiB", "under 100 MiB", size < 100)


async def memory():
    with RealHost.command("--guests", 4, "--board", "little", "--speed", "max") as terminal:
        host, sizes = RealHost(terminal), {}
        guests = [await BareGuest.join(host, "G", n) for n in range(4)]
        terminal.send(ENTER)
        for number in range(1, GAMES + 1):
            async for _ in moves_of_game(guests, number):
                pass
            sizes[number] = mebibytes(terminal)
            await host.next_game(guests[0])
        host.stop_reading()
    few = max(10, GAMES // 10)
    early, late = sizes[few], sizes[GAMES]
    figures = f"{late:.1f} MiB, {late / early - 1:+.1%} on {few}"
    met = late <= early * 1.1 and late < 100
    report(f"the host's memory after {GAMES} games", figures, "within 10%, under 100 MiB", met)


def shows_a_hidden_card(message, seat):
    """Judged from the message alone, without the filter that the host uses."""
    view = message.get("view", {})
    if any(hand is not None for other, hand in enumerate(view.get("hands", ())) if other != seat):
        return True
    events = [*message.get("history", ()), message.get("event", {})]
    return bool(view.get("drawn") and view["turn"] != seat) or any(
        (event.get("cards") or event.get("card"))
        and seat not in (event["seat"], event.get("victim"))
        for event in events
    )


class DropTrial:
    """Four real clients play on while their connections are cut."""

    def __init__(self, table, guests, tally):
        self.table, self.guests, self.tally = table, guests, tally
        self.autosave, self.records, self.acknowledged = Autosave(), {}, []
        table.listeners.append(self.autosave)
        self.host = table.start()
        for seat, guest in enumerate(guests):
            guest._take = partial(self.inspect, seat, guest._take)

    def inspect(self, seat, take, text):
        self.tally["messages"] += 1
        self.tally["leaks"] += shows_a_hidden_card(json.loads(text), seat)
        take(text)

    async def play(self, seat):
        client = self.guests[seat].client
        async for message in client.messages():
            self.records[self.host.game.plan.score.game_number] = self.autosave.recorder.path
            if isinstance(message, GameOver):
                self.table.deal_again()
            elif isinstance(message, DecisionDue) and message.seat == seat:
                shown, number = client.look([seat]), message.move_number
                move = any_move(shown.view, number)
                # As a person would: try again, until the move is taken or no longer due.
                while not client.backlog:
                    with suppress(IllegalMoveError):
                        await client.submit(seat, number, move)
                        self.acknowledged.append((shown.info.score.game_number, number, move))
                        break
                    await asyncio.sleep(0.002)

    async def drop_one(self, luck):
        """At either end, and at any moment: in a hello, a snapshot or a move."""
        due, open_ends = self.tally["messages"] + luck.below(100), []
        while self.tally["messages"] < due or not open_ends:
            await asyncio.sleep(0)
            ends = [guest._socket for guest in self.guests if guest._socket]
            ends += [guest.device._connection for guest in self.table.seating.guests.values()]
            open_ends = [end for end in ends if not end.transport.is_closing()]
        luck.choice(open_ends).transport.abort()

    async def run(self, drops, luck):
        await until(lambda: all(guest.client for guest in self.guests))
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(self.play(seat)) for seat in range(len(self.guests))]
            for _ in range(drops):
                await self.drop_one(luck)
            for player in players:
                player.cancel()
        await asyncio.sleep(1)
        for seat, guest in enumerate(self.guests):
            truth = GameReader(self.host.game, [seat], len(self.host.game.moves)).snapshot()
            self.tally["adrift"] += guest.client._received.snapshot() != truth
        saved = {game: read_record(path).playthrough.moves for game, path in self.records.items()}
        for game, number, move in self.acknowledged:
            self.tally["moves"] += 1
            self.tally["lost"] += saved[game][number : number + 1] != [move]


async def disconnections():
    guest_connection.RETRY_SECONDS, tally = (0.002,), Counter()
    for game, rules in (("snakes", []), ("uno", ["official", "seven-zero"])):
        async with hosted(game, 4, rules=rules) as table, AsyncExitStack() as stack:
            guests = [
                await stack.enter_async_context(visiting(table.address, name, seat))
                for seat, name in enumerate("ABCD")
            ]
            await DropTrial(table, guests, tally).run(DROPS // 2, Luck("drops", game))
    for what, faults, among in (
        ("acknowledged moves lost", tally["lost"], tally["moves"]),
        ("messages that leak", tally["leaks"], tally["messages"]),
        ("guests out of step", tally["adrift"], 8),
    ):
        report(f"{DROPS:,} drops: {what}", f"{faults} of {among:,}", "none", among and not faults)


async def start_up():
    """`bench_app` times the start. This shows that hosting adds nothing to it."""
    with Terminal("play", env={"PYTHONPROFILEIMPORTTIME": "1"}) as terminal:
        terminal.until("Menu")
        output = terminal.output.decode(errors="replace")
    loaded = re.findall(r"\| +(websockets|segno|psutil|snakes_uno_tui\.net)\b", output)
    measured = ", ".join(sorted(set(loaded))) or "none"
    report(
        "network modules loaded for local play",
        measured,
        "none",
        "textual" in output and not loaded,
    )


PARTS = {
    "terminals": partial(spread, "terminal"),
    "browsers": partial(spread, "browser"),
    "memory": memory,
    "drops": disconnections,
    "start": start_up,
}

if __name__ == "__main__":
    run(PARTS, only_long=["drops"])

"""A player's reaction reaches everyone, and goes away again."""

import asyncio
from functools import partial
from unittest.mock import Mock

from snakes_uno_tui.net import reactions
from snakes_uno_tui.net.limits import Limits
from snakes_uno_tui.presenting import standings
from snakes_uno_tui.text.language import Reader
from tests.net.hosting import BareGuest, hosted, until


async def test_a_reaction_is_shown_by_its_senders_name_for_a_while(monkeypatch):
    monkeypatch.setattr(reactions, "SHOWN_SECONDS", 0.05)
    async with hosted() as table:
        ana, ben = [await BareGuest.join(table, name, n) for n, name in enumerate(("Ana", "Ben"))]
        host, flags = table.start(), []
        table.observers.append(
            lambda: flags.append(
                Reader().fitting(standings.flags(host.game.state, host.status, 1), 9)
            )
        )
        await ben.send(kind="react", text="Ouch!")
        assert (await ana.next("status"))["reactions"] == [[1, "Ouch!"]]
        await until(lambda: not host.status.reactions)
        assert flags == ["Ouch!", ""]


async def test_only_a_seat_may_react_in_fixed_words_and_not_too_often():
    async with hosted("uno", 1, ["Hal"]) as table:
        ana, onlooker = [await BareGuest.join(table, "Ana", n) for n in range(2)]
        host = table.start()
        for text in ("Nice!", "Ouch!", "Phew!", "Sorry!"):
            await ana.send(kind="react", text=text)
        await ana.sync()
        ana = await BareGuest.join(table, "Ana", 0)
        for guest in (ana, onlooker):
            await guest.send(kind="react", text="Again!")
            await guest.sync()
        assert host.status.reactions == ((1, "Phew!"),)
        await ana.send(kind="react", text="Buy my book")
        assert (await ana.next("refusal"))["reason"] == "rubbish"


async def test_a_second_reaction_gets_its_full_time(monkeypatch):
    timers = []

    def call_later(_, *call):
        timers.append(timer := Mock(end=partial(*call)))
        return timer

    shown = reactions.Reactions(Limits(), lambda: None)
    with monkeypatch.context() as patched:
        patched.setattr(asyncio.get_running_loop(), "call_later", call_later)
        shown.add(0, "Nice!")
        shown.add(0, "Ouch!")
    for timer in timers[:-1]:
        if not timer.cancel.called:
            timer.end()
    assert shown.showing == [(0, "Ouch!")]

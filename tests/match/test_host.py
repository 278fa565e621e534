import asyncio
import threading
from contextlib import aclosing

import pytest
from pydantic import TypeAdapter

from snakes_uno_tui import IllegalMoveError, Setup, legal_moves
from snakes_uno_tui.engine.events import CardsDrawn
from snakes_uno_tui.match import host as host_module
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient, ReplayClient
from snakes_uno_tui.match.messages import (
    DecisionDue,
    GameOver,
    Message,
    MoveMade,
    Snapshot,
    Status,
    Update,
)
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from tests.states import table


def game_of(*bots, game="uno", goal=None, seed=4):
    players = [Player(name=f"P{seat}", bot=bot) for seat, bot in enumerate(bots)]
    setup = Setup(game=game, seats=len(bots))
    return Playthrough(Plan(setup=setup, players=players, seed=seed, score=Score.towards(goal)))


async def until(client, wanted):
    """Receive up to the first message of a kind, making the first legal move for own seats."""
    received, view = [], client.look(client.visible_seats).view
    async with asyncio.timeout(30), aclosing(client.messages()) as messages:
        async for message in messages:
            received.append(message)
            view = getattr(message, "view", view)
            if isinstance(message, wanted):
                break
            if isinstance(message, DecisionDue) and message.seat in client.seats:
                await client.submit(message.seat, message.move_number, legal_moves(view)[0])
    return received


async def test_a_stale_doubled_or_out_of_turn_move_changes_nothing():
    host = Host(game_of(None, None))
    seat, move = host.game.state.turn, legal_moves(host.game.state)[0]
    with pytest.raises(IllegalMoveError, match="not your turn"):
        host.submit(1 - seat, 0, move)
    with pytest.raises(IllegalMoveError, match="not your seat"):
        await LocalClient(host, [1 - seat]).submit(seat, 0, move)
    host.submit(seat, 0, move)
    with pytest.raises(IllegalMoveError, match="moved on"):
        host.submit(host.game.state.turn, 0, legal_moves(host.game.state)[0])
    assert host.game.moves == [move]


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_a_client_gets_every_event_and_no_card_of_another_seat(game):
    host = Host(game_of(None, "easy", "easy", game=game))
    client = LocalClient(host, [0])
    assert client.look([0, 1, 2]).view.hands[1:] == (None, None)
    received = await until(client, GameOver)
    events = [message.event for message in received if isinstance(message, Update)]
    assert [event.kind for event in events] == [e.kind for step in host.game.events for e in step]
    assert {e.seat for e in events if isinstance(e, CardsDrawn) and e.cards} == {0}
    assert {m.view.hands[1:] for m in received if hasattr(m, "view")} == {(None, None)}
    wire = TypeAdapter(list[Message])
    assert wire.validate_json(wire.dump_json(received)) == received


async def test_bots_move_only_for_a_client_that_has_caught_up(pass_time):
    host = Host(game_of("easy", "easy"))
    await until(LocalClient(host), MoveMade)
    await pass_time(1)
    assert len(host.game.moves) == 1
    host.close()


async def test_a_late_client_and_a_replay_see_the_same_game_as_one_that_was_there():
    host = Host(game_of("easy", "easy"))
    client = LocalClient(host, (), [0, 1])
    live = await until(client, GameOver)
    assert LocalClient(host, (), [0, 1]).look([0, 1]) == client.look([0, 1])
    replayed = [message async for message in ReplayClient(host.game).messages()]
    assert replayed == live[-len(replayed) :]
    assert replayed[0].move_number == 0


async def test_a_match_runs_until_someone_has_enough_wins_and_then_starts_afresh():
    host = Host(game_of("easy", "easy", game="snakes", goal=Goal(kind="wins", target=2)))
    client, winners = LocalClient(host), []
    while max(map(winners.count, (0, 1))) < 2:
        host.next_game()
        result = (await until(client, GameOver))[-1]
        winners.append(result.view.winner)
        assert result.score.totals == (winners.count(0), winners.count(1))
    assert (result.score.winner, result.score.game_number) == (winners[-1], len(winners))
    host.next_game()
    fresh = (await until(client, Snapshot))[-1].info.score
    assert (fresh.totals, fresh.game_number, fresh.goal) == ((), 1, result.score.goal)
    assert fresh.match_id != result.score.match_id
    host.close()


async def test_the_winner_of_a_game_for_points_scores_the_cards_left_which_all_may_then_see():
    state = table("BD", "R0 G7", "W YS", game="uno", draw="R1 Y9")
    plan = game_of(None, None, None, goal=Goal(kind="points", target=87)).plan
    host = Host(Playthrough(plan, start=state))
    result = (await until(LocalClient(host, [0]), GameOver))[-1]
    assert (result.score.totals, result.score.winner) == ((7 + 1 + 9 + 50 + 20, 0, 0), 0)
    assert result.view.hands[2] == ("YS", "W")


async def test_listeners_hear_of_the_deal_and_of_each_move():
    class Counter(list):
        def game_changed(self, host):
            self.append(len(host.game.moves))

    counts = Counter()
    host = Host(game_of("easy", "easy"), [counts])
    await until(LocalClient(host), GameOver)
    assert counts == list(range(len(host.game.moves) + 1))


async def test_a_bot_that_hangs_is_named_and_can_be_replaced(monkeypatch):
    class Hanging:
        def choose(self, view, luck):
            released.wait()

    released = threading.Event()
    monkeypatch.setattr(host_module, "SLOW_BOT_SECONDS", 0.01)
    game = game_of("easy", "easy")
    host = Host(game, bots={game.state.turn: Hanging()})
    client = LocalClient(host)
    assert (await until(client, Status))[-1].slow_bot == game.state.turn
    monkeypatch.setattr(host_module, "SLOW_BOT_SECONDS", 3600)
    host.replace_slow_bot()
    await until(client, GameOver)
    released.set()
    assert "took too long" in host.status.notice


async def test_a_bot_stands_in_for_a_person_until_they_return():
    host = Host(game_of(None, None))
    seat = host.game.state.turn
    host.stand_in([seat])
    assert (await until(LocalClient(host), MoveMade))[-1].view.turn == seat
    host.stand_in([])
    await until(LocalClient(host, [0, 1]), GameOver)
    assert host.status.stand_ins == ()


async def test_a_closed_host_takes_no_move_from_a_person_or_a_bot(pass_time):
    host = Host(game_of(None, None))
    seat = host.game.state.turn
    host.close()
    with pytest.raises(IllegalMoveError, match="closed"):
        host.submit(seat, 0, legal_moves(host.game.state)[0])
    host.stand_in([seat])
    waiting = asyncio.create_task(until(LocalClient(host), MoveMade))
    await pass_time(1)
    assert waiting.cancel()
    assert host.game.moves == []


async def test_a_change_at_another_seat_does_not_ask_a_bot_twice(pass_time):
    class Counting:
        asked = 0

        def choose(self, view, luck):
            self.asked += 1
            return legal_moves(view)[0]

    seat, bot = game_of(None, None).state.turn, Counting()
    game = game_of(*["easy" if n == seat else None for n in (0, 1)])
    host = Host(game, bots={seat: bot}, bot_seconds=3600)
    waiting = asyncio.create_task(until(LocalClient(host), MoveMade))
    await pass_time(1)
    host.stand_in([1 - seat])
    host.stand_in([])
    await pass_time(1)
    assert bot.asked == 1
    waiting.cancel()
    host.close()


async def test_a_bot_that_fails_in_each_game_of_a_match_is_reported_each_time():
    class Failing:
        def choose(self, view, luck):
            raise RuntimeError("no idea")

    host, notices = Host(game_of("easy", "easy")), []
    client = LocalClient(host)
    for _ in range(2):
        host.load(game_of("easy", "easy"), {0: Failing()})
        received = await until(client, GameOver)
        notices.append({m.notice for m in received if isinstance(m, Status) and m.notice})
    assert [len(told) for told in notices] == [1, 1]

from functools import partial

import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.engine.events import CardsDrawn
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.turn_log import TurnLog
from tests.states import table
from tests.ui.driver import at_turn, host_of, plan_of, played_out, playing, rigged, running

CURTAIN = "Hands are hidden"


def secrets_on(feed):
    hands = [seat for seat, hand in enumerate(feed.view.hands) if hand is not None]
    draws = [e.seat for e in feed.history if isinstance(e, CardsDrawn) and e.cards is not None]
    return {*hands, *draws}


async def test_the_curtain_falls_between_people_after_they_see_what_they_gained():
    playthrough = rigged(table("BD R7", "B5", draw="G1 G2 Y9", squares=[12, 13]))
    async with playing(playthrough) as driver:
        await driver.until("Over to Ana")
        assert CURTAIN in driver.text
        assert "A" in driver.square(12)
        await driver.press("s")
        assert not driver.screen.game.turn.picker.picked

        await driver.press("enter", "enter")
        await driver.until("You gained")
        assert driver.words_of(Message).startswith("You gained G1 G2")
        await driver.press("enter")
        await driver.until("Over to Ben")
        assert secrets_on(driver.screen.feed) == set()
        assert "Draws 2" in driver.words_of(TurnLog)
        assert "Y9" not in driver.text

        await driver.click("Show hand")
        assert secrets_on(driver.screen.feed) == {1}
        assert "new" in driver.text
        assert "G1" not in driver.text


@pytest.mark.parametrize("card", ["B0", "B7"])
async def test_whoever_trades_hands_sees_the_new_one_before_the_curtain_falls(card):
    state = table(f"{card} R1 R2", "G8 G9", game="uno", rules=["seven-zero"])
    async with playing(rigged(state)) as driver:
        await driver.until("Over to Ana")
        await driver.press("s", "enter")
        await driver.until("These are your cards now")
        assert driver.screen.feed.view.hands == (("G8", "G9"), None)
        await driver.press("enter")
        await driver.until("Over to Ben")
        assert secrets_on(driver.screen.feed) == set()


async def test_no_curtain_falls_between_one_persons_own_turns():
    async with playing(rigged(table("BS B7", "B5"))) as driver:
        await driver.until("Over to Ana")
        await driver.press("s", "right", "enter", "enter")
        turn = await driver.until_asked()
        assert (turn.picker.view.turn, len(driver.game.moves)) == (0, 1)
        assert CURTAIN not in driver.text


async def test_no_hand_shows_while_a_bot_plays_among_several_people():
    playthrough = rigged(table("B1 R7", "B5", "B6"), "Ana,bot:easy,Ben")
    async with playing(playthrough, speed="0.5", motion=False) as driver:
        await driver.until("Over to Ana")
        await driver.press("s", "enter", "enter")
        await driver.until("Cobra's turn")
        assert CURTAIN in driver.text_of(Hand)
        assert secrets_on(driver.screen.feed) == set()


async def test_open_hands_show_the_people_but_not_the_bots():
    async with at_turn(table("B1", "B5", "B6"), "Ana,bot:easy,Ben") as driver:
        assert CURTAIN not in driver.text
        assert secrets_on(driver.screen.feed) == {0, 2}


async def test_a_watcher_can_hide_the_hands():
    plan = plan_of("bot:easy,bot:easy")
    async with running(partial(Router.start, plan=plan), speed="4") as driver:
        await driver.press("right")
        await driver.until(lambda: driver.game.moves)
        assert secrets_on(driver.screen.feed) == {0, 1}
        await driver.press("o")
        assert secrets_on(driver.screen.feed) == set()
        assert "Open hands" in driver.text


async def test_the_replay_of_an_unfinished_game_is_public_only():
    playthrough = played_out(plan_of(seed=987654), moves=6)
    async with running(partial(Router.replay, game=playthrough)) as driver:
        await driver.press("end", "p")
        assert secrets_on(driver.screen.feed) == set()
        assert "987654" not in driver.text
        assert "not over" in driver.text


async def test_a_move_that_is_refused_too_late_does_not_bring_back_its_hand():
    """As when the turn timer moves for a person just as they press Enter."""
    async with playing(rigged(table("B1 R7", "B5", game="uno"))) as driver:
        await driver.until("Over to Ana")
        held = []
        driver.screen.game._spawn = held.append
        await driver.press("s", "enter")
        host_of(driver.screen).submit(0, 0, Move.parse("B1"))
        await driver.until("Over to Ben")
        await held.pop()
        assert secrets_on(driver.screen.feed) == set()
        assert driver.screen.game.at_curtain


async def test_the_key_that_lifts_the_curtain_covers_a_hand_again_and_keeps_the_pick():
    async with playing(rigged(table("B1 R7", "B5"))) as driver:
        await driver.until("Over to Ana")
        await driver.press("s", "space", "s")
        assert CURTAIN in driver.text
        assert secrets_on(driver.screen.feed) == set()
        await driver.press("space", "enter", "s", "enter")
        assert driver.game.moves == [Move.parse("B1")]

import asyncio
from functools import partial

import pytest
from textual.actions import parse
from textual.binding import Binding

from snakes_uno_tui.ui.router import Router
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.replay import ReplayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen
from snakes_uno_tui.ui.screens.watch import WatchScreen
from snakes_uno_tui.ui.table import keys
from tests.ui.driver import plan_of, played_out, running

SCREENS = (PlayScreen, WatchScreen, ReplayScreen, SharedBoardScreen)


@pytest.mark.parametrize("kind", ["watch", "replay"])
@pytest.mark.parametrize("opener", ["m", "question_mark"])
async def test_the_game_stands_still_under_a_dialog_and_then_goes_on(kind, opener):
    plan = plan_of("bot:random,bot:random,bot:random", "uno")
    opening = partial(Router.start, plan=plan)
    if kind == "replay":
        opening = partial(Router.replay, game=played_out(plan))
    async with running(opening, speed="4") as driver:
        table = driver.screen
        await driver.press(*["space"] * (kind == "replay"))
        await driver.until(lambda: table.feed.view.turn_number > 1)
        await driver.press(opener)
        table.pace.hurry()  # With no waits left, a game that could run on would be far ahead.
        await asyncio.sleep(0.05)
        events = len(table.feed.history)
        await asyncio.sleep(0.3)
        assert len(table.feed.history) == events
        assert not table.feed.result
        assert table.playback.client.moves_behind <= 1
        await driver.press("escape")
        await driver.until(lambda: len(table.feed.history) > events)


@pytest.mark.parametrize("screen", SCREENS)
def test_each_key_of_a_table_has_one_meaning_and_an_action_that_exists(screen):
    declared = [binding for kind in screen.__mro__ for binding in vars(kind).get("BINDINGS", ())]
    ours = [binding for binding in declared if getattr(binding, "priority", False)]
    pressed = [key for binding in ours for key in binding.key.split(",")]
    assert len(pressed) == len(set(pressed))
    for binding in ours:
        namespace, name, _ = parse(binding.action)
        assert namespace == "app" or hasattr(screen, f"action_{name}")


def test_every_key_that_a_button_can_name_is_bound_somewhere():
    named = {value.id for value in vars(keys).values() if isinstance(value, Binding)}
    bound = {binding.id for screen in SCREENS for _, binding in screen._merged_bindings}
    assert named <= bound

from functools import partial
from importlib import import_module
from inspect import getmembers, isclass, signature
from pkgutil import walk_packages

import pytest
from textual.actions import parse
from textual.binding import Binding

from snakes_uno_tui import ui
from snakes_uno_tui.ui.app import GameApp
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.editor.screen import EditorScreen
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.replay import ReplayScreen
from snakes_uno_tui.ui.screens.shared_board import SharedBoardScreen
from snakes_uno_tui.ui.screens.watch import WatchScreen
from tests.ui.driver import plan_of, played_out, running

SCREENS = (PlayScreen, WatchScreen, ReplayScreen, SharedBoardScreen)


@pytest.mark.parametrize("kind", ["watch", "replay"])
@pytest.mark.parametrize("opener", ["m", "question_mark"])
async def test_the_game_stands_still_under_a_dialog_and_then_goes_on(kind, opener, pass_time):
    plan = plan_of("bot:random,bot:random,bot:random", "uno", seed=4)
    opening = partial(Router.start, plan=plan)
    if kind == "replay":
        opening = partial(Router.replay, game=played_out(plan))
    async with running(opening, speed="4") as driver:
        table = driver.screen
        await driver.press(*["space"] * (kind == "replay"))
        await driver.until(lambda: table.feed.view.turn_number > 1)
        await driver.press(opener)
        table.pace.hurry()  # With no waits left, a game that could run on would be far ahead.
        await pass_time(1)
        events = len(table.feed.history)
        await pass_time(3)
        assert len(table.feed.history) == events
        assert not table.feed.result
        assert table.playback.client.moves_behind <= 1
        await driver.press("escape")
        await driver.until(lambda: len(table.feed.history) > events)


@pytest.mark.parametrize("screen", SCREENS)
def test_each_key_of_a_table_has_one_meaning(screen):
    declared = [binding for kind in screen.__mro__ for binding in vars(kind).get("BINDINGS", ())]
    ours = [binding for binding in declared if getattr(binding, "priority", False)]
    pressed = [key for binding in ours for key in binding.key.split(",")]
    assert len(pressed) == len(set(pressed))


def test_every_key_and_menu_entry_of_the_app_names_an_action_that_takes_its_arguments():
    modules = [import_module(found.name) for found in walk_packages(ui.__path__, f"{ui.__name__}.")]
    classes = {kind for module in modules for _, kind in getmembers(module, isclass)}
    checked = 0
    for kind in (kind for kind in classes if kind.__module__.startswith(ui.__name__)):
        bindings = Binding.make_bindings(vars(kind).get("BINDINGS", ()))
        for action in filter(None, [*(one.action for one in bindings), *getattr(kind, "MENU", ())]):
            namespace, name, arguments = parse(action)
            # Only the editor's entry line hands keys on to its screen.
            owner = {"": kind, "app": GameApp, "screen": EditorScreen}[namespace]
            method = getattr(owner, f"action_{name}")
            signature(method).bind("self", *arguments)
            checked += 1
    assert checked > 100


def test_every_key_that_a_button_can_name_is_bound_somewhere():
    named = {value.action for value in vars(keys).values() if isinstance(value, Binding)}
    bound = {binding.action for screen in SCREENS for _, binding in screen._merged_bindings}
    assert named <= bound

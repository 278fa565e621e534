"""Random keys, clicks and resizes must never crash the app or leave a turn unplayable."""

import asyncio
import os
import secrets
from collections import Counter
from functools import partial

import pytest
from textual import events
from textual.screen import Screen

from snakes_uno_tui import Luck
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.net.address import listen
from snakes_uno_tui.net.seating import seats_for
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.ui.app import GameApp
from snakes_uno_tui.ui.routing import hosting, joining
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.editor.screen import EditorScreen
from snakes_uno_tui.ui.screens.play import PlayScreen
from tests.storage.games import saved
from tests.ui.driver import host_of, plan_of, played_out, running

KEYS = [
    *["enter", "space", "left", "right", "up", "down"] * 4,
    *["escape", "tab", "home", "end", "pageup", "pagedown", "question_mark", "plus", "minus"],
    *"0123dfghjlLmMnoprstvy",
]
SCREEN_KEYS = [*["enter", "escape"] * 3, "up", "down", "right", "question_mark", *"mrvd"]
SIZES = [(80, 24), (81, 25), (97, 31), (120, 40), (160, 48), (80, 50), (150, 24), (50, 12), (3, 2)]
UNO_RULES = ["stacking", "play-drawn", "free-draw"]
OPENINGS = {
    "title": lambda: Router.title,
    "set-up": lambda: Router.set_up,
    "history": lambda: Router.history,
    "snakes": lambda: partial(Router.start, plan=plan_of("[/],李雷,bot:easy")),
    "uno": lambda: partial(Router.start, plan=plan_of("Ana,bot:easy", "uno", rules=UNO_RULES)),
    "watch": lambda: partial(Router.start, plan=plan_of("bot:easy,bot:random"), games=1),
    "replay": lambda: partial(Router.replay, game=played_out(plan_of(game="uno", seed=4))),
    "review": lambda: partial(Router.review, game=played_out(plan_of(seed=8))),
}
EVERY_SCREEN = OPENINGS | {
    "league": lambda: lambda router: router.league(list_games()),
    "tour": lambda: Router.tour,
    "lesson": lambda: Router.lesson,
    "puzzles": lambda: Router.puzzles,
    "settings": lambda: lambda router: (router.title(), router.settings()),
    "join": lambda: joining.ask_where,
    "lobby": lambda: open_lobby,
    "editor": lambda: open_editor,
}
MOST_LAYOUTS = 200
# STORM_SEEDS=50 makes a much longer search.
SEEDS = range(int(os.environ.get("STORM_SEEDS", "1")))


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Random keys must not open a table to the network, or connect to what they spell."""
    monkeypatch.setattr(Router, "host", lambda *_: None)
    monkeypatch.setattr(Router, "join", lambda *_: None)


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", Luck("deals").below)


def open_lobby(router):
    table = partial(HostedTable, plan=plan_of(), seats=seats_for((), 2))
    hosting.open_lobby(router, table, listen("127.0.0.1", 0))


def open_editor(router):
    router.title()
    router.app.push_screen(EditorScreen(Sketch.of(CLASSIC)))


def post_key(app, key):
    app.post_message(events.Key(key, key if len(key) == 1 else None))


def strike(app, luck):
    """Post input as a terminal would, without waiting for the app to catch up."""
    if luck.random() < 0.65:
        post_key(app, luck.choice(KEYS))
        return
    x, y = luck.below(app.size.width), luck.below(app.size.height)
    if luck.random() < 0.4:
        y = max(0, app.size.height - 1 - luck.below(4))
    kinds = luck.choice([(events.MouseDown, events.MouseUp)] * 3 + [(events.MouseScrollUp,)])
    for kind in (events.MouseMove, *kinds):
        app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", OPENINGS)
async def test_storm(opening, seed, monkeypatch):
    monkeypatch.setattr(GameApp, "exit", lambda *_: None)
    save_two_games()
    luck = Luck("storm", opening, seed)
    async with running(OPENINGS[opening]()) as driver:
        app = driver.app
        for _ in range(15):
            for _ in range(1 + luck.below(5)):
                strike(app, luck)
            await asyncio.sleep(0.01)
            assert_no_hand_is_open_to_the_wrong_seat(app)
            if luck.random() < 0.1:
                await driver.pilot.resize_terminal(*luck.choice(SIZES))
                await driver.pilot.resize_terminal(*luck.choice(SIZES[:-2]))
        await driver.pilot.resize_terminal(80, 24)
        await driver.pilot.pause()
        assert app.is_running
        await assert_playable(driver)


@pytest.mark.parametrize(
    ("opening", "keys"),
    [
        ("title", "enter up enter"),
        ("set-up", "enter escape escape"),
        ("history", "d down enter enter escape q"),
        ("snakes", "question_mark escape m up up enter enter ctrl+c"),
    ],
)
async def test_a_burst_across_changes_of_screen_crashes_nothing(opening, keys):
    save_two_games()
    async with running(OPENINGS[opening]()) as driver:
        for key in keys.split():
            post_key(driver.app, key)
        await settled(driver.app)
    assert driver.app.return_code in (None, 0)


@pytest.mark.parametrize(
    ("opening", "key"),
    [
        (OPENINGS["snakes"](), "ctrl+c"),
        (OPENINGS["snakes"](), "right_square_bracket"),
        (Router.title, "down"),
        (Router.settings, "escape"),
    ],
)
async def test_a_key_for_a_screen_that_is_still_being_built_waits_for_it(opening, key):
    async with running() as driver:
        opening(driver.app.router)
        await driver.app.on_event(events.Key(key, None))
        await settled(driver.app)
    assert driver.app.return_code in (None, 0)


async def test_a_signal_may_end_the_app_while_a_screen_is_being_built():
    async with running() as driver:
        driver.app.router.start(plan_of())
        driver.app.exit(return_code=143)
        await settled(driver.app)
    assert driver.app.return_code == 143


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", ["title", "set-up", "history"])
async def test_random_bursts_that_end_in_quitting(opening, seed):
    save_two_games()
    luck = Luck("burst", opening, seed)
    async with running(OPENINGS[opening]()) as driver:
        for _ in range(20):
            post_key(driver.app, luck.choice(SCREEN_KEYS))
            for _ in range(luck.below(30)):
                await asyncio.sleep(0)  # So keys also land partway through building a screen.
        driver.app.exit()
        await settled(driver.app)
    assert driver.app.return_code == 0


async def settled(app):
    """Wait until the app has taken all its messages, or has ended."""
    for _ in range(3):
        await asyncio.sleep(0.02)
        while app.return_code is None and app.message_queue_size:
            await asyncio.sleep(0.01)


def save_two_games():
    for moves in (None, 3):
        saved(played_out(plan_of(game="uno", seed=4), moves))


def tables_in(app):
    """Real games only: the lesson and the puzzles have set positions, and rules of their own."""
    return [screen for screen in app.screen_stack if type(screen) is PlayScreen]


def assert_no_hand_is_open_to_the_wrong_seat(app):
    for table in tables_in(app):
        plan, view = host_of(table).game.plan, table.feed.view
        allowed = set(plan.people)
        if len(allowed) > 1 and not plan.open_hands:
            allowed &= {view.turn}
        assert {seat for seat, hand in enumerate(view.hands) if hand is not None} <= allowed


async def assert_playable(driver):
    for table in tables_in(driver.app):
        while driver.screen is not table:
            await driver.press("escape")
        moves = len(host_of(table).game.moves)
        for _ in range(80):
            if host_of(table).game.over or len(host_of(table).game.moves) > moves:
                return
            lift = ["s"] if table.game.at_curtain else []
            await driver.press(*lift, "space", "right", "enter", "enter")
        pytest.fail(f"the turn cannot be played:\n{driver.text}")


def resize(app, size):
    """As a terminal does, without waiting for the app to catch up."""
    app._driver._size = size
    app.post_message(events.Resize.from_dimensions(size, None))


@pytest.mark.parametrize("opening", EVERY_SCREEN)
async def test_resizes_across_the_least_size_come_to_rest(opening, monkeypatch):
    save_two_games()
    luck, layouts, lay_out = Luck("resizes", opening), Counter(), Screen._screen_resized

    def counted(screen, size):
        # A loop would starve every timer, so it is the count that must end the test.
        layouts[screen] += 1
        assert layouts[screen] < MOST_LAYOUTS, "the screens resize each other without end"
        lay_out(screen, size)

    monkeypatch.setattr(Screen, "_screen_resized", counted)
    async with running(EVERY_SCREEN[opening]()) as driver:
        app = driver.app
        for size in [(79, 23), (90, 28)]:
            resize(app, size)
            await asyncio.sleep(luck.below(90) / 1000)
        for size, fits in [((79, 23), False), ((90, 28), True)]:
            resize(app, size)
            await driver.until(lambda fits=fits: fits != ("Please enlarge" in driver.text))
            for screen in app.screen_stack:  # What a slow screen finds in its queue after that.
                for old_size in [(90, 28), (79, 23)]:
                    screen.post_message(events.Resize.from_dimensions(old_size, None))
                    screen.call_later(list)
                    screen.call_later(list)
            await driver.pilot.pause()
            assert app.screen.outer_size == size

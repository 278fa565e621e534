"""Everything that can be clicked is clicked, on each screen and in each of its states."""

import asyncio
import pkgutil
import shutil
from contextlib import asynccontextmanager
from functools import partial
from importlib import import_module

import pytest
from textual import events
from textual.widgets import Button, Checkbox, Input, OptionList
from textual.widgets._footer import FooterKey

import snakes_uno_tui.ui.screens
from snakes_uno_tui.match.plan import Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.net.address import Address, listen
from snakes_uno_tui.net.seating import Seat, seats_for
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.people.tour import stage_plan
from snakes_uno_tui.text.language import TERMINAL
from snakes_uno_tui.ui.clicks import Moment
from snakes_uno_tui.ui.routing import hosting, joining
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.base import Dialog, Page, WindowScreen
from snakes_uno_tui.ui.screens.game import GameScreen
from snakes_uno_tui.ui.screens.join import WaitingScreen
from snakes_uno_tui.ui.screens.onlooker import OnlookerScreen
from snakes_uno_tui.ui.screens.play import PlayScreen
from snakes_uno_tui.ui.screens.too_small import TooSmall
from snakes_uno_tui.ui.widgets.painted import Painted
from tests.states import table
from tests.ui.driver import plan_of, played_out, rigged, running
from tests.ui.test_storm import (  # noqa: F401
    no_network,
    open_editor,
    open_lobby,
    post_key,
    resize,
    same_deals,
    save_two_games,
    settled,
)

pytestmark = pytest.mark.thorough


def game(state, players="Ana,Ben,Cy", **options):
    options = {"open_hands": True} | options
    return lambda router: router.play(rigged(state, players, **options))


def won(**options):
    return lambda router: router.play(played_out(plan_of(game="uno", seed=4, **options)))


def race_won(router):
    score = Score.towards(Goal(kind="races", target=2))
    router.play(played_out(plan_of("Ana,Ben", seed=4, rules=["any-finish"], score=score)))


def stage(router):
    plan = stage_plan("pip", Player(name="Ana"), 0)
    router.play(Playthrough(plan, start=table("B1 B2", "BR")))


def hosted(*players):
    def opening(router):
        seats = seats_for(parse_players(players), 0)
        seats.append(Seat(player=Player(name="Guest", token=5), key="0" * 64))
        make = partial(HostedTable, plan=plan_of(), seats=seats)
        hosting.open_lobby(router, make, listen("127.0.0.1", 0))

    return opening


def guest_waiting(router):
    router.show_only(WaitingScreen(Address.parse("127.0.0.1:1/K7MQ2X")))


RACE = table("B1 R5 W", "B5", "G2", squares=[3, 10, 0])
UNO = table("B5 B7 W", "R5", "G1 G2", game="uno", rules=["official", "seven-zero"], exposed=1)
BLUFF = table(
    "R2", "B5", "G1", game="uno", rules=["official"], top="W4", colour="B", penalty=4, bluff=True
)
WATCH = partial(Router.start, plan=plan_of("bot:easy,bot:random"), games=1)
# How each state is reached: the opening, and then keys, or words to click after a ">".
STATES = {
    "title": ("TitleScreen", Router.title),
    "who plays": ("MenuDialog", Router.title, "p"),
    "a name": ("AskDialog", Router.title, "p", "end", "enter"),
    "settings": ("SettingsDialog", Router.title, "s"),
    "rules": ("HelpDialog", Router.title, "?"),
    "tour": ("TourScreen", Router.tour),
    "set-up": ("SetupScreen", Router.set_up),
    "set-up of uno": ("SetupScreen", Router.set_up, ">Classic Uno"),
    "length": ("MenuDialog", Router.set_up, ">Length: {length} …"),
    "house rules": ("HouseRulesDialog", Router.set_up, ">House rules: none chosen …"),
    "boards": ("BoardPicker", Router.set_up, ">Board: {board} …"),
    "editor": ("EditorScreen", open_editor),
    "editor, with a link held": ("EditorScreen", open_editor, "5", "enter"),
    "name and size": ("DetailsDialog", open_editor, "f2"),
    "set-up to watch": ("WatchSetupScreen", Router.set_up_watching),
    "history": ("HistoryScreen", Router.history),
    "deleting": ("MenuDialog", Router.history, "d"),
    "league": ("LeagueScreen", Router.history, "l"),
    "puzzles": ("PuzzleMenuScreen", Router.puzzles),
    "puzzle": ("PuzzleScreen", partial(Router.puzzle, grade=1, seed=1)),
    "lesson": ("LessonScreen", Router.lesson),
    "stage": ("PlayScreen", stage),
    "race": ("PlayScreen", game(RACE)),
    "race, previewed": ("PlayScreen", game(RACE), "p"),
    "race, with two picked": ("PlayScreen", game(RACE), "space", "left", "space"),
    "race, at a target": ("PlayScreen", game(RACE), "space", "left", "space", "enter"),
    "race, with no match": ("PlayScreen", game(table("G1", "B5", "G2"))),
    "curtain": ("PlayScreen", game(RACE, open_hands=False)),
    "game menu": ("MenuDialog", game(RACE), "m"),
    "uno": ("PlayScreen", game(UNO)),
    "uno, at a colour": ("PlayScreen", game(UNO), "left", "enter"),
    "uno, at a swap": ("PlayScreen", game(UNO), "7", "enter"),
    "uno, at a challenge": ("PlayScreen", game(BLUFF)),
    "ending": ("PlayScreen", won()),
    "ending, put aside": ("PlayScreen", won(), "l"),
    "ending in a match": ("PlayScreen", won(score=Score.towards(Goal(kind="points", target=500)))),
    "ending of a race": ("PlayScreen", race_won),
    "choice of a race": ("PlayScreen", race_won, "n"),
    "watching": ("WatchScreen", WATCH, "space"),
    "replay": ("ReplayScreen", lambda router: router.replay(played_out(plan_of(seed=8)), 5)),
    "review": ("ReviewScreen", lambda router: router.review(played_out(plan_of(seed=8)))),
    "join": ("JoinScreen", joining.ask_where),
    "guest's lobby": ("WaitingScreen", guest_waiting),
    "lobby": ("LobbyScreen", hosted("bot:easy")),
    "lobby's options": ("MenuDialog", open_lobby, "o"),
    "lobby's game": ("HostSetupScreen", open_lobby, "g"),
    "host's turn": ("PlayScreen", hosted("Ana"), "enter"),
    "shared board": ("SharedBoardScreen", hosted("bot:easy"), "enter"),
    "host's menu": ("MenuDialog", hosted("Ana"), "enter", "m"),
    "guests and seats": ("MenuDialog", hosted("Ana"), "enter", "m", ">Guests and seats"),
    "address": ("AddressDialog", hosted("Ana"), "enter", "m", ">Show the address and code"),
}


@asynccontextmanager
async def reached(state, home, size=(80, 24)):
    kind, opening, *steps = STATES[state]
    shutil.rmtree(home, ignore_errors=True)
    save_two_games()
    async with running(opening, size=size) as driver:
        for step in steps:
            await at_rest(driver)
            await (driver.click(as_shown(step[1:])) if step[0] == ">" else driver.press(step))
        await at_rest(driver)
        assert type(driver.screen).__name__ == kind
        yield driver
    assert driver.app.return_code in (None, 0)


def as_shown(message):
    return TERMINAL.gettext(message).partition("{")[0][:20]


async def at_rest(driver):
    if isinstance(screen := driver.screen, PlayScreen):
        game = screen.game
        await driver.until(
            lambda: (
                game.turn
                or game.at_curtain
                or screen.parts.ending._celebrated
                or screen.game._awaited is not None
            )
        )
    await driver.until(lambda: not screen.query("ProgressBar"))


def places(driver):
    """A cell on each thing that can be clicked, and one on each painted widget's bare ground."""
    found = {}
    for widget in driver.screen.query("*"):
        x, y, width, height = widget.region
        if isinstance(widget, Painted) and width and height:
            found[widget] = x + width // 2, y + height // 2
            for box, target in widget._canvas._targets:
                # Every move has a place on a timeline, and they are all alike.
                thing = (target.number > 0) if isinstance(target, Moment) else target
                found[widget, thing] = x + box.x + box.width // 2, y + box.y + box.height - 1
        elif isinstance(widget, OptionList):
            for row in range(y, y + height):
                option = driver.screen.get_style_at(x + 2, row).meta.get("option")
                found[widget, option] = x + 2, row
        elif isinstance(widget, Button | Checkbox | Input | FooterKey) and width:
            found[widget] = x + 1, y
    return [place for place in [*found.values(), (0, 0)] if driver.screen.region.contains(*place)]


def test_every_screen_is_in_the_list():
    package = snakes_uno_tui.ui.screens
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    kinds = [WindowScreen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    bases = {WindowScreen, Page, Dialog, GameScreen, OnlookerScreen, TooSmall}
    assert {kind.__name__ for kind in set(kinds) - bases} == {kind for kind, *_ in STATES.values()}


@pytest.mark.parametrize("state", STATES)
async def test_everything_can_be_clicked(state, home):
    waiting = None
    while waiting != []:
        async with reached(state, home) as driver:
            waiting, before = places(driver) if waiting is None else waiting, driver.text
            while waiting and driver.app.return_code is None and driver.text == before:
                place = waiting.pop()
                for kind in (events.MouseDown, events.MouseUp):
                    driver.app.post_message(kind(None, *place, 0, 0, 1, False, False, False))
                await settled(driver.app)


@pytest.mark.parametrize("state", STATES)
async def test_any_state_bears_a_tiny_window_and_a_press_that_comes_with_quitting(state, home):
    async with reached(state, home, (120, 40)) as driver:
        for size in [(10, 3), (1, 1), (80, 24)]:
            resize(driver.app, size)
            await driver.until(
                lambda size=size: isinstance(driver.screen, TooSmall) == (size[0] < 80)
            )
    for pauses in (0, 5):
        async with reached(state, home) as driver:
            post_key(driver.app, "enter")
            for _ in range(pauses):
                await asyncio.sleep(0)
            post_key(driver.app, "ctrl+c")
            await settled(driver.app)

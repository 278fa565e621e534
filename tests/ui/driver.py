"""Runs the app without a terminal, and reads and clicks it as a player would."""

import asyncio
import re
from contextlib import asynccontextmanager
from functools import partial

from rich.cells import cell_len
from textual import events

from snakes_uno_tui import Setup, legal_moves
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.ui.app import GameApp
from snakes_uno_tui.ui.clicks import HandCard
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.board import BoardView
from snakes_uno_tui.ui.widgets.hand import Hand

TIP_NAMES = ("race", "second-card", "red", "flip", "exact", "help", "shed", "last-card", "call")
QUICK = {"speed": "max", "tips_seen": frozenset(TIP_NAMES)}


def plan_of(players="Ana,bot:easy", game="snakes", seed=1, rules=(), **options):
    seated = parse_players(players.split(","))
    setup = Setup(game=game, seats=len(seated), rules=rules)
    return Plan(setup=setup, players=seated, seed=seed, **options)


def rigged(state, players="Ana,Ben", **options):
    """A game that starts from `state`."""
    seated = parse_players(players.split(","))
    return Playthrough(Plan(setup=state.setup, players=seated, seed=1, **options), start=state)


def played_out(plan, moves=None):
    """A game in which every seat has made its first legal move, to the end or `moves` times."""
    playthrough = Playthrough(plan)
    while not playthrough.over and len(playthrough.moves) != moves:
        options = legal_moves(playthrough.state)
        playthrough.play(options[len(playthrough.moves) % len(options)])
    return playthrough


def host_of(screen):
    return screen.playback.client._host


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def game(self):
        """The whole truth behind the table, which no screen is given."""
        return host_of(self.app.screen_stack[1]).game

    @property
    def strips(self):
        return self.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.strips)

    def text_in(self, region):
        x, y, width, height = region
        return "\n".join(strip.crop(x, x + width).text for strip in self.strips[y : y + height])

    def text_of(self, kind):
        return self.text_in(self.screen.query_one(kind).region)

    def words_of(self, kind):
        """A widget's text without its frame and line breaks."""
        return " ".join(re.sub("[│─╭╮╰╯║═╔╗╚╝]", " ", self.text_of(kind)).split())

    def square_region(self, square):
        board = self.screen.query_one(BoardView)
        x, y, width, height = board.grid.box(square)
        left, top = board.region.offset + board.corner
        return left + x, top + y, width, height

    def square(self, square):
        return self.text_in(self.square_region(square))

    @property
    def notices(self):
        return [notice.message for notice in self.app._notifications]

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def mouse(self, kind, x, y, button=1):
        """Through the app, as from a terminal. The pilot would make up the click itself."""
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))
        await self.pilot.pause()

    async def click_at(self, x, y, button=1, release=None):
        await self.mouse(events.MouseDown, x, y, button)
        await self.mouse(events.MouseUp, *(release or (x, y)), button)
        await self.pilot.pause()

    async def click(self, words, within=None):
        """Click the last place on the screen, or in one widget, that shows `words`."""
        left, top, *_ = region = (self.screen.query_one(within) if within else self.screen).region
        for y, line in reversed(list(enumerate(self.text_in(region).splitlines()))):
            if words in line:
                return await self.click_at(left + cell_len(line[: line.index(words)]), top + y)
        raise AssertionError(f"{words!r} is not on the screen:\n{self.text}")

    async def click_card(self, place):
        hand = self.screen.query_one(Hand)
        while (box := place_of(hand, HandCard(place))) is None:
            await self.click("»" if "»" in self.text_of(Hand) else "«", Hand)
        await self.click_at(hand.region.x + box.x + 1, hand.region.y + box.y + box.height - 1)

    async def until(self, condition, seconds=30):
        """Wait for some words to be on the screen, or for a function to be true."""
        holds = (lambda: condition in self.text) if isinstance(condition, str) else condition
        try:
            async with asyncio.timeout(seconds):
                while not holds():
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"never saw {condition!r}:\n{self.text}") from None
        await self.pilot.pause()

    async def until_asked(self):
        """Wait for a person's turn, or the end; the turn is returned."""
        await self.until(lambda: self.screen.game.turn or self.screen.feed.result)
        return self.screen.game.turn


@asynccontextmanager
async def running(opening=Router.title, size=(80, 24), **flags):
    async with GameApp(opening, QUICK | flags).run_test(size=size) as pilot:
        await pilot.pause()
        yield Driver(pilot)


def playing(playthrough, **options):
    playthrough = Playthrough(playthrough) if isinstance(playthrough, Plan) else playthrough
    return running(partial(Router.play, game=playthrough), **options)


@asynccontextmanager
async def at_turn(state, players="Ana,Ben", open_hands=True, reminder=True, **options):
    """The table at the moment when the player of `state` is to decide."""
    playthrough = rigged(state, players, open_hands=open_hands, reminder=reminder)
    async with playing(playthrough, **options) as driver:
        await driver.until_asked()
        yield driver


def place_of(widget, target):
    """Where on a painted widget something can be clicked, if anywhere."""
    return next((box for box, known in widget._canvas._targets if known == target), None)

"""Tests that look at colours as well as words, and that no widget falls behind the game."""

import asyncio
import re
from colorsys import rgb_to_hsv
from functools import partial
from string import ascii_letters, digits

import pytest
from textual.geometry import Region

from snakes_uno_tui.analysis.chances import chances
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.ui.art.canvas import Canvas, segments
from snakes_uno_tui.ui.clicks import HandCard, PlayerAt
from snakes_uno_tui.ui.game.news import Reset
from snakes_uno_tui.ui.game.playback import Playback
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.widgets.board import BoardView
from snakes_uno_tui.ui.widgets.discard import Discard
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.players import Players
from snakes_uno_tui.ui.widgets.ring import Ring
from snakes_uno_tui.ui.widgets.subscriber import Subscriber
from snakes_uno_tui.ui.widgets.turn_log import TurnLog
from tests.states import table
from tests.ui.driver import at_turn, place_of, plan_of, rigged, running

SMALL, LARGE = (80, 24), (120, 40)
BOTS = "bot:random,bot:random,bot:random"


@pytest.fixture(autouse=True)
def _all_colours(monkeypatch):
    monkeypatch.setattr(Shell, "_depth", "true")


def runs_of(line):
    return [(text, style.color, style.bgcolor, style.bold) for text, style, _ in line]


def shown(widget):
    """The lines that Textual holds for a widget, which change only where it asks for a refresh."""
    return widget.render_lines(Region(0, 0, *widget.size))


def cells_of(widget):
    return [[(glyph, style) for text, style, _ in line for glyph in text] for line in shown(widget)]


def with_styles(widget):
    """A widget's text, with a letter for each cell's style beside it and their key below."""
    keys, lines = {}, []
    for row in cells_of(widget):
        styles = [
            f"on {style.bgcolor.name}" if glyph == " " else str(style).replace("not bold ", "")
            for glyph, style in row
        ]
        letters = [
            keys.setdefault(style, (ascii_letters + digits)[len(keys) % 62]) for style in styles
        ]
        lines.append(f"{''.join(glyph for glyph, _ in row)} | {''.join(letters)}")
    return "\n".join([*lines, *(f"{letter}: {style}" for style, letter in keys.items())])


def hue_of(colour):
    """The letter of the card colour that this is a shade of, and how strong the shade is."""
    red, green, blue = colour.get_truecolor()
    degrees = 360 * rgb_to_hsv(red, green, blue)[0]
    hues = {"R": 0, "Y": 48, "G": 140, "B": 215}
    letter = next((c for c, hue in hues.items() if abs((degrees - hue + 180) % 360 - 180) < 15), "")
    return letter, max(red, green, blue) - min(red, green, blue)


@pytest.mark.parametrize(
    ("game", "size", "kinds"),
    [
        ("snakes", SMALL, (BoardView, Players, Discard, TurnLog, Hand)),
        ("snakes", LARGE, (Discard, Hand)),
        ("uno", SMALL, (Ring, Hand)),
    ],
    ids=["snakes-small", "snakes-large", "uno-small"],
)
async def test_snapshot(game, size, kinds, snapshot, monkeypatch):
    monkeypatch.setattr(Shell, "_depth", "256")  # With no blends, the key stays short.
    squares = {"squares": [23, 44, 44]} if game == "snakes" else {}
    state = table("R3 Y8 YS GR BD W", "B1 B2", "B3", game=game, **squares)
    async with at_turn(state, "Ana,bot:easy,bot:hard", size=size) as driver:
        for kind in kinds:
            assert with_styles(driver.screen.query_one(kind)) == snapshot(name=kind.__name__)


@pytest.mark.parametrize(("size", "theme"), [(SMALL, "dark"), (LARGE, "dark"), (SMALL, "light")])
async def test_cards_have_their_own_colours_and_only_those_that_match_are_filled(size, theme):
    state = table("R1 R8 Y1 Y8 G1 G8 B1", "B5", top="B8")
    async with at_turn(state, size=size, theme=theme) as driver:
        hand = driver.screen.query_one(Hand)
        rows = cells_of(hand)
        for place, card in enumerate(driver.screen.feed.view.hand):
            box = place_of(hand, HandCard(place))
            cells = (c for row in rows[box.y :] for c in row[box.x : box.x + box.width])
            _, style = next(c for c in cells if c[0] == card.rank)
            ground, ink = hue_of(style.bgcolor), hue_of(style.color)
            filled = ground[1] > 90
            assert filled == (card in ("R8", "Y8", "G8", "B1"))
            assert (ground if filled else ink)[0] == card.colour


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_each_chance_stands_beside_its_own_player(game, size):
    squares = {"squares": [12, 90, 55]} if game == "snakes" else {}
    state = table("R1 Y2 G3 R4 Y5 G6 R7", "B1 B2", "Y3 G4 B6 W", game=game, **squares)
    opening = partial(Router.watch, game=rigged(state, BOTS))
    async with running(opening, size=size, speed="0.5") as driver:
        await driver.press("space")
        feed, widget = driver.screen.feed, driver.screen.query_one(Players if squares else Ring)
        figures = [f"{chance:.0%}" for chance in chances(feed.view)]
        assert len(set(figures)) == 3
        for seat, player in enumerate(feed.info.players):
            text = driver.text_in(Region(*place_of(widget, PlayerAt(seat))) + widget.region.offset)
            assert player.name in text
            assert re.findall(r"\d+%", text) == [figures[seat]]


PARTY = ("official", "seven-zero", "stacking")
RARE_IN_SNAKES = {ev.BoardFlipped, ev.TokenCarried, ev.CardTaken, ev.GoLost}
RARE_IN_UNO = {ev.Challenged, ev.Caught, ev.HandsSwapped, ev.HandsPassed, ev.OrderReversed}


@pytest.mark.parametrize(
    ("plan", "size", "rare"),
    [
        (plan_of(BOTS, seed=1232), LARGE, RARE_IN_SNAKES),
        (plan_of(BOTS, "uno", seed=2350, rules=PARTY), SMALL, RARE_IN_UNO),
    ],
    ids=["snakes", "uno"],
)
async def test_after_every_event_each_widget_equals_a_fresh_paint(plan, size, rare, monkeypatch):
    show, seen, behind = Playback.show, [], []

    async def show_and_compare(playback, update):
        await show(playback, update)
        widgets = [w for w in playback.app.screen.query(Subscriber) if w.size]
        while any(widget._stale for widget in widgets):
            await asyncio.sleep(0)
        pictures = list(map(shown, widgets))
        playback.feed.publish(Reset())
        for widget, picture in zip(widgets, pictures, strict=True):
            fresh = Canvas(*widget.size, widget.palette.paper)
            widget.paint(fresh)
            if list(map(runs_of, picture)) != [runs_of(segments(row)) for row in fresh.rows]:
                behind.append((type(widget).__name__, update.event.kind))
        seen.append(type(update.event))

    monkeypatch.setattr(Playback, "show", show_and_compare)
    async with running(partial(Router.watch, game=Playthrough(plan), games=1), size=size) as driver:
        await driver.until(lambda: driver.screen.feed.result)
    assert behind == []
    assert rare <= set(seen)

from functools import partial

import pytest

from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.events import TokenCarried
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.ui.clicks import PlayerAt
from snakes_uno_tui.ui.game import watching
from snakes_uno_tui.ui.game.news import Headlined
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.players import Players
from snakes_uno_tui.ui.widgets.ring import Ring
from tests.analysis.claims.play import english
from tests.states import table
from tests.ui.driver import at_turn, place_of, rigged, running


async def test_watch_bots_offers_a_choice_and_remembers_it():
    async with running(speed="0.5") as driver:
        await driver.click("Watch bots")
        await driver.click("Classic Uno")
        await driver.click("Magpie            ×")
        await driver.click("The hard bot")
        await driver.click("Watch  ")
        plan = driver.game.plan
    assert (plan.setup.game, plan.players[-1].bot, plan.people) == ("uno", "hard", ())
    async with running(speed="0.5") as driver:
        await driver.click("Watch bots")
        await driver.press("enter")
        assert (driver.game.plan.setup, driver.game.plan.players) == (plan.setup, plan.players)
        assert driver.app.settings.last_setup is None


def test_a_bot_has_the_same_colour_with_a_person_at_the_table_or_without():
    assert default_players(people=1, bots=3)[1:] == default_players(people=0, bots=3)


@pytest.mark.parametrize(
    ("game", "size", "kind"),
    [("snakes", (80, 24), Players), ("uno", (80, 24), Players), ("uno", (120, 40), Ring)],
)
async def test_a_caption_stays_by_its_bot_while_the_next_one_speaks(game, size, kind):
    state = table("B1", "B2", "B3", "B4", game=game)
    opening = partial(Router.watch, game=rigged(state, "bot:easy," * 3 + "bot:easy"))
    async with running(opening, size=size, speed="0.5") as driver:
        await driver.press("space")
        driver.screen.feed.caption(1, "Bides its time")
        driver.screen.feed.caption(2, "Strikes")
        await driver.until("Strikes")
        widget = driver.screen.query_one(kind)
        if (game, kind) == ("uno", Players):
            assert driver.words_of(kind) == "Mamba Bides its time Viper Strikes"
            return
        for seat, words in ((1, "Bides its time"), (2, "Strikes")):
            x, y, width, height = place_of(widget, PlayerAt(seat))
            assert words in driver.text_in(
                (widget.region.x + x, widget.region.y + y, width, height + 1)
            )


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_banner_leaves_its_snake_or_ladder_in_sight(size):
    async with at_turn(table("B1", "B2"), size=size) as driver:
        for link in (link for link in CLASSIC.links if abs(link.end - link.start) > 35):
            driver.screen.feed.publish(Headlined(TokenCarried(seat=0, link=link, by=(0,)), 1.0))
            await driver.until(f"from {link.start} to {link.end}")
            low, high = sorted((link.start, link.end))
            assert all(driver.square(n).startswith(str(n)) for n in range(low, high + 1))


@pytest.mark.parametrize(
    ("hand", "caption"), [("B1", ""), ("B1 G0 G7", "Keeps Green 0 + Green 7 to reach 84.")]
)
async def test_a_plain_count_gets_no_caption_and_a_caption_has_time_to_be_read(
    hand, caption, monkeypatch
):
    monkeypatch.setattr(watching, "monotonic", lambda: 0)
    monkeypatch.setattr("snakes_uno_tui.match.bot_seats.bot_move", lambda *_: Move.parse("B1"))
    game = rigged(table(hand, "B2", squares=[12 if hand == "B1" else 10, 0]), "bot:hard,bot:easy")
    async with running(partial(Router.watch, game=game), speed="0.5") as driver:
        series = driver.screen.series
        await driver.press("space", "right")
        await driver.until(lambda: series.feed.view.turn == 1)
        said = english(series.feed.captions.get(0, ""))
        assert said == caption
        assert bool(said) == bool(caption) == (series._read_at[-1] > 0)

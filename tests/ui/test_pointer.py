"""What responds to the pointer, and what a click on the board does."""

import pytest

from snakes_uno_tui.ui.clicks import Choice, HandCard
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.game.feed import Viewpoint
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.players import Players
from tests.states import table
from tests.ui.driver import at_turn, place_of

TWELVE = "R3 R8 Y1 Y2 Y3 GS GR B1 B2 BD W W4"


async def responds(driver, kind, target):
    widget = driver.screen.query_one(kind)
    before = widget._canvas.rows
    await driver.pilot.hover(widget, place_of(widget, target)[:2])
    await driver.pilot.pause()
    return widget._canvas.rows != before


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_twelve_cards_show_and_cards_answers_and_buttons_respond(game, size):
    state = table(TWELVE, "B3", "B4", "B5", "B6", "B7", game=game)
    async with at_turn(state, "A,B,C,D,E,F", size=size) as driver:
        hand = driver.screen.query_one(Hand)
        assert all(place_of(hand, HandCard(place)) for place in range(12))
        assert await responds(driver, Hand, HandCard(5))
        assert "Green Skip: the next player" in driver.words_of(Message)
        await driver.click_card(11)
        if game == "snakes":
            await driver.press("enter")
        assert await responds(driver, Controls, Choice(2))
        assert await responds(driver, Controls, keys.BACK)
        answers = driver.screen.query_one(Controls).region
        assert answers.grow((4, 1, 2, 1)).overlaps(hand.region)


async def test_a_card_is_explained_out_of_turn():
    async with at_turn(table("B1 GS", "B5"), "Ana,bot:easy") as driver:
        driver.screen.pace.hold()
        await driver.press("1", "enter", "enter")
        assert not driver.screen.game.turn
        assert await responds(driver, Hand, HandCard(0))
        assert driver.words_of(Message).startswith("Green Skip: ")


async def test_the_curtain_takes_away_what_was_said_of_a_card():
    async with at_turn(table("B1 GS", "B5")) as driver:
        await responds(driver, Hand, HandCard(0))
        assert "Green Skip" in driver.text
        driver.screen.game.look_as(Viewpoint(curtain=True))
        await driver.until("Hands are hidden")
        assert "Green Skip" not in driver.text


async def test_a_click_on_a_token_aims_a_red_and_a_second_plays_it():
    async with at_turn(table("R8 G1", "B5", "B6", squares=[35, 46, 46]), "Ana,Ben,Cy") as driver:
        await driver.click_card(0)
        x, y, *_ = driver.square_region(46)
        await driver.click_at(x + 3, y)
        assert driver.game.moves == []
        await driver.click_at(x + 3, y)
        assert list(map(str, driver.game.moves)) == ["R8@2"]


async def test_the_preview_marks_squares_and_rivals_and_a_click_picks_the_cards():
    async with at_turn(table("B2 G3 B4", "B5", squares=[23, 94])) as driver:
        assert "84•" not in driver.text
        await driver.press("p")
        assert driver.square(84).startswith("84•")
        assert driver.square(94).startswith("94!")
        assert "may win" in driver.words_of(Players)
        await driver.click_at(*driver.square_region(84)[:2])
        assert driver.screen.game.turn.picker.cards == ("B2", "G3")

"""Only what a player meant is acted on, whatever their mouse or keyboard."""

import pytest
from textual import events

from snakes_uno_tui.engine.board import CLASSIC
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.ui.clicks import HandCard
from snakes_uno_tui.ui.game.news import ConfettiFell
from snakes_uno_tui.ui.screens.too_small import TooSmall
from snakes_uno_tui.ui.widgets.hand import Hand
from tests.states import table
from tests.ui.driver import at_turn, place_of, plan_of, played_out, playing, rigged, running
from tests.ui.test_storm import open_editor, post_key, resize, settled

UNO = table("R3 R9 G1", "B5 B6", game="uno", top="R5")


def middle_of(driver, kind, target):
    widget = driver.screen.query_one(kind)
    box = place_of(widget, target)
    return widget.region.x + box.x + 1, widget.region.y + box.y + box.height - 1


async def test_only_a_left_press_and_release_on_one_card_plays_it():
    async with at_turn(UNO) as driver:
        three, nine = (middle_of(driver, Hand, HandCard(place)) for place in (0, 1))
        await driver.click_at(*three, button=2)
        await driver.click_at(*three, button=3)
        await driver.click_at(*three, release=nine)
        await driver.mouse(events.MouseUp, *three)
        await driver.mouse(events.MouseDown, *three, button=3)
        await driver.mouse(events.MouseUp, *three)
        assert driver.game.moves == []
        await driver.click_at(*three, release=(three[0] + 1, three[1]))
        assert driver.game.moves == [Move.parse("R3")]


async def test_a_card_that_comes_under_a_held_button_is_not_played():
    async with at_turn(table("R3 R9", "R1 R2", game="uno", top="R5")) as driver:
        first = middle_of(driver, Hand, HandCard(0))
        await driver.mouse(events.MouseDown, *first)
        await driver.press("enter")
        await driver.until("Ben's turn")
        await driver.mouse(events.MouseUp, *first)
        assert driver.game.moves == [Move.parse("R3")]


async def test_a_slip_from_one_entry_of_a_menu_to_another_chooses_neither():
    async with at_turn(UNO) as driver:
        await driver.press("m")
        x, y, _, height = driver.screen.query_one("Menu").region
        await driver.click_at(x + 2, y, release=(x + 2, y + height - 1))
        await driver.click_at(x + 2, y, button=3)
        assert "Back to the game" in driver.text


async def test_a_click_on_a_name_with_no_card_picked_does_nothing():
    async with at_turn(table("B1 R5", "B5")) as driver:
        await driver.click("Ben", "Players")
        assert driver.screen.game.turn.picker.picked == ()


@pytest.mark.parametrize(
    ("lift", "seven", "first"), [("ы", "7", "1"), ("Ы", "è", "ampersand"), ("σ", "7", "1")]
)
async def test_commands_stay_on_their_keys_in_other_layouts(lift, seven, first):
    state = table("B1 B7 G2", "B5 B6", "G3", game="uno", rules=["seven-zero"])
    async with playing(rigged(state, "Ana,Ben,Cy")) as driver:
        await driver.until(lambda: driver.screen.game.at_curtain)
        for key in (lift, seven, "enter", first):
            post_key(driver.app, key)
        await driver.until(lambda: driver.game.moves)
        assert driver.game.moves == [Move.parse("B7@1")]


async def test_a_name_is_typed_as_it_is_in_any_layout():
    async with running() as driver:
        await driver.press("p", "end", "enter")
        for key in "Ызé":
            post_key(driver.app, key)
        await driver.press("enter")
        await driver.until("Playing as Ызé")


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_confetti_bears_a_tiny_window(game):
    async with playing(played_out(plan_of(game=game, seed=4))) as driver:
        feed = driver.screen.feed
        await driver.until(lambda: feed.result)
        resize(driver.app, (10, 3))
        await driver.until(lambda: isinstance(driver.screen, TooSmall))
        table_screen = driver.app.screen_stack[1]
        table_screen.post_message(events.Resize.from_dimensions((10, 3), None))
        table_screen._refresh_layout(driver.app.size)
        feed.publish(ConfettiFell(0.5))
        await settled(driver.app)
    assert driver.app.return_code in (None, 0)


async def test_an_answer_that_comes_when_the_app_has_ended_is_dropped():
    async with running(open_editor) as driver:
        await driver.press("f2")
        answer = driver.screen._result_callbacks[-1].callback
    assert answer(CLASSIC) is None

"""No key or place means two things a moment apart. The debounce is off, so no timer helps here."""

import pytest

from snakes_uno_tui.ui.clicks import Choice, HandCard, PlayerAt
from snakes_uno_tui.ui.game import keys
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.painted import Painted
from tests.states import table
from tests.ui.driver import at_turn, plan_of, playing, rigged

ENDS_A_TURN = (HandCard, Choice, PlayerAt, keys.ENTER, keys.DRAW, keys.CATCH, keys.CHALLENGE)
LAST_PRESSES = {
    "a play": (table("B1 R7", "B5", game="uno"), ["enter"]),
    "a pass": (table("R3", "B5"), ["enter"]),
    "a draw": (table("R3", "B5", game="uno"), ["d", "enter"]),
    "a colour": (table("W R7", "B5", game="uno"), ["enter", "g"]),
    "a target": (table("R8 R7", "B5"), ["8", "space", "enter", "1"]),
}


def places(driver, *targets):
    """Every cell of the screen at which a click would do one of these things."""
    return {
        (x + widget.content_region.x, y + widget.content_region.y)
        for widget in driver.screen.query(Painted)
        for y in range(widget.size.height)
        for x in range(widget.size.width)
        if (target := widget._canvas.target_at(x, y)) in targets or type(target) in targets
    }


@pytest.mark.parametrize("ending", LAST_PRESSES)
async def test_no_key_that_ends_a_turn_lifts_the_curtain(ending):
    state, presses = LAST_PRESSES[ending]
    async with playing(rigged(state)) as driver:
        await driver.until("Over to Ana")
        await driver.press("s", *presses)
        await driver.until("Over to Ben")
        await driver.press(*presses[-1:] * 2, "f", "space", "space")
        assert driver.screen.feed.view.hands == (None, None)
        await driver.press("s")
        assert driver.screen.feed.view.hands[1]


@pytest.mark.parametrize(("hand", "presses"), [("R3", []), ("W R7", ["enter"])])
async def test_neither_space_nor_the_key_that_hurries_ends_a_turn(hand, presses):
    async with at_turn(table(hand, "B5", game="uno")) as driver:
        await driver.press(*presses, "space", "space", "f", "f")
        assert driver.game.moves == []


async def test_enter_does_not_hurry():
    async with playing(plan_of(game="uno"), speed="0.5") as driver:
        await driver.press("enter", "space")
        assert "Your turn is coming" in driver.text
        assert not driver.screen.feed.dealt
        await driver.click("Skip ahead", Message)
        await driver.until_asked()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_the_places_that_play_lift_and_hurry_are_apart(game, size):
    state = table("W B1 B2 B3 B4 B5 B6 B7", "B5 Y1", "B6", game=game)
    async with playing(
        rigged(state, "Ana,bot:easy,Maximiliana Jane"), size=size, speed="0.5"
    ) as driver:
        await driver.until("Over to Ana")
        lifts = places(driver, keys.CURTAIN)
        await driver.press("s")
        plays = places(driver, *ENDS_A_TURN)
        await driver.click("WILD")
        await driver.press(*["enter"] * (game == "snakes"))
        plays |= places(driver, *ENDS_A_TURN)
        await driver.press(*["3"] * (game == "snakes"), "b")
        await driver.until("Skip ahead")
        hurries = places(driver, keys.HURRY)
        await driver.press("f")
        await driver.until("Over to Max")
        lifts |= places(driver, keys.CURTAIN)
    assert all((lifts, plays, hurries))
    assert len(lifts | plays | hurries) == len(lifts) + len(plays) + len(hurries)

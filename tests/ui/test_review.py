from functools import partial

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.chart import Chart
from snakes_uno_tui.ui.widgets.plays_picture import PlaysPicture
from tests.analysis.real_games import MISSED_REASONS
from tests.ui.driver import plan_of, played_out, running


def square(driver, number):
    picture = driver.screen.query_one(PlaysPicture)
    x, y, *size = Grid.fit(Setup().board, picture.size.width, 20).box(number)
    return driver.text_in((picture.region.x + x, picture.region.y + y, *size))


async def test_a_costly_move_shows_both_plays_and_can_be_tried_again():
    async with running(partial(Router.review, game=MISSED_REASONS)) as driver:
        await driver.until("Ana: accuracy 42%")
        await driver.click("Costly move: turn 12")
        words = driver.words_of("#words")
        assert "Better: 44% to win" in words
        assert "You played: 21% to win" in words
        assert words.endswith("can go back to 28 and climb to 84 next turn.")
        # The chart rests on other knowledge, and has 15% for this turn.
        assert not driver.screen.query_one(Chart).display
        assert ["★" in square(driver, number) for number in (30, 35, 76)] == [True, False, False]
        assert ["×" in square(driver, number) for number in (30, 35, 76)] == [False, True, True]
        await driver.press("enter")
        await driver.until_asked()
        assert (driver.game.plan.practice, driver.game.state) == (True, MISSED_REASONS.states[11])
        await driver.press("escape")
        await driver.click("Back to the review")
        await driver.until("Ana: accuracy 42%")


async def test_trying_again_from_a_bots_move_goes_back_to_a_turn_of_your_own():
    async with running(partial(Router.review, game=MISSED_REASONS)) as driver:
        await driver.until("Ana: accuracy 42%")
        await driver.click("Costly move: turn 12")
        await driver.press("right", "right", "enter")
        await driver.until_asked()
        assert driver.game.state == MISSED_REASONS.states[11]


async def test_the_chart_of_the_smallest_board_opens_the_replay_at_a_turn():
    setup = Setup(board=Board(name="small", size=20), rules=["any-finish"])
    game = played_out(plan_of().changed(setup=setup))
    async with running(partial(Router.review, game=game)) as driver:
        await driver.until("What decided it")
        await driver.press("left")
        chart = driver.screen.query_one(Chart)
        assert (chart.display, len(chart.chances)) == (True, len(game.states))
        await driver.press("r")
        assert driver.screen.replay.position == chart.moment

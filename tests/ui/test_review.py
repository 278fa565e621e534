from functools import partial

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.ui.art.grid import Grid
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.chart import Chart
from snakes_uno_tui.ui.widgets.note import Note
from snakes_uno_tui.ui.widgets.plays_picture import PlaysPicture
from tests.analysis.real_games import MISSED_REASONS
from tests.ui.driver import host_of, plan_of, played_out, running


def square(driver, number):
    picture = driver.screen.query_one(PlaysPicture)
    grid = Grid.fit(Setup().board, picture.size.width, 20)
    x, y, *size = grid.box(number)
    left = picture.region.x + (picture.size.width - grid.width) // 2
    return driver.text_in((left + x, picture.region.y + y, *size))


async def test_a_costly_move_shows_both_plays_and_can_be_tried_again():
    async with running(partial(Router.review, game=MISSED_REASONS)) as driver:
        await driver.until("Ana: accuracy 42%")
        await driver.click("Costly move: turn 12")
        words = driver.words_of("#words")
        assert "Better: 44% to win" in words
        assert "You played: 21% to win" in words
        assert "from 30 to 84 (back to 28, up to 84). Your play would leave you on 35" in words
        # The chart rests on other knowledge, and has 15% for this turn.
        assert not driver.screen.query_one(Chart).display
        assert ["★" in square(driver, number) for number in (30, 35, 76)] == [True, False, False]
        assert ["×" in square(driver, number) for number in (30, 35, 76)] == [False, True, True]
        assert not any("×" in square(driver, number) for number in (33, 34, 77, 80))
        await driver.press("enter")
        await driver.until_asked()
        assert (driver.game.plan.practice, driver.game.state) == (True, MISSED_REASONS.states[11])
        host_of(driver.screen).submit(0, 11, Move.parse("BS R1@0"))
        await driver.until(lambda: "Better! Your chance to win is 44%" in driver.words_of(Note))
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

from functools import partial

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.chart import Chart
from tests.ui.driver import plan_of, played_out, running


async def test_a_review_on_the_smallest_board_has_its_chart_and_its_causes():
    setup = Setup(board=Board(name="small", size=20), rules=["any-finish"])
    game = played_out(plan_of().changed(setup=setup))
    async with running(partial(Router.review, game=game)) as driver:
        await driver.until("Good for")
        assert len(driver.screen.query_one(Chart).chances) == len(game.states)
        assert "% →" in driver.text

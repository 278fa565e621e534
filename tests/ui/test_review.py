from functools import partial

from snakes_uno_tui import Board, Move, Setup
from snakes_uno_tui.analysis.review import review
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.review import ReviewScreen
from snakes_uno_tui.ui.widgets.chart import Chart
from tests.ui.driver import plan_of, played_out, running


async def test_a_review_on_the_smallest_board_has_its_chart_and_its_causes():
    setup = Setup(board=Board(name="small", size=20), rules=["any-finish"])
    game = played_out(plan_of().changed(setup=setup))
    async with running(partial(Router.review, game=game)) as driver:
        await driver.until("Good for")
        assert len(driver.screen.query_one(Chart).chances) == len(game.states)
        assert "% →" in driver.text


async def test_a_long_turning_point_keeps_its_figures_in_a_narrow_window():
    game = played_out(plan_of("Bartholomew,Wilhelmina", seed=2))
    found = review(game, lambda _: None)
    point = found.turning_points[0]._replace(move=Move.parse("W@1 W@1=R"), before=0.61, after=0.78)
    found = found._replace(turning_points=(point,))
    turns = [state.turn_number for state in game.states]
    async with running() as driver:
        await driver.app.push_screen(ReviewScreen(game.plan, turns, lambda _: found, print))
        await driver.until("Turning points")
        assert "61% → 78%" in driver.text

from functools import partial

import pytest

from snakes_uno_tui.boards.catalogue import built_in_board
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.ui.game.layout import Layout
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.ending import Ending
from snakes_uno_tui.ui.widgets.ring import Ring
from tests.states import table
from tests.ui.driver import plan_of, playing, rigged, running


def last_turn(target, totals):
    score = Score.towards(Goal(kind="points", target=target)).changed(game_number=3, totals=totals)
    state = table("B1", "R0 G7", "W YS", game="uno")
    return rigged(state, "Ana,bot:easy,bot:easy", score=score)


async def test_the_score_sheet_counts_the_cards_left_and_leads_to_the_next_game():
    async with playing(last_turn(500, (40, 200, 0))) as driver:
        await driver.until_asked()
        await driver.press("enter")
        await driver.until("After game 3")
        sheet = driver.words_of(Ending)
        assert "1 Ana ★ won +77 117 2 Cobra easy R0 G7 7 200 2 Mamba" in sheet
        assert "★   ★" not in driver.text
        assert "70 0 Cobra leads, with 300 points to go." in sheet
        await driver.click("Next game", Controls)
        await driver.until_asked()
        assert "After game" not in driver.text
        assert driver.game.plan.score.totals == (117, 200, 0)


async def test_a_key_for_the_review_that_follows_next_game_does_not_open_the_new_hands():
    async with playing(last_turn(500, (40, 200, 0))) as driver:
        table = driver.screen
        await driver.until_asked()
        await driver.press("enter")
        await driver.until("After game 3")
        table.options.next_game()
        table.action_review()
        assert driver.screen is table


@pytest.mark.parametrize(("seats", "size"), [(3, (80, 24)), (10, (80, 24)), (10, (120, 40))])
async def test_points_are_named_beside_each_player_and_take_no_star(seats, size):
    totals = (124, *[0] * (seats - 1))
    score = Score(goal=Goal(kind="points", target=500), totals=totals)
    state = table(*(f"B{seat} G{seat}" for seat in range(seats)), game="uno")
    game = rigged(state, "Ana" + ",bot:easy" * (seats - 1), score=score)
    async with playing(game, size=size) as driver:
        await driver.until_asked()
        felt = driver.text_of(Ring)
        assert (felt.count("124 pts"), felt.count(" 0 pts")) == (1, seats - 1)
        assert "★" not in felt


async def test_the_end_says_who_wins_the_match():
    async with playing(last_turn(100, (40, 99, 0))) as driver:
        await driver.until_asked()
        await driver.press("enter")
        await driver.until("★   ★")
        assert "Ana wins the match" in driver.words_of(Ending)


async def test_watching_stops_when_the_match_is_won():
    plan = plan_of("bot:easy,bot:medium", score=Score.towards(Goal(kind="wins", target=2)))
    async with running(partial(Router.start, plan=plan)) as driver:
        await driver.until(lambda: driver.screen.series.finished)
        assert max(driver.screen.feed.score.totals) == 2
        assert "wins the match" in driver.text


async def test_a_watched_match_that_is_resumed_goes_on_counting_its_games():
    score = Score.towards(Goal(kind="wins", target=3)).changed(game_number=4, totals=(2, 1))
    plan = plan_of("bot:easy,bot:easy", score=score)
    async with running(partial(Router.start, plan=plan), speed="1") as driver:
        assert "Game 4" in driver.words_of(Controls)


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_race_is_chosen_by_keys_or_by_clicks(by_mouse):
    score = Score.towards(Goal(kind="races", target=2))
    game = rigged(table("B3", "B2", squares=[97, 78]), "Ana,Ben", score=score, open_hands=True)
    async with playing(game) as driver:
        await driver.until_asked()
        await driver.press("space", "enter")
        await driver.until("must gain 8 on Ana")
        await driver.press("n")
        await driver.until("Ana won, and strikes one out.")
        offers = driver.screen.feed.status.choosing.offers
        await (driver.click("Strike out") if by_mouse else driver.press("3"))
        await driver.until("Ben trails, and picks")
        await (driver.click("Pick ") if by_mouse else driver.press("right", "enter"))
        await driver.until(lambda: driver.game is not game)
        assert driver.game.plan.setup.board in [
            offers[n].board for n in ((1, 2) if by_mouse else (1,))
        ]


async def test_the_next_race_is_laid_out_for_its_own_board():
    score = Score.towards(Goal(kind="races", target=2))
    state = table("B3", "B2", squares=[27, 24], board=built_in_board("little", 0))
    game = rigged(state, "Ana,Ben", score=score, open_hands=True)
    async with playing(game) as driver:
        await driver.until_asked()
        await driver.press("space", "enter")
        await driver.until("After race 1")
        await driver.press("n")
        await driver.until("strikes one out")
        await driver.press("3")
        await driver.until("Ben trails, and picks")
        await driver.press("1")
        await driver.until(lambda: driver.game is not game)
        await driver.until_asked()
        assert driver.screen.parts.centre.room == Layout.fit(80, 24, driver.game.plan.setup, (0, 1))

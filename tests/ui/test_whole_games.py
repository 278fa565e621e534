from functools import partial

import pytest

from snakes_uno_tui.match import playthrough as playthrough_module
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.ui.routing import series
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.ending import Ending
from tests.ui.driver import plan_of, playing, running


async def assert_result_is_shown(driver):
    await driver.until("How close")
    playthrough = driver.game
    name = playthrough.plan.players[playthrough.state.winner].name
    assert ("You win" if name == "You" else f"{name} wins") in driver.words_of(Ending)
    assert [game.winner for game in list_games()] == [name]


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_a_game_by_keys_alone(game):
    async with playing(plan_of(game=game, seed=4)) as driver:
        while turn := await driver.until_asked():
            await driver.pilot.press(*(["right"] if turn.picker.question else []), "enter")
        await assert_result_is_shown(driver)
        await driver.press("n")
        assert driver.game.plan.seed != 4
        assert not driver.game.over


@pytest.mark.parametrize("entry", [["Quick game", "Quick game   "], ["Quick game", "Quick Uno   "]])
async def test_a_game_by_clicks_alone_from_the_title_to_the_next(entry, monkeypatch):
    monkeypatch.setattr(series, "fresh_seed", lambda: 11)
    async with running() as driver:
        for words in entry:
            await driver.click(words)
        first = driver.game
        while turn := await driver.until_asked():
            picker = turn.picker
            if picker.question:
                await driver.click("2", Controls)
            elif picker.picked:
                await driver.click("Play", Controls)
            elif picker.openers:
                await driver.click_card(picker.cursor)
            else:
                await driver.click(str(picker.idle_move).title(), Controls)
        await assert_result_is_shown(driver)
        await driver.click("Next game", Controls)
        assert driver.game is not first
        assert driver.game.plan.quick == 1 + (first.state.winner == 0)


@pytest.mark.parametrize("game", ["snakes", "uno"])
async def test_watching_keeps_a_tally_and_stays_on_the_last_result(game):
    plan = plan_of("bot:easy,bot:medium", game)
    async with running(partial(Router.start, plan=plan, games=2)) as driver:
        await driver.until(lambda: driver.screen.series.finished)
        assert sum(driver.screen.feed.score.totals) == 2
        assert "Game 2 of 2" in driver.text
        assert " wins" in driver.words_of(Ending)
        await driver.press("l")
        assert f"★{max(driver.screen.feed.score.totals)}" in driver.text
        assert "100%" in driver.text
        assert list_games() == []
        await driver.click("Again", Controls)
        await driver.until(lambda: sum(driver.screen.feed.score.totals) == 3)


async def test_a_watched_game_stops_at_the_cap_on_turns(monkeypatch):
    monkeypatch.setattr(playthrough_module, "TURN_CAP", 3)
    async with running(partial(Router.start, plan=plan_of("bot:easy,bot:easy"), games=1)) as driver:
        await driver.until("Stopped unfinished at turn 4")
        await driver.press("o")
        assert "Stopped unfinished" in driver.text
        assert not driver.words_of(Ending)


async def test_a_users_bot_that_fails_is_named_and_replaced(tmp_path):
    (tmp_path / "bad.py").write_text("class Bad:\n def choose(self, view, luck): return 'R9'\n")
    plan = plan_of(f"{tmp_path}/bad.py:Bad,bot:easy")
    async with running(partial(Router.start, plan=plan, games=1)) as driver:
        await driver.until(lambda: driver.screen.series.finished)
        [notice] = driver.notices
        assert "bad.py:Bad made the illegal move R9" in notice

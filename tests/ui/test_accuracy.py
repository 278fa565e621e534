from statistics import fmean

from snakes_uno_tui.analysis.review.decisions import accuracies
from snakes_uno_tui.storage.accuracy_cache import load_accuracies
from snakes_uno_tui.storage.folders import accuracy_file
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.accuracy import AccuracyTrend
from tests.storage.games import saved
from tests.ui.driver import plan_of, played_out, running


async def test_the_history_shows_accuracy_up_to_the_chosen_game():
    games = [played_out(plan_of(seed=seed)) for seed in (8, 10)]
    older, newer = (accuracies(game)[0] for game in games)
    for minute, game in enumerate(games):
        saved(game, minute)
    async with running(Router.history) as driver:
        await driver.until(f"{fmean([older, newer]):.0f}% over 2 games")
        assert driver.words_of(AccuracyTrend).startswith(f"Ana accuracy {newer}%")
        await driver.press("down")
        await driver.until(lambda: driver.words_of(AccuracyTrend) == f"Ana accuracy {older}%")
    assert accuracy_file().exists()


def test_figures_from_when_hinted_moves_counted_are_worked_out_again():
    accuracy_file().parent.mkdir(parents=True)
    accuracy_file().write_text('{"version": 1, "games": {"a record": {"ana": 100}}}')
    assert load_accuracies() == {}

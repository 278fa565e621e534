from datetime import date
from functools import partial

import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.analysis.puzzles import STOP_BY_COLOUR, TWO_CARDS, Puzzle
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.solved_days import load_solved_days
from snakes_uno_tui.ui.routing import puzzles as puzzle_routing
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.note import Note
from tests.tables import table
from tests.ui.driver import running

WIN = Puzzle(
    table("B1 B2 GS", "Y9", squares=[97, 3]), TWO_CARDS, (Move.parse("B1 B2"), Move.parse("B2 B1"))
)
STOP = Puzzle(
    table("B1 Y2", "B3", draw="G3", squares=[10, 97]), STOP_BY_COLOUR, (Move.parse("B1 Y2"),)
)


@pytest.fixture
def todays(monkeypatch):
    return lambda puzzle: monkeypatch.setattr(puzzle_routing, "daily_puzzle", lambda _: puzzle)


async def play(driver, *places):
    await driver.until_asked()
    for place in places:
        await driver.click_card(place)
    await driver.press("enter")


async def test_any_winning_play_solves_the_days_puzzle_after_a_wrong_one_is_played_out(todays):
    todays(WIN)
    async with running() as driver:
        await driver.click("Puzzles")
        await driver.click("Today's puzzle")
        # The Skip brings the turn back, which must not give a second go.
        await play(driver, 1, 0)
        await driver.until("That does not win")
        assert "1 lands on 98 and slides to 78" in driver.words_of(Note)
        assert not load_solved_days()[0].solved
        await driver.click("Try again")
        await play(driver, 2, 1)
        await driver.until("Solved!")
        assert "Streak: 1 day" in driver.words_of(Note)
        await driver.press("t")
        await driver.until(": solved")
    assert (load_solved_days()[0].solved, list_games()) == ({date.today()}, [])


async def test_a_rival_who_is_not_stopped_wins_and_a_shown_answer_earns_no_streak(todays):
    todays(STOP)
    async with running(Router.puzzle) as driver:
        await driver.until_asked()
        assert "Cobra holds B3" in driver.words_of(Note)
        await play(driver, 1)
        await driver.until("Cobra wins. Enter")
        assert list(map(str, driver.game.moves)) == ["B1", "B3"]
        await driver.press("enter")
        await driver.until_asked()
        await driver.click("Clue")
        assert STOP_BY_COLOUR.clue in driver.words_of(Note)
        await driver.press("h")
        assert "Answer: Blue 1 + Yellow 2." in driver.words_of(Note)
        await play(driver, 1, 0)
        await driver.until("Solved!")
        assert len(driver.game.moves) == 1
    assert not load_solved_days()[0].solved


async def test_a_graded_puzzle_shows_its_number_and_hides_a_rival_who_is_no_threat():
    async with running(partial(Router.puzzle, grade=1, seed=7)) as driver:
        await driver.until("No. 7 ★····")
        assert driver.screen.feed.view.hands[1] is None

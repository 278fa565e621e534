from datetime import date, timedelta
from functools import partial

import pytest

from snakes_uno_tui import Move
from snakes_uno_tui.analysis.puzzles.solving import Puzzle, Task
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.solved_days import kept_days
from snakes_uno_tui.ui.routing import puzzles as puzzle_routing
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens import puzzle_menu
from snakes_uno_tui.ui.widgets.note import Note
from tests.states import table
from tests.ui.driver import running


def puzzle_of(state, task, *solutions):
    return Puzzle(state, task, tuple(map(Move.parse, solutions)), traps=1, answers=1)


WIN = puzzle_of(table("B1 B2 G7", "Y9", squares=[97, 3]), Task.WIN, "B1 B2", "B2 B1")
STOP = puzzle_of(table("B1 Y2", "B3", draw="G3", squares=[10, 97]), Task.STOP, "B1 Y2")
IN_TWO = puzzle_of(table("B1 B9", "B3", draw="B4 Y7", squares=[90, 10]), Task.WIN_IN_TWO, "B1")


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
        await driver.click("The day's puzzle")
        await driver.click("Today's puzzle")
        await play(driver, 1)
        await driver.until("That does not do it")
        assert "A snake drops you from 98 to 78" in driver.words_of(Note)
        assert not kept_days().now.solved
        await driver.click("Try again")
        await play(driver, 2, 1)
        await driver.until("Solved!")
        assert "The trick: the right sum. Streak: 1 day" in driver.words_of(Note)
        await driver.press("t")
        await driver.until(": solved")
    assert (kept_days().now.solved, list_games()) == ({date.today()}, [])


async def test_a_rival_who_is_not_stopped_wins_and_a_shown_answer_never_earns_a_streak(todays):
    todays(STOP)
    async with running(Router.puzzle) as driver:
        await driver.until_asked()
        assert "Cobra holds B3 and will draw G3" in driver.words_of(Note)
        await play(driver, 1)
        await driver.until("Not solved")
        assert driver.game.state.winner == 1
        await driver.press("enter")
        await driver.until_asked()
        await driver.click("Clue")
        assert "Clue: use Blue 1." in driver.words_of(Note)
        await driver.press("h")
        assert "Answer: B1 + Y2." in driver.words_of(Note)
    async with running(Router.puzzle) as driver:
        await play(driver, 1, 0)
        await driver.until("Solved!")
        assert "the day does not count" in driver.words_of(Note)
        assert len(driver.game.moves) == 1
    assert not kept_days().now.solved


async def test_a_win_in_two_is_solved_only_by_the_second_turn(todays):
    todays(IN_TWO)
    async with running(Router.puzzle) as driver:
        await driver.until_asked()
        assert "You will draw Y7" in driver.words_of(Note)
        await play(driver, 0)
        await driver.until("Now win.")
        assert not kept_days().now.solved
        await play(driver, 1)
        await driver.until("Solved!")


async def test_the_menu_left_open_over_midnight_offers_the_new_day(monkeypatch):
    class Calendar(date):
        now = date(2027, 3, 1)
        today = classmethod(lambda cls: cls.now)

    monkeypatch.setattr(puzzle_menu, "date", Calendar)
    kept_days().change(lambda days: days.with_solved(Calendar.now))
    async with running(Router.puzzles) as driver:
        assert "2027-03-01: solved" in driver.text
        Calendar.now += timedelta(1)
        await driver.until("2027-03-02")
        assert ("solved" in driver.text, "Streak: 1 day" in driver.text) == (False, True)


async def test_a_graded_puzzle_shows_its_number_and_hides_a_rival_who_is_no_threat():
    async with running(partial(Router.puzzle, grade=1, seed=7)) as driver:
        await driver.until("No. 7 ★····")
        assert driver.screen.feed.view.hands[1] is None

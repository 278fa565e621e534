import pytest

from snakes_uno_tui import apply, legal_moves
from snakes_uno_tui.analysis.coach import hint
from snakes_uno_tui.engine.secrecy import view_for
from snakes_uno_tui.match.lesson import EXERCISES
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.title import TitleScreen
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.note import Note
from tests.ui.driver import running

SQUARES_AFTER = [(31, 12), (44, 12), (44, 11), (84, 40), (87, 28), (40, 40), (88, 70), (100, 90)]
PRESSES = [
    "space enter",
    "space left space enter",
    "space enter right enter",
    "space enter left enter",
    "space enter",
    "right space enter",
    "space enter 1 g",
    "space 2 space enter",
]


@pytest.mark.parametrize(("exercise", "squares"), list(zip(EXERCISES, SQUARES_AFTER, strict=True)))
def test_each_exercise_does_what_it_says(exercise, squares):
    state = exercise.game().state
    solutions = filter(exercise.is_solved_by, legal_moves(state))
    assert {apply(state, move).state.squares for move in solutions} == {squares}


async def test_the_whole_lesson_can_be_read_and_played_and_leads_to_a_game():
    async with running(Router.lesson) as driver:
        await driver.press("space", "8", "space", "enter")
        assert "Play the Blue 4 by itself" in driver.words_of(Message)
        for exercise, presses in zip(EXERCISES, PRESSES, strict=True):
            await driver.until(str(exercise.title))
            assert str(exercise.task) in driver.words_of(Note)
            *choosing, last = presses.split()
            for key in choosing:
                await driver.press(key)
                assert str(exercise.task) in driver.words_of(Note)
            await driver.press(last)
            await driver.until(lambda moral=str(exercise.moral): moral in driver.words_of(Note))
            assert list_games() == []
            await driver.press("enter")
        await driver.until(lambda: driver.game.plan.quick == 1)


async def test_the_lesson_is_offered_on_the_first_run_and_can_be_left():
    async with running(tips_seen=frozenset()) as driver:
        assert "New here?" in driver.text
        await driver.click("Learn to play")
        await driver.until("A ladder")
        await driver.press("t")
        assert isinstance(driver.screen, TitleScreen)
        assert "New here?" not in driver.text


def test_the_coach_agrees_that_the_cards_are_worth_more_than_the_squares():
    (exercise,) = (one for one in EXERCISES if one.solutions == ("BD",))
    assert exercise.is_solved_by(hint(view_for(exercise.game().state, 0)).move)

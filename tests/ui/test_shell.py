"""The title, the set-up and the history, and what the app does on every screen."""

from functools import partial

import pytest
from rich.segment import Segment
from textual import events

from snakes_uno_tui import Board, Setup
from snakes_uno_tui.engine.setup import SHORTHANDS, Game
from snakes_uno_tui.match.score import Goal
from snakes_uno_tui.match.seating import default_players
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.settings import LastSetup, load_settings
from snakes_uno_tui.ui.choices import PRESETS, Choices
from snakes_uno_tui.ui.preferences import Preferences
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.theme import EmojiFilter
from tests.storage.games import games_of_match, new_game, saved
from tests.ui.driver import plan_of, playing, running

OWN, OFFICIAL, PARTY = PRESETS


async def test_every_entry_of_the_title_fits_and_is_reached_by_down_alone():
    saved(new_game(4))
    async with running() as driver:
        entries = driver.screen._entries
        assert (entries[0].label, len(entries)) == ("Continue", 9)
        for entry in entries:
            assert entry.label in driver.text
            await driver.until(entry.detail)
            driver.app.post_message(events.Key("down", None))


async def test_a_preset_and_a_typed_length_start_a_match_and_are_remembered():
    async with running(Router.set_up) as driver:
        await driver.click("Classic Uno")
        await driver.click("Official rules")
        assert "(●) Official" in driver.text
        await driver.click("Length: first to 500 points")
        await driver.click("Another number of points")
        await driver.press("0", "enter")
        assert "Type a whole number from 1" in driver.text
        await driver.press("7", "enter")
        assert "(●) Official" in driver.text
        await driver.click("Start")
        plan = driver.game.plan
    goal = Goal(kind="points", target=7)
    assert (plan.setup.rules, plan.score.goal) == (SHORTHANDS["official"], goal)
    assert load_settings()[0].last_setup.goal == goal


def test_a_length_that_came_with_a_preset_goes_with_it_and_one_chosen_by_hand_stays():
    choices, three_wins = (
        Choices(LastSetup(players=default_players(1, 3))),
        Goal(kind="wins", target=3),
    )
    choices.choose_game(Game.UNO)
    choices.choose_preset(OFFICIAL)
    choices.choose_game(Game.SNAKES)
    assert (choices.now.rules, choices.now.goal) == (set(), None)
    choices.choose_game(Game.UNO)
    assert choices.follows(OFFICIAL)
    choices.choose_preset(PARTY)
    assert (choices.now.rules, choices.now.goal) == ({"stacking", "seven-zero"}, None)
    choices.change(goal=three_wins)
    choices.choose_preset(OWN)
    assert (choices.now.rules, choices.now.goal) == (set(), three_wins)
    choices.choose_preset(OFFICIAL)
    assert (choices.now.rules, choices.now.goal) == (OFFICIAL.rules, three_wins)


async def test_continue_takes_up_a_match_between_two_games():
    first = games_of_match()[0]
    saved(first)
    async with running() as driver:
        leader = first.plan.players[first.state.winner].name
        assert f"Snakes match: {leader} 1," in driver.text
        await driver.press("enter")
        await driver.until("Next game")
        await driver.press("n")
        await driver.until(lambda: not driver.game.over)
        assert driver.game.plan.score == first.score.for_next_game()
    assert len(list_games()) == 2


async def test_a_match_is_one_row_of_the_history_with_each_game_to_replay():
    games = games_of_match()
    for game in games:
        saved(game)
    async with running(Router.history) as driver:
        assert driver.text.count("snakes") == 1
        assert "First to 2 wins: Robo 2, Ann 0" in driver.text
        await driver.press("r")
        await driver.click_at(0, 0)
        assert "which game?" not in driver.text
        await driver.press("r")
        await driver.click("Game 2")
        assert driver.screen.feed.info.score == games[1].plan.score
        await driver.press("escape", "d", "down", "enter")
        assert "No games yet" in driver.text
    assert list_games() == []


async def test_capitals_act_as_small_letters_but_are_typed_as_capitals():
    async with playing(plan_of()) as driver:
        await driver.press("M")
        await driver.click("New game")
        await driver.click("Ana")
        await driver.press(*"AnQ", "enter")
        assert driver.screen.choices.now.players[0].name == "AnQ"


async def test_leaving_a_game_that_is_not_saved_says_so():
    games_folder().parent.mkdir(parents=True)
    games_folder().write_text("a file is in the way")
    async with playing(new_game(2)) as driver:
        await driver.press("m")
        await driver.click("Title screen")
        await driver.until(lambda: "was not saved" in driver.notices[-1])


async def test_a_large_board_asks_for_a_larger_window_and_can_be_left():
    plan = plan_of().changed(setup=Setup(board=Board(name="Large", size=144)))
    async with running(partial(Router.start, plan=plan)) as driver:
        await driver.until("for this board")
        await driver.pilot.resize_terminal(120, 40)
        await driver.until("144")
        await driver.pilot.resize_terminal(80, 24)
        await driver.until("for this board")
        await driver.press("escape")
        await driver.until("Quick game")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("A👍🏽b", "A👍b"),
        ("👨\u200d👩\u200d👧", "👨"),
        ("❤\ufe0fx", "❤ x"),
        ("क्\u200dष", "क्\u200dष"),
    ],
)
def test_a_compound_emoji_is_drawn_as_one_character_in_the_same_cells(name, shown):
    [segment] = EmojiFilter().apply([Segment(name)], None)
    assert (segment.text, segment.cell_length) == (shown, Segment(name).cell_length)


def test_a_setting_that_is_not_valid_is_refused_and_not_saved():
    preferences = Preferences({})
    with pytest.raises(ValueError, match="theme"):
        preferences.change(theme="pink")
    assert preferences.now == load_settings()[0]

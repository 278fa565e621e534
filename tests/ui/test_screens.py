from functools import partial

from textual import events

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.storage.folders import boards_folder, games_folder, settings_file
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.recorder import Recorder
from snakes_uno_tui.storage.settings import load_settings
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.screens.replay import ReplayScreen
from snakes_uno_tui.ui.widgets.controls import Controls
from snakes_uno_tui.ui.widgets.turn_log import TurnLog
from tests.states import table
from tests.ui.driver import at_turn, plan_of, played_out, playing, running


def saved(playthrough):
    recorder = Recorder(playthrough)
    recorder.save()
    recorder.close()
    return recorder.path


def short_game():
    return played_out(plan_of(game="uno", seed=2))


async def test_set_up_by_clicks_is_used_and_remembered():
    async with running() as driver:
        await driver.click("New game")
        await driver.click("Classic Uno")
        await driver.click("House rules")
        await driver.click("stacking")
        await driver.click("Done")
        await driver.click("Snakes Uno")
        await driver.click("Classic Uno")
        await driver.click("Add a player")
        await driver.click("medium bot")
        await driver.click("A person")
        await driver.click(" ● ")
        await driver.click("Open hands")
        await driver.click("Start")
        plan = driver.game.plan
    assert (plan.setup.game, plan.setup.rules, plan.open_hands) == (Game.UNO, {"stacking"}, True)
    assert [player.bot for player in plan.players] == [None, "medium", "medium", "medium", None]
    assert len({player.token for player in plan.players}) == 5
    assert load_settings()[0].last_setup.players == plan.players


async def test_set_up_by_keys_renames_and_explains_a_refusal():
    async with running(Router.set_up) as driver:
        await driver.click("You")
        await driver.press(*"cobra", "enter")
        assert "Two players are called" in driver.text
        await driver.press("ctrl+u", "[", "/", "]", "enter")
        assert "[/]" in driver.text
        await driver.click("House rules")
        await driver.click("[ ] bounce")
        await driver.press("down", "space")
        assert "cannot go together" in driver.text
        assert "[ ] any-finish" in driver.text


async def test_the_board_picker_shows_the_players_own_boards():
    boards_folder().mkdir(parents=True)
    (boards_folder() / "attic.toml").write_text("[ladders]\n2 = 99\n")
    (boards_folder() / "broken.toml").write_text("[ladders]\n9 = 2\n")
    async with running(Router.set_up) as driver:
        await driver.click("Board:")
        await driver.click("broken")
        assert "ladder 9 = 2" in driver.words_of("#about")
        await driver.click("attic")
        assert "▲99" in driver.text
        await driver.click("Use this board")
        await driver.click("Start")
        assert driver.game.plan.setup.board.ladders == ((2, 99),)


async def test_settings_apply_at_once_and_flags_are_not_remembered():
    async with running(motion=False) as driver:
        await driver.until("Settings")
        await driver.click("Settings")
        await driver.click("Theme")
        await driver.click("Plain ASCII")
        assert not driver.app.current_theme.dark
        assert driver.text.isascii()
    stored = load_settings()[0]
    assert (stored.theme, stored.ascii, stored.motion, stored.speed) == ("light", True, True, "1")


async def test_damaged_settings_give_a_notice():
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text("[/")
    async with running() as driver:
        assert "default settings" in driver.notices[0]


async def test_help_has_the_rules_in_force_the_cards_and_the_keys():
    async with at_turn(table("B1", "B5", rules=["bounce"]), size=(120, 50)) as driver:
        await driver.press("question_mark")
        for words in ("land exactly on 100", "bounces back", "You draw two"):
            assert words in driver.text
        await driver.press("pagedown")
        await driver.until("A hint")


async def test_continue_leads_the_title_and_resumes_behind_the_curtain():
    playthrough = played_out(plan_of("Ana,Ben"), moves=5)
    saved(playthrough)
    async with running() as driver:
        await driver.press("enter")
        await driver.until("Hands are hidden")
        assert driver.game.state == playthrough.state
        assert "Ben Green Reverse" in driver.words_of(TurnLog)


async def test_an_unwritable_folder_is_reported_once_and_play_goes_on():
    games_folder().parent.mkdir(parents=True, exist_ok=True)
    games_folder().write_text("a file is in the way")
    async with playing(plan_of()) as driver:
        while len(driver.game.moves) < 4:
            await driver.until_asked()
            await driver.press("enter")
        assert ["not being saved" in notice for notice in driver.notices] == [True]


async def test_the_history_lists_replays_and_deletes_despite_a_bad_file():
    playthrough = short_game()
    path = saved(playthrough)
    (games_folder() / "junk.jsonl").write_text("junk\n")
    async with running(Router.history) as driver:
        await driver.click("junk.jsonl")
        await driver.press("r")
        assert "junk.jsonl" in driver.notices[0]
        await driver.click("Ana, Cobra")
        await driver.click("Replay")
        assert isinstance(driver.screen, ReplayScreen)
        await driver.press("escape", "d", "enter")
        assert path.exists()
        await driver.press("d", "down", "enter")
        assert not path.exists()
        assert "Ana, Cobra" not in driver.text


async def test_replay_steps_jumps_and_plays_to_the_end():
    playthrough = short_game()
    async with running(partial(Router.replay, game=playthrough)) as driver:
        feed = driver.screen.feed
        await driver.press("right", "right", "right", "left")
        assert feed.view.hands == tuple(
            tuple(sorted(hand, key=list(type(hand[0])).index))
            for hand in playthrough.states[2].hands
        )
        await driver.press("j", *"999", "enter")
        assert "Type a turn from 1" in driver.text
        await driver.press("ctrl+u", "7", "enter")
        assert feed.view.turn_number == 7
        await driver.click("━", Controls)
        assert feed.view.turn_number == 1
        await driver.click("Go on", Controls)
        await driver.until(" wins! ★")


async def test_a_burst_of_steps_loses_none_and_every_button_stays_in_sight():
    async with running(
        partial(Router.replay, game=played_out(plan_of(seed=2))), speed="1"
    ) as driver:
        for _ in range(10):
            driver.app.post_message(events.Key("right", None))
        await driver.until(lambda: driver.screen.replay.position == 10)
        await driver.press("space")
        assert driver.words_of(Controls).endswith("◀ Pause ▶ - +")


async def test_playing_on_from_a_replay_is_practice_and_leaves_the_record_whole():
    playthrough = short_game()
    path = saved(playthrough)
    before = path.read_bytes()
    async with running(partial(Router.replay, game=playthrough, move_number=4)) as driver:
        await driver.press("p")
        await driver.until_asked()
        assert driver.game.moves[:4] == playthrough.moves[:4]
        assert "practice" in driver.text
    assert path.read_bytes() == before
    assert sorted(game.practice for game in list_games()) == [False, True]
    assert sum(game.counts for game in list_games()) == 1


async def test_watching_pauses_steps_and_saves_on_request():
    plan = plan_of("bot:medium,bot:easy")
    async with running(partial(Router.start, plan=plan), speed="0.5") as driver:
        moves = driver.game.moves
        await driver.click("Pause", Controls)
        for _ in range(4):
            await driver.click("+", Controls)
        assert "max" in driver.text_of(Controls)
        await driver.press("enter", "s")
        assert moves == []
        await driver.click("Step", Controls)
        await driver.until(lambda: moves)
        await driver.press("tab")
        assert len(moves) == 1
        assert "%" in driver.text
    assert [game.turns for game in list_games()] == [1]
